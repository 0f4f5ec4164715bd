#pragma once

#include "generators/host/SeedSearch.h"

#include <QCommandLineParser>

// Parsing of the options of `generate`. An error from any of these functions is a usage error.

namespace keepsmith::app {

// `name` is the id of a generator or a recipe, or the path of a recipe or a script.
Result<generators::Recipe> loadRecipe(const QString &name);
Result<generators::GenerationPlan> parseGenerationPlan(const QCommandLineParser &parser);
Result<generators::SeedSearch> parseSeedSearch(const QCommandLineParser &parser);

} // namespace keepsmith::app
