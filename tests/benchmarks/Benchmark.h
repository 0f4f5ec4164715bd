#pragma once

#include "tests/support/TemporaryDirectory.h"

#include <functional>

namespace keepsmith::bench {

// Durations in milliseconds.
struct Timing {
    double median;
    double percentile99;
};

// Calls `operation` with each round index from 0 to `roundCount` - 1 and measures the wall time of
// each call.
Timing measureTime(int roundCount, const std::function<void(int)> &operation);

void printTableHeader(const QString &title);
// Prints a Markdown table row that compares `measurement` with `baseline`. `maxRatio` is the target
// for `measurement` / `baseline`, or 0 if there is no target.
void printRow(const QString &title, double measurement, const QString &baselineName,
              double baseline, double maxRatio = 0);

// Measures processes that run in a temporary directory. The first word of each `command` is the
// program; "keepsmith" resolves to the executable in the benchmark's directory.
class ProcessBenchmark : public test::TemporaryDirectory {
public:
    // `wrapper` is a command line that is prepended to `command`.
    void runOrAbort(const QString &command, const QStringList &wrapper = {}) const;
    // Returns the median wall time of `roundCount` runs.
    double measureMilliseconds(const QString &command, int roundCount = 5) const;
    double measurePeakMegabytes(const QString &command) const;
    double getFileKilobytes(const QString &fileName) const;
};

void benchmarkMaps();
void benchmarkCommands();
void benchmarkKernels();
void benchmarkWindow();
void benchmarkPlayback();

} // namespace keepsmith::bench
