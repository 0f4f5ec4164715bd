#include "model/base/WorkerPool.h"
#include "tests/editor/EditorFixture.h"
#include "tests/support/TemporaryDirectory.h"

#include <QGuiApplication>
#include <QtConcurrentMap>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

constexpr auto childOption = "--run-jobs";

// Runs `program` in a child process whose address space is limited to 1 GB.
ProcessResult runWithMemoryLimit(const TemporaryDirectory &directory, const QString &program,
                                 const QStringList &arguments)
{
    // The arenas of malloc count against the limit, and their number would follow the core count.
    return directory.runProgram(
        "sh", QStringList{"-c", R"(ulimit -v 1048576; MALLOC_ARENA_MAX=2 exec "$0" "$@")", program}
                  + arguments);
}

// Returns the scene's level with enough painted tiles to require 3 GB of memory.
Level paintAllCells(const Scene &scene)
{
    Level level = scene.getLevel();
    level.layers.first().paint.tiles.fill(QRect(-14000, -14000, 28000, 28000), Tile(0, 1));
    return level;
}

// Runs in the child process. Prints the rejection reason of each job, then the undo step count.
int runJobs()
{
    EditorFixture editor;
    const auto runJob = [&](const Document::LevelEdit &edit) {
        QTextStream(stdout) << editor.getRejectionReason([&] {
            editor.getDocument().applyInBackground("Job", edit);
        }) << '\n';
    };
    runJob([](const Project &, const Scene &scene, Progress &) { return paintAllCells(scene); });
    runJob([](const Project &, const Scene &scene, Progress &) {
        std::vector<Level> levels(2);
        QtConcurrent::blockingMap(getWorkerPool(), levels,
                                  [&](Level &level) { level = paintAllCells(scene); });
        return levels.front();
    });
    editor.toolbox.selectTool(ToolId::Fill);
    editor.click({1, 1});
    QTextStream(stdout) << editor.getUndoIndex() << '\n';
    return 0;
}

} // namespace

class OutOfMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
#if !defined(Q_OS_LINUX) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The address space limit needs Linux, and no sanitizer.");
#endif
    }

    void backgroundJobFailsAndEditingContinues()
    {
        const ProcessResult result =
            runWithMemoryLimit({}, QCoreApplication::applicationFilePath(), {childOption});
        QCOMPARE(result.standardOutput,
                 "There is not enough memory.\nThere is not enough memory.\n1\n");
        QCOMPARE(result.exitCode, 0);
    }

    void subcommandFailsWithMessage_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("script command") << "script in.keepsmith paint.js -o out.keepsmith";
        QTest::newRow("seed search worker")
            << "generate paint-generator.js --seed 1 --size 6000x6000 -o out.keepsmith";
    }

    void subcommandFailsWithMessage()
    {
        QFETCH(const QString, arguments);
        const TemporaryDirectory directory;
        QCOMPARE(directory.runKeepsmith("new -o in.keepsmith").exitCode, 0);
        // The loops are hot enough to be JIT-compiled, and they catch every JavaScript exception.
        directory.writeFile(
            "paint.js",
            "function paint(i) { try { level.paintTiles(level.addLayer('tiles', 'T' + i),"
            "{x: 0, y: 0, width: 3000, height: 3000}, {id: 1}) } catch (error) {} }"
            "for (let i = 0; i < 900; ++i) paint(i)");
        directory.writeFile(
            "paint-generator.js",
            "/* {\"api\": 1, \"label\": \"Test\"} */ function generate(level) {"
            "const name = 'x'.repeat(1 << 20); const {x, y} = level.area;"
            "for (let i = 0; i < 5000; ++i) try { level.addObject({type: 't', name, x, "
            "y}) } catch (error) {} }");
        const ProcessResult result = runWithMemoryLimit(
            directory, QCoreApplication::applicationDirPath() + "/keepsmith", arguments.split(' '));
        QVERIFY2(result.standardError.contains("keepsmith: There is not enough memory for"),
                 qPrintable(result.standardError));
        QCOMPARE(result.exitCode, 1);
        QVERIFY(!directory.listFiles().contains("out.keepsmith"));
    }
};

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    if (QCoreApplication::arguments().contains(childOption))
        return runJobs();
    OutOfMemoryTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "OutOfMemoryTest.moc"
