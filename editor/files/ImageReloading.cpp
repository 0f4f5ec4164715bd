#include "editor/files/ImageReloading.h"

#include "model/base/Tr.h"
#include "model/edits/ProjectEdits.h"
#include "model/edits/tilesets/ImageReplacement.h"
#include "model/io/Files.h"
#include "model/io/ImageLoading.h"
#include "model/io/Limits.h"
#include "model/validation/MissingFiles.h"

#include <QFileInfo>

namespace keepsmith::editor {

namespace {

// Returns the images of `project` by source file. A file has one image per transparent color.
QMap<QString, QList<ImageAsset>> groupImagesByPath(Project project)
{
    QMap<QString, QList<ImageAsset>> images;
    forEachImage(project, [&](const ImageAsset &image) {
        if (!image.path.isEmpty() && !image.path.startsWith(':')
            && !images[image.path].contains(image))
            images[image.path].append(image);
    });
    return images;
}

qint64 countPixels(const ImageAsset &image)
{
    return qint64(image.pixels.width()) * image.pixels.height();
}

// Replaces `storedImage` in `project` with the current content of its file, and adds the difference
// in size to `totalPixelCount`. Changes neither on failure.
Status reloadImage(Project &project, const ImageAsset &storedImage, qint64 &totalPixelCount)
{
    const Result<QByteArray> bytes = readFile(storedImage.path);
    if (!bytes)
        return bytes.error();
    if (!storedImage.isMissing() && *bytes == storedImage.bytes)
        return {};
    const Result<ImageAsset> currentImage =
        decodeImage(storedImage.path, *bytes, storedImage.transparentColor);
    if (!currentImage)
        return currentImage.error();
    if (currentImage->isMissing()) {
        // An image that was never loaded is already reported as a problem of its level.
        return storedImage.isMissing()
                   ? Status()
                   : Error{MissingFile{.path = storedImage.path, .isImage = true}.describeCause()};
    }
    const qint64 pixelCount =
        totalPixelCount - countPixels(storedImage) + countPixels(*currentImage);
    if (pixelCount > maxTotalPixels)
        return makePixelLimitError();
    const Result<Project> updatedProject = replaceImages(project, [&](const ImageAsset &image) {
        return image == storedImage ? *currentImage : image;
    });
    if (!updatedProject)
        return updatedProject.error();
    project = *updatedProject;
    totalPixelCount = pixelCount;
    return {};
}

} // namespace

QSet<QString> findImagePaths(const Project &project)
{
    const QStringList paths = groupImagesByPath(project).keys();
    return {paths.begin(), paths.end()};
}

ImageReload reloadImages(const Project &project, const QSet<QString> &paths)
{
    QList<ImageAsset> images;
    qint64 totalPixelCount = 0;
    for (const QList<ImageAsset> &variants : groupImagesByPath(project)) {
        totalPixelCount += countPixels(variants.first());
        images += variants;
    }
    ImageReload result{project};
    for (const ImageAsset &storedImage : std::as_const(images)) {
        if (!paths.contains(storedImage.path) || !QFileInfo(storedImage.path).isFile())
            continue;
        if (const Status status = reloadImage(result.project, storedImage, totalPixelCount);
            !status) {
            result.warnings.append(Tr::tr("“%1” was not reloaded. %2")
                                       .arg(storedImage.fileName, status.error().message));
        }
    }
    for (const Level &level : project.levels) {
        for (const int index : level.source.tilesets) {
            const Tileset &tileset = project.tilesets[index];
            if (tileset.isExternal && !result.project.tilesets.at(index).isExternal) {
                result.warnings.append(
                    Tr::tr("The tileset “%1” is now embedded in the map, because its tile ids "
                           "changed and “%2” has data for the old ids.")
                        .arg(tileset.name, QFileInfo(tileset.file).fileName()));
            }
        }
    }
    result.warnings.removeDuplicates();
    return result;
}

} // namespace keepsmith::editor
