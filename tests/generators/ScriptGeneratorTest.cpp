#include "tests/support/TemporaryDirectory.h"

#include <QTest>

using namespace keepsmith::test;

namespace {

// Runs `body` in a script generator with seed 1. Returns its return value as JSON, or its error
// message.
QString runGeneratorBody(const QByteArray &body)
{
    const TemporaryDirectory directory;
    directory.writeFile("test.js", "/* {\"api\": 1, \"label\": \"Test\"} */\n"
                                   "function generate(level, parameters, random) {\n"
                                   "return 'value=' + JSON.stringify((() => {"
                                       + body + "})())\n}");
    return directory.runKeepsmith("generate test.js --seed 1 -o out.keepsmith")
        .expectExitCode(1)
        .standardError.section("value=", -1)
        .trimmed();
}

} // namespace

class ScriptGeneratorTest : public QObject {
    Q_OBJECT

private slots:
    // The expected values were recorded from the released version.
    void seedProducesStableRandomSequence()
    {
        QCOMPARE(
            runGeneratorBody(
                "return [random.between(1, 1000), random.between(-7.9, 700.9), random.between('3', "
                "'900'),"
                "random.between(5, 2), random.between(-2147483648, 2147483647), random.chance(0.5),"
                "random.chance(2), random.pick([]), random.pick('abcdef'), random.shuffle([1, 2, "
                "3, 4]),"
                "Math.random()]"),
            R"([712,137,717,5,711202060,false,true,null,"a",[1,3,4,2],0.2565409215167165])");
    }

    void wideRangesAreUniform()
    {
        for (const QByteArray bounds :
             {"0, 4294967295", "0, 3000000000", "-9007199254740991, 9007199254740991",
              "4294967296, 4294967303"}) {
            // Of 4,000 draws, about 1,000 must fall in each quarter of the range and about 2,000
            // must be odd.
            QCOMPARE(
                runGeneratorBody(
                    "const [least, most] = [" + bounds
                    + "]; const counts = [0, 0, 0, 0]; let oddCount = 0;"
                      "for (let i = 0; i < 4000; ++i) { const value = random.between(least, most);"
                      "++counts[Math.floor((value - least) / (most - least + 1) * 4)]; oddCount += "
                      "Math.abs(value % 2); }"
                      "return [counts.map(count => Math.abs(count - 1000) < 120), "
                      "Math.abs(oddCount - 2000) < 140]"),
                "[[true,true,true,true],true]");
        }
    }

    void rejectsInvalidArgument_data()
    {
        QTest::addColumn<QString>("expectedMessage");
        const QString rangeMessage = " must be a number between -2^53 and 2^53, got ";
        QTest::newRow("random.between(5)") << "most" + rangeMessage + "undefined.";
        QTest::newRow("random.between(NaN, 5)") << "least" + rangeMessage + "NaN.";
        QTest::newRow("random.between(0, Infinity)") << "most" + rangeMessage + "Infinity.";
        QTest::newRow("random.between(0, 2 ** 53)") << "most" + rangeMessage + "9007199254740992.";
        QTest::newRow("random.between('a', 5)") << "least" + rangeMessage + "\"a\".";
        QTest::newRow("random.chance()") << "share must be a number, got undefined.";
        QTest::newRow("random.pick(7)") << "list must be an array, got 7.";
        QTest::newRow("random.shuffle('abc')") << "list must be an array, got \"abc\".";
        QTest::newRow("level.paint('floor', 1, NaN)") << "paint: y must be a number, got NaN.";
        QTest::newRow("level.stage('a', 1)") << "stage: isStep must be true | false, got 1.";
        QTest::newRow("level.isFree(1, 2, 3)")
            << "isFree: the argument count must be at most 2, got 3.";
        QTest::newRow("level.addRoom({x: 1, y: 1, width: 0, height: 1})")
            << "addRoom: room.width must be a whole number from 1 to 512, got 0.";
    }

    void rejectsInvalidArgument()
    {
        QFETCH(const QString, expectedMessage);
        const QString error = runGeneratorBody(QTest::currentDataTag());
        QVERIFY2(error.contains("test.js, line 3") && error.endsWith(expectedMessage),
                 qPrintable(error));
    }

    void listsAreIndependentSnapshots()
    {
        QCOMPARE(
            runGeneratorBody(
                "const {x, y} = level.area; const emptyRooms = level.rooms;"
                "for (let i = 0; i < 3000; ++i) level.addObject({type: 't', x: x + i % 10, y});"
                "level.addRoom({x: 5, y: 5, width: 3, height: 3}); level.rooms[0].width = 9;"
                "random.shuffle(level.objects).pop(); let orderedCount = 0;"
                "for (let i = 0; i < level.objects.length; ++i) orderedCount += level.objects[i].x "
                "=== x + i % 10;"
                "return [orderedCount, emptyRooms, random.pick(level.rooms).width]"),
            "[3000,[],3]");
    }
};

QTEST_GUILESS_MAIN(ScriptGeneratorTest)
#include "ScriptGeneratorTest.moc"
