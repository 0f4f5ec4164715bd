#include "app/cli/CommonOptions.h"

#include "editor/files/ImageReloading.h"
#include "editor/files/ProjectIo.h"
#include "model/base/Tr.h"
#include "model/formats/tiled/ThemeFile.h"
#include "model/formats/tiled/import/TiledImport.h"
#include "model/validation/MissingFiles.h"

#include <QRegularExpression>

#include <QFileInfo>

namespace keepsmith::app {

QCommandLineOption makeThemeOption()
{
    return {"theme",
            Tr::tr("A theme's .json file, or one of: %1.").arg(getBuiltInThemeNames().join(", ")),
            "THEME"};
}

QCommandLineOption makeLevelOption()
{
    return {"level", Tr::tr("The level to work on, if not the first."), "NAME"};
}

Result<QSize> parseSizeOption(const QCommandLineParser &parser)
{
    if (!parser.isSet("size"))
        return defaultLevelSize;
    static const QRegularExpression pattern("^([0-9]+)[xX×]([0-9]+)$");
    const QRegularExpressionMatch match = pattern.match(parser.value("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || size.width() > maxLevelSize || size.height() > maxLevelSize) {
        return Error{Tr::tr("--size must be like 64x48, with each side from 1 to %1, not “%2”.")
                         .arg(QString::number(maxLevelSize), parser.value("size"))};
    }
    return size;
}

Result<qint64> parseIntegerOption(const QCommandLineParser &parser, const QString &option,
                                  qint64 minimum, qint64 maximum)
{
    bool ok = false;
    const qint64 number = parser.value(option).toLongLong(&ok);
    if (ok && number >= minimum && number <= maximum)
        return number;
    return Error{
        Tr::tr("--%1 must be a whole number from %2 to %3, not “%4”.")
            .arg(option, QString::number(minimum), QString::number(maximum), parser.value(option))};
}

Result<qint64> parseOptionalInteger(const QCommandLineParser &parser, const QString &option,
                                    qint64 minimum, qint64 maximum, qint64 defaultValue)
{
    return parser.isSet(option) ? parseIntegerOption(parser, option, minimum, maximum)
                                : defaultValue;
}

Result<Project> makeBlankProject(const QCommandLineParser &parser, QSize size)
{
    const Result<ThemeBundle> bundle = loadThemeByNameOrPath(
        parser.isSet("theme") ? parser.value("theme") : getBuiltInThemeNames().value(0));
    if (!bundle)
        return bundle.error();
    return makeProject(*bundle, size);
}

Result<Project> readInput(const QString &path, Progress &progress, bool readsRawMap)
{
    QStringList notes;
    Result<Project> project = readsRawMap && editor::isMapFile(path)
                                  ? readRawMap(path, progress)
                                  : editor::readProject(path, progress, &notes);
    if (!project && !editor::isMapFile(path) && QFileInfo(path).isFile()) {
        return Error{project.error().message + '\n'
                     + Tr::tr("For a damaged project, see “keepsmith recover --help”.")};
    }
    if (project && !editor::isMapFile(path)) {
        const editor::ImageReload reload =
            editor::reloadImages(*project, editor::findImagePaths(*project));
        project = reload.project;
        notes += reload.warnings;
    }
    for (const Level &level : project ? project->levels : QList<Level>()) {
        for (const MissingFile &file : findMissingFiles(*project, level))
            notes.append(file.describeCause());
    }
    for (const QString &note : std::as_const(notes))
        printWarning(note);
    return project;
}

InputLevelResult selectLevel(const QCommandLineParser &parser, Project project)
{
    const QList<Level> &levels = project.levels;
    const Level *level = parser.isSet("level") ? findBy(levels, &Level::name, parser.value("level"))
                                               : &levels.first();
    if (!level) {
        return std::unexpected(
            makeUsageError({Tr::tr("There is no level “%1”. The levels are: %2.")
                                .arg(parser.value("level"), joinNames(levels, &Level::name))}));
    }
    const LevelId levelId = level->id;
    return InputLevel{std::move(project), levelId};
}

InputLevelResult readInputLevel(const QCommandLineParser &parser, const QString &path,
                                Progress &progress, bool readsRawMap)
{
    Result<Project> project = readInput(path, progress, readsRawMap);
    if (!project)
        return std::unexpected(CommandResult(project.error()));
    return selectLevel(parser, std::move(*project));
}

} // namespace keepsmith::app
