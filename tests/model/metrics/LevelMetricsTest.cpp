#include "model/metrics/LevelMetrics.h"
#include "tests/support/ProjectBuilder.h"

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

QString formatLevelMetrics(const ProjectBuilder &builder)
{
    return LevelMetrics(builder.getLevel(), builder.project.getTheme(builder.getLevel()))
        .formatValues()
        .join(", ");
}

} // namespace

class LevelMetricsTest : public QObject {
    Q_OBJECT

private slots:
    void measuresRoomsAndCorridors()
    {
        ProjectBuilder builder;
        QCOMPARE(formatLevelMetrics(builder), "Rooms 0, Loops 0, Dead ends 0, Floor area 0");
        const RoomId a = builder.addRoom({0, 0, 3, 3});
        const RoomId b = builder.addRoom({10, 0, 3, 3});
        const RoomId c = builder.addRoom({10, 10, 3, 3});
        builder.connectRooms(a, b);
        builder.connectRooms(b, c);
        builder.addObject("start", {1, 1});
        builder.addObject("exit", {11, 11});
        QCOMPARE(formatLevelMetrics(builder),
                 "Rooms 3, Loops 0, Dead ends 2, Start to exit 20, Floor area 41");
        builder.connectRooms(a, c);
        QVERIFY(formatLevelMetrics(builder).startsWith("Rooms 3, Loops 1, Dead ends 0"));
    }

    void measuresPaintedCellsAndPortals()
    {
        ProjectBuilder builder;
        builder.paintCells("floor", {28, 28, 7, 7});
        builder.paintCells("water", {31, 31, 1, 1});
        builder.paintCells("tree", {33, 29, 1, 1});
        builder.paintCells("floor", {35, 30, 6, 2});
        builder.paintCells("floor", {-9, -9, 1, 4});
        builder.addObject("start", {28, 28});
        builder.addObject("exit", {-9, -9});
        QCOMPARE(formatLevelMetrics(builder), "Rooms 0, Loops 1, Dead ends 3, Floor area 63");
        const ObjectReference startPortal{builder.currentLevel,
                                          builder.addObject("portal", {28, 33})};
        const ObjectReference exitPortal{builder.currentLevel,
                                         builder.addObject("portal", {-9, -6})};
        builder.applyEdit(linkPortals(builder.project, startPortal, exitPortal));
        QVERIFY(formatLevelMetrics(builder).contains("Start to exit 8,"));
    }
};

QTEST_GUILESS_MAIN(LevelMetricsTest)
#include "LevelMetricsTest.moc"
