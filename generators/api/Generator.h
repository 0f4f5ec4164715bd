#pragma once

#include "generators/api/Timeline.h"
#include "model/base/Hash.h" // Provides mixHash() and hashCell() to plugins.
#include "model/base/Progress.h"
#include "model/progression/LevelContext.h"

#include <QtPlugin>

#include <functional>

// Defines KEEPSMITH_GENERATOR_IID. Keepsmith's CMake package sets the condition for every plugin.
#ifdef KEEPSMITH_USE_PLUGIN_IID
#include "generators/api/PluginIid.h"
#endif

namespace keepsmith {

// The API version. A generator whose metadata states a different "api" value is not loaded.
inline constexpr int generatorApiVersion = 1;

class RegionPartition;

// Information for the user about a successful run.
struct GeneratorReport {
    // The reduced values by parameter id; see limitCount().
    QMap<QString, int> reducedCounts;
    QStringList notes; // Translated sentences.
};

// The input of one generator run.
struct Request {
    QJsonObject parameters; // A valid value for every parameter in the metadata.
    quint32 seed = 0;       // The only permitted source of randomness.
    Level kept;             // The content to preserve. The result is a copy of it with additions.
    RunId run;              // The origin that every new entity must have.
    Theme theme;            // The theme of `kept`.

    // The area for new content, in cells. If it is nullopt, the level takes whatever size the
    // content needs.
    std::optional<QRect> region;
    // If false, `region` is the whole level, and content that does not fit is an error. If true,
    // `region` is a selection, which the generator fills with as much as fits.
    bool isPartial = false;

    Timeline *timeline = nullptr; // Receives the stages; null if they are not recorded.

    // The ids of the parameters that the user set, rather than a default, preset or earlier run.
    QStringList explicitParameters;
    GeneratorReport *report = nullptr; // Receives notes for the user; may be null.
    LevelContext context;              // The keys and entrance that other levels contribute.
    // Computes the partition on first use. Generators call getPartition() instead.
    std::function<const RegionPartition *()> partitionProvider;

    // Returns the partition that determines where new floor may go without bypassing a lock, or
    // null if `kept` has no locked door or is too large to partition.
    const RegionPartition *getPartition() const
    {
        return partitionProvider ? partitionProvider() : nullptr;
    }
};

// The interface of a generator plugin: a pure function from a request to a level.
class Generator {
public:
    virtual ~Generator() = default;
    // Returns `request.kept` with the generated content added, or an error that tells the user
    // which values would work. Returns Progress::cancellation() when `progress` is canceled.
    //
    // It is called concurrently from arbitrary threads, and must return the same level for the same
    // request on every platform; see Random.
    virtual Result<Level> generate(const Request &request, Progress &progress) const = 0;
};

} // namespace keepsmith

Q_DECLARE_INTERFACE(keepsmith::Generator, "org.keepsmith.Generator")
