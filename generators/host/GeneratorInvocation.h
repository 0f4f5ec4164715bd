#pragma once

#include "generators/api/Timeline.h"
#include "generators/host/GeneratorRegistry.h"
#include "model/base/Progress.h"
#include "model/progression/LevelContext.h"
#include "model/project/Project.h"

namespace keepsmith::generators {

// The user's arguments for one run of a generator.
struct GeneratorInvocation {
    GeneratorInfo generator;
    QJsonObject parameters; // Omitted values come from getLastParameters().
    quint32 seed = 0;
    std::optional<QSize> size;      // The level's size in cells; nullopt fits it to the content.
    std::optional<QRect> selection; // If set, only this area is regenerated.
    Timeline *timeline = nullptr;
    QStringList explicitParameters; // See Request::explicitParameters.
    QStringList *notes = nullptr;   // Receives translated sentences about reduced counts.
    LevelContext context;
};

// Returns `kept` with the generator's output added and the run recorded. `previous` is the level
// before the removal that produced `kept`; the result preserves its progression.
Result<Level> runGenerator(const GeneratorInvocation &invocation, const Project &project,
                           const Level &previous, const Level &kept, Progress &progress);

// Returns a value for every parameter: that of the generator's last run in `level` if it is still
// valid, and otherwise the default.
QJsonObject getLastParameters(const Level &level, const GeneratorInfo &generator);

// Returns a random seed of at most five digits, so that it is easy to read and type.
quint32 makeRandomSeed();

} // namespace keepsmith::generators
