#include "model/io/Files.h"
#include "tests/support/ProjectHelpers.h"
#include "tests/support/TemporaryDirectory.h"

#include <QStandardPaths>

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

QString readPage(const QString &page)
{
    return QString::fromUtf8(unwrapOrAbort(readFile(getSourcePath(page))));
}

QStringList listPages()
{
    QStringList pages{"README.md", "CHANGELOG.md"};
    for (const QString &name : QDir(getSourcePath("docs")).entryList({"*.md"}))
        pages.append("docs/" + name);
    return pages;
}

QStringList extractCodeBlocks(const QString &page, const QString &language)
{
    QStringList blocks = readPage(page).split("```" + language + '\n').mid(1);
    for (QString &block : blocks)
        block = block.section("```", 0, 0);
    return blocks;
}

QStringList extractCommands(const QString &page)
{
    return extractCodeBlocks(page, "sh")
        .join('\n')
        .split('\n')
        .filter(QRegularExpression("^keepsmith "));
}

QStringList extractAnchors(const QString &page)
{
    QStringList anchors = readPage(page).toLower().split('\n').filter(QRegularExpression("^#+ "));
    anchors.replaceInStrings(QRegularExpression("^#+ |[^\\w -]"), {});
    return anchors.replaceInStrings(" ", "-");
}

// Runs `command` in bash, with keepsmith on the PATH.
ProcessResult runInShell(const TemporaryDirectory &directory, const QString &command)
{
    return directory.runProgram(
        "bash", {"-c", "PATH=$0:$PATH; " + command, QCoreApplication::applicationDirPath()});
}

} // namespace

// Tests the examples and links of the manual. CustomGeneratorTest covers the generator and recipe
// examples.
class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void documentedCommandsSucceed_data()
    {
        QTest::addColumn<QStringList>("commands");
        QVERIFY(!extractCommands("docs/tutorial.md").isEmpty());
        for (const QString &page : listPages()) {
            if (const QStringList commands = extractCommands(page); !commands.isEmpty())
                QTest::newRow(qPrintable(page)) << commands;
        }
    }

    void documentedCommandsSucceed()
    {
        QFETCH(const QStringList, commands);
        // Creates the files that the commands assume. Saving the project twice creates a saved
        // version.
        const TemporaryDirectory directory;
        for (const char *file : {"keep.keepsmith", "keep.keepsmith", "town.tmx"})
            QCOMPARE(
                directory.runKeepsmith(QString("generate dungeon --seed 1 -o ") + file).exitCode,
                0);
        directory.writeFile("roads.js", "level.paint('road', [[3, 4], [4, 4]])");
        for (const QString &command : commands) {
            const ProcessResult result = runInShell(directory, command);
            QVERIFY2(result.exitCode == 0, qPrintable(command + '\n' + result.standardError));
        }
    }

    void documentedScriptSucceeds()
    {
        const TemporaryDirectory directory;
        directory.writeFile("example.js",
                            extractCodeBlocks("docs/scripts.md", "js").first().toUtf8());
        QCOMPARE(directory.runKeepsmith("new -o a.keepsmith").exitCode, 0);
        QCOMPARE(directory.runKeepsmith("script a.keepsmith example.js -o a.keepsmith")
                     .expectExitCode(0)
                     .standardOutput,
                 "2 rooms\n");
        QCOMPARE(directory.runKeepsmith("check a.keepsmith").exitCode, 0);
    }

    void tutorialMapLoadsInPhaser()
    {
        if (QStandardPaths::findExecutable("node").isEmpty()
            || !QFile::exists(IMPORTERS_DIRECTORY "/installed.json"))
            QSKIP("Node or the engines' importers are not installed. tests/run installs them.");
        const TemporaryDirectory directory;
        for (const QString &command : extractCommands("docs/tutorial.md"))
            QCOMPARE(runInShell(directory, command).exitCode, 0);
        directory.writeFile("index.html",
                            extractCodeBlocks("docs/tutorial.md", "html").first().toUtf8());
        const ProcessResult result =
            directory.runProgram("env", {"NODE_PATH=" IMPORTERS_DIRECTORY "/node_modules", "node",
                                         getSourcePath("tests/integration/engines/page.js")});
        QVERIFY2(result.exitCode == 0
                     && result.standardOutput.contains(QRegularExpression("starts at \\d+, \\d+")),
                 qPrintable(result.standardOutput + result.standardError));
    }

    void everyLinkResolves()
    {
        static const QRegularExpression linkPattern(R"(\]\((?!http)([^)#]*)#?([^)]*)\))");
        for (const QString &page : listPages()) {
            for (const QRegularExpressionMatch &match : linkPattern.globalMatch(readPage(page))) {
                const QString target = match.captured(1).isEmpty()
                                           ? page
                                           : resolveSiblingPath(page, match.captured(1));
                const QByteArray location = (page + ": " + match.captured()).toUtf8();
                QVERIFY2(QFile::exists(getSourcePath(target)), location);
                QVERIFY2(match.captured(2).isEmpty()
                             || extractAnchors(target).contains(match.captured(2)),
                         location);
            }
            QVERIFY2(!page.startsWith("docs")
                         || readPage("README.md").contains("](" + page + ") |"),
                     qPrintable(page));
        }
    }

    void manPageAndCompletionMatchHelp()
    {
        const TemporaryDirectory directory;
        const QString manPage =
            runInShell(directory, '"' + getSourcePath("packaging/linux/man-page") + "\" keepsmith")
                .expectExitCode(0)
                .standardOutput;
        QVERIFY(manPage.contains(".SS \"keepsmith convert IN OUT [options]\"\n"));
        QVERIFY(manPage.contains(".TP\n.B \\-\\-max\\-size <PIXELS>\n"));

        const auto getCompletions = [&](const QString &line) {
            return runInShell(directory,
                              QStringLiteral("source '%1'; COMP_WORDS=(%2); COMP_CWORD=%3; "
                                             "_keepsmith keepsmith; echo -n ${COMPREPLY[*]}")
                                  .arg(getSourcePath("packaging/linux/completion.bash"), line)
                                  .arg(line.count(' ')))
                .expectExitCode(0)
                .standardOutput;
        };
        QCOMPARE(getCompletions("keepsmith gen"), "generators generate");
        QCOMPARE(getCompletions("keepsmith generate ro"), "rooms roads");
        QCOMPARE(getCompletions("keepsmith convert --max"), "--max-size");
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "ManualTest.moc"
