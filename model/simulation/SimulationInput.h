#pragma once

#include "model/autotiling/Scene.h"
#include "model/simulation/Spawner.h"
#include "model/simulation/navigation/NavigationMesh.h"

namespace keepsmith::model::simulation {

// The limits per simulation run, over all waves.
inline constexpr int maxAgents = 200'000;
inline constexpr int maxFactions = 256;

// The level data that a simulation needs, computed once for any number of runs.
struct SimulationInput {
    struct SpawnSource {
        Spawner spawner;
        QList<QPoint> cells; // The cells in which agents spawn. Empty if they cannot spawn.
    };

    struct Player {
        ObjectId id;
        Vector2 position;
    };

    Grid<Footing> footing; // Treats locked doors as solid.
    NavigationMesh::Portals portals;
    std::shared_ptr<const NavigationMesh> navigationMesh;
    QList<SpawnSource> sources; // Sorted by object id.
    QList<Player> players;
    // The first error that prevents a run from starting. A running simulation continues despite it.
    std::optional<Error> error;
};

// Returns the walkable cells of the spawner `object`. If those cannot hold `agentCount` agents,
// adds the nearest other cells of its room. Fails if there are still too few.
Result<QList<QPoint>> findSpawnCells(const Object &object, int agentCount, const Level &level,
                                     const Grid<Footing> &footing);

// Reuses the navigation mesh of `previousInput` if the footing and portals are unchanged.
SimulationInput makeSimulationInput(const Scene &scene, const SimulationInput &previousInput = {});

} // namespace keepsmith::model::simulation
