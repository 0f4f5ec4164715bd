#pragma once

#include "generators/api/Generator.h"
#include "generators/api/RegionPartition.h"
#include "model/progression/Progression.h"

#include <mutex>

namespace keepsmith::generators {

// Enforces that a generator run preserves a level's progression: every kept room, every kept
// gameplay object and the exit stay reachable and still require their keys, and no new floor
// connects the two sides of a gate.
class ProgressionGuard {
public:
    // `previous` is the level before the removal of generated content, and `kept` is after it.
    ProgressionGuard(Level previous, Level kept, Theme theme, LevelContext context);

    // Returns the partition, or null if no locked door is kept or the level is too large. It is
    // computed on first use, since most furnishing generators do not need it.
    const RegionPartition *getPartition();

    // Returns `generated`, repaired if necessary. If a repair is impossible, returns an error that
    // describes the violation.
    Result<Level> verifyOrRepair(Level generated, const Request &request);

private:
    const Progression &getPreviousProgression();
    Status moveEndpointsAndVerify(Level &generated, const Request &request);
    bool isEveryTargetReachable(const Progression &current) const;
    Status verifyTargets(const Progression &current);
    Status verifyGates(const Progression &current);

    Level m_previous;
    Level m_kept;
    Theme m_theme;
    LevelContext m_context;
    std::vector<LockedCell> m_keptLockedCells;
    std::optional<Progression> m_previousProgression; // Computed on first use.
    std::once_flag m_partitionFlag;
    std::optional<RegionPartition> m_partition;
};

} // namespace keepsmith::generators
