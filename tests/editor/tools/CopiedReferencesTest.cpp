#include "editor/document/SelectionCommands.h"
#include "model/edits/ProjectEdits.h"
#include "model/edits/TransformEdits.h"
#include "model/edits/clipboard/ClipboardData.h"
#include "tests/editor/EditorFixture.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/TiledHelpers.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

// Returns a direct reference to `id`, one in a list within a class, a null reference, and an int.
Properties makeReferences(int id)
{
    const QJsonArray list{QJsonObject{{"type", "object"}, {"value", id}},
                          QJsonObject{{"type", "int"}, {"value", 8}}};
    const QJsonArray members{QJsonObject{{"name", "targets"}, {"type", "list"}, {"value", list}}};
    return {{"opens", TypedValue{"object", {}, id}},
            {"trigger", TypedValue{"class", "Trigger", members}},
            {"unset", TypedValue{"object", {}, 0}},
            {"count", 8}};
}

// A room with a gate, and a lever that refers to the gate.
struct LeverBuilder : ProjectBuilder {
    RoomId room = addRoom({1, 1, 4, 4});
    ObjectId gate = addObject("gate", {2, 2});
    ObjectId lever = addObject("lever", {3, 3}, makeReferences(gate.value));

    Project copy(const EntitySelection &entities) const
    {
        return copyEntities(project, getLevel(), entities);
    }
    void paste(const Project &clipboardData)
    {
        project = unwrapOrAbort(pasteClipboardData(project, currentLevel, clipboardData,
                                                   GridTransform::makeTranslation({8, 0})))
                      .project;
    }
};

Object getNewestObject(const Level &level, const QString &type)
{
    const auto objects = level.objects.getAll();
    return **std::ranges::find_last(objects, type, &Object::type).begin();
}

} // namespace

class CopiedReferencesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void duplicateRefersToDuplicatedTarget()
    {
        const LeverBuilder builder;
        QCOMPARE(builder.gate.value, 8); // The int properties have this value too.
        EditorFixture editor(builder.project);
        editor.getDocument().setSelection({.rooms = {builder.room}});
        QCOMPARE(editor.checkSingleUndoStep([&] { duplicateSelection(editor.getDocument()); }), "");
        const ObjectId gate = getNewestObject(editor.getLevel(), "gate").id;
        QCOMPARE_NE(gate.value, builder.gate.value);
        QVERIFY(getNewestObject(editor.getLevel(), "lever").properties
                == makeReferences(gate.value));
        QVERIFY(editor.getLevel().objects[builder.lever].properties
                == makeReferences(builder.gate.value));
    }

    void pasteRefersToPastedTarget_data()
    {
        QTest::addColumn<QString>("route");
        for (const char *route : {"cut", "another level", "prefab"})
            QTest::newRow(route) << route;
    }

    void pasteRefersToPastedTarget()
    {
        QFETCH(const QString, route);
        LeverBuilder builder;
        const EntitySelection entities{.objects = {builder.gate, builder.lever}};
        Project clipboardData = builder.copy(entities);
        if (route == "cut") {
            builder.applyEdit(removeEntities(builder.getLevel(), entities));
        } else if (route == "prefab") {
            builder.applyEdit(savePrefab(builder.project, builder.getLevel(), entities, "Trap"));
            clipboardData = copyPrefab(builder.project, builder.project.prefabs.first());
        } else {
            builder.addLevel("Second");
        }
        builder.paste(clipboardData);
        const ObjectId gate = getNewestObject(builder.getLevel(), "gate").id;
        QCOMPARE_NE(gate.value, builder.gate.value);
        QVERIFY(getNewestObject(builder.getLevel(), "lever").properties
                == makeReferences(gate.value));
    }

    void referenceToCopiedRoomIsRemapped()
    {
        LeverBuilder builder;
        builder.addObject("sign", {1, 1}, makeReferences(builder.room.value));
        builder.paste(builder.copy({.rooms = {builder.room}}));
        const Object sign = getNewestObject(builder.getLevel(), "sign");
        QCOMPARE_NE(sign.room.value, builder.room.value);
        QVERIFY(sign.properties == makeReferences(sign.room.value));
    }

    void uncopiedTargetIsKeptOnlyInItsOwnLevel()
    {
        LeverBuilder builder;
        const Project clipboardData = builder.copy({.objects = {builder.lever}});
        builder.paste(clipboardData);
        QVERIFY(getNewestObject(builder.getLevel(), "lever").properties
                == makeReferences(builder.gate.value));

        // In this level, the gate's id belongs to an unrelated object.
        builder.addLevel("Second");
        builder.addObject("chest", {1, 1});
        QCOMPARE(builder.addObject("chest", {2, 1}).value, builder.gate.value);
        builder.paste(clipboardData);
        QVERIFY(getNewestObject(builder.getLevel(), "lever").properties == makeReferences(0));
    }

    void savedMapHasRemappedReference()
    {
        const TemporaryDirectory directory;
        const QByteArray map =
            R"(<map orientation="orthogonal" width="20" height="20" tilewidth="16" tileheight="16"
                    nextobjectid="3"><objectgroup id="1" name="Objects">
               <object id="1" type="lever" x="16" y="16" width="16" height="16"><properties>
                <property name="opens" type="object" value="2"/></properties></object>
               <object id="2" type="gate" x="32" y="16" width="16" height="16"/>
               </objectgroup></map>)";
        directory.writeFile("a.tmx", map);
        directory.writeFile("b.tmx", map);
        const auto pasteAndReopen = [&](const std::set<ObjectId> &ids) {
            const Project source = openMapOrAbort(directory.getPath("a.tmx"));
            const Project target = openMapOrAbort(directory.getPath("b.tmx"));
            const Project clipboardData =
                copyEntities(source, source.levels.first(), {.objects = ids});
            writeMap(unwrapOrAbort(
                         pasteClipboardData(target, target.levels.first().id, clipboardData, {}))
                         .project,
                     directory.getPath("out.tmx"));
            return openMapOrAbort(directory.getPath("out.tmx")).levels.first();
        };
        const auto getTargetId = [](const Level &level) {
            return std::get<TypedValue>(getNewestObject(level, "lever").properties["opens"])
                .value.toInt();
        };
        const Level level = pasteAndReopen({{1}, {2}});
        QCOMPARE_GT(getTargetId(level), 2);
        QCOMPARE(getTargetId(level), getNewestObject(level, "gate").id.value);
        QCOMPARE(getTargetId(pasteAndReopen({{1}})), 0);
    }
};

QTEST_MAIN(CopiedReferencesTest)
#include "CopiedReferencesTest.moc"
