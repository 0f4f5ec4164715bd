// Benchmarks every feature through the command line, scripts and the window. See docs/speed.md.

#include "tests/benchmarks/Benchmark.h"
#include "tests/editor/window/MainWindowDriver.h"

namespace keepsmith::bench {

Timing measureTime(int roundCount, const std::function<void(int)> &operation)
{
    std::vector<double> durationsMilliseconds;
    for (int roundIndex = 0; roundIndex < roundCount; ++roundIndex) {
        QElapsedTimer timer;
        timer.start();
        operation(roundIndex);
        durationsMilliseconds.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(durationsMilliseconds);
    return {durationsMilliseconds[durationsMilliseconds.size() / 2],
            durationsMilliseconds[durationsMilliseconds.size() * 99 / 100]};
}

void printTableHeader(const QString &title)
{
    std::printf(
        "\n## %s\n\n| Work | Ours | Beside | That | Ratio | Target |\n|---|--:|---|--:|--:|---|\n",
        qPrintable(title));
}

void printRow(const QString &title, double measurement, const QString &baselineName,
              double baseline, double maxRatio)
{
    const QString targetText = maxRatio == 0
                                   ? ""
                                   : QString::number(maxRatio, 'g', 3)
                                         + (measurement / baseline <= maxRatio ? "" : ", missed");
    std::printf("| %s | %.1f | %s | %.1f | %.3g | %s |\n", qPrintable(title), measurement,
                qPrintable(baselineName), baseline, measurement / baseline, qPrintable(targetText));
    std::fflush(stdout);
}

void ProcessBenchmark::runOrAbort(const QString &command, const QStringList &wrapper) const
{
    QStringList commandLine = QProcess::splitCommand(command);
    if (commandLine.first() == "keepsmith")
        commandLine.first().prepend(QCoreApplication::applicationDirPath() + '/');
    commandLine = wrapper + commandLine;
    if (const test::ProcessResult result = runProgram(commandLine.first(), commandLine.mid(1));
        result.exitCode != 0)
        qFatal("%s: %s", qPrintable(command), qPrintable(result.standardError));
}

double ProcessBenchmark::measureMilliseconds(const QString &command, int roundCount) const
{
    return measureTime(roundCount, [&](int) { runOrAbort(command); }).median;
}

double ProcessBenchmark::measurePeakMegabytes(const QString &command) const
{
    runOrAbort(command, {"/usr/bin/time", "-f", "%M", "-o", "memory.txt"});
    return readFile("memory.txt").trimmed().toDouble() / 1024;
}

double ProcessBenchmark::getFileKilobytes(const QString &fileName) const
{
    return double(QFileInfo(getPath(fileName)).size()) / 1024;
}

} // namespace keepsmith::bench

// Runs the suites that the arguments name, or all suites if there are no arguments.
int main(int argc, char *argv[])
{
    using namespace keepsmith::bench;
    keepsmith::test::MainWindowDriver::initializeEnvironment();
    const QApplication application(argc, argv);
    const QStringList selectedNames = QApplication::arguments().mid(1);
    const QList<std::pair<QString, void (*)()>> suites{{"maps", benchmarkMaps},
                                                       {"commands", benchmarkCommands},
                                                       {"kernels", benchmarkKernels},
                                                       {"window", benchmarkWindow},
                                                       {"crowd", benchmarkPlayback}};
    for (const auto &[name, runSuite] : suites) {
        if (selectedNames.isEmpty() || selectedNames.contains(name))
            runSuite();
    }
    return 0;
}
