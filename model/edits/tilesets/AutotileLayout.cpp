#include "model/edits/tilesets/AutotileLayout.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"
#include "model/edits/ProjectEdits.h"
#include "model/edits/tilesets/RpgMakerAutotile.h"
#include "model/edits/tilesets/WangColorTraits.h"
#include "model/tileset/WangOrientation.h"

namespace keepsmith::model {

namespace {

using Kind = WangSet::Kind;

// Returns a 4×4 layout. Each of `compactMasks` has one bit for each edge, clockwise from north, or
// one for each corner, clockwise from northeast.
AutotileLayout makeSixteenTileLayout(const QString &name, Kind kind, const QList<int> &compactMasks)
{
    AutotileLayout layout{name, kind, {4, 4}};
    for (const int compactMask : compactMasks) {
        const int edgeMask = (compactMask & 1) | (compactMask & 2) << 1 | (compactMask & 4) << 2
                             | (compactMask & 8) << 3;
        layout.masks.append(kind == Kind::Edge ? edgeMask : edgeMask << 1);
    }
    return layout;
}

// The tile without labels shows either an isolated piece of the terrain, or the background.
// Compares its center with that of `fullTileId`, and makes it the color's icon or a second color.
void assignBlankTile(WangSet &set, const Tileset &tileset, int blankTileId, int fullTileId)
{
    const QImage image = tileset.getTileImage(blankTileId);
    const MeanColor centerColor = computeMeanColor(image, {});
    const bool isIsolatedPiece =
        getColorDistance(centerColor, computeMeanColor(tileset.getTileImage(fullTileId), {}))
        < getColorDistance(centerColor, computeMeanColor(image, wangIndexOffsets[1]));
    if (set.kind != Kind::Corner && isIsolatedPiece) {
        set.colors[0].tile = blankTileId;
    } else if (centerColor[3] > 0) {
        set.colors.append({Tr::tr("Ground"), getDefaultWangColor(1)});
        set.tiles.append(WangTile{blankTileId});
        for (WangTile &tile : set.tiles) {
            for (int position = 0; position < 8; ++position) {
                if (set.usesPosition(position) && tile.labels[position] == 0)
                    tile.labels[position] = 2;
            }
        }
    }
}

} // namespace

QList<AutotileLayout> getCommonLayouts()
{
    const QList<int> sequentialMasks{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    // clang-format off
    return {
        makeSixteenTileLayout(Tr::tr("16 roads, strips left and below"), Kind::Edge,
                  {4, 6, 14, 12,   5, 7, 15, 13,   1, 3, 11, 9,   0, 2, 10, 8}),
        makeSixteenTileLayout(Tr::tr("16 roads, strips right and below"), Kind::Edge,
                  {6, 14, 12, 4,   7, 15, 13, 5,   3, 11, 9, 1,   2, 10, 8, 0}),
        makeSixteenTileLayout(Tr::tr("16 roads, counted 0 to 15"), Kind::Edge, sequentialMasks),
        makeSixteenTileLayout(Tr::tr("16 corners, joined up"), Kind::Corner,
                  {4, 3, 14, 6,   10, 7, 15, 13,   1, 9, 11, 12,   0, 2, 5, 8}),
        makeSixteenTileLayout(Tr::tr("16 corners, counted 0 to 15"), Kind::Corner, sequentialMasks),
        {Tr::tr("47 blob, 7 by 7"), Kind::Mixed, {7, 7},
         { 0,   4,  92, 124, 116,  80,  -1,
          16,  20,  87, 223, 241,  21,  64,
          29, 117,  85,  71, 221, 125, 112,
          31, 253, 113,  28, 127, 247, 209,
          23, 199, 213,  95, 255, 245,  81,
           5,  84,  93, 119, 215, 193,  17,
          -1,   1,   7, 197,  69,  68,  65}},
        {Tr::tr("47 blob, 12 by 4"), Kind::Mixed, {12, 4},
         {16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
          17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
           1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
           0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
        {Tr::tr("47 blob, counted in 8 by 6"), Kind::Mixed, {8, 6}, getBlobMasks() + QList{-1}},
        {Tr::tr("RPG Maker A2"), Kind::Mixed, {2, 3}, {}},
    };
    // clang-format on
}

QRect getTileGridRect(const Tileset &tileset)
{
    const int columnCount = tileset.isCollection() ? 0 : tileset.getColumnCount();
    return {0, 0, columnCount, columnCount == 0 ? 0 : tileset.getTileCount() / columnCount};
}

Result<Tileset> labelBlock(Tileset tileset, const AutotileLayout &layout, QPoint blockOrigin)
{
    const QRect block(blockOrigin, layout.size);
    if (!tileset.hasSheetImage())
        return Error{Tr::tr("The tileset “%1” has no sheet image.").arg(tileset.name)};
    if (const QRect sheetRect = getTileGridRect(tileset); !sheetRect.contains(block)) {
        return Error{Tr::tr("The layout must fit in the sheet's %1 × %2 tiles, got %3.")
                         .arg(sheetRect.width())
                         .arg(sheetRect.height())
                         .arg(formatExtent(block))};
    }
    const int columnCount = tileset.getColumnCount();
    QList<int> tileIds;
    forEachCell(block, [&](QPoint tilePosition) {
        tileIds.append(tilePosition.y() * columnCount + tilePosition.x());
    });
    if (layout.isRpgMakerLayout()) {
        const Result<QList<int>> composedIds = composeRpgMakerAutotile(tileset, blockOrigin);
        if (!composedIds)
            return composedIds.error();
        tileIds = *composedIds;
    }
    const QList<int> masks = layout.isRpgMakerLayout() ? getBlobMasks() : layout.masks;

    tileset.wangSets.removeIf([&](const WangSet &set) {
        return set.tiles.size() <= tileIds.size()
               && std::ranges::any_of(
                   set.tiles, [&](const WangTile &tile) { return tileIds.contains(tile.tile); });
    });
    tileset = addWangSet(tileset, layout.kind);
    WangSet &set = tileset.wangSets.last();
    for (qsizetype i = 0; i < masks.size(); ++i) {
        if (masks[i] > 0)
            set.tiles.append({tileIds[i], makeLabelsFromMask(set, masks[i], 1, 0)});
    }
    const int blankTileId = tileIds[masks.indexOf(0)];
    if (layout.isRpgMakerLayout())
        set.colors[0].tile = blankTileId;
    else
        assignBlankTile(set, tileset, blankTileId, tileIds[masks.indexOf(std::ranges::max(masks))]);
    std::ranges::sort(set.tiles, {}, &WangTile::tile);
    return tileset;
}

Tileset addWangSet(Tileset tileset, Kind kind)
{
    const QString name = makeUniqueName(
        kind == Kind::Edge ? Tr::tr("Road") : Tr::tr("Terrain"),
        [&](const QString &candidateName) { return tileset.findWangSet(candidateName); });
    tileset.wangSets.append(
        {.name = name, .kind = kind, .colors = {{name, getDefaultWangColor(0)}}});
    return tileset;
}

WangSet addWangColor(WangSet set)
{
    constexpr int maxColorCount = 254; // As in Tiled.
    if (set.colors.size() < maxColorCount) {
        const QString name = makeUniqueName(Tr::tr("Ground"), [&](const QString &candidateName) {
            return set.findLabel(candidateName) != 0;
        });
        set.colors.append({name, getDefaultWangColor(int(set.colors.size()))});
    }
    return set;
}

WangSet removeWangColor(WangSet set, int label)
{
    set.colors.removeAt(label - 1);
    for (WangTile &tile : set.tiles) {
        for (quint8 &tileLabel : tile.labels)
            tileLabel = quint8(tileLabel == label ? 0 : tileLabel - int(tileLabel > label));
    }
    set.tiles.removeIf([](const WangTile &tile) { return tile.labels == WangId(); });
    return set;
}

WangSet setWangLabel(WangSet set, int tileId, int position, int label)
{
    if (!findBy(set.tiles, &WangTile::tile, tileId))
        set.tiles.insert(std::ranges::lower_bound(set.tiles, tileId, {}, &WangTile::tile),
                         {tileId});
    findBy(set.tiles, &WangTile::tile, tileId)->labels[position] = quint8(label);
    set.tiles.removeIf([](const WangTile &wangTile) { return wangTile.labels == WangId(); });
    return set;
}

} // namespace keepsmith::model
