#include "generators/script/LazyArray.h"
#include "generators/script/ListSnapshot.h"
#include "tests/support/ScriptHelpers.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::generators;
using namespace keepsmith::test;

namespace {

// Adds more objects than a lazy array converts individually.
const QString addObjectsScript =
    "for (let i = 0; i < 20; ++i) level.addObject({x: i * 7 % 20, y: 0, properties: {hp: i}});";

} // namespace

class ScriptListsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void wrappedBuiltInsKeepTheirBehavior()
    {
        QCOMPARE(getScriptValue("class Stack extends Array {} const other = [2, 1];"
                                "function getThis() { 'use strict'; return this }"
                                "[Math.max.apply(null, [1, 3]), Math.max.apply(null) < 0, "
                                "getThis.apply(other) === other, other.sort() === other, other,"
                                "new Stack() instanceof Stack, other instanceof Stack, ({}) "
                                "instanceof Array, Object.isFrozen(Object.freeze({a: 1}))]"),
                 "[3,true,true,true,[1,2],true,false,false,true]");
    }

    void indexLoopConvertsEachItemOnce()
    {
        int conversionCount = 0;
        const ListSnapshot snapshot{600, [&](int index) {
                                        ++conversionCount;
                                        return QJsonValue(index);
                                    }};
        const Progress progress;
        ScriptEngine engine("test.js", progress);
        engine.globalObject().setProperty("createLazyArray", makeLazyArrayFactory(engine));
        engine.globalObject().setProperty("snapshot",
                                          engine.toScriptValue(QVariant::fromValue(snapshot)));
        const QJSValue sum = unwrapOrAbort(engine.runScript(
            "const getList = () => createLazyArray(snapshot); let sum = 0;"
            "for (let i = 0; i < getList().length; ++i) sum += getList()[i]; sum"));
        QCOMPARE(sum.toInt(), 599 * 300);
        QCOMPARE(conversionCount, 600);
    }

    void indexLoopFollowsEdits()
    {
        QCOMPARE(getScriptValue(
                     "for (let i = 0; i < 3000; ++i) level.addObject({x: i % 300, y: Math.floor(i "
                     "/ 300)});"
                     "for (let i = 0; i < level.objects.length; ++i) "
                     "level.moveObject(level.objects[i], 1, 0);"
                     "while (level.objects.length > 300) level.removeObject(level.objects[0]);"
                     "let sum = 0; for (let i = 0; i < level.objects.length; ++i) sum += "
                     "level.objects[i].x;"
                     "[sum, level.objects[0].y]"),
                 "[45150,9]");
    }

    void listIsUnaffectedByLaterEdits()
    {
        QCOMPARE(getScriptValue(addObjectsScript
                                + "const old = level.objects; level.removeObject(old[0]); "
                                  "level.moveObject(old[1], 100, 0);"
                                  "[old.length, old[2].x, level.objects[0].x, old[3].x, "
                                  "level.objects[3].x, old.map(o => o.x)[1]]"),
                 "[20,14,107,1,8,7]");
    }

    void mutationDoesNotAffectOtherReads()
    {
        for (const QString list :
             {"level.objects", "level.rooms", "level.corridors", "level.layers", "level.materials",
              "project.levels", "project.prefabs"}) {
            QCOMPARE(
                getScriptValue(
                    addObjectsScript
                    + QStringLiteral("const add = x => level.addRoom({x, y: 5, width: 3, height: "
                                     "3}); const room = add(1);"
                                     "level.connect(room, add(9)); level.savePrefab('p', [room]);"
                                     "const expected = JSON.stringify(%1); const earlier = %1; "
                                     "const list = %1;"
                                     "list[0].id = -1; list.reverse(); list.push(1); list.shift();"
                                     "[JSON.stringify(earlier) === expected, JSON.stringify(%1) "
                                     "=== expected, earlier.length > 0]")
                          .arg(list)),
                "[true,true,true]");
        }
    }

    void listBehavesAsArray_data()
    {
        QTest::addColumn<QString>("source");
        for (const char *source :
             {"list",
              "({list})",
              "[Array.isArray(list), list instanceof Array, list.constructor === Array]",
              "Object.prototype.toString.call(list)",
              "String(list)",
              "[list[-1], list[20], list['01'], list[1.5], list['3']]",
              "list[0] === list[0]",
              "list.indexOf(list[5])",
              "list[2].properties.hp = 99; list",
              "const last = list[19]; for (let i = 0; i < 20; ++i) list[i].y = i; [list, last]",
              "[list.sort((a, b) => a.x - b.x) === list, list[1], list]",
              "Array.prototype.sort.call(list, (a, b) => a.x - b.x); list",
              "Array.prototype.slice.call(list, 1, 3)",
              "Array.prototype.map.call(list, o => o.x)",
              "list.splice(1, 5); [list.length, list]",
              "list.length = 2; list",
              "list[25] = 1; list.length",
              "delete list[1]; [1 in list, 2 in list]",
              "list.extra = 3; list.extra",
              "[...list]",
              "const [first, ...rest] = list; [first, rest]",
              "Array.from(list)",
              "[1].concat(list)",
              "list.concat(list)",
              "Array.of.apply(null, list)",
              "Reflect.apply(Array.of, null, list)",
              "Reflect.construct(Array, list)",
              "Array.of(...list)",
              "const all = [1]; all.push.apply(all, list); all",
              "Array.prototype.reverse.call(list); list",
              "Array.prototype.push.call(list, 1); list",
              "Array.prototype.splice.call(list, 1, 2, 7); list",
              "[Array.prototype.shift.call(list), Array.prototype.pop.call(list), list]",
              "Array.prototype.unshift.call(list, 1); list",
              "Array.prototype.indexOf.call(list, list[4])",
              "Array.prototype.join.call(list)",
              "Array.prototype.push.bind(list)(1); list",
              "list.push(list.concat(list).length, list === list.reverse()); list",
              "new Set(list).size",
              "Object.keys(list)",
              "Object.values(list)",
              "Object.entries(list)",
              "Object.assign({}, list)",
              "list.hasOwnProperty(3)",
              "const keys = []; for (const key in list) keys.push(key); keys",
              "let sum = 0; for (const item of list) sum += item.x; sum",
              "[Object.freeze(list) === list, Object.isFrozen(list), list[0]]",
              "Object.freeze(list).map(o => o.x)"})
            QTest::newRow(source) << source;
    }

    void listBehavesAsArray()
    {
        QFETCH(const QString, source);
        const ScriptOutput expected = unwrapOrAbort(evaluateScript(
            addObjectsScript + "const list = JSON.parse(JSON.stringify(level.objects));" + source));
        QCOMPARE(getScriptValue(addObjectsScript + "const list = level.objects;" + source),
                 expected.value);
    }
};

QTEST_GUILESS_MAIN(ScriptListsTest)
#include "ScriptListsTest.moc"
