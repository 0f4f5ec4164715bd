#include "app/cli/CommonOptions.h"
#include "app/cli/OutputOptions.h"
#include "editor/files/ProtectedFiles.h"
#include "editor/scripting/Script.h"
#include "model/base/Tr.h"

namespace keepsmith::app {

namespace {

CommandResult runScriptCommand(const QCommandLineParser &parser, Progress &progress)
{
    Result<editor::ExportTarget> output =
        parseOutputOption(parser, parser.positionalArguments().first());
    if (!output)
        return makeUsageError(output.error());
    const InputLevelResult input =
        readInputLevel(parser, parser.positionalArguments().first(), progress);
    if (!input)
        return input.error();
    const auto &[project, levelId] = *input;
    Result<editor::Script> script =
        editor::Script::readFromFile(parser.positionalArguments().last());
    if (!script)
        return script.error();

    // The input still uses a file that the script removes from the result.
    output->inputPaths += editor::findUsedFiles(project, output->path);
    script->print = printResult;
    script->printNote = printNote;
    const Result<editor::ScriptOutput> scriptOutput =
        editor::runScript(*script, project, levelId, progress);
    if (!scriptOutput)
        return scriptOutput.error();
    const Project &editedProject = scriptOutput->project;
    return writeOutput(editedProject,
                       editedProject.findLevel(levelId) ? levelId : editedProject.levels.first().id,
                       *output, progress);
}

} // namespace

Subcommand makeScriptCommand()
{
    return {"script",
            Tr::tr("Edits a project or a map with JavaScript."),
            {"IN", "SCRIPT.js"},
            appendExportOptions({makeOutputOption(), makeLevelOption()}),
            runScriptCommand};
}

} // namespace keepsmith::app
