#pragma once

#include "model/base/Progress.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace keepsmith::app {

// The exit code and error message of a subcommand. An Error converts to a Failure.
struct CommandResult {
    enum Code { Success, Failure, UsageError };

    CommandResult(Code code = Success, QString message = {})
        : code(code)
        , message(std::move(message))
    {
    }
    CommandResult(const Error &error) : CommandResult(Failure, error.message) {}

    Code code;
    QString message;
};

inline CommandResult makeUsageError(const Error &error)
{
    return {CommandResult::UsageError, error.message};
}

struct Subcommand {
    QString name;
    QString summary;
    QStringList arguments; // Positional arguments; optional ones are in brackets.
    QList<QCommandLineOption> options;
    CommandResult (*run)(const QCommandLineParser &parser, Progress &progress);
};

Subcommand makeNewCommand();
Subcommand makeGeneratorsCommand();
Subcommand makeGenerateCommand();
Subcommand makeConvertCommand();
Subcommand makeCheckCommand();
Subcommand makeSimulateCommand();
Subcommand makeScriptCommand();
Subcommand makeRecoverCommand();

// Writes `line` to standard output.
void printResult(const QString &line);
// Writes `line` to standard error.
void printNote(const QString &line);
// Writes `json`, indented, to standard output.
void printJson(const QJsonObject &json);
// Writes `message`, prefixed with "Warning:", to standard error.
void printWarning(const QString &message);

} // namespace keepsmith::app
