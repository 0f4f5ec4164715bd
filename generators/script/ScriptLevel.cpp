#include "generators/script/ScriptLevel.h"

#include "generators/api/Building.h"
#include "model/base/Tr.h"
#include "model/edits/objects/ObjectEdits.h"
#include "model/formats/common/PropertiesJson.h"

namespace keepsmith::generators {

ScriptLevel::ScriptLevel(Draft &draft, const Request &request, Progress &progress)
    : m_draft(draft)
    , m_request(request)
    , m_progress(progress)
{
}

QList<ScriptBinding<>> ScriptLevel::makeBindings()
{
    const auto bindMethod = [this](auto method) { return std::bind_front(method, this); };
    return {
        makeListGetter("rooms", [this](const ScriptArguments &) { return getRooms(); }),
        makeListGetter("objects", [this](const ScriptArguments &) { return getObjects(); }),
        {"isFree", {"x", "y"}, bindMethod(&ScriptLevel::isFree)},
        {"isWalkable", {"x", "y"}, bindMethod(&ScriptLevel::isWalkable)},
        {"paint", {"material", "x", "y", "width", "height"}, bindMethod(&ScriptLevel::paint)},
        {"addRoom", {"room"}, bindMethod(&ScriptLevel::addRoom)},
        {"connect", {"from", "to", "width"}, bindMethod(&ScriptLevel::connectRooms)},
        {"addObject", {"object"}, bindMethod(&ScriptLevel::addObject)},
        {"linkPortals", {"one", "other"}, bindMethod(&ScriptLevel::linkPortals)},
        {"joinUp", {"material", "width"}, bindMethod(&ScriptLevel::joinUp)},
        {"addStartAndExit", {}, bindMethod(&ScriptLevel::addStartAndExit)},
        {"stage", {"name", "isStep"}, bindMethod(&ScriptLevel::recordStage)},
    };
}

ListSnapshot ScriptLevel::getRooms()
{
    return m_indexes.rooms.makeSnapshot(m_draft.level().rooms,
                                        [](const Room *room) { return serializeRoom(*room); });
}

ListSnapshot ScriptLevel::getObjects()
{
    return m_indexes.objects.makeSnapshot(m_draft.level().objects, [](const Object *object) {
        return serializeObject(*object, object->getCellBounds());
    });
}

ScriptResult ScriptLevel::isFree(const ScriptArguments &arguments)
{
    return QJsonValue(getSurveyedDraft().isFree({arguments.readInt("x"), arguments.readInt("y")}));
}

ScriptResult ScriptLevel::isWalkable(const ScriptArguments &arguments)
{
    return QJsonValue(
        getSurveyedDraft().isWalkable({arguments.readInt("x"), arguments.readInt("y")}));
}

ScriptResult ScriptLevel::paint(const ScriptArguments &arguments)
{
    const QString material = arguments.readString("material");
    const QPoint topLeft{arguments.readInt("x"), arguments.readInt("y")};
    const QSize size{arguments.readInt("width", 1), arguments.readInt("height", 1)};
    if (arguments.hasFailed() || !maxLevelBounds.contains(topLeft) || size.isEmpty())
        return QJsonValue();
    const QRect cells = QRect(topLeft, size.boundedTo(maxLevelBounds.size())) & m_draft.field();
    if (const auto it = m_groundMaterials.constFind(material); it != m_groundMaterials.constEnd()) {
        m_draft.paint(cells, *it);
        return QJsonValue();
    }
    const MaterialStyle *style = m_request.theme.findMaterial(material);
    const bool isGround = !style || isGroundLayer(style->layer);
    Level &level = m_draft.level();
    const Result<Material> materialIndex =
        isGround ? m_draft.material(material)
                 : materialFor(level, m_request.theme, material, style->layer);
    if (!materialIndex)
        return materialIndex.error();
    if (isGround)
        m_draft.paint(cells, m_groundMaterials[material] = *materialIndex);
    else
        level.findRun(m_request.run)
            ->cells[level.getLayer(style->layer).id]
            .fill(cells, {*materialIndex});
    return QJsonValue();
}

ScriptResult ScriptLevel::addRoom(const ScriptArguments &arguments)
{
    const JsonReader json = arguments["room"];
    json.rejectUnknownKeys("x y width height role");
    const QRect bounds = readRect(json, maxRoomSize);
    const RoomRole role = readRoomRole(json);
    if (arguments.hasFailed())
        return arguments.getError();
    Level &level = m_draft.level();
    bool isClear = m_draft.field().contains(bounds)
                   && level.rooms.findIntersecting(expandRect(bounds, 1)).empty()
                   && level.corridors.findIntersecting(expandRect(bounds, 1)).empty();
    forEachCell(isClear ? bounds : QRect(), [&](QPoint cell) { isClear &= !m_draft.isKept(cell); });
    if (!isClear)
        return QJsonValue(0);
    m_needsSurvey = true;
    return QJsonValue(addGeneratedRoom(level, bounds, role, m_request.run).value);
}

ScriptResult ScriptLevel::connectRooms(const ScriptArguments &arguments)
{
    Level &level = m_draft.level();
    const Corridor corridor{.from = {readRoomId(level, arguments["from"])},
                            .to = {readRoomId(level, arguments["to"])},
                            .width = arguments.readInt("width", 1)};
    if (corridor.from.room == corridor.to.room)
        arguments["to"].reportExpected(Tr::tr("different from “%1”").arg("from"));
    if (!corridor.hasValidWidths())
        arguments["width"].reportExpected(Tr::tr("between %1 and %2").arg(1).arg(maxCorridorWidth));
    if (arguments.hasFailed())
        return arguments.getError();
    m_needsSurvey = true;
    return QJsonValue(addGeneratedCorridor(level, corridor, m_request));
}

ScriptResult ScriptLevel::addObject(const ScriptArguments &arguments)
{
    const JsonReader json = arguments["object"];
    json.rejectUnknownKeys("type name x y width height properties");
    Object object = makeObject(json["type"].readString(), readRect(json, maxObjectSize, 1));
    object.name = json["name"].readString("");
    for (const QString &name : json["properties"].readKeys())
        object.properties[name] = inferProperty(json["properties"][name]);
    if (!m_draft.field().intersects(object.getCellBounds()))
        json.reportExpected(Tr::tr("inside level.area"));
    if (arguments.hasFailed())
        return arguments.getError();
    // Validate the object by the rules for manually placed objects.
    if (const Result<Level> validationResult =
            model::addObject(Level::makeBlank({1, 1}, {}), object);
        !validationResult)
        return validationResult.error();
    m_needsSurvey |= object.toDoor().has_value();
    return QJsonValue(addGeneratedObject(m_draft.level(), object, m_request.run).value);
}

ScriptResult ScriptLevel::linkPortals(const ScriptArguments &arguments)
{
    const auto readPortalId = [&](std::string_view parameter) {
        const ObjectId id{arguments.readInt(parameter)};
        const Object *object = m_draft.level().objects.find(id);
        if (!object || object->type != ObjectType::portal || object->origin != m_request.run)
            arguments[parameter].reportExpected(
                Tr::tr("the id of a portal that this generator added"));
        return id;
    };
    const ObjectId firstPortal = readPortalId("one");
    const ObjectId secondPortal = readPortalId("other");
    if (firstPortal == secondPortal)
        arguments["other"].reportExpected(Tr::tr("different from “%1”").arg("one"));
    if (!arguments.hasFailed())
        linkGeneratedPortals(m_draft.level(), firstPortal, secondPortal);
    return QJsonValue();
}

ScriptResult ScriptLevel::joinUp(const ScriptArguments &arguments)
{
    const QString material = arguments.readString("material");
    const int width = std::clamp(arguments.readInt("width", 1), 1, maxCorridorWidth);
    const Result<Material> materialIndex =
        arguments.hasFailed() ? arguments.getError() : m_draft.floor(material);
    if (!materialIndex)
        return materialIndex.error();
    m_draft.joinUp(*materialIndex, width);
    return QJsonValue();
}

ScriptResult ScriptLevel::addStartAndExit(const ScriptArguments & /*arguments*/)
{
    getSurveyedDraft().addStartAndExit();
    return QJsonValue();
}

// The total number of steps is unknown, so the interval between recorded stages grows with their
// count.
ScriptResult ScriptLevel::recordStage(const ScriptArguments &arguments)
{
    const QString name = arguments.readString("name");
    const bool isStep = arguments.readBool("isStep");
    if (arguments.hasFailed())
        return arguments.getError();
    m_progress.beginStage(name);
    ++m_stepCount;
    const int stride = stepsPerStage(m_stageCount * 3 + 1, m_draft.field());
    if (!m_request.timeline
        || ((isStep || stride > 4)
            && m_stepCount % (qint64(1) << std::min(3 * (stride - 1), 60)) != 0))
        return QJsonValue();
    ++m_stageCount;
    m_request.timeline->append({.name = name, .level = m_draft.result(), .isStep = isStep});
    return QJsonValue();
}

Draft &ScriptLevel::getSurveyedDraft()
{
    if (std::exchange(m_needsSurvey, false))
        m_draft.survey();
    return m_draft;
}

} // namespace keepsmith::generators
