#include "editor/panels/gallery/GalleryPanel.h"
#include "editor/playback/Playback.h"
#include "tests/benchmarks/Benchmark.h"
#include "tests/editor/window/MainWindowDriver.h"
#include "tests/support/SimulationHelpers.h"

using namespace keepsmith::test;

namespace keepsmith::bench {

namespace {

template <typename Predicate>
void waitUntil(Predicate predicate, const char *description)
{
    constexpr int timeoutMilliseconds = 300'000;
    if (!QTest::qWaitFor(predicate, timeoutMilliseconds))
        qFatal("Timed out after %d ms waiting for %s.", timeoutMilliseconds, description);
}

// Keeps background jobs out of a measurement. The gallery does not refresh during a gesture.
void waitForBackgroundJobs(MainWindowDriver &driver)
{
    const editor::BackgroundValidator &validator =
        driver.window.getWorkspace().getCurrentProject().validator;
    const editor::GalleryViewModel &gallery =
        driver.window.getWorkbench().galleryPanel->getViewModel();
    waitUntil(
        [&] {
            return validator.isUpToDate()
                   && (driver.getDocument().isInGesture() || gallery.isUpToDate());
        },
        "the validator and the gallery");
}

// Returns the median time in milliseconds from starting `program` until its window appears. The
// screen must be empty beforehand.
double measureStartup(const QString &program)
{
    const TemporaryDirectory homeDirectory;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        environment.insert(name, homeDirectory.getPath({}));
    const auto grabScreenRow = [] {
        return QGuiApplication::primaryScreen()->grabWindow(0, 0, 300, 1920, 1).toImage();
    };
    const QImage emptyRow = grabScreenRow();
    std::vector<double> durationsMilliseconds;
    for (int roundIndex = 0; roundIndex < 9; ++roundIndex) {
        QProcess process;
        process.setProcessEnvironment(environment);
        durationsMilliseconds.push_back(measureTime(1, [&](int) {
                                            process.start(program, {});
                                            while (grabScreenRow() == emptyRow
                                                   && !process.waitForFinished(2)) {
                                            }
                                        }).median);
        process.kill();
        process.waitForFinished();
        (void)QTest::qWaitFor([&] { return grabScreenRow() == emptyRow; });
    }
    std::ranges::sort(durationsMilliseconds);
    return durationsMilliseconds[durationsMilliseconds.size() / 2];
}

// Measures editing operations in a level generated with `roomCount` rooms, each from the input
// event to the painted frame.
QList<std::pair<QString, Timing>> measureEditing(int roomCount)
{
    MainWindowDriver driver({1920, 1080});
    driver.window.getWorkspace().addProject(
        editor::DocumentState().updateFromProject(makeGeneratedProject(11, {{"count", roomCount}})),
        {}, {});
    const auto rooms = driver.getLevel().rooms.getAll();
    const QPoint cell =
        (*std::ranges::find_if(rooms, &Room::isMain))->getBounds().topLeft() + QPoint(1, 1);
    editor::Canvas &canvas = driver.getCanvas();
    QWindow *window = driver.window.windowHandle();
    QList<std::pair<QString, Timing>> timings;
    const auto measureOperation = [&](const QString &name,
                                      const std::function<void(int)> &operation) {
        waitForBackgroundJobs(driver);
        timings.append({name, measureTime(200, [&](int roundIndex) {
                            operation(roundIndex);
                            QCoreApplication::processEvents();
                        })});
    };
    canvas.setZoom(1);
    canvas.centerOn(cell);

    driver.pressKeys("B");
    measureOperation("Brush dab", [&](int roundIndex) {
        QTest::mouseClick(window, Qt::LeftButton, {},
                          driver.getCellPosition(
                              cell + QPoint(roundIndex % 20 * 2 - 20, roundIndex / 20 * 2 - 10)),
                          600);
    });
    // Measures the longest event loop stall during the five seconds in which the recovery file is
    // due.
    double maxPauseMilliseconds = 0;
    for (const QDeadlineTimer deadline(5000); !deadline.hasExpired();)
        maxPauseMilliseconds =
            std::max(maxPauseMilliseconds, measureTime(1, [](int) { QTest::qWait(1); }).median - 1);
    const std::pair<QString, Timing> recoveryTiming{"Longest pause while unsaved work is copied",
                                                    {maxPauseMilliseconds, maxPauseMilliseconds}};
    measureOperation("Undo", [&](int) { driver.getDocument().getUndoStack().undo(); });
    waitForBackgroundJobs(driver);
    driver.pressKeys("S");
    QTest::mousePress(window, Qt::LeftButton, {}, driver.getCellPosition(cell), 600);
    measureOperation("Room drag step", [&](int roundIndex) {
        QTest::mouseMove(window, driver.getCellPosition(
                                     cell + QPoint(roundIndex % 20 - 10, roundIndex / 20 - 5)));
    });
    driver.pressKeys("Esc");
    QTest::mouseRelease(window, Qt::LeftButton, {}, driver.getCellPosition(cell));

    for (const double zoom : {1.0, 0.25, 0.0625}) {
        canvas.setZoom(zoom);
        measureOperation(QStringLiteral("Pan at %1%").arg(zoom * 100), [&](int roundIndex) {
            canvas.centerOn(QPointF(cell) + QPointF(roundIndex % 40, roundIndex % 30) / zoom);
        });
    }
    measureOperation("Jump to an uncached view", [&](int roundIndex) {
        const QRect bounds = driver.getLevel().bounds;
        canvas.setZoom(0.0625 * (1 + roundIndex % 3));
        canvas.centerOn(
            bounds.topLeft()
            + QPoint(roundIndex * 389 % bounds.width(), roundIndex * 673 % bounds.height()));
    });
    return timings << recoveryTiming;
}

// Measures the playback of `agentCount` agents in groups of 100 and four factions. The level grows
// with `agentCount` to keep the density constant.
QList<std::pair<QString, Timing>> measurePlayback(int agentCount)
{
    ProjectBuilder builder{makeGeneratedProject(11, {{"count", std::max(150, agentCount / 5)}})};
    const Level initialLevel = builder.getLevel();
    auto rooms = initialLevel.rooms.getAll();
    std::erase_if(rooms, [](const Room *room) { return !room->isMain(); });
    for (int groupIndex = 0; groupIndex < agentCount / 100; ++groupIndex)
        addSpawner(builder, rooms[groupIndex * rooms.size() / (agentCount / 100)]->getBounds(),
                   QString::number(groupIndex % 4), 100, {{"electionTime", 0.1}});
    MainWindowDriver driver({1920, 1080});
    driver.window.getWorkspace().addProject(
        editor::DocumentState().updateFromProject(builder.project), {}, {});
    waitForBackgroundJobs(driver);

    editor::Playback &playback = driver.window.getToolbox().getPlayback();
    const auto waitForFrame = [&] {
        QEventLoop loop;
        QObject::connect(&playback, &editor::Playback::frameChanged, &loop, &QEventLoop::quit);
        loop.exec();
    };
    QList<std::pair<QString, Timing>> timings;
    timings.append({"Play to the first frame", measureTime(5, [&](int) {
                        playback.reset();
                        playback.step();
                        waitForFrame();
                    })});
    const QPoint cell = rooms.front()->getBounds().topLeft();
    timings.append({"A painted wall to the next frame", measureTime(5, [&](int roundIndex) {
                        builder.paintCells("wall", makeCellRect(cell + QPoint(roundIndex, 0)));
                        driver.getDocument().applyEdit({}, builder.project);
                        for (waitForFrame(); playback.isBusy();)
                            waitForFrame();
                    })});
    playback.togglePlayPause();
    waitUntil(
        [&] {
            return playback.getFrame() && playback.getFrame()->step >= simulation::toStepCount(3);
        },
        "three seconds of simulated time");
    timings.append({"Repaint of the whole crowd",
                    measureTime(50, [&](int) { driver.getCanvas().repaint(); })});
    driver.getCanvas().setZoom(1);
    driver.getCanvas().centerOn(cell);
    timings.append({"Repaint of the crowd at 100%",
                    measureTime(50, [&](int) { driver.getCanvas().repaint(); })});
    return timings;
}

} // namespace

void benchmarkWindow()
{
    printTableHeader("Window");
    printRow("Start to the first painted window",
             measureStartup(QCoreApplication::applicationDirPath() + "/keepsmith"), "Tiled",
             measureStartup("tiled"), 1);
    const auto smallTimings = measureEditing(110);
    const auto largeTimings = measureEditing(100'000);
    for (qsizetype i = 0; i < largeTimings.size(); ++i) {
        const auto &[name, timing] = largeTimings[i];
        printRow(QStringLiteral("%1, 100,000 rooms (99th percentile %2)")
                     .arg(name)
                     .arg(timing.percentile99, 0, 'f', 1),
                 timing.median, "110 rooms", smallTimings[i].second.median, i < 3 ? 1.5 : 0);
    }
}

void benchmarkPlayback()
{
    printTableHeader("Crowds in the window");
    const auto smallTimings = measurePlayback(1000);
    const auto largeTimings = measurePlayback(100'000);
    for (qsizetype i = 0; i < largeTimings.size(); ++i)
        printRow(largeTimings[i].first + ", 100,000 agents", largeTimings[i].second.median,
                 "1,000 agents", smallTimings[i].second.median);
}

} // namespace keepsmith::bench
