#include "model/edits/painting/PaintEdits.h"
#include "model/edits/painting/TerrainBrush.h"
#include "model/edits/tilesets/ImageReplacement.h"
#include "model/edits/tilesets/TilesetDetection.h"
#include "model/formats/project/ProjectFile.h"
#include "model/formats/tiled/import/AssetLoader.h"
#include "model/grid/GridTopology.h"
#include "tests/support/Corpus.h"
#include "tests/support/ProjectHelpers.h"
#include "tests/support/SampleTilesets.h"
#include "tests/support/TiledHelpers.h"

#include <QRandomGenerator>

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

using Kind = WangSet::Kind;

// Ordered like the positions of a Wang ID: clockwise from north.
constexpr std::array<QPoint, 8> neighborOffsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

// Mirrors `labels` with Tiled's index arithmetic, independently of the code under test.
WangId mirrorLabels(const WangId &labels, int axis)
{
    WangId result{};
    for (int i = 0; i < 8; ++i)
        result[(axis - i + 8) % 8] = labels[i];
    return result;
}

// Returns the labels of `tile` after applying its flip flags, or nullopt if it is not in `wangSet`.
std::optional<WangId> findDisplayedLabels(const WangSet &wangSet, Tile tile)
{
    const WangTile *wangTile =
        tile ? findBy(wangSet.tiles, &WangTile::tile, tile.getId()) : nullptr;
    if (!wangTile)
        return std::nullopt;
    WangId labels = wangTile->labels;
    for (const auto &[bit, axis] : {std::pair(29, 6), std::pair(31, 0), std::pair(30, 4)})
        labels = tile.getFlags() >> bit & 1 ? mirrorLabels(labels, axis) : labels;
    return labels;
}

int countMismatches(const WangSet &wangSet, const WangId &lhs, const WangId &rhs)
{
    int count = 0;
    for (int i = 0; i < 8; ++i)
        count += wangSet.usesPosition(i) && lhs[i] != rhs[i];
    return count;
}

// Returns the mismatch count of the tile that best matches `expectedLabels`. Considers only flips,
// because no tileset in the corpus allows rotation.
int findMinimumMismatchCount(const Tileset &tileset, const WangSet &wangSet,
                             const WangId &expectedLabels)
{
    int minimumCount = 8;
    for (const WangTile &tile : wangSet.tiles) {
        for (const bool flipsHorizontally : {false, tileset.transformations.flipsHorizontally}) {
            for (const bool flipsVertically : {false, tileset.transformations.flipsVertically}) {
                const Tile flippedTile(0, tile.tile, {false, flipsHorizontally, flipsVertically});
                minimumCount =
                    std::min(minimumCount,
                             countMismatches(wangSet, *findDisplayedLabels(wangSet, flippedTile),
                                             expectedLabels));
            }
        }
    }
    return minimumCount;
}

struct TileLayerFixture {
    Level level = Level::makeBlank({12, 12}, {});
    LayerId layerId = unwrapOrAbort(ensureTileLayer(level, {}));

    Tile getTile(QPoint cell) const { return level.findLayer(layerId)->paint.tiles.at(cell); }
    void paintTerrain(const TerrainBrush &brush, const CellSet &cells)
    {
        level = brush.paint(level, layerId, cells);
    }
};

CellSet pickRandomCells(QRandomGenerator &random, int densityPercent)
{
    CellSet cells;
    forEachCell({1, 1, 10, 10}, [&](QPoint cell) {
        if (random.bounded(100) < densityPercent)
            cells.add(makeCellRect(cell));
    });
    return cells;
}

// Returns the labels that `cell` must have after `cells` are painted with `label` on a layer filled
// with `backgroundLabel`.
WangId computeExpectedLabels(QPoint cell, const CellSet &cells, bool connectsCells, int label,
                             int backgroundLabel)
{
    WangId expectedLabels{};
    for (int i = 0; i < 8; ++i) {
        int paintedCount = 0;
        for (const QPoint offset : {QPoint(), neighborOffsets[i], QPoint(neighborOffsets[i].x(), 0),
                                    QPoint(0, neighborOffsets[i].y())})
            paintedCount += cells.contains(cell + offset);
        expectedLabels[i] = quint8(
            (connectsCells ? paintedCount == 4 : paintedCount > 0) ? label : backgroundLabel);
    }
    return expectedLabels;
}

Tileset makeRoadTileset()
{
    return unwrapOrAbort(
        labelBlock(makeSheetInLayout(getCommonLayouts()[2]), getCommonLayouts()[2], {}));
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void corpusWangSetsPaintClosestMatchingTiles()
    {
        SKIP_WITHOUT_CORPUS();
        int checkedCellCount = 0;
        for (const QStringList &row : readCorpusIndex("wangsets.tsv")) {
            const QString path = getCorpusPath(row[0]);
            Tileset tileset = row[0].endsWith(".tmx")
                                  ? openMapOrAbort(path).tilesets.first()
                                  : unwrapOrAbort(tiled::AssetLoader().loadTileset(path));
            // The image is missing and has no declared size.
            if (tileset.getTileCount() == 0)
                tileset.image.declaredSize = {1024, 1024};
            int terrainCount = 0;
            for (const Terrain &terrain : getTerrains(tileset)) {
                const TerrainBrush brush({tileset}, terrain);
                const WangSet &wangSet = brush.getWangSet();
                if (wangSet.name != row[1] && !row[1].startsWith('('))
                    continue;
                QRandomGenerator random(++terrainCount);
                // Paint on an empty layer (label 0) and on each other color that has a uniform
                // tile.
                for (int backgroundLabel = 0; backgroundLabel <= wangSet.colors.size();
                     ++backgroundLabel) {
                    const WangId uniformLabels =
                        makeLabelsFromMask(wangSet, 0xff, backgroundLabel, 0);
                    const WangTile *backgroundTile =
                        findBy(wangSet.tiles, &WangTile::labels, uniformLabels);
                    if (backgroundLabel == terrain.label
                        || (backgroundLabel > 0 && !backgroundTile))
                        continue;
                    for (const int densityPercent : {10, 50, 85}) {
                        TileLayerFixture fixture;
                        if (backgroundLabel > 0)
                            fixture.level =
                                paintTiles(fixture.level, fixture.layerId, CellSet({0, 0, 12, 12}),
                                           [&](QPoint) { return Tile(0, backgroundTile->tile); });
                        const CellSet cells = pickRandomCells(random, densityPercent);
                        fixture.paintTerrain(brush, cells);
                        forEachCell({0, 0, 12, 12}, [&](QPoint cell) {
                            if (!fixture.getTile(cell) && !cells.contains(cell))
                                return;
                            const WangId expectedLabels = computeExpectedLabels(
                                cell, cells, brush.getTraits().connectsCells, terrain.label,
                                backgroundLabel > 0 ? backgroundLabel
                                                    : brush.getTraits().outsideLabel);
                            const std::optional<WangId> displayedLabels =
                                findDisplayedLabels(wangSet, fixture.getTile(cell));
                            QVERIFY2(displayedLabels
                                         || fixture.getTile(cell).getId()
                                                == brush.getTraits().isolatedTile,
                                     qPrintable(row.join(' ')));
                            QVERIFY2(
                                !displayedLabels
                                    || countMismatches(wangSet, *displayedLabels, expectedLabels)
                                           == findMinimumMismatchCount(tileset, wangSet,
                                                                       expectedLabels),
                                qPrintable(row.join(' ')));
                            ++checkedCellCount;
                        });
                    }
                }
            }
            QVERIFY2(terrainCount > 0, qPrintable(row.join(' ')));
        }
        qInfo("Checked %d cells", checkedCellCount);
        QCOMPARE_GT(checkedCellCount, 10'000);
    }

    void distinguishesConnectingColorsFromBackground()
    {
        SKIP_WITHOUT_CORPUS();
        QStringList connectingColorNames;
        for (const char *file : {"walkways.tsx", "wangblob.tsx"}) {
            const Tileset tileset =
                unwrapOrAbort(readTileset(getCorpusPath("tiled/tests/wangtiles") + '/' + file));
            for (const Terrain &terrain : getTerrains(tileset)) {
                const TerrainBrush brush({tileset}, terrain);
                if (brush.getTraits().connectsCells)
                    connectingColorNames.append(brush.getWangSet().colors[terrain.label - 1].name);
            }
        }
        connectingColorNames.sort();
        QCOMPARE(connectingColorNames.join(' '), "Path Path WalkWay Yellow Yellow");
    }

    void listsMissingPatterns()
    {
        Tileset tileset = makeRoadTileset();
        WangSet &wangSet = tileset.wangSets.first();
        QCOMPARE(findMissingPatterns(tileset, wangSet), QList<WangId>());
        const WangId removedLabels = wangSet.tiles.takeAt(2).labels;
        QCOMPARE(findMissingPatterns(tileset, wangSet), QList{removedLabels});
        tileset.transformations.flipsHorizontally = true;
        QCOMPARE(findMissingPatterns(tileset, wangSet), QList<WangId>());
    }

    void strokesReplaceOnlyTilesWhoseLabelsChange()
    {
        QVERIFY(!getCommonLayouts().isEmpty());
        for (const AutotileLayout &layout : getCommonLayouts()) {
            Tileset tileset = unwrapOrAbort(labelBlock(makeSheetInLayout(layout), layout, {}));
            // Transformations give every pattern variants, which makes a reselected tile
            // detectable.
            tileset.transformations = {true, true, true};
            const TerrainBrush brush({tileset}, {tileset.name});
            const Tile foreignTile(1, 5);
            TileLayerFixture fixture;
            fixture.level = paintTiles(fixture.level, fixture.layerId, CellSet({0, 0, 12, 1}),
                                       [&](QPoint) { return foreignTile; });
            QRandomGenerator random(7);
            CellSet paintedCells;
            for (int round = 0; round < 12; ++round) {
                const TileLayerFixture before = fixture;
                const CellSet cells = pickRandomCells(random, 8);
                fixture.level.seed = random.generate();
                fixture.paintTerrain(brush, cells);
                paintedCells.add(cells);
                forEachCell({0, 0, 12, 12}, [&](QPoint cell) {
                    const auto labels = brush.getLabels(fixture.getTile(cell));
                    if (before.getTile(cell) && brush.getLabels(before.getTile(cell)) == labels)
                        QCOMPARE(fixture.getTile(cell), before.getTile(cell));
                    if (cell.y() == 0)
                        QCOMPARE(fixture.getTile(cell), foreignTile);
                    // The accumulated strokes must equal a single stroke over the same cells.
                    const WangId expectedLabels = computeExpectedLabels(
                        cell, paintedCells, brush.getTraits().connectsCells, 1, 0);
                    if (const auto displayedLabels =
                            findDisplayedLabels(brush.getWangSet(), fixture.getTile(cell));
                        cell.y() > 0)
                        QCOMPARE(countMismatches(brush.getWangSet(),
                                                 displayedLabels.value_or(WangId()),
                                                 expectedLabels),
                                 0);
                });
            }
        }
    }

    void clickOrderDoesNotChangeTiles()
    {
        const Project map =
            openMapOrAbort(getSourcePath("tests/data/cases/terrain-click-order/map.tmx"));
        const TerrainBrush brush(map.tilesets, {"tiles"});
        for (const QList<QPoint> &clicks :
             {QList<QPoint>{{2, 1}, {1, 1}}, QList<QPoint>{{1, 1}, {2, 1}}}) {
            TileLayerFixture fixture;
            for (const QPoint cell : clicks)
                fixture.paintTerrain(brush, CellSet(makeCellRect(cell)));
            QVERIFY(!fixture.getTile({0, 1}));
            QCOMPARE(fixture.getTile({1, 1}).getId(), 2);
            QCOMPARE(fixture.getTile({2, 1}).getId(), 8);
        }
    }

    void clicksEqualOneStrokeInIncompleteSets_data()
    {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<QList<int>>("missingMasks"); // Bits go clockwise from north.
        QTest::newRow("edges without an isolated tile") << Kind::Edge << QList<int>();
        QTest::newRow("edges without ends") << Kind::Edge << QList{1, 4, 16, 64};
        QTest::newRow("edges without a crossing") << Kind::Edge << QList{85};
        QTest::newRow("blob without an isolated tile") << Kind::Mixed << QList<int>();
        QTest::newRow("corners without diagonals") << Kind::Corner << QList{34, 136};
    }

    void clicksEqualOneStrokeInIncompleteSets()
    {
        QFETCH(const Kind, kind);
        QFETCH(const QList<int>, missingMasks);
        const QList<AutotileLayout> layouts = getCommonLayouts();
        const AutotileLayout &layout = *findBy(layouts, &AutotileLayout::kind, kind);
        Tileset tileset = unwrapOrAbort(labelBlock(makeSheetInLayout(layout), layout, {}));
        WangSet &wangSet = tileset.wangSets.first();
        wangSet.colors.first().tile = -1;
        for (const int mask : missingMasks)
            QCOMPARE(wangSet.tiles.removeIf([&](const WangTile &tile) {
                return tile.labels == makeLabelsFromMask(wangSet, mask, 1, 0);
            }),
                     1);
        const TerrainBrush brush({tileset}, {tileset.name});
        for (int seed = 0; seed < 40; ++seed) {
            QRandomGenerator random(seed);
            const CellSet cells = pickRandomCells(random, 10 + 2 * seed);
            TileLayerFixture expected;
            expected.paintTerrain(brush, cells);
            std::vector<QPoint> clicks;
            cells.forEach([&](QPoint cell) { clicks.push_back(cell); });
            std::ranges::shuffle(clicks, random);
            TileLayerFixture fixture;
            for (const QPoint cell : clicks)
                fixture.paintTerrain(brush, CellSet(makeCellRect(cell)));
            forEachCell({0, 0, 12, 12}, [&](QPoint cell) {
                QVERIFY2(fixture.getTile(cell) == expected.getTile(cell),
                         qPrintable(QStringLiteral("seed %1, cell %2, %3")
                                        .arg(seed)
                                        .arg(cell.x())
                                        .arg(cell.y())));
            });
        }
    }

    void strokeKeepsPlacedRoadEnd()
    {
        const Tileset tileset = makeRoadTileset();
        const TerrainBrush brush({tileset}, {tileset.name});
        TileLayerFixture fixture;
        // Tile 10 is a straight road whose west end leads to an empty cell.
        fixture.level = paintTiles(fixture.level, fixture.layerId, CellSet(makeCellRect({1, 1})),
                                   [](QPoint) { return Tile(0, 10); });
        fixture.paintTerrain(brush, CellSet(makeCellRect({2, 1})));
        QCOMPARE(fixture.getTile({1, 1}), Tile(0, 10));
    }

    void usesRotatedTilesOnlyForMissingPatterns()
    {
        Tileset tileset = makeRoadTileset();
        tileset.wangSets[0].tiles.removeIf([](const WangTile &tile) { return tile.tile == 5; });
        tileset.transformations = {.rotates = true, .prefersUntransformed = true};
        TileLayerFixture fixture;
        fixture.paintTerrain({{tileset}, {tileset.name}}, CellSet({0, 0, 12, 1}));
        fixture.paintTerrain({{tileset}, {tileset.name}}, CellSet({0, 2, 1, 12}));
        for (int i = 3; i < 10; ++i) {
            QCOMPARE(fixture.getTile({i, 0}), Tile(0, 10));
            QCOMPARE(fixture.getTile({0, i}).getId(), 10);
            QVERIFY(fixture.getTile({0, i}).getOrientation().swapsAxes);
        }
    }

    void variantsFollowTheirProbabilities()
    {
        Tileset tileset = makeRoadTileset();
        tileset.wangSets[0].tiles.first().labels = tileset.wangSets[0].tiles.last().labels;
        tileset.wangSets[0].colors[0].probability = 0;
        tileset.tiles[1].probability = 0.25;
        TileLayerFixture fixture;
        fixture.paintTerrain({{tileset}, {tileset.name}}, CellSet({0, 0, 102, 102}));
        int rareVariantCount = 0;
        forEachCell({1, 1, 100, 100},
                    [&](QPoint cell) { rareVariantCount += fixture.getTile(cell).getId() == 1; });
        QVERIFY2(rareVariantCount > 1800 && rareVariantCount < 2200,
                 qPrintable(QString::number(rareVariantCount)));
    }

    void erasingRetilesAdjacentRoadEnds()
    {
        const Tileset tileset = makeRoadTileset();
        const TerrainBrush brush({tileset}, {tileset.name});
        TileLayerFixture fixture;
        fixture.paintTerrain(brush, CellSet({0, 0, 4, 1}));
        fixture.level = brush.erase(fixture.level, fixture.layerId, CellSet({1, 0, 1, 1}));
        QCOMPARE((QList{fixture.getTile({0, 0}), fixture.getTile({1, 0}), fixture.getTile({2, 0})}),
                 (QList{Tile(0, 0), Tile(), Tile(0, 2)}));
    }

    void staggeredNeighborsAreAdjacent()
    {
        for (int variant = 0; variant < 4; ++variant) {
            const GridProjection projection{
                GridProjection::Kind::Staggered, {64, 32}, {}, variant / 2 == 1, variant % 2 == 1};
            forEachCell({-3, -3, 6, 6}, [&](QPoint cell) {
                for (const QPoint offset : neighborOffsets) {
                    QCOMPARE(
                        projection.getTileOrigin(GridTopology(projection).getNeighbor(cell, offset))
                            - projection.getTileOrigin(cell),
                        QPointF(32 * (offset.x() - offset.y()), 16 * (offset.x() + offset.y())));
                }
            });
        }
    }

    void commonLayoutsAreCompleteAndDetected()
    {
        QVERIFY(!getCommonLayouts().isEmpty());
        for (const AutotileLayout &layout : getCommonLayouts()) {
            const Tileset unlabeledTileset = makeSheetInLayout(layout, 24, 1, 2);
            const Tileset labeledTileset = unwrapOrAbort(labelBlock(unlabeledTileset, layout, {}));
            const WangSet &wangSet = labeledTileset.wangSets.first();
            QCOMPARE(wangSet.tiles.size(), layout.kind == Kind::Mixed ? 46 : 15);
            QCOMPARE(findMissingPatterns(labeledTileset, wangSet), QList<WangId>());
            // The pixels must match the labels. For the A2 layout, this verifies tile composition.
            for (const WangTile &tile : wangSet.tiles) {
                for (int i = 0; i < 8; ++i) {
                    const QPoint pixel = (neighborOffsets[i] + QPoint(1, 1)) * 11 + QPoint(1, 1);
                    if (wangSet.usesPosition(i))
                        QCOMPARE(labeledTileset.getTileImage(tile.tile).pixelColor(pixel).alpha()
                                     > 0,
                                 tile.labels[i] == 1);
                }
            }
            QVERIFY(!labelBlock(unlabeledTileset, layout, {1, 0}));
            if (!layout.isRpgMakerLayout())
                QVERIFY2(detectTileset(unlabeledTileset.image) == labeledTileset,
                         qPrintable(layout.name));
        }
    }

    void composedTilesUpdateFromSourceImageAfterReopening()
    {
        const QList<AutotileLayout> layouts = getCommonLayouts();
        const AutotileLayout &layout = *findBy(layouts, &AutotileLayout::isRpgMakerLayout, true);
        const auto makeComposedTileset = [&](QColor color) {
            const Tileset firstComposition =
                unwrapOrAbort(labelBlock(makeSheetInLayout(layout, 24, 0, 0, color), layout, {}));
            return unwrapOrAbort(labelBlock(firstComposition, layout, {}));
        };
        Project project = makeGeneratedProject(1, {{"count", 10}});
        project.tilesets.append(makeComposedTileset(Qt::darkYellow));
        const Project reopenedProject =
            unwrapOrAbort(deserializeProject(unwrapOrAbort(serializeProject(project, {})), {}));
        QVERIFY(reopenedProject.tilesets.last().autotileSource
                == project.tilesets.last().autotileSource);

        const auto replaceSourceImage = [&](const ImageAsset &newImage) {
            return replaceImages(reopenedProject, [&](const ImageAsset &oldImage) {
                return oldImage.fileName == "art.png" ? newImage : oldImage;
            });
        };
        const Tileset redTileset =
            unwrapOrAbort(replaceSourceImage(makeSheetInLayout(layout, 24, 0, 0, Qt::red).image))
                .tilesets.last();
        QCOMPARE(redTileset.image.pixels, makeComposedTileset(Qt::red).image.pixels);
        QVERIFY(redTileset.autotileSource == makeComposedTileset(Qt::red).autotileSource);
        QVERIFY(getErrorMessage(replaceSourceImage(makeSheetInLayout(layout, 48).image))
                    .contains("new size"));
    }

    void detectedGridMatchesCorpusTileset_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file :
             {"examples/desert.tsx", "tests/wangtiles/wangblob.tsx", "tests/wangtiles/walkways.tsx",
              "tests/wangtiles/grassAndWater.tsx"})
            QTest::newRow(file) << file;
    }

    void detectedGridMatchesCorpusTileset()
    {
        SKIP_WITHOUT_CORPUS();
        QFETCH(const QString, file);
        const Tileset referenceTileset = unwrapOrAbort(readTileset(getCorpusPath("tiled/" + file)));
        const Tileset detectedTileset = detectTileset(referenceTileset.image);
        QCOMPARE(detectedTileset.tileSize, referenceTileset.tileSize);
        QCOMPARE(QPoint(detectedTileset.margin, detectedTileset.spacing),
                 QPoint(referenceTileset.margin, referenceTileset.spacing));
        if (!file.endsWith("wangblob.tsx"))
            return;
        QVERIFY(!referenceTileset.wangSets[1].tiles.isEmpty());
        for (const WangTile &tile : referenceTileset.wangSets[1].tiles) {
            WangId labels =
                *findDisplayedLabels(detectedTileset.wangSets.at(0), Tile(0, tile.tile));
            std::ranges::replace(labels, 2, 0);
            QCOMPARE(labels, tile.labels);
        }
    }
};

QTEST_GUILESS_MAIN(TerrainTest)
#include "TerrainTest.moc"
