#include "tests/fuzz/FuzzTargets.h"

#include "editor/rendering/LevelImage.h"
#include "model/formats/project/ProjectFile.h"
#include "model/formats/project/ProjectReader.h"
#include "model/formats/tiled/export/TiledExport.h"
#include "model/formats/tiled/import/TiledImport.h"
#include "model/validation/ProjectChecks.h"

#include <QTemporaryDir>

namespace keepsmith::test {

namespace {

const QByteArray entryMarker = "\n\1entry ";

// Renders, validates, saves, reopens and exports `project`, all of which must work for any project
// that opens. Returns an error description, or an empty string.
QString exerciseProject(const Project &project)
{
    const Level &level = project.levels.first();
    const QRect area = level.bounds | level.getContentBounds();
    if (qint64(area.width()) * area.height() > 128 * 128)
        return {}; // Large levels are too slow to fuzz.
    Progress progress;
    const Scene scene(project, level);
    if (scene.getCellSize().width() <= 64 && scene.getCellSize().height() <= 64)
        (void)editor::renderLevelImage(scene, 64, progress);
    if (project.levels.size() == 1)
        findProblems(project, {scene}, progress);

    const Result<QByteArray> serialized = serializeProject(project);
    if (const Result<Project> reopened =
            serialized ? deserializeProject(*serialized) : serialized.error();
        !reopened)
        return "Cannot save and reopen the project: " + reopened.error().message;
    const QTemporaryDir directory;
    const bool isXml = qHash(*serialized) % 2 == 0;
    const QString path = directory.filePath(isXml ? "out.tmx" : "out.tmj");
    const auto exportResult = exportToTiled(
        project, scene, {isXml ? TiledFormat::Tmx : TiledFormat::Tmj}, path, progress);
    if (!exportResult)
        return "Cannot export the project: " + exportResult.error().message;
    (void)openMap(path, progress);
    return {};
}

} // namespace

QString checkMapInput(const QByteArray &bytes, const QString &path)
{
    Progress progress;
    const Result<OpenedMap> map = openMap(bytes, path, progress);
    return map ? exerciseProject(map->project) : QString();
}

QString checkProjectInput(const QByteArray &bytes)
{
    if (bytes.startsWith("PK")) {
        const Result<RecoveredProject> recovered = recoverProject(bytes);
        return deserializeProject(bytes) || !recovered ? QString()
                                                       : exerciseProject(recovered->project);
    }
    Archive archive;
    for (qsizetype markerOffset = bytes.indexOf(entryMarker); markerOffset >= 0;) {
        const qsizetype entryOffset = markerOffset + entryMarker.size();
        markerOffset = bytes.indexOf(entryMarker, entryOffset);
        const QByteArray entry =
            bytes.mid(entryOffset, markerOffset < 0 ? -1 : markerOffset - entryOffset);
        const qsizetype nameLength = entry.indexOf('\n');
        archive[entry.left(nameLength)] = entry.mid(nameLength + 1);
    }
    QStringList losses;
    Result<Project> project = readProjectArchive(archive, {});
    if (!project)
        project = readProjectArchive(archive, {}, &losses);
    return project ? exerciseProject(*project) : QString();
}

QByteArray flattenArchive(const QByteArray &zipBytes)
{
    QByteArray bytes;
    const Archive archive = recoverZipEntries(zipBytes);
    for (const auto [name, content] : archive.asKeyValueRange())
        bytes += entryMarker + name.toUtf8() + '\n' + content;
    return bytes;
}

} // namespace keepsmith::test
