#include "app/cli/CommandLine.h"

#include "model/base/OutOfMemory.h"
#include "model/base/Tr.h"
#include "model/io/Json.h"

#include <QTextStream>

#include <atomic>
#include <cerrno>
#include <condition_variable>
#include <cstdio>
#include <system_error>
#include <thread>

namespace keepsmith::app {

namespace {

// The errno of the last failed write to standard output, or 0.
std::atomic<int> standardOutputError = 0;

QString formatOverview(const QList<Subcommand> &subcommands)
{
    QStringList lines{Tr::tr("Usage: keepsmith [FILE...]      open the editor"),
                      Tr::tr("       keepsmith COMMAND ...    work without a window"),
                      {},
                      Tr::tr("Commands:")};
    for (const Subcommand &command : subcommands)
        lines.append("  " + command.name.leftJustified(12) + command.summary);
    return lines.join('\n') + "\n\n"
           + Tr::tr("“keepsmith COMMAND --help” lists a command's options.");
}

// Runs `command` and prints its progress once per second, so a shorter run prints none.
CommandResult runWithProgress(const Subcommand &command, const QCommandLineParser &parser)
{
    Progress progress;
    const auto reportProgress = [&](const std::stop_token &stopToken) -> Status {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any stopCondition;
        const auto isStopped = [&] { return stopToken.stop_requested(); };
        QString previousLine;
        while (!stopCondition.wait_for(lock, stopToken, std::chrono::seconds(1), isStopped)) {
            const int percent = progress.getPercent();
            const QString line =
                progress.getStageName()
                + (percent < 0 ? QString("…") : QStringLiteral(" %1%").arg(percent));
            if (!progress.getStageName().isEmpty() && std::exchange(previousLine, line) != line)
                printNote(line);
        }
        return {};
    };
    // If the reporter runs out of memory, only the progress lines are lost.
    const std::jthread reporter([&](const std::stop_token &stopToken) {
        std::ignore = catchOutOfMemory([&] { return reportProgress(stopToken); });
    });
    const Result<CommandResult> result =
        catchOutOfMemory([&] { return command.run(parser, progress); });
    if (result)
        return *result;
    return Error{
        Tr::tr("There is not enough memory for “%1”.").arg(parser.positionalArguments().join(' '))};
}

CommandResult runSubcommand(const Subcommand &command, const QStringList &arguments)
{
    const QString usage =
        QStringList{"keepsmith", command.name, command.arguments.join(' ')}.join(' ').trimmed();
    const QString hint = Tr::tr("See “keepsmith %1 --help”.").arg(command.name);
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, Tr::tr("Shows this help.")});
    if (!parser.parse(arguments))
        return {CommandResult::UsageError, parser.errorText() + ' ' + hint};
    if (parser.isSet("help")) {
        printResult(Tr::tr("Usage: %1 [options]").arg(usage) + '\n'
                    + parser.helpText().section('\n', 1).trimmed());
        return {};
    }
    const auto optionalCount = std::ranges::count_if(
        command.arguments, [](const QString &name) { return name.startsWith('['); });
    const qsizetype argumentCount = parser.positionalArguments().size();
    if (argumentCount > command.arguments.size()
        || argumentCount < command.arguments.size() - optionalCount)
        return {CommandResult::UsageError, Tr::tr("Usage: %1 [options]").arg(usage) + ". " + hint};
    return runWithProgress(command, parser);
}

CommandResult dispatchCommand(const QList<Subcommand> &subcommands, const QStringList &arguments)
{
    const QString commandName = arguments.value(1, "help");
    if (commandName == "--help" || commandName == "-h" || commandName == "help") {
        printResult(formatOverview(subcommands));
        return {};
    }
    if (commandName == "--version") {
        printResult("keepsmith " KEEPSMITH_VERSION);
        return {};
    }
    if (const auto it = std::ranges::find(subcommands, commandName, &Subcommand::name);
        it != subcommands.end())
        return runSubcommand(*it, arguments.mid(1));
    return {CommandResult::UsageError, Tr::tr("There is no command “%1”.").arg(commandName) + "\n\n"
                                           + formatOverview(subcommands)};
}

} // namespace

bool isCommandLineInvocation(const QString &firstArgument)
{
    // Qt's own options, such as -style, have one dash. A file name has a suffix.
    if (firstArgument.startsWith('-'))
        return firstArgument.startsWith("--") || firstArgument == "-h";
    return !firstArgument.contains('.');
}

int runCommandLine(const QList<Subcommand> &subcommands, const QStringList &arguments)
{
    const CommandResult result = dispatchCommand(subcommands, arguments);
    if (!result.message.isEmpty())
        printNote("keepsmith: " + result.message);
    if (standardOutputError != 0) {
        printNote("keepsmith: "
                  + Tr::tr("Cannot write to standard output: %1")
                        .arg(QString::fromLocal8Bit(
                            std::generic_category().message(standardOutputError))));
        return CommandResult::Failure;
    }
    return result.code;
}

void printResult(const QString &line)
{
    const QByteArray bytes = line.toUtf8() + '\n';
    if (std::fwrite(bytes.constData(), bytes.size(), 1, stdout) != 1 || std::fflush(stdout) != 0)
        standardOutputError = errno;
}

void printNote(const QString &line)
{
    QTextStream(stderr) << line << '\n';
}

void printJson(const QJsonObject &json)
{
    printResult(QString::fromUtf8(formatReadableJson(json)).trimmed());
}

void printWarning(const QString &message)
{
    printNote(Tr::tr("Warning: %1").arg(message));
}

} // namespace keepsmith::app
