#pragma once

#include "editor/scripting/Script.h"
#include "generators/script/ScriptBinding.h"
#include "generators/script/ScriptValues.h"
#include "model/autotiling/Scene.h"
#include "model/grid/CellSet.h"

#include <QSet>

#include <map>

namespace keepsmith::editor {

using generators::ListSnapshot;
using generators::ScriptResult;

class CommandCall;
// A method or property of `level` or `project` that an editor script can use.
using ScriptCommand = generators::ScriptBinding<CommandCall>;

QList<ScriptCommand> makeRoomCommands();
QList<ScriptCommand> makePaintCommands();
QList<ScriptCommand> makeObjectCommands();
QList<ScriptCommand> makeLevelCommands();

// The state of one script run. Commands edit `project`, which is a copy.
struct ScriptSession {
    const Script &script;
    Project project;
    Progress &progress;
    std::optional<Scene> cachedScene; // The most recently used scene, cached between commands.
    QSet<QString> warnedCommands;     // Each command prints at most one warning.
    std::map<LevelId, generators::LevelIndexes> indexesByLevel;

    // Returns a binding that runs `command` in this session.
    generators::ScriptBinding<> bindCommand(const ScriptCommand &command);
};

// The context of one command call: its arguments, its level and the session. As with JsonReader,
// the read functions record an error for an invalid argument and return a harmless value. The edit
// functions then return that error and change nothing.
class CommandCall {
public:
    CommandCall(ScriptSession &session, const generators::ScriptArguments &arguments);

    JsonReader operator[](const char *parameter) const { return m_arguments[parameter]; }
    bool hasFailed() const { return m_arguments.hasFailed(); }

    ScriptSession &getSession() { return m_session; }
    const Project &getProject() const { return m_session.project; }
    // Returns the level whose member was called. The commands of `project` have none.
    const Level &getLevel() const { return *getProject().findLevel(m_levelId); }
    const Theme &getTheme() const { return getProject().getTheme(getLevel()); }
    // Returns an up-to-date scene of the level. The next call replaces it.
    const Scene &getScene();
    generators::LevelIndexes &getIndexes() { return m_session.indexesByLevel[m_levelId]; }

    RoomId readRoomId(const JsonReader &json) const;
    CorridorId readCorridorId(const JsonReader &json) const;
    ObjectId readObjectId(const JsonReader &json) const;
    LayerId readLayerId(const JsonReader &json) const; // Accepts a name or an id.
    LevelId readLevelId(const JsonReader &json) const; // Accepts a name or a level object.
    // Returns an empty tile if `json` is absent.
    Tile readTile(const JsonReader &json) const;
    static QPoint readCell(const JsonReader &json);
    static QPointF readPoint(const JsonReader &json);
    static QRect readArea(const JsonReader &json, int maxSide);
    static CellSet readCells(const JsonReader &json); // Accepts a list of cells or an area.

    // Warns if the level is a finite map that does not contain `area`.
    void warnIfOutsideMap(QRect area);

    // Replaces the level with the result of `applyEdit`, a function from Level to Result<Level>.
    template <typename Edit>
    ScriptResult editLevel(const Edit &applyEdit)
    {
        return editProject([&]() -> Result<Project> {
            const Result<Level> editedLevel = applyEdit(getLevel());
            if (!editedLevel)
                return editedLevel.error();
            return getProject().replaceLevel(*editedLevel);
        });
    }

    // Like editLevel(), but returns the last id that `applyEdit` allocated.
    template <typename Edit>
    ScriptResult addToLevel(const Edit &applyEdit)
    {
        const ScriptResult result = editLevel(applyEdit);
        return result ? QJsonValue(getLevel().lastId) : result;
    }

    // Replaces the project with the result of `applyEdit`, unless that or an argument is invalid.
    ScriptResult editProject(const std::function<Result<Project>()> &applyEdit);

private:
    void reportWarning(const std::optional<QString> &warning);

    ScriptSession &m_session;
    LevelId m_levelId;
    const generators::ScriptArguments &m_arguments;
};

} // namespace keepsmith::editor
