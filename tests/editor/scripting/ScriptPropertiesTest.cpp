#include "tests/support/ScriptHelpers.h"
#include "tests/support/TiledHelpers.h"

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

Project openSampleMap()
{
    return openMapOrAbort(getSourcePath("tests/data/cases/script-property-types/map.tmx"));
}

Properties getProperties(const Project &project)
{
    return project.levels.first().objects.getAll().front()->properties;
}

// Passes the JavaScript expression `properties` to setObject() for the sample map's only object.
Result<Properties> setProperties(const QString &properties)
{
    return evaluateScript("level.setObject(1, {properties: " + properties + "})", openSampleMap())
        .transform(
            [](const editor::ScriptOutput &output) { return getProperties(output.project); });
}

} // namespace

class ScriptPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void assignmentKeepsType()
    {
        const QByteArray source = unwrapOrAbort(
            readFile(getSourcePath("tests/data/cases/script-property-types/edit.js")));
        Properties expected = getProperties(openSampleMap());
        expected.insert({{"speed", 3.0},
                         {"opens", TypedValue{"object", {}, 1}},
                         {"sound", TypedValue{"file", {}, "b.ogg"}},
                         {"tint", QColor(0x44, 0x55, 0x66)},
                         {"mode", TypedValue{"string", "Mode", "Slow"}}});
        QVERIFY(getProperties(unwrapOrAbort(evaluateScript(source, openSampleMap())).project)
                == expected);
    }

    void writingBackWhatWasReadChangesNothing()
    {
        QVERIFY(unwrapOrAbort(setProperties("level.objects[0].properties"))
                == getProperties(openSampleMap()));
    }

    void valueOfAnotherKindChangesType()
    {
        const Properties properties = unwrapOrAbort(setProperties(
            "{speed: 'fast', opens: 1.5, sound: 2, tint: 'none', mode: true, stats: 4}"));
        QVERIFY(properties
                == Properties({{"speed", QString("fast")},
                               {"opens", 1.5},
                               {"sound", 2},
                               {"tint", QString("none")},
                               {"mode", true},
                               {"stats", 4}}));
    }

    void explicitTypeReplacesType()
    {
        const Properties properties = unwrapOrAbort(
            setProperties("{speed: {int: 2}, opens: {float: 1}, sound: {string: 'a'}, "
                          "tint: {file: 'a.ogg'}, mode: {object: 1}, stats: {color: '#010203'}}"));
        QVERIFY(properties
                == Properties({{"speed", 2},
                               {"opens", 1.0},
                               {"sound", QString("a")},
                               {"tint", TypedValue{"file", {}, "a.ogg"}},
                               {"mode", TypedValue{"object", {}, 1}},
                               {"stats", QColor(1, 2, 3)}}));
    }

    void rejectsInvalidValue_data()
    {
        QTest::addColumn<QString>("properties");
        QTest::addColumn<QString>("expectedText");
        QTest::newRow("negative id") << "{a: {object: -1}}" << "a.object must be";
        QTest::newRow("path that is a number") << "{a: {file: 3}}" << "a.file must be";
        QTest::newRow("unknown type")
            << "{a: {flaot: 3}}"
            << R"(a must be an object with one of the keys int, float, string, color, file, object, got {"flaot":3}.)";
    }

    void rejectsInvalidValue()
    {
        QFETCH(const QString, properties);
        QFETCH(const QString, expectedText);
        const QString message = getErrorMessage(setProperties(properties));
        QVERIFY2(message.contains(expectedText), qPrintable(message));
    }
};

QTEST_GUILESS_MAIN(ScriptPropertiesTest)
#include "ScriptPropertiesTest.moc"
