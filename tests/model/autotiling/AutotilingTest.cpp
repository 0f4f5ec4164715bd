#include "model/formats/tiled/ThemeFile.h"
#include "tests/support/Invariants.h"
#include "tests/support/ProjectBuilder.h"

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

// Ordered like the positions of a Wang ID: clockwise from north.
constexpr std::array<QPoint, 8> neighborOffsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

Tile getLayerTile(const Scene &scene, LayerKind kind, QPoint cell)
{
    return scene.getTiles(scene.getLevel().getLayer(kind).id).at(cell);
}

// Returns a mask in which bit i is set if position i of the tile at `cell` is labeled with the Wang
// color of `material`. Returns -1 if the cell is empty or has an unrelated tile.
int getLabelMask(const Scene &scene, const QString &material, QPoint cell)
{
    const MaterialStyle &style = *scene.getTheme().findMaterial(material);
    const Tile tile = getLayerTile(scene, style.layer, cell);
    if (!tile)
        return -1;
    const WangSet &wangSet =
        *scene.getTilesets()[tile.getTilesetIndex()].findWangSet(style.wangSet);
    const WangTile *wangTile = findBy(wangSet.tiles, &WangTile::tile, tile.getId());
    if (!wangTile)
        return style.tiles.contains(tile.getId()) ? 0 : -1;
    int mask = 0;
    for (int i = 0; i < 8; ++i)
        mask |= int(wangTile->labels[i] == wangSet.findLabel(style.color)) << i;
    return mask;
}

// Returns the connected sides as a mask (north 1, east 2, south 4, west 8), or -1 if `cell` has no
// tile of `material`.
int getRoadMask(const Scene &scene, QPoint cell, const QString &material = "road")
{
    const int mask = getLabelMask(scene, material, cell);
    return mask < 0 ? mask : (mask & 1) | (mask >> 1 & 2) | (mask >> 2 & 4) | (mask >> 3 & 8);
}

} // namespace

class AutotilingTest : public QObject {
    Q_OBJECT

private slots:
    void selectsMatchingTileForAll16RoadMasks()
    {
        QCOMPARE(getBuiltInThemeNames(), (QStringList{"dungeon", "blueprint", "overworld"}));
        for (const QString &theme : getBuiltInThemeNames()) {
            for (int roadMask = 0; roadMask < 16; ++roadMask) {
                ProjectBuilder builder{makeBlankProject({4, 4}, theme)};
                builder.paintCells("road", makeCellRect({}));
                for (int sideIndex = 0; sideIndex < 4; ++sideIndex) {
                    builder.paintCells("road", makeCellRect(neighborOffsets[2 * sideIndex]
                                                            * (roadMask >> sideIndex & 1)));
                }
                QCOMPARE(getRoadMask(builder.makeScene(), {}), roadMask);
                QVERIFY(builder.makeScene().getMissingPatterns().isEmpty());
            }
        }
    }

    void reducesWallNeighborhoodsTo47BlobTiles()
    {
        QVERIFY(!getBuiltInThemeNames().isEmpty());
        for (const QString &theme : getBuiltInThemeNames()) {
            ProjectBuilder builder{makeBlankProject({4, 4}, theme)};
            const auto getCenter = [](int neighborMask) {
                return QPoint(neighborMask % 16 - 8, neighborMask / 16 - 8) * 4;
            };
            for (int neighborMask = 0; neighborMask < 256; ++neighborMask) {
                for (int i = 0; i < 8; ++i)
                    builder.paintCells(
                        "wall", makeCellRect(getCenter(neighborMask)
                                             + neighborOffsets[i] * (neighborMask >> i & 1)));
                builder.paintCells("wall", makeCellRect(getCenter(neighborMask)));
            }
            const Scene scene = builder.makeScene();
            QSet<int> blobMasks;
            for (int neighborMask = 0; neighborMask < 256; ++neighborMask) {
                int blobMask = neighborMask;
                for (int cornerIndex = 1; cornerIndex < 8; cornerIndex += 2) {
                    if (!(neighborMask >> (cornerIndex - 1) & 1)
                        || !(neighborMask >> (cornerIndex + 1) % 8 & 1))
                        blobMask &= ~(1 << cornerIndex);
                }
                QCOMPARE(getLabelMask(scene, "wall", getCenter(neighborMask)), blobMask);
                blobMasks.insert(blobMask);
            }
            QCOMPARE(blobMasks.size(), 47);
            QVERIFY(scene.getMissingPatterns().isEmpty());
        }
    }

    void cornerUsesHighestMaterialOfItsFourCells()
    {
        for (int cornerMask = 0; cornerMask < 16; ++cornerMask) {
            ProjectBuilder builder{makeBlankProject({4, 4}, "overworld")};
            builder.paintCells("grass", {-3, -3, 7, 7});
            int expectedMask = 0;
            for (int i = 0; i < 4; ++i) {
                if (cornerMask >> i & 1) {
                    builder.paintCells("water", makeCellRect(neighborOffsets[2 * i + 1]));
                    expectedMask |= 2 << 2 * i;
                }
            }
            QCOMPARE(getLabelMask(builder.makeScene(), "water", {}), expectedMask);
            QCOMPARE(getLabelMask(builder.makeScene(), "grass", {}), expectedMask ^ 0b10101010);
            QVERIFY(builder.makeScene().getFooting().at({}) == Footing::Walkable);
        }
    }

    void roadEditRetilesOnlyCellAndFourNeighbors()
    {
        ProjectBuilder builder;
        builder.paintCells("road", {-3, -3, 7, 7});
        const Scene before = builder.makeScene();
        builder.eraseRect(LayerKind::Roads, makeCellRect({}));
        const Scene after = before.updateFromLevel(builder.getLevel());
        forEachCell({-4, -4, 9, 9}, [&](QPoint cell) {
            QCOMPARE(getLayerTile(before, LayerKind::Roads, cell)
                         != getLayerTile(after, LayerKind::Roads, cell),
                     cell.manhattanLength() <= 1);
        });
        builder.paintCells("road", makeCellRect({}));
        QCOMPARE(findSceneDifference(after.updateFromLevel(builder.getLevel()), before), "");
    }

    void cutLinkSeparatesRoadsAndRotatesWithRoom()
    {
        ProjectBuilder builder;
        const RoomId room = builder.addRoom({0, 0, 4, 4});
        const LayerId roadsLayerId = builder.getLayerId(LayerKind::Roads);
        builder.paintCells("road", {0, 0, 4, 1});
        builder.applyEdit(setLinkCut(builder.getLevel(), roadsLayerId, {1, 0}, 1, true));
        builder.paintCells("road", {0, 0, 4, 1});
        QCOMPARE(getRoadMask(builder.makeScene(), {1, 0}), 8);
        QCOMPARE(getRoadMask(builder.makeScene(), {2, 0}), 2);

        builder.rotateRoom(room, rotationClockwise);
        QCOMPARE(getRoadMask(builder.makeScene(), {3, 1}), 1);
        builder.applyEdit(setLinkCut(builder.getLevel(), roadsLayerId, {3, 2}, 0, false));
        QCOMPARE(getRoadMask(builder.makeScene(), {3, 1}), 5);
        QVERIFY(!setLinkCut(builder.getLevel(), roadsLayerId, {3, 1}, 3, true));
    }

    void roadOverWaterBecomesWalkableBridge()
    {
        ProjectBuilder builder{makeBlankProject({4, 4}, "overworld")};
        builder.paintCells("grass", {0, 0, 5, 3});
        builder.paintCells("road", {0, 1, 5, 1});
        builder.paintCells("water", {2, 0, 1, 3});
        const Scene scene = builder.makeScene();
        // clang-format off
        QCOMPARE(renderAscii(scene, {0, 0, 5, 3}),
                 joinRows({",,~,,",
                          "==B==",
                          ",,~,,"}));
        // clang-format on
        QCOMPARE(getRoadMask(scene, {2, 1}, "bridge"), 10);
        QCOMPARE(getRoadMask(scene, {1, 1}), 10);
        QVERIFY(scene.getFooting().at({2, 1}) == Footing::Walkable);
        QVERIFY(scene.getFooting().at({2, 0}) == Footing::Solid);
    }

    void pinPersistsUntilCellPatternChanges()
    {
        ProjectBuilder builder;
        const Tile pinnedTile(0, 2, flipVertical);
        builder.paintCells("road", {0, 0, 3, 1});
        builder.applyEdit(
            pinTile(builder.makeScene(), builder.getLayerId(LayerKind::Roads), {1, 0}, pinnedTile));
        builder.paintCells("road", {3, 0, 1, 1});
        QVERIFY(getLayerTile(builder.makeScene(), LayerKind::Roads, {1, 0}) == pinnedTile);
        builder.paintCells("road", {1, 1, 1, 1});
        QCOMPARE(getRoadMask(builder.makeScene(), {1, 0}), 14);
        QVERIFY(getErrorMessage(pinTile(builder.makeScene(), builder.getLayerId(LayerKind::Roads),
                                        {9, 9}, pinnedTile))
                    .contains("no automatic tile"));
    }

    void variantsAndPinsMoveWithRoom()
    {
        ProjectBuilder builder;
        const RoomId room = builder.addRoom({0, 0, 12, 12});
        builder.applyEdit(
            pinTile(builder.makeScene(), builder.getLayerId(LayerKind::Walls), {3, -1}, {0, 1}));
        const Scene before = builder.makeScene();
        const QPoint offset(-37, 5);
        builder.moveRoom(room, offset);
        const Scene after = before.updateFromLevel(builder.getLevel());

        QSet<int> variantIds;
        forEachCell({1, 1, 10, 10}, [&](QPoint cell) {
            variantIds.insert(getLayerTile(before, LayerKind::Floor, cell).getId());
        });
        QCOMPARE_GT(variantIds.size(), 2);
        forEachCell({-1, -1, 14, 14}, [&](QPoint cell) {
            for (const LayerKind kind : {LayerKind::Floor, LayerKind::Walls})
                QVERIFY(getLayerTile(after, kind, cell + offset)
                        == getLayerTile(before, kind, cell));
        });
    }

    void sceneUpdateHandlesReusedLayerId()
    {
        ProjectBuilder undoneBuilder;
        const LayerId id = undoneBuilder.addLayer(LayerKind::Roads, "More");
        undoneBuilder.applyEdit(paintMaterial(undoneBuilder.getLevel(),
                                              undoneBuilder.project.themes.first(), "road",
                                              CellSet(makeCellRect({})), id));
        ProjectBuilder redoneBuilder;
        QVERIFY(redoneBuilder.addLayer(LayerKind::Objects, "Notes") == id);
        QCOMPARE(
            findSceneDifference(undoneBuilder.makeScene().updateFromLevel(redoneBuilder.getLevel()),
                                redoneBuilder.makeScene()),
            "");
    }
};

QTEST_GUILESS_MAIN(AutotilingTest)
#include "AutotilingTest.moc"
