#pragma once

#include "app/cli/Subcommand.h"

namespace keepsmith::app {

// Returns true if `firstArgument` selects the command line rather than the editor. Can be called
// before a QCoreApplication exists.
bool isCommandLineInvocation(const QString &firstArgument);

// Returns the exit code: 0 for success, 1 for a failure or a failed check, 2 for a usage error.
int runCommandLine(const QList<Subcommand> &subcommands, const QStringList &arguments);

} // namespace keepsmith::app
