#pragma once

#include "editor/scripting/Script.h"
#include "tests/support/ProjectHelpers.h"

namespace keepsmith::test {

// Runs `source` on the first level of `project`, with paths relative to tests/data/cases.
inline Result<editor::ScriptOutput> evaluateScript(const QString &source,
                                                   const Project &project = makeBlankProject(),
                                                   QStringList *warnings = nullptr)
{
    editor::Script script{source, "test.js", getSourcePath("tests/data/cases")};
    if (warnings)
        script.printNote = [warnings](const QString &warning) { warnings->append(warning); };
    Progress progress;
    return editor::runScript(script, project, project.levels.first().id, progress);
}

// Returns the script's result as JSON, or its error message.
inline QString getScriptValue(const QString &source, const Project &project = makeBlankProject())
{
    const Result<editor::ScriptOutput> result = evaluateScript(source, project);
    return result ? result->value : result.error().message;
}

} // namespace keepsmith::test
