#pragma once

#include "app/cli/Subcommand.h"
#include "editor/files/ProjectIo.h"

// The options that control the output of subcommands. An error from a parse function is a usage
// error.

namespace keepsmith::app {

QCommandLineOption makeOutputOption();
// Returns `commandOptions` followed by the map export options.
QList<QCommandLineOption> appendExportOptions(const QList<QCommandLineOption> &commandOptions);

// Returns the target for writing to `path`. `inputPath` is the file that is read, or empty. A map
// that overwrites its input keeps its links.
Result<editor::ExportTarget> parseExportTarget(const QCommandLineParser &parser,
                                               const QString &path, const QString &inputPath);
// Calls parseExportTarget() with the path of -o, which is required.
Result<editor::ExportTarget> parseOutputOption(const QCommandLineParser &parser,
                                               const QString &inputPath = {});

// Writes all levels if `target` is a project or a world, and only `level` if it is a map or an
// image.
CommandResult writeOutput(const Project &project, LevelId level, const editor::ExportTarget &target,
                          Progress &progress);

} // namespace keepsmith::app
