#include "model/formats/project/ProjectReader.h"

#include "model/base/Tr.h"
#include "model/formats/project/LevelJson.h"
#include "model/formats/project/PaintJson.h"
#include "model/formats/project/ProjectFile.h"
#include "model/formats/tiled/ThemeFile.h"
#include "model/formats/tiled/import/AssetLoader.h"
#include "model/io/Limits.h"
#include "model/validation/Integrity.h"

#include <QRegularExpression>

namespace keepsmith::model {

namespace {

class ProjectReader {
public:
    ProjectReader(const Archive &archive, QString path, QStringList *losses)
        : m_archive(archive)
        , m_path(std::move(path))
        , m_losses(losses)
    {
    }

    Result<Project> readProject()
    {
        const Result<JsonReader> manifestResult = readManifest();
        if (!manifestResult)
            return manifestResult.error();
        const JsonReader &manifest = *manifestResult;
        m_context = makeReadContext([this](const QString &name) { return readEntry(name); },
                                    manifest["pictures"], m_path, m_losses);
        if (const Status limitStatus = checkLimits(manifest); !limitStatus)
            return limitStatus.error();

        for (const QString &name : manifest["tilesets"].readStrings()) {
            const Result<Tileset> tileset = readTilesetEntry(name);
            // Tiles refer to tilesets by index, so a placeholder replaces an unreadable tileset.
            m_project.tilesets.append(
                checkResult(tileset) ? *tileset : Tileset{.name = name, .tileSize = {0, 0}});
        }
        for (const QString &name : manifest["themes"].readStrings()) {
            const Result<Theme> theme = deserializeEntry(name, deserializeTheme);
            if (checkResult(theme) && checkResult(theme->validateReferences(m_project.tilesets)))
                m_project.themes.append(*theme);
        }
        readLevels(manifest["levels"], m_project.levels);
        readLevels(manifest["prefabs"], m_project.prefabs);
        if (m_error || manifest.hasFailed())
            return m_error.value_or(manifest.getError());
        if (m_losses && m_project.levels.isEmpty())
            return Error{Tr::tr("The archive contains no readable level.")};
        const Status themeStatus = m_losses ? replaceMissingThemes() : Status();
        const Status status = themeStatus ? checkIntegrity(m_project) : themeStatus;
        return status.transform([this] { return m_project; });
    }

private:
    // Returns whether `result` has a value. Records its error as a loss during recovery, and
    // otherwise as the first error.
    template <typename T>
    bool checkResult(const Result<T> &result)
    {
        if (!result && m_losses)
            m_losses->append(result.error().message);
        else if (!result && !m_error)
            m_error = result.error();
        return bool(result);
    }

    Result<JsonReader> readManifest()
    {
        // Extracting and rezipping a project manually usually adds a top-level directory.
        static const QRegularExpression entryPattern(
            R"(^((?!__MACOSX/)(?:[^/]+/)*?)(manifest|levels/\d+)\.json$)");
        std::optional<QString> rootDirectory;
        for (const QString &name : m_archive.keys()) {
            const QRegularExpressionMatch match = entryPattern.match(name);
            if (match.hasMatch()
                && (!rootDirectory || match.capturedLength(1) < rootDirectory->size()))
                rootDirectory = match.captured(1);
        }
        if (!rootDirectory) {
            return Error{m_losses ? Tr::tr("The archive contains no readable level.")
                                  : Tr::tr("The archive is not a Keepsmith project: it has no %1.")
                                        .arg(manifestName)};
        }
        m_rootDirectory = *rootDirectory;
        const Result<JsonReader> manifest = readJson(manifestName);
        if (!checkResult(manifest))
            return m_losses ? Result<JsonReader>(reconstructManifest()) : manifest.error();
        if (const QString format = (*manifest)["format"].readString(""); format != formatName) {
            return Error{
                Tr::tr("The archive is not a Keepsmith project: format must be “%1”, got “%2”.")
                    .arg(QLatin1String(formatName), format)};
        }
        if (const qint64 version = (*manifest)["version"].readInteger(1, INT_MAX);
            version > projectFormatVersion) {
            return Error{Tr::tr("The project was saved by a newer Keepsmith in format %1. This "
                                "version reads up to format %2.")
                             .arg(version)
                             .arg(projectFormatVersion)};
        }
        return manifest;
    }

    // Entries are numbered, so the manifest can be reconstructed from their names.
    JsonReader reconstructManifest() const
    {
        static const QRegularExpression numberedEntryPattern(
            R"(^(\w+)/(\d{1,3})(\.json|/tileset\.tsx)$)");
        QJsonObject manifest;
        for (const QString &name : m_archive.keys()) {
            const QRegularExpressionMatch match =
                numberedEntryPattern.match(name.mid(m_rootDirectory.size()));
            QJsonArray names = manifest.value(match.captured(1)).toArray();
            while (names.size() < match.captured(2).toInt())
                names.append(match.captured(1) + '/' + QString::number(names.size() + 1)
                             + match.captured(3));
            manifest[match.captured(1)] = names;
        }
        manifest.remove("pictures");
        return JsonReader::fromObject(manifest, manifestName);
    }

    // Checks the limits before anything is allocated. Caches the levels' JSON for
    // deserializeEntry().
    Status checkLimits(const JsonReader &manifest)
    {
        const QStringList levelEntryNames =
            manifest["levels"].readStrings() + manifest["prefabs"].readStrings();
        for (const auto &[key, maxCount] :
             {std::pair("tilesets", Tile::maxTilesets), std::pair("themes", maxArchiveEntries)}) {
            if (const qsizetype count = manifest[key].readStrings().size(); count > maxCount) {
                return Error{Tr::tr("%1: %2 must have at most %3 items, got %4.")
                                 .arg(QLatin1String(manifestName), QLatin1String(key))
                                 .arg(maxCount)
                                 .arg(count)};
            }
        }
        QSet<QString> distinctNames;
        for (const QString &name : levelEntryNames) {
            if (distinctNames.contains(name)) {
                return Error{Tr::tr("%1: levels and prefabs must be distinct, got “%2” twice.")
                                 .arg(QLatin1String(manifestName), name)};
            }
            distinctNames.insert(name);
        }
        qint64 pixelCount = 0;
        for (auto it = m_archive.begin(); it != m_archive.end(); ++it) {
            if (it.key().startsWith(m_rootDirectory + "pictures/"))
                pixelCount += std::min(readPixelCount(it.key(), *it), maxImageAssetPixels);
        }
        if (pixelCount > maxTotalPixels)
            return makePixelLimitError();

        qint64 cellCount = 0;
        for (const QString &name : levelEntryNames) {
            const Result<JsonReader> &json =
                m_levelJsonCache.emplace(name, readJson(name)).first->second;
            cellCount += json ? countPaintedCells(json->getValue()) : 0;
            if (cellCount > maxStoredCells)
                return makeCellLimitError();
        }
        return {};
    }

    Result<QByteArray> readEntry(const QString &name) const
    {
        if (!m_archive.contains(m_rootDirectory + name)) {
            return Error{(m_losses ? Tr::tr("“%1” in the archive is damaged or missing.")
                                   : Tr::tr("“%1” is missing from the archive."))
                             .arg(name)};
        }
        return m_archive[m_rootDirectory + name];
    }

    Result<JsonReader> readJson(const QString &name) const
    {
        const Result<QByteArray> bytes = readEntry(name);
        return bytes ? JsonReader::parse(*bytes, name) : bytes.error();
    }

    template <typename Deserialize, typename T = std::invoke_result_t<Deserialize, JsonReader>>
    Result<T> deserializeEntry(const QString &name, Deserialize deserializeValue)
    {
        const auto cachedNode = m_levelJsonCache.extract(name);
        const Result<JsonReader> json = cachedNode ? cachedNode.mapped() : readJson(name);
        return json ? json->toResult(deserializeValue(*json)) : json.error();
    }

    Result<Tileset> readTilesetEntry(const QString &name)
    {
        if (!name.endsWith(".tsx"))
            return deserializeEntry(name, [this](const JsonReader &json) {
                return deserializeProjectTileset(json, m_context);
            });
        // Format version 1 stores each tileset as Tiled XML, with its image in the same directory.
        const Result<Tileset> tileset = readTileset(
            ":/" + name, [this](const QString &path) { return readEntry(path.mid(2)); });
        return tileset ? clearSourcePaths(*tileset) : tileset;
    }

    void readLevels(const JsonReader &names, QList<Level> &levels)
    {
        for (const QString &name : names.readStrings()) {
            const Result<Level> level = deserializeEntry(
                name, [this](const JsonReader &json) { return deserializeLevel(json, m_context); });
            if (checkResult(level)
                && (!m_losses || checkResult(checkIntegrity(*level, m_project.tilesets))))
                levels.append(*level);
            if (m_error)
                return;
        }
    }

    // Adds a built-in theme for each level or prefab whose theme could not be read.
    Status replaceMissingThemes()
    {
        for (QList<Level> *levels : {&m_project.levels, &m_project.prefabs}) {
            for (Level &level : *levels) {
                if (m_project.findTheme(level.theme))
                    continue;
                if (!getBuiltInThemeNames().contains(level.theme))
                    level.theme = getBuiltInThemeNames().value(0);
                const Result<Project> themedProject = switchTheme(
                    Project(level, m_project.themes, m_project.tilesets), level.id, level.theme);
                if (!themedProject)
                    return themedProject.error();
                m_project.themes = themedProject->themes;
                m_project.tilesets = themedProject->tilesets;
            }
        }
        return {};
    }

    const Archive &m_archive;
    QString m_path;
    QStringList *m_losses;
    QString m_rootDirectory;
    ArchiveContext m_context;
    std::map<QString, Result<JsonReader>> m_levelJsonCache;
    Project m_project;
    std::optional<Error> m_error;
};

} // namespace

Result<Project> readProjectArchive(const Archive &archive, const QString &path, QStringList *losses)
{
    return ProjectReader(archive, path, losses).readProject();
}

} // namespace keepsmith::model
