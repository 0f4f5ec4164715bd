#include "model/formats/tiled/import/FileRelinking.h"

#include "model/base/Tr.h"
#include "model/edits/ProjectEdits.h"
#include "model/formats/tiled/elements/ObjectJson.h"
#include "model/formats/tiled/elements/ValueJson.h"
#include "model/formats/tiled/import/Templates.h"
#include "model/validation/MissingFiles.h"

#include <QFileInfo>

namespace keepsmith::model {

namespace {

using namespace tiled;

Status replaceTileset(Project &project, int index, const QString &replacementPath)
{
    Result<Tileset> tileset = AssetLoader().loadTileset(replacementPath);
    if (!tileset || tileset->isMissing)
        return tileset ? readFile(replacementPath).error() : tileset.error();
    const QString name = makeUniqueName(tileset->name, [&](const QString &candidateName) {
        const int existingIndex = findTilesetIndex(project.tilesets, candidateName);
        return candidateName.isEmpty() || (existingIndex >= 0 && existingIndex != index);
    });
    if (name != tileset->name)
        tileset->tiled["nameinmaps"] = std::exchange(tileset->name, name);
    project.tilesets[index] = *tileset;
    return {};
}

Status replaceTemplate(Project &project, Level &level, const QString &name,
                       const QString &replacementPath)
{
    AssetLoader assetLoader;
    MapSource &map = level.source;
    const Result<QJsonValue> templateObject =
        readTemplate(replacementPath, project, map, assetLoader);
    if (!templateObject || templateObject->isNull())
        return templateObject ? readFile(replacementPath).error() : templateObject.error();
    const QString newName = makeRelativePath(map.file, replacementPath);
    map.templates.remove(name);
    map.templates[newName] = *templateObject;

    const ObjectContext context{
        level.projection.value_or(GridProjection()), {}, project.tilesets, GidMapper(map.tilesets)};
    const EntityStore<Object> objects = level.objects;
    for (const Object *oldObject : objects.getAll()) {
        if (oldObject->tiled["template"] != name)
            continue;
        const QJsonObject instance = mergeObjects(
            *toTemplateInstance(serializeObject(*oldObject, context), {}), {{"template", newName}});
        const JsonReader json = JsonReader::fromObject(
            applyTemplate(instance, templateObject->toObject()), replacementPath);
        Object object = deserializeObject(json, context);
        if (json.hasFailed())
            return json.getError();
        std::tie(object.id, object.layer, object.zIndex) =
            std::tie(oldObject->id, oldObject->layer, oldObject->zIndex);
        level.objects.insertOrReplace(object);
    }
    return {};
}

Status replaceFile(Project &project, const QString &missingPath, const QString &replacementPath)
{
    Status status;
    forEachImage(project, [&](ImageAsset &image) {
        if (!image.isMissing() || image.path != missingPath)
            return;
        const Result<ImageAsset> loadedImage =
            loadImageAsset(replacementPath, image.transparentColor);
        loadedImage ? void(image = *loadedImage) : void(status = loadedImage.error());
    });
    for (int index = 0; status && index < project.tilesets.size(); ++index) {
        Tileset &tileset = project.tilesets[index];
        if (tileset.isMissing && tileset.file == missingPath) {
            status = replaceTileset(project, index, replacementPath);
        } else if (tileset.image.path == replacementPath
                   || findBy(
                       tileset.tiles, [](auto &tile) { return tile.image.path; },
                       replacementPath)) {
            // The external tileset file still references the old image, so embed the tileset in the
            // map from now on.
            tileset.isExternal &= replacementPath == missingPath;
            tileset.tiled =
                removeKeys(tileset.tiled, tileset.hasSheetImage() ? "columns tilecount" : "");
        }
    }
    for (Level &level : project.levels) {
        const QString name = makeRelativePath(level.source.file, missingPath);
        if (status && level.source.templates.value(name).isNull())
            status = replaceTemplate(project, level, name, replacementPath);
    }
    return status;
}

} // namespace

Result<Project> relinkMissingFile(Project project, const QString &missingPath,
                                  const QString &replacementPath)
{
    if (const Status status = replaceFile(project, missingPath, makeAbsolutePath(replacementPath));
        !status)
        return status.error();
    for (const Level &level : QList(project.levels)) {
        for (const QString &otherMissingPath : findMissingFilePaths(project, level)) {
            const QString candidatePath = resolveAbsolutePath(
                replacementPath, makeRelativePath(missingPath, otherMissingPath));
            if (Project candidateProject = project;
                QFileInfo(candidatePath).isFile()
                && replaceFile(candidateProject, otherMissingPath, candidatePath))
                project = candidateProject;
        }
    }
    return project;
}

} // namespace keepsmith::model
