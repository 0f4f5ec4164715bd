#pragma once

#include "app/cli/Subcommand.h"

namespace keepsmith::app {

// Sets the application's name, version, logging rules and translations.
void setUpApplication();

// Creates an application without windows, runs the subcommand that `argv` names, and returns its
// exit code. `makeSubcommands` is called after the translations are installed.
int runCommand(int argc, char **argv, QList<Subcommand> (*makeSubcommands)());

} // namespace keepsmith::app
