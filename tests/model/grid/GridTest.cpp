#include "model/edits/rooms/RoomEdits.h"
#include "model/grid/EntityStore.h"

#include <QTest>
#include <rapidcheck.h>

#include <map>
#include <set>

using namespace keepsmith;

namespace {

using CellKey = std::pair<int, int>;

CellKey toCellKey(QPoint cell)
{
    return {cell.y(), cell.x()};
}

int generateInteger(int minimum, int maximum)
{
    return *rc::gen::resize(100, rc::gen::inRange(minimum, maximum + 1));
}

// Returns a rectangle near the origin or near the corner of a page of chunks.
QRect generateArea()
{
    const int origin = generateInteger(-1, 1) * 512;
    return {QPoint{origin + generateInteger(-40, 8), origin + generateInteger(-40, 8)},
            QSize{generateInteger(1, 40), generateInteger(1, 40)}};
}

Orientation makeOrientationFromBits(int bits)
{
    return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
}

// A Grid paired with a std::map that serves as its reference implementation.
struct GridWithOracle {
    Grid<int> grid;
    std::map<CellKey, int> oracle;

    // Writes a random value to a random area with one of fill(), write() and set().
    void applyRandomEdit()
    {
        const QRect area = generateArea();
        const int value = generateInteger(0, 2);
        const int writeMethod = generateInteger(0, 2);
        Patch<int> patch(area);
        patch.fill(area, value);
        if (writeMethod == 0)
            grid.fill(area, value);
        else if (writeMethod == 1)
            grid.write(patch);
        forEachCell(area, [&](QPoint cell) {
            if (writeMethod == 2)
                grid.set(cell, value);
            oracle[toCellKey(cell)] = value;
        });
        std::erase_if(oracle, [](const auto &entry) { return entry.second == 0; });
    }

    bool matchesOracle() const
    {
        std::map<CellKey, int> actualCells;
        grid.forEach([&](QPoint cell, int value) { actualCells[toCellKey(cell)] = value; });
        QRect bounds;
        for (const auto &[key, value] : oracle)
            bounds |= makeCellRect({key.second, key.first});
        return actualCells == oracle && grid.getBounds() == bounds
               && grid.isEmpty() == oracle.empty();
    }

    int getExpectedValue(QPoint cell) const
    {
        return oracle.contains(toCellKey(cell)) ? oracle.at(toCellKey(cell)) : 0;
    }
};

struct TestEntity {
    Id<TestEntity> id;
    std::array<QRect, 2> footprint;

    auto getFootprint() const { return footprint; }
    bool operator==(const TestEntity &) const = default;
};

std::vector<int> getEntityIds(const std::vector<const TestEntity *> &entities)
{
    std::vector<int> ids;
    ids.reserve(entities.size());
    for (const TestEntity *entity : entities)
        ids.push_back(entity->id.value);
    return ids;
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=1 max_success=60"); }

    void gridAndItsCopiesMatchReferenceMap()
    {
        QVERIFY(rc::check([] {
            std::vector<GridWithOracle> versions(1);
            for (int i = 0; i < 8; ++i) {
                versions.push_back(versions.back());
                versions.back().applyRandomEdit();
            }
            RC_ASSERT(std::ranges::all_of(versions, &GridWithOracle::matchesOracle));
            const GridWithOracle &latestVersion = versions.back();
            const Patch<int> patch = latestVersion.grid.read(generateArea());
            forEachCell(patch.getArea(), [&](QPoint cell) {
                RC_ASSERT(patch[cell] == latestVersion.getExpectedValue(cell)
                          && latestVersion.grid.at(cell) == latestVersion.getExpectedValue(cell));
            });
        }));
    }

    void differencesBoundChangedCellsExactly()
    {
        QVERIFY(rc::check([] {
            GridWithOracle before;
            for (int i = 0; i < 5; ++i)
                before.applyRandomEdit();
            GridWithOracle after = before;
            after.applyRandomEdit();
            QRect changedBounds;
            for (const GridWithOracle *version : {&before, &after}) {
                version->grid.forEach([&](QPoint cell, int) {
                    if (before.getExpectedValue(cell) != after.getExpectedValue(cell))
                        changedBounds |= makeCellRect(cell);
                });
            }
            RC_ASSERT(getBoundingRect(before.grid.findDifferences(after.grid)) == changedBounds);
            RC_ASSERT((before.grid == after.grid) == changedBounds.isNull());
        }));
    }

    void entityStoreQueriesMatchLinearSearch()
    {
        QVERIFY(rc::check([] {
            EntityStore<TestEntity> store;
            std::map<int, TestEntity> oracle;
            for (int i = 0; i < 40; ++i) {
                const TestEntity entity{{1 + generateInteger(0, 20) * 487},
                                        {generateArea(), generateArea()}};
                const EntityStore<TestEntity> before = store;
                if (generateInteger(0, 3) == 0) {
                    store.remove(entity.id);
                    oracle.erase(entity.id.value);
                } else {
                    store.insertOrReplace(entity);
                    oracle[entity.id.value] = entity;
                }
                const int versionCount =
                    (before.find(entity.id) ? 1 : 0) + (store.find(entity.id) ? 1 : 0);
                RC_ASSERT(getEntityIds(store.findDifferences(before))
                          == std::vector(versionCount, entity.id.value));
            }
            const QRect area = generateArea();
            std::vector<int> allIds;
            std::vector<int> intersectingIds;
            for (const auto &[id, entity] : oracle) {
                RC_ASSERT(store[entity.id] == entity);
                allIds.push_back(id);
                if (entity.footprint[0].intersects(area) || entity.footprint[1].intersects(area))
                    intersectingIds.push_back(id);
            }
            RC_ASSERT(getEntityIds(store.getAll()) == allIds && store.size() == std::ssize(allIds));
            RC_ASSERT(getEntityIds(store.findIntersecting(area)) == intersectingIds);
        }));
    }

    void cellSetRectsCoverEachCellOnce()
    {
        QVERIFY(rc::check([] {
            CellSet cells;
            std::set<CellKey> oracle;
            for (int i = 0; i < 8; ++i) {
                const QRect area = generateArea();
                const bool isAddition = i % 3 != 2;
                isAddition ? cells.add(area) : cells.remove(CellSet(area));
                forEachCell(area, [&](QPoint cell) {
                    if (isAddition)
                        oracle.insert(toCellKey(cell));
                    else
                        oracle.erase(toCellKey(cell));
                });
            }
            std::multiset<CellKey> coveredCells;
            for (const QRect area : cells.toRects())
                forEachCell(area, [&](QPoint cell) { coveredCells.insert(toCellKey(cell)); });
            RC_ASSERT(std::ranges::equal(coveredCells, oracle));
        }));
    }

    void cellSetClipsToMaximumBounds()
    {
        const QPoint corner = maxDrawableBounds.topLeft();
        QCOMPARE(CellSet(expandRect(makeCellRect(corner), 1)).toRects(),
                 QList{QRect(corner, QSize(2, 2))});
    }

    void presetFloorsSpanRequestedBounds()
    {
        forEachCell({1, 1, 24, 24}, [](QPoint size) {
            const QRect bounds(-7, -9, size.x(), size.y());
            for (int preset = 0; preset < 4; ++preset)
                QCOMPARE(makePresetFloor(RoomPreset(preset), bounds).getBounds(), bounds);
        });
    }

    void rasterizedLineIsFourConnected()
    {
        const QPoint from(-2, 1);
        forEachCell({-9, -9, 19, 19}, [&](QPoint to) {
            const QList<QPoint> cells = rasterizeLine(from, to);
            QCOMPARE(cells.size(), (to - from).manhattanLength() + 1);
            QCOMPARE(cells.last(), to);
            for (qsizetype i = 1; i < cells.size(); ++i)
                QCOMPARE((cells[i] - cells[i - 1]).manhattanLength(), 1);
        });
    }

    void composedOrientationEqualsSequentialMapping()
    {
        const QPoint cell(2, -5);
        QCOMPARE(rotationClockwise.map(QPoint(0, -1)), QPoint(1, 0));
        for (int bits = 0; bits < 64; ++bits) {
            const Orientation first = makeOrientationFromBits(bits);
            const Orientation second = makeOrientationFromBits(bits >> 3);
            QCOMPARE(first.composeWith(second).map(cell), second.map(first.map(cell)));
            const GridTransform transform{first, {-3, 4}};
            QCOMPARE(transform.map(cell + QPointF(0.5, 0.5)),
                     transform.map(cell) + QPointF(0.5, 0.5));
        }
    }

    void fourCenteredRotationsRestoreArea()
    {
        forEachCell({1, 1, 6, 6}, [](QPoint size) {
            const QRect originalArea(-4, -3, size.x(), size.y());
            QRect area = originalArea;
            for (int rotationCount = 0; rotationCount < 4; ++rotationCount)
                area = GridTransform::makeCentered(area, rotationClockwise).map(area);
            QCOMPARE(area, originalArea);
            QCOMPARE(GridTransform::makeCentered(originalArea, flipHorizontal).map(originalArea),
                     originalArea);
        });
    }
};

QTEST_GUILESS_MAIN(GridTest)
#include "GridTest.moc"
