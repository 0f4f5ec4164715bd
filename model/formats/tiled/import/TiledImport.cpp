#include "model/formats/tiled/import/TiledImport.h"

#include "model/base/Tr.h"
#include "model/formats/tiled/ThemeFile.h"
#include "model/formats/tiled/import/MapReader.h"
#include "model/formats/tiled/import/RoundTripImport.h"
#include "model/io/Files.h"

namespace keepsmith::model {

namespace {

// Adds the missing default layers. They count as unused until the user edits them.
Project addDefaultLayers(Project project)
{
    Level &level = project.levels.first();
    for (Layer layer : Level::makeBlank({}, {}).layers) {
        layer.id = level.allocateId<Layer>();
        if (!findBy(level.layers, &Layer::kind, layer.kind))
            level.layers.append(layer);
    }
    return project;
}

Result<OpenedMap> openAsForeignMap(const Project &map)
{
    const Result<Project> themedProject =
        switchTheme(addDefaultLayers(map), map.levels.first().id, getBuiltInThemeNames().value(0));
    if (!themedProject)
        return themedProject.error();
    return OpenedMap{*themedProject};
}

} // namespace

Result<OpenedMap> openMap(const QString &path, Progress &progress)
{
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? openMap(*bytes, path, progress) : bytes.error();
}

Result<OpenedMap> openMap(const QByteArray &bytes, const QString &path, Progress &progress)
{
    Result<Project> map = tiled::readMap(bytes, path, true, progress);
    if (!map)
        return map.error();
    if (map->levels.first().source.isForeign)
        return openAsForeignMap(*map);

    const Result<OpenedMap> restoredMap = tiled::restoreExportedLevel(*std::move(map), progress);
    if (restoredMap || progress.isCancelled())
        return progress.isCancelled() ? Progress::cancellation() : restoredMap;
    map = tiled::readMap(bytes, path, false, progress);
    Result<OpenedMap> foreignMap = map ? openAsForeignMap(*map) : map.error();
    if (foreignMap) {
        foreignMap->notes.append(
            Tr::tr("The map was opened as plain tiles and objects, because its "
                   "rooms cannot be restored. %1")
                .arg(restoredMap.error().message));
    }
    return foreignMap;
}

Result<Project> readRawMap(const QString &path, Progress &progress)
{
    const Result<QByteArray> bytes = readFile(path);
    Result<Project> map = bytes ? tiled::readMap(*bytes, path, false, progress) : bytes.error();
    if (!map)
        return map;
    map->themes = {Theme()};
    return addDefaultLayers(*std::move(map));
}

} // namespace keepsmith::model
