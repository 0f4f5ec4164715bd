#pragma once

#include "model/simulation/SimulationInput.h"

namespace keepsmith::model::simulation {

inline constexpr int maxRunCount = 10'000;

// The combat outcomes of a level, aggregated over many seeds.
struct BalanceResult {
    struct FactionResult {
        QString name;
        QColor color;
        int winCount = 0; // Runs in which it survived in a component that was contested.
        double meanSurvivorCount = 0; // The mean over all runs.
    };

    QList<FactionResult> factions;
    int runCount = 0;
    int undecidedCount = 0; // Runs that no faction won.
};

// Simulates `runCount` consecutive seeds in parallel. Each run ends after `durationSeconds` of
// simulated time, or when no enemies can reach each other.
Result<BalanceResult> analyzeBalance(const SimulationInput &input, quint32 firstSeed, int runCount,
                                     int durationSeconds, Progress &progress);

} // namespace keepsmith::model::simulation
