#include "model/edits/tilesets/ImageReplacement.h"

#include "model/base/Tr.h"
#include "model/edits/ProjectEdits.h"
#include "model/edits/tilesets/RpgMakerAutotile.h"

namespace keepsmith::model {

namespace {

// Maps the tile ids of one tileset to those after a change of its column count.
struct TileIdMapping {
    int tilesetIndex;
    int oldColumnCount;
    int newColumnCount;

    // Returns the new id, or -1 if the tile no longer exists.
    int operator()(int id) const
    {
        if (id < 0 || id % oldColumnCount >= newColumnCount)
            return -1;
        const qint64 newId = qint64(id / oldColumnCount) * newColumnCount + id % oldColumnCount;
        return newId < Tile::maxTiles ? int(newId) : -1;
    }

    Tile operator()(Tile tile) const
    {
        if (tile.getTilesetIndex() != tilesetIndex)
            return tile;
        const int id = (*this)(tile.getId());
        return id < 0 ? Tile() : Tile(tilesetIndex, id).copyWithFlags(tile.getFlags());
    }
};

void remapTileIds(Paint &paint, const TileIdMapping &mapping)
{
    const Paint snapshot = paint;
    snapshot.tiles.forEach([&](QPoint cell, Tile tile) { paint.tiles.set(cell, mapping(tile)); });
    snapshot.pins.forEach([&](QPoint cell, const Pin &pin) {
        paint.pins.set(cell, mapping(pin.tile) ? Pin{mapping(pin.tile), pin.pattern} : Pin());
    });
}

void remapTileIds(Level &level, const TileIdMapping &mapping)
{
    const Level snapshot = level;
    for (Layer &layer : level.layers)
        remapTileIds(layer.paint, mapping);
    for (const Room *oldEntity : snapshot.rooms.getAll()) {
        Room room = *oldEntity;
        for (Paint &paint : room.paint)
            remapTileIds(paint, mapping);
        level.rooms.insertOrReplace(std::move(room));
    }
    for (const Object *oldEntity : snapshot.objects.getAll()) {
        if (const Tile tile = mapping(oldEntity->tile); tile != oldEntity->tile) {
            Object object = *oldEntity;
            object.tile = tile;
            if (!tile)
                object.shape = Shape::Rectangle;
            level.objects.insertOrReplace(std::move(object));
        }
    }
}

void remapTileIds(Tileset &tileset, const TileIdMapping &mapping)
{
    const QMap<int, TileInfo> snapshot = std::exchange(tileset.tiles, {});
    const QList<WangSet> oldWangSets = tileset.wangSets;
    for (auto tile = snapshot.begin(); tile != snapshot.end(); ++tile) {
        TileInfo info = *tile;
        for (AnimationFrame &frame : info.animation)
            frame.tile = mapping(frame.tile);
        info.animation.removeIf([](const AnimationFrame &frame) { return frame.tile < 0; });
        if (mapping(tile.key()) >= 0)
            tileset.tiles[mapping(tile.key())] = info;
    }
    for (WangSet &set : tileset.wangSets) {
        set.tile = mapping(set.tile);
        for (WangColor &color : set.colors)
            color.tile = mapping(color.tile);
        for (WangTile &tile : set.tiles)
            tile.tile = mapping(tile.tile);
        set.tiles.removeIf([](const WangTile &tile) { return tile.tile < 0; });
    }
    // The tileset file still has the old ids, so it stays valid only if none of them changed.
    tileset.isExternal &= tileset.tiles == snapshot && tileset.wangSets == oldWangSets;
}

void remapTileIds(Theme &theme, const QString &tileset, const TileIdMapping &mapping)
{
    for (MaterialStyle &style : theme.materials) {
        for (int &tile : style.tiles)
            tile = style.tileset == tileset ? mapping(tile) : tile;
    }
    for (Marker &marker : theme.markers)
        marker.tile = marker.tileset == tileset ? mapping(marker.tile) : marker.tile;
}

// Recomposes the image of `sheet` if its source image differs from `oldSource`. Returns false on
// failure, as when the size differs, which would move the composed tiles below the source image.
bool updateComposedSheet(Tileset &sheet, const ImageAsset &oldSource)
{
    const ImageAsset &newSource = sheet.autotileSource.original;
    if (newSource == oldSource)
        return true;
    const std::optional<ImageAsset> image =
        newSource.getSize() == oldSource.getSize() ? recomposeSheetImage(sheet) : std::nullopt;
    sheet.image = image.value_or(sheet.image);
    return image.has_value();
}

} // namespace

Result<Project> replaceImages(Project project,
                              const std::function<ImageAsset(const ImageAsset &)> &getReplacement)
{
    const QList<Tileset> oldTilesets = project.tilesets;
    forEachImage(project, [&](ImageAsset &image) { image = getReplacement(image); });
    for (int index = 0; index < oldTilesets.size(); ++index) {
        Tileset &tileset = project.tilesets[index];
        if (!oldTilesets[index].hasSheetImage() || oldTilesets[index].getTileCount() == 0)
            continue;
        if (!updateComposedSheet(tileset, oldTilesets[index].autotileSource.original)) {
            const QSize expectedSize = oldTilesets[index].autotileSource.original.getSize();
            const QSize actualSize = tileset.autotileSource.original.getSize();
            return Error{Tr::tr("The composed tiles of “%1” require an image of %2 × %3 pixels, "
                                "but the new size is %4 × %5.")
                             .arg(tileset.name, QString::number(expectedSize.width()),
                                  QString::number(expectedSize.height()),
                                  QString::number(actualSize.width()),
                                  QString::number(actualSize.height()))};
        }
        if (tileset.getTileCount() == 0 || tileset.getTileCount() > Tile::maxTiles) {
            return Error{Tr::tr("The tile count of “%1” must be between 1 and %2, got %3 at the "
                                "image's new size.")
                             .arg(tileset.name, QString::number(Tile::maxTiles),
                                  QString::number(tileset.getTileCount()))};
        }
        const TileIdMapping mapping{index, oldTilesets[index].getColumnCount(),
                                    tileset.getColumnCount()};
        if (mapping.oldColumnCount == mapping.newColumnCount)
            continue;
        remapTileIds(tileset, mapping);
        for (QList<Level> *levels : {&project.levels, &project.prefabs}) {
            for (Level &level : *levels)
                remapTileIds(level, mapping);
        }
        for (Theme &theme : project.themes)
            remapTileIds(theme, tileset.name, mapping);
    }
    for (const Theme &theme : std::as_const(project.themes)) {
        if (const Status status = theme.validateReferences(project.tilesets); !status)
            return status.error();
    }
    return project;
}

} // namespace keepsmith::model
