#include "model/properties/PropertySchema.h"

#include <QtTest>

using namespace keepsmith;

namespace {

PropertySchema createSchema(const QString &id)
{
    using enum PropertySchema::Type;
    const PropertySchema roomsSchema{
        .id = "rooms", .type = Int, .defaultValue = 9, .minimum = 1, .maximum = 500};
    const PropertySchema loopsSchema{
        .id = "loops", .type = Real, .defaultValue = 0.5, .isAdvanced = true, .maximum = 1};
    const QList<PropertySchema> schemas{
        roomsSchema,
        loopsSchema,
        {.id = "tight", .type = Bool},
        {.id = "start", .type = Choice, .choices = {{"edge", "Edge"}, {"center", "Center"}}},
        {.id = "ground", .type = Material},
        {.id = "title", .type = Text},
        {.id = "floors", .type = List, .maximum = 2, .fields = {roomsSchema, loopsSchema}}};
    return *std::ranges::find(schemas, id, &PropertySchema::id);
}

} // namespace

class PropertySchemaTest : public QObject {
    Q_OBJECT

private slots:
    void parsesAndFormatsValidText_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QJsonValue>("expected");
        QTest::newRow("minimum") << "rooms" << "1" << QJsonValue(1);
        QTest::newRow("maximum") << "rooms" << "500" << QJsonValue(500);
        QTest::newRow("real") << "loops" << "0.25" << QJsonValue(0.25);
        QTest::newRow("bool") << "tight" << "false" << QJsonValue(false);
        QTest::newRow("choice") << "start" << "edge" << QJsonValue("edge");
        QTest::newRow("numeric text") << "title" << "12" << QJsonValue("12");
        QTest::newRow("list") << "floors" << "3,4:1"
                              << QJsonValue(QJsonArray{QJsonObject{{"rooms", 3}, {"loops", 0.5}},
                                                       QJsonObject{{"rooms", 4}, {"loops", 1}}});
    }

    void parsesAndFormatsValidText()
    {
        QFETCH(const QString, id);
        QFETCH(const QString, text);
        QFETCH(const QJsonValue, expected);
        const Result<QJsonValue> value = createSchema(id).parseValue(text);
        QVERIFY(value);
        QCOMPARE(*value, expected);
        QCOMPARE(createSchema(id).formatValue(expected), text);
    }

    void errorNamesIdAndValidAndActualValues_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const QString &id, const QJsonValue &value, const char *expected) {
            QTest::newRow(expected) << id << value << expected;
        };
        addRow("rooms", 0, "rooms must be between 1 and 500, got 0.");
        addRow("rooms", 2.5, "rooms must be a whole number from 1 to 500, got 2.5.");
        addRow("loops", "1", "loops must be a number from 0 to 1, got “1”.");
        addRow("loops", QJsonArray{1}, "loops must be a number from 0 to 1, got [1].");
        addRow("tight", 1, "tight must be true or false, got 1.");
        addRow("start", "top", "start must be one of edge, center, got “top”.");
        addRow("ground", "", "ground must be the name of a material, got “”.");
        addRow("title", QJsonValue(), "title must be text, got null.");
        addRow("floors", "3:2", "loops must be between 0 and 1, got 2.");
        addRow("floors", "1,2,3", "The number of items in floors must be at most 2, got 3.");
        addRow("floors", QJsonArray{QJsonObject{{"size", 1}}},
               R"(floors must be at most 2 of rooms:loops, separated by commas, got {"size":1}.)");
    }

    void errorNamesIdAndValidAndActualValues()
    {
        QFETCH(const QString, id);
        QFETCH(const QJsonValue, value);
        QFETCH(const QString, expected);
        const Result<QJsonValue> result = createSchema(id).validateValue(value);
        QVERIFY(!result);
        QCOMPARE(result.error().message, expected);
    }
};

QTEST_GUILESS_MAIN(PropertySchemaTest)
#include "PropertySchemaTest.moc"
