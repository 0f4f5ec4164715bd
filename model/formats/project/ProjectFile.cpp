#include "model/formats/project/ProjectFile.h"

#include "model/base/Tr.h"
#include "model/formats/project/LevelJson.h"
#include "model/formats/project/PaintJson.h"
#include "model/formats/project/ProjectReader.h"
#include "model/formats/tiled/ThemeFile.h"
#include "model/formats/tiled/import/AssetLoader.h"
#include "model/io/Limits.h"
#include "model/validation/Integrity.h"

namespace keepsmith::model {

namespace {

// Entries are numbered, because names from the user could collide or be invalid in a path.
template <typename T, typename Serialize>
QJsonArray addEntries(Archive &archive, const QString &directory, const QList<T> &items,
                      const Serialize &serializeItem)
{
    QJsonArray names;
    for (const T &item : items) {
        const QString name = directory + '/' + QString::number(names.size() + 1) + ".json";
        archive[name] = formatReadableJson(serializeItem(item));
        names.append(name);
    }
    return names;
}

} // namespace

Result<QByteArray> serializeProject(const Project &project, const QString &path)
{
    Archive archive;
    QJsonArray images;
    const ArchiveContext context = makeWriteContext(archive, images, path);
    qint64 cellCount = 0;
    int maxObjectCount = 0;
    const auto writeLevel = [&](const Level &item) {
        const QJsonObject json = serializeLevel(item, context);
        cellCount += countPaintedCells(json);
        maxObjectCount = std::max(maxObjectCount, item.objects.size());
        return json;
    };
    const auto writeTileset = [&](const Tileset &item) {
        return serializeProjectTileset(item, context);
    };
    const QJsonObject manifest{
        {"format", formatName},
        {"version", projectFormatVersion},
        {"levels", addEntries(archive, "levels", project.levels, writeLevel)},
        {"prefabs", addEntries(archive, "prefabs", project.prefabs, writeLevel)},
        {"themes", addEntries(archive, "themes", project.themes, serializeTheme)},
        {"tilesets", addEntries(archive, "tilesets", project.tilesets, writeTileset)},
        {"pictures", images}};
    archive[manifestName] = formatReadableJson(manifest);
    // A project that exceeds the reader's limits is never written.
    if (cellCount > maxStoredCells || maxObjectCount > maxObjects)
        return cellCount > maxStoredCells ? makeCellLimitError() : makeObjectLimitError();
    qint64 pixelCount = 0;
    for (auto entry = archive.lowerBound("pictures/");
         entry != archive.end() && entry.key().startsWith("pictures/"); ++entry)
        pixelCount += readPixelCount(entry.key(), *entry);
    return pixelCount > maxTotalPixels ? makePixelLimitError() : zipArchive(archive);
}

Result<Project> deserializeProject(const QByteArray &bytes, const QString &path)
{
    const Result<Archive> archive = unzipArchive(bytes);
    return archive ? readProjectArchive(*archive, path) : archive.error();
}

Result<RecoveredProject> recoverProject(const QByteArray &bytes, const QString &path)
{
    QStringList losses;
    const Result<Project> project = readProjectArchive(recoverZipEntries(bytes), path, &losses);
    losses.removeDuplicates();
    return project.transform([&](const Project &value) { return RecoveredProject{value, losses}; });
}

Status saveProject(const Project &project, const QString &path, Progress &progress)
{
    progress.beginStage(Tr::tr("Saving"));
    // A file that would fail to open must never replace a valid one.
    const Status integrityStatus = checkIntegrity(project);
    const Result<QByteArray> bytes =
        integrityStatus ? serializeProject(project, path) : integrityStatus.error();
    if (!bytes)
        return makeWriteError(path, bytes.error().message);
    if (progress.isCancelled())
        return Progress::cancellation();
    return writeFile(path, *bytes);
}

Result<Project> openProject(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    Result<Project> project = deserializeProject(*bytes, path);
    if (!project)
        return makeOpenError(path, project.error().message);
    return project;
}

} // namespace keepsmith::model
