#pragma once

#include "generators/api/Draft.h"
#include "generators/script/ScriptBinding.h"
#include "generators/script/ScriptValues.h"

namespace keepsmith::generators {

// Implements the `level` argument of a script generator. An invalid call throws an error in the
// script.
class ScriptLevel {
public:
    ScriptLevel(Draft &draft, const Request &request, Progress &progress);

    // The bindings must not be called after this object is destroyed.
    QList<ScriptBinding<>> makeBindings();

private:
    ListSnapshot getRooms();
    ListSnapshot getObjects();

    ScriptResult isFree(const ScriptArguments &arguments);
    ScriptResult isWalkable(const ScriptArguments &arguments);
    ScriptResult paint(const ScriptArguments &arguments);
    ScriptResult addRoom(const ScriptArguments &arguments);
    ScriptResult connectRooms(const ScriptArguments &arguments);
    ScriptResult addObject(const ScriptArguments &arguments);
    ScriptResult linkPortals(const ScriptArguments &arguments);
    ScriptResult joinUp(const ScriptArguments &arguments);
    ScriptResult addStartAndExit(const ScriptArguments &arguments);
    ScriptResult recordStage(const ScriptArguments &arguments);

    // Returns the draft, after a survey if rooms, corridors or doors were added since the last one.
    Draft &getSurveyedDraft();

    Draft &m_draft;
    const Request &m_request;
    Progress &m_progress;
    LevelIndexes m_indexes;
    bool m_needsSurvey = false;
    QHash<QString, Material> m_groundMaterials; // A cache of ground materials by name.
    qint64 m_stepCount = 0;
    qint64 m_stageCount = 0;
};

} // namespace keepsmith::generators
