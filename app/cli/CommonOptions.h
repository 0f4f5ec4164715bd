#pragma once

#include "app/cli/Subcommand.h"
#include "model/project/Project.h"

#include <expected>

// Options that several subcommands share. An error from a parse function is a usage error.

namespace keepsmith::app {

QCommandLineOption makeThemeOption();
QCommandLineOption makeLevelOption();

// Returns the value of --size, or defaultLevelSize if it is not set.
Result<QSize> parseSizeOption(const QCommandLineParser &parser);
// Returns the value of `option`, which must be an integer from `minimum` to `maximum`.
Result<qint64> parseIntegerOption(const QCommandLineParser &parser, const QString &option,
                                  qint64 minimum, qint64 maximum);
// Returns the value of `option`, from `minimum` to `maximum`, or `defaultValue` if it is not set.
Result<qint64> parseOptionalInteger(const QCommandLineParser &parser, const QString &option,
                                    qint64 minimum, qint64 maximum, qint64 defaultValue);
// Returns an empty project with the theme of --theme, or else the first built-in theme.
Result<Project> makeBlankProject(const QCommandLineParser &parser, QSize size);

// Reads a project or a map, and prints a warning for each non-fatal problem. Set `readsRawMap` if
// the input is only converted to a map or an image, for which a map's rooms need not be restored.
Result<Project> readInput(const QString &path, Progress &progress, bool readsRawMap = false);

// A project, and the level in it that a subcommand operates on.
struct InputLevel {
    Project project;
    LevelId levelId;
};

// The error is the result that the subcommand returns, including its exit code.
using InputLevelResult = std::expected<InputLevel, CommandResult>;

// Selects the level that --level names, or else the first. An unknown name is a usage error.
InputLevelResult selectLevel(const QCommandLineParser &parser, Project project);
// Reads `path` with readInput(), then selects its level with selectLevel().
InputLevelResult readInputLevel(const QCommandLineParser &parser, const QString &path,
                                Progress &progress, bool readsRawMap = false);

} // namespace keepsmith::app
