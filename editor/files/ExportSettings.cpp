#include "editor/files/ExportSettings.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace keepsmith::editor {

namespace {

// The path is hashed because a settings key cannot contain every character that a path can.
QString getSettingsGroup(const QString &projectPath)
{
    const QByteArray path = QFileInfo(projectPath).canonicalFilePath().toUtf8();
    return "exports/" + QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex();
}

} // namespace

ExportSettings ExportSettings::load(const QString &projectPath)
{
    if (!QFileInfo::exists(projectPath))
        return {};
    QSettings settings;
    settings.beginGroup(getSettingsGroup(projectPath));
    ExportSettings exportSettings{.exportsOnSave = settings.value("onSave").toBool()};
    for (const QString &levelKey : settings.childGroups()) {
        const auto readString = [&](const char *key) {
            return settings.value(levelKey + '/' + key).toString();
        };
        const ExportOptions defaultOptions;
        exportSettings.targets[{levelKey.toInt()}] = {
            readString("path"),
            {.format =
                 tiledFormatNames.findValue(readString("format")).value_or(defaultOptions.format),
             .encoding = tiled::encodingNames.findValue(readString("encoding")),
             .tilesets = tilesetStorageNames.findValue(readString("tilesets"))
                             .value_or(defaultOptions.tilesets),
             .extrusion = std::clamp(readString("extrusion").toInt(), 0, maxExtrusion),
             .collision = collisionShapeNames.findValue(readString("collision"))
                              .value_or(defaultOptions.collision)}};
    }
    return exportSettings;
}

void ExportSettings::save(const QString &projectPath) const
{
    if (!QFileInfo::exists(projectPath))
        return;
    QSettings settings;
    settings.beginGroup(getSettingsGroup(projectPath));
    settings.remove({});
    if (exportsOnSave)
        settings.setValue("onSave", true);
    for (const auto [level, target] : targets.asKeyValueRange()) {
        const ExportOptions &options = target.options;
        settings.beginGroup(QString::number(level.value));
        settings.setValue("path", target.path);
        settings.setValue("format", tiledFormatNames.getName(options.format));
        if (options.encoding)
            settings.setValue("encoding", tiled::encodingNames.getName(*options.encoding));
        settings.setValue("tilesets", tilesetStorageNames.getName(options.tilesets));
        settings.setValue("extrusion", options.extrusion);
        settings.setValue("collision", collisionShapeNames.getName(options.collision));
        settings.endGroup();
    }
}

std::optional<ExportTarget> ExportSettings::findTarget(LevelId level) const
{
    const auto it = targets.constFind(targets.contains(level) ? level : LevelId());
    return it == targets.constEnd() ? std::nullopt : std::optional(*it);
}

void ExportSettings::recordExport(LevelId level, const ExportTarget &target)
{
    // A file belongs to the export of one level, and a level remembers only its last export.
    targets.removeIf([&](QMap<LevelId, ExportTarget>::iterator entry) {
        return entry.key() == level || entry->path == target.path;
    });
    targets[target.isWorld() ? LevelId() : level] = target;
}

} // namespace keepsmith::editor
