#pragma once

#include "model/base/Progress.h"
#include "model/project/Project.h"

#include <functional>

namespace keepsmith::editor {

// The source of an editor script, and the callbacks that receive its output.
struct Script {
    QString source;
    QString name;      // Identifies the script in error messages.
    QString directory; // The base directory of relative paths in the script.
    // Receives the output of print(). It is called on the thread that runs the script.
    std::function<void(const QString &)> print;
    // Receives notes and warnings from commands, on the same thread. They are not script output.
    std::function<void(const QString &)> printNote;

    static Result<Script> readFromFile(const QString &path);
};

struct ScriptOutput {
    Project project;
    QString value; // The value of the last statement as JSON, or empty if it has none.
};

// Runs `script` on a copy of `project`, with the global `level` bound to the level `levelId`. See
// docs/scripts.md.
Result<ScriptOutput> runScript(const Script &script, const Project &project, LevelId levelId,
                               Progress &progress);

} // namespace keepsmith::editor
