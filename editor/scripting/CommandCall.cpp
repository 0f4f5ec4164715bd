#include "editor/scripting/CommandCall.h"

#include "model/base/Tr.h"
#include "model/edits/MapBounds.h"

namespace keepsmith::editor {

namespace {

// Reads the id of a tile in `tileset`. The ids of an image collection can have gaps.
int readTileId(const JsonReader &json, const Tileset &tileset)
{
    constexpr qsizetype maxListedIdCount = 20;

    if (!tileset.isCollection())
        return int(json.readInteger(0, tileset.getTileCount() - 1));
    if (const int id = json.getValue().toInt(-1); tileset.hasTile(id))
        return id;
    QStringList ids;
    for (const int id : tileset.getTileIds().mid(0, maxListedIdCount))
        ids.append(QString::number(id));
    if (tileset.getTileCount() > maxListedIdCount)
        ids.append("…");
    json.reportExpected(
        Tr::tr("one of the tile ids of “%1”: %2").arg(tileset.name, ids.join(", ")));
    return 0;
}

// Returns `handler` as a function of the arguments alone, or an empty function if it is empty.
template <typename T>
std::function<Result<T>(const generators::ScriptArguments &)>
bindHandler(ScriptSession &session, const std::function<Result<T>(CommandCall &)> &handler)
{
    if (!handler)
        return {};
    return [&session, handler](const generators::ScriptArguments &arguments) -> Result<T> {
        // The commands of `project` have no level.
        if (const LevelId levelId{arguments.getReceiverId()};
            levelId && !session.project.findLevel(levelId))
            return Error{Tr::tr("Level %1 has been removed.").arg(levelId.value)};
        CommandCall call(session, arguments);
        return handler(call);
    };
}

} // namespace

generators::ScriptBinding<> ScriptSession::bindCommand(const ScriptCommand &command)
{
    return {command.name, command.parameters, bindHandler(*this, command.handler), command.isGetter,
            bindHandler(*this, command.listHandler)};
}

CommandCall::CommandCall(ScriptSession &session, const generators::ScriptArguments &arguments)
    : m_session(session)
    , m_levelId{arguments.getReceiverId()}
    , m_arguments(arguments)
{
}

const Scene &CommandCall::getScene()
{
    std::optional<Scene> &scene = m_session.cachedScene;
    const bool canUpdate =
        scene && scene->getLevel().id == m_levelId && scene->hasSameArt(getProject(), getLevel());
    return scene.emplace(canUpdate ? scene->updateFromLevel(getLevel())
                                   : Scene(getProject(), getLevel()));
}

RoomId CommandCall::readRoomId(const JsonReader &json) const
{
    return generators::readRoomId(getLevel(), json);
}

CorridorId CommandCall::readCorridorId(const JsonReader &json) const
{
    return generators::readEntityId(getLevel().corridors, json, Tr::tr("the id of a corridor"));
}

ObjectId CommandCall::readObjectId(const JsonReader &json) const
{
    return generators::readEntityId(getLevel().objects, json, Tr::tr("the id of an object"));
}

LayerId CommandCall::readLayerId(const JsonReader &json) const
{
    const Layer *layer = json.getValue().isString()
                             ? findBy(getLevel().layers, &Layer::name, json.readString())
                             : getLevel().findLayer({json.getValue().toInt()});
    if (!layer)
        json.reportExpected(
            Tr::tr("one of the layers: %1").arg(joinNames(getLevel().layers, &Layer::name)));
    return layer ? layer->id : getLevel().layers.first().id;
}

LevelId CommandCall::readLevelId(const JsonReader &json) const
{
    const QList<Level> &levels = getProject().levels;
    const Level *level = json.getValue().isString()
                             ? findBy(levels, &Level::name, json.readString())
                             : getProject().findLevel({json.getValue()["id"].toInt()});
    if (!level)
        json.reportExpected(Tr::tr("one of the levels: %1").arg(joinNames(levels, &Level::name)));
    return level ? level->id : LevelId();
}

Tile CommandCall::readTile(const JsonReader &json) const
{
    if (!json.isPresent())
        return {};
    json.rejectUnknownKeys("id tileset flipX flipY swapAxes");
    const int tilesetIndex = findTilesetIndex(
        getProject().tilesets, json["tileset"].readString(getTheme().tilesets.first()));
    if (tilesetIndex < 0) {
        json["tileset"].reportExpected(Tr::tr("one of the tilesets: %1")
                                           .arg(joinNames(getProject().tilesets, &Tileset::name)));
        return {};
    }
    return {tilesetIndex,
            readTileId(json["id"], getProject().tilesets[tilesetIndex]),
            {json["swapAxes"].readBool(), json["flipX"].readBool(), json["flipY"].readBool()}};
}

QPoint CommandCall::readCell(const JsonReader &json)
{
    const QJsonArray coordinates = json.getValue().toArray();
    const QPoint point{coordinates.at(0).toInt(INT_MIN), coordinates.at(1).toInt(INT_MIN)};
    if (coordinates.size() != 2 || !maxDrawableBounds.contains(point))
        json.reportExpected(Tr::tr("[x, y] with integers between %1 and %2")
                                .arg(maxDrawableBounds.left())
                                .arg(maxDrawableBounds.right()));
    return clampToRect(point, maxDrawableBounds);
}

QPointF CommandCall::readPoint(const JsonReader &json)
{
    if (json.getValue().toArray().size() != 2)
        json.reportExpected("[x, y]");
    return json.readPointF();
}

QRect CommandCall::readArea(const JsonReader &json, int maxSide)
{
    const QRect rect = generators::readRect(json, maxSide);
    if (!maxDrawableBounds.contains(rect))
        json.reportExpected(Tr::tr("within cells %1 to %2")
                                .arg(maxDrawableBounds.left())
                                .arg(maxDrawableBounds.right()));
    return rect;
}

CellSet CommandCall::readCells(const JsonReader &json)
{
    if (json.getValue().isObject())
        return CellSet(readArea(json, maxLevelSize));
    if (!json.isPresent())
        json.reportExpected(Tr::tr("a list"));
    CellSet cellSet;
    for (const JsonReader &item : json.readItems())
        cellSet.add(makeCellRect(readCell(item)));
    return cellSet;
}

ScriptResult CommandCall::editProject(const std::function<Result<Project>()> &applyEdit)
{
    if (hasFailed())
        return m_arguments.getError();
    Result<Project> editedProject = applyEdit();
    if (!editedProject || hasFailed())
        return hasFailed() ? m_arguments.getError() : editedProject.error();
    if (const Level *newLevel = editedProject->findLevel(m_levelId))
        reportWarning(makeOutsideObjectWarning(getLevel(), *newLevel));
    m_session.project = *std::move(editedProject);
    return QJsonValue();
}

void CommandCall::warnIfOutsideMap(QRect area)
{
    reportWarning(makeOutsideAreaWarning(getLevel(), area));
}

void CommandCall::reportWarning(const std::optional<QString> &warning)
{
    const QString &commandName = m_arguments.getCallName();
    if (!warning || hasFailed() || !m_session.script.printNote
        || m_session.warnedCommands.contains(commandName))
        return;
    m_session.warnedCommands.insert(commandName);
    m_session.script.printNote(
        QStringLiteral("%1: %2: %3").arg(m_session.script.name, commandName, *warning));
}

} // namespace keepsmith::editor
