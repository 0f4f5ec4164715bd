#include "editor/files/ProjectIo.h"

#include "editor/files/ExportManifest.h"
#include "editor/files/PngEncoding.h"
#include "editor/files/ProtectedFiles.h"
#include "editor/rendering/LevelImage.h"
#include "model/base/Tr.h"
#include "model/formats/tiled/export/TiledExport.h"
#include "model/formats/tiled/export/WorldFile.h"
#include "model/formats/tiled/import/TiledImport.h"

#include <QFileInfo>

namespace keepsmith::editor {

namespace {

Status exportImage(const Scene &scene, const QString &path, Progress &progress,
                   std::optional<int> maxSideLength)
{
    Result<QImage> image = renderLevelImage(scene, maxSideLength, progress);
    if (!image)
        return makeWriteError(path, image.error().message);
    progress.beginStage(Tr::tr("Compressing"));
    const QSize imageSize = image->size();
    const QByteArray png = encodePng(*std::move(image));
    if (png.isEmpty()) {
        return makeWriteError(path, Tr::tr("PNG encoding failed for an image of %1×%2 pixels.")
                                        .arg(imageSize.width())
                                        .arg(imageSize.height()));
    }
    if (progress.isCancelled())
        return Progress::cancellation();
    return writeFile(path, png);
}

ProtectedFiles findProtectedFiles(const Project &project, const ExportTarget &target)
{
    return {project, target.inputPaths + QStringList{target.projectPath}, target.path};
}

Status exportMaps(const Project &project, const QList<Scene> &scenes, const ExportTarget &target,
                  Progress &progress)
{
    ProtectedFiles protectedFiles = findProtectedFiles(project, target);
    ExportManifest manifest(target.path);
    const tiled::ReplacementPolicy policy{
        .projectPath = QFileInfo(target.projectPath).canonicalFilePath(),
        .canReplace = [&](const QString &path, const QString &origin) {
            return manifest.canReplace(path, origin) && !protectedFiles.contains(path);
        }};
    const ExportOptions options = target.getMapOptions();
    const Result<QList<tiled::ExportAsset>> assets =
        target.isWorld()
            ? exportWorld(project, scenes, options, target.path, progress, policy)
            : exportToTiled(project, scenes.first(), options, target.path, progress, policy);
    if (!assets)
        return assets.error();
    // The export is valid without its manifest. The next export then writes changed assets under
    // numbered names.
    std::ignore = manifest.save(*assets, options.keepsLinks);
    return {};
}

} // namespace

Result<FileKind> getOutputKind(const QString &path)
{
    static const QMap<QString, FileKind> kindsBySuffix{{"keepsmith", FileKind::Project},
                                                       {"tmx", FileKind::Tmx},
                                                       {"tmj", FileKind::Tmj},
                                                       {"json", FileKind::Tmj},
                                                       {"lua", FileKind::Lua},
                                                       {"world", FileKind::World},
                                                       {"png", FileKind::Png}};
    const auto kind = kindsBySuffix.constFind(QFileInfo(path).suffix().toLower());
    if (kind == kindsBySuffix.constEnd())
        return makeWriteError(
            path,
            Tr::tr(
                "The file name must end in .keepsmith, .tmx, .tmj, .json, .lua, .world or .png."));
    return *kind;
}

bool isMapFile(const QString &path)
{
    static const QStringList suffixes{"tmx", "tmj", "json", "xml", "tsx", "tsj"};
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

TiledFormat getMapFormat(const QString &path)
{
    const Result<FileKind> kind = getOutputKind(path);
    return kind && *kind == FileKind::Tmj ? TiledFormat::Tmj : TiledFormat::Tmx;
}

bool isSameFile(const QString &firstPath, const QString &secondPath)
{
    return QFileInfo::exists(firstPath) && QFileInfo::exists(secondPath)
           && QFileInfo(firstPath) == QFileInfo(secondPath);
}

Result<Project> readProject(const QString &path, Progress &progress, QStringList *notes)
{
    if (!isMapFile(path)) {
        if (const Result<FileKind> kind = getOutputKind(path); kind && *kind != FileKind::Project)
            return makeOpenError(path, Tr::tr("Only projects and Tiled maps can be opened."));
        return openProject(path);
    }
    Result<OpenedMap> map = openMap(path, progress);
    if (!map)
        return map.error();
    if (notes)
        *notes = map->notes;
    return std::move(map->project);
}

Result<Project> readVersion(const QString &backupPath, const QString &path, Progress &progress)
{
    const Result<QByteArray> bytes = readFile(backupPath);
    if (!bytes)
        return bytes.error();
    if (!isMapFile(path)) {
        const Result<Project> project = deserializeProject(*bytes, path);
        return project ? project : makeOpenError(backupPath, project.error().message);
    }
    const Result<OpenedMap> map = openMap(*bytes, path, progress);
    return map.transform([](const OpenedMap &openedMap) { return openedMap.project; });
}

Result<RecoveredProject> recoverProjectFile(const QString &path)
{
    const Result<QByteArray> bytes =
        isMapFile(path)
            ? makeOpenError(path,
                            Tr::tr("Partial recovery supports only projects, not Tiled maps."))
            : readFile(path);
    if (!bytes)
        return bytes.error();
    const Result<RecoveredProject> recoveredProject = recoverProject(*bytes, path);
    return recoveredProject ? recoveredProject
                            : makeOpenError(path, recoveredProject.error().message);
}

bool ExportTarget::isWorld() const
{
    return path.endsWith(".world", Qt::CaseInsensitive);
}

bool ExportTarget::isInPlaceSave() const
{
    // A symbolic link can give one file the suffixes of two formats. A file with an unknown suffix
    // opens as a project.
    const Result<FileKind> kind = getOutputKind(path);
    const bool isProject = !kind || *kind == FileKind::Project;
    return (isMapFile(projectPath) ? isMapFile(path) : isProject) && isSameFile(path, projectPath);
}

ExportOptions ExportTarget::getMapOptions() const
{
    ExportOptions mapOptions = options;
    if (!isWorld())
        mapOptions.format =
            path.endsWith(".lua", Qt::CaseInsensitive) ? TiledFormat::Lua : getMapFormat(path);
    return mapOptions;
}

QStringList ExportTarget::getOutputPaths(const Project &project) const
{
    return QStringList{path}
           + (isWorld() ? tiled::getWorldMapPaths(path, project, options.format) : QStringList());
}

Status checkProtectedFiles(const Project &project, const ExportTarget &target)
{
    if (target.isInPlaceSave())
        return {};
    ProtectedFiles protectedFiles = findProtectedFiles(project, target);
    for (const QString &path : target.getOutputPaths(project)) {
        if (const Status status = protectedFiles.checkOutput(path); !status)
            return status;
    }
    if (const std::optional<QString> exportName = ExportManifest(target.path).findDependentExport())
        return makeWriteError(
            target.path,
            Tr::tr("The export “%1” uses that file. Choose another name.").arg(*exportName));
    return {};
}

Status saveByExtension(const Project &project, const Scene &scene, const QString &path,
                       const QString &projectPath, Progress &progress)
{
    const ExportTarget target{
        .path = path, .options = {.keepsLinks = true}, .projectPath = projectPath};
    if (const Status status = checkProtectedFiles(project, target); !status)
        return status;
    return isMapFile(path) ? exportMaps(project, {scene}, target, progress)
                           : saveProject(project, path, progress);
}

Status exportScenes(const Project &project, const QList<Scene> &scenes, const ExportTarget &target,
                    Progress &progress)
{
    const Result<FileKind> kind = getOutputKind(target.path);
    if (!kind || *kind == FileKind::Project)
        return makeWriteError(
            target.path,
            Tr::tr("An export's name must end in .tmx, .tmj, .json, .lua, .world or .png."));
    if (const Status status = checkProtectedFiles(project, target); !status)
        return status;
    if (*kind == FileKind::Png)
        return exportImage(scenes.first(), target.path, progress, target.maxImageSide);
    return exportMaps(project, scenes, target, progress);
}

} // namespace keepsmith::editor
