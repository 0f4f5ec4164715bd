#include "tests/benchmarks/Benchmark.h"

namespace keepsmith::bench {

void benchmarkCommands()
{
    printTableHeader("Ten times the work");
    const ProcessBenchmark runner;
    runner.writeFile("tags.js", "for (const room of level.rooms) {"
                                "  level.setRoom(room.id, {tags: [room.role]});"
                                "  level.paint('fern', [[room.x, room.y]]); }");
    // Prints a row that compares `command` at two sizes, which replace %1. If `isSideLength`, the
    // size is the side length of a square level, and %2, %3 and %4 are replaced by counts that are
    // proportional to its area.
    const auto compareSizes = [&](const QString &title, const QString &command, int largeSize,
                                  int smallSize, bool isSideLength) {
        const auto makeCommand = [&](int size) {
            const int cellCount = size * size;
            QString commandLine = "keepsmith " + command;
            const std::array placeholderValues{size, cellCount / 400, cellCount / 3000,
                                               cellCount / 32};
            for (int i = 0; i < (isSideLength ? 4 : 1); ++i)
                commandLine.replace('%' + QString::number(i + 1),
                                    QString::number(placeholderValues[i]));
            return commandLine;
        };
        const QString unit = isSideLength ? "²" : "";
        const QString name = QStringLiteral("%1, %L2%3").arg(title).arg(largeSize).arg(unit);
        const QString baselineName = QStringLiteral("%L1%2").arg(smallSize).arg(unit);
        const double largeMilliseconds = runner.measureMilliseconds(makeCommand(largeSize), 3);
        printRow(QStringLiteral("%1 (%2 times the memory)")
                     .arg(name)
                     .arg(runner.measurePeakMegabytes(makeCommand(largeSize))
                              / runner.measurePeakMegabytes(makeCommand(smallSize)),
                          0, 'f', 1),
                 largeMilliseconds, baselineName,
                 runner.measureMilliseconds(makeCommand(smallSize), 3), 12);
    };
    const auto compareRoomCounts = [&](const QString &title, const QString &command) {
        compareSizes(title + " of rooms", command, 15000, 1500, false);
    };
    compareRoomCounts("Generate and save",
                      "generate rooms --seed 11 --set count=%1 -o %1.keepsmith");
    compareRoomCounts("Open and save", "convert %1.keepsmith out.keepsmith");
    compareRoomCounts("Export", "convert %1.keepsmith %1.tmx");
    compareRoomCounts("Reopen an export", "convert %1.tmx out.keepsmith");
    compareRoomCounts("Check", "check %1.keepsmith");
    compareRoomCounts("Script", "script %1.keepsmith tags.js -o out.keepsmith");

    for (const QString title :
         {"caves --size %1x%1 -o caves%1",
          "populate --from caves%1.keepsmith --set monsters=%2 --set keys=8 -o out",
          "terrain --size %1x%1 --set towns=%3 -o land%1", "roads --from land%1.keepsmith -o out",
          "colony --size %1x%1 --set plants=%2 -o out",
          "walk --size %1x%1 --set cells=%4 --set monsters=%2 -o out", "maze --size %1x%1 -o out"})
        compareSizes(title.section(' ', 0, 0), "generate " + title + ".keepsmith --seed 11", 1000,
                     316, true);
    compareSizes("Seeds of dungeon, with figures", "generate dungeon --seeds 1..%1", 200, 20,
                 false);

    for (const int sideLength : {3162, 1000}) {
        const QString name = QString::number(sideLength);
        runner.runOrAbort("keepsmith new --size " + name + 'x' + name + " -o blank" + name
                          + ".keepsmith");
    }
    runner.writeFile("fill.js", "level.fill('floor', [5, 5])");
    compareSizes("Fill", "script blank%1.keepsmith fill.js -o out.keepsmith", 3162, 1000, true);

    for (const int objectCount : {100'000, 10'000}) {
        runner.writeFile(
            "objects" + QString::number(objectCount) + ".js",
            "for (let i = 0; i < " + QByteArray::number(objectCount)
                + "; ++i) level.addObject({type: 'note', x: i % 500 * 2, y: (i / 500 | 0) * 2, "
                  "width: 1, height: 1, properties: {number: i}})");
    }
    const auto compareObjectCounts = [&](const QString &title, const QString &command) {
        compareSizes(title + " objects", command, 100'000, 10'000, false);
    };
    compareObjectCounts("Add and save",
                        "script blank1000.keepsmith objects%1.js -o objects%1.keepsmith");
    compareObjectCounts("Open and export", "convert objects%1.keepsmith objects%1.tmx");
    compareObjectCounts("Convert a map of", "convert objects%1.tmx out.tmx");
    printRow("… that, 100,000",
             runner.measureMilliseconds("keepsmith convert objects100000.tmx out.tmx", 3), "Tiled",
             runner.measureMilliseconds("tiled --export-map objects100000.tmx out.tmx", 3));
}

} // namespace keepsmith::bench
