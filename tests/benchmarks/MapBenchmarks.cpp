#include "tests/benchmarks/Benchmark.h"
#include "tests/support/Corpus.h"

#include <QFileInfo>

namespace keepsmith::bench {

void benchmarkMaps()
{
    printTableHeader("Maps");
    const ProcessBenchmark runner;
    for (const QString sideLength : {"48", "256", "1024", "4096"})
        runner.runOrAbort("keepsmith generate caves --seed 5 --size " + sideLength + 'x'
                          + sideLength + " -o " + sideLength + ".tmx");
    runner.runOrAbort("keepsmith convert 1024.tmx zlib.tmx --encoding zlib");

    const auto compareConversion = [&](const QString &title, const QString &inputPath,
                                       const QString &suffix, double maxRatio,
                                       bool measuresMemory = false) {
        const QString keepsmithCommand = "keepsmith convert \"" + inputPath + "\" ours." + suffix;
        const QString tiledCommand =
            "tiled --export-map " + suffix + " \"" + inputPath + "\" theirs." + suffix;
        const int roundCount = measuresMemory ? 7 : 21;
        printRow(title, runner.measureMilliseconds(keepsmithCommand, roundCount), "Tiled",
                 runner.measureMilliseconds(tiledCommand, roundCount), maxRatio);
        if (measuresMemory)
            printRow("… MB", runner.measurePeakMegabytes(keepsmithCommand), "Tiled",
                     runner.measurePeakMegabytes(tiledCommand), 0.5);
    };
    compareConversion("1024² CSV to TMX", "1024.tmx", "tmx", 1 / 5.0, true);
    compareConversion("1024² CSV to JSON", "1024.tmx", "json", 1 / 8.0, true);
    compareConversion("1024² zlib to TMX", "zlib.tmx", "tmx", 1 / 3.0, true);
    printRow("… KB of file", runner.getFileKilobytes("ours.tmx"), "Tiled",
             runner.getFileKilobytes("theirs.tmx"), 1.1);
    compareConversion("48² to TMX", "48.tmx", "tmx", 0.5);
    compareConversion("48² to JSON", "48.tmx", "json", 0.5);
    const QStringList exampleNames{"desert", "orthogonal-outside", "sticker-knight/map/sandbox"};
    const auto getExamplePath = [](const QString &name) {
        return test::getCorpusPath("tiled/examples/" + name + ".tmx");
    };
    const bool hasCorpus = QFileInfo::exists(test::getCorpusPath());
    for (const QString &name : hasCorpus ? exampleNames : QStringList())
        compareConversion("Tiled's " + name.section('/', -1) + " to TMX", getExamplePath(name),
                          "tmx", 0.5);

    for (const QString outputFormat : {"tmx", "json", "tmx --encoding zlib"}) {
        const QString command = "keepsmith convert %1.tmx ours." + outputFormat;
        printRow("4096² to " + outputFormat, runner.measureMilliseconds(command.arg(4096), 3),
                 "1024²", runner.measureMilliseconds(command.arg(1024)), 20);
        printRow("… MB", runner.measurePeakMegabytes(command.arg(4096)), "the limit", 400, 1);
    }

    const auto compareRendering = [&](const QString &title, const QString &inputPath,
                                      const QString &maxSize, double maxRatio) {
        const QString mapArgument = " \"" + inputPath + "\" ";
        printRow(title,
                 runner.measureMilliseconds("keepsmith convert" + mapArgument + "ours.png"
                                            + (maxSize.isEmpty() ? "" : " --max-size " + maxSize)),
                 "tmxrasterizer",
                 runner.measureMilliseconds("tmxrasterizer"
                                            + (maxSize.isEmpty() ? "" : " --size " + maxSize)
                                            + mapArgument + "theirs.png"),
                 maxRatio);
    };
    compareRendering("1024² to a PNG of 1,024 pixels", "1024.tmx", "1024", 0.25);
    compareRendering("256² to a PNG at full size", "256.tmx", {}, 0.5);
    printRow("… KB of file", runner.getFileKilobytes("ours.png"), "tmxrasterizer",
             runner.getFileKilobytes("theirs.png"), 1.25);
    for (const QString &name : hasCorpus ? exampleNames : QStringList())
        compareRendering("Tiled's " + name.section('/', -1) + " to a PNG", getExamplePath(name), {},
                         0.5);
}

} // namespace keepsmith::bench
