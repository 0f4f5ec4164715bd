#pragma once

#include "generators/host/GeneratorRegistry.h"
#include "model/level/Level.h"

namespace keepsmith::editor {

bool containsGenerator(const QList<generators::Recipe::Step> &steps, const QString &generatorId);
// Returns true if both lists have the same generators in the same order.
bool haveSameGenerators(const QList<generators::Recipe::Step> &first,
                        const QList<generators::Recipe::Step> &second);

// Returns the steps that generated `level`, with the parameters of their runs: the first layout
// generator, followed by every furnishing generator.
QList<generators::Recipe::Step> findGeneratingSteps(const Level &level,
                                                    const generators::GeneratorRegistry &registry);

// Returns the labels of the generators that have runs in `level` and are not among `steps`. The
// result is empty unless the first step generates a layout.
QStringList findReplaceableGenerators(const Level &level,
                                      const QList<generators::Recipe::Step> &steps,
                                      const generators::GeneratorRegistry &registry);

} // namespace keepsmith::editor
