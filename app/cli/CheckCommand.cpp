#include "app/cli/CommonOptions.h"
#include "app/cli/Subcommand.h"
#include "editor/files/ProjectIo.h"
#include "model/base/Tr.h"
#include "model/io/Json.h"
#include "model/validation/ProjectChecks.h"

namespace keepsmith::app {

namespace {

CommandResult runCheckCommand(const QCommandLineParser &parser, Progress &progress)
{
    const Result<Project> project = readInput(parser.positionalArguments().first(), progress);
    if (!project)
        return project.error();
    QList<Scene> scenes;
    for (const Level &level : project->levels)
        scenes.append(Scene(*project, level, &progress));
    const QList<Problem> problems = findProblems(*project, scenes, progress);
    const bool hasPassed = std::ranges::all_of(problems, &Problem::isWarning);

    const auto getLevelName = [&](const Problem &problem) {
        return project->findLevel(problem.level)->name;
    };
    if (parser.isSet("json")) {
        const QJsonArray problemArray = toJsonArray(problems, [&](const Problem &problem) {
            QJsonObject json{{"kind", problemKindNames.getName(problem.kind)},
                             {"severity", problem.isWarning() ? "warning" : "error"},
                             {"level", getLevelName(problem)},
                             {"x", problem.cell.x()},
                             {"y", problem.cell.y()},
                             {"message", problem.message}};
            if (!problem.path.isEmpty())
                json["path"] = toJsonArray(
                    problem.path, [](QPoint cell) { return QJsonArray{cell.x(), cell.y()}; });
            return json;
        });
        printJson({{"ok", hasPassed}, {"problems", problemArray}});
    } else {
        for (const Problem &problem : problems) {
            const QString lineFormat = problem.isWarning() ? Tr::tr("%1, cell %2, %3: warning: %4")
                                                           : Tr::tr("%1, cell %2, %3: %4");
            printResult(lineFormat.arg(getLevelName(problem), QString::number(problem.cell.x()),
                                       QString::number(problem.cell.y()), problem.message));
        }
        if (problems.isEmpty())
            printResult(Tr::tr("No problems."));
    }
    return hasPassed ? CommandResult::Success : CommandResult::Failure;
}

} // namespace

Subcommand makeCheckCommand()
{
    return {"check",
            Tr::tr("Finds unreachable places and other problems in a project."),
            {"FILE"},
            {{"json", Tr::tr("Prints the problems as JSON.")}},
            runCheckCommand};
}

} // namespace keepsmith::app
