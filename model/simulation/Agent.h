#pragma once

#include "model/simulation/Goal.h"
#include "model/simulation/navigation/PathPlanner.h"

namespace keepsmith::model::simulation {

// An agent's id is its index in Crowd::agents. Dead agents keep their entries.
inline constexpr int noAgent = -1;

// The movement that an agent's current goal requests.
struct Navigation {
    bool isMoving = false;
    int segmentArea = NavigationMesh::noArea; // The area that `segment` was computed for.
    std::shared_ptr<PathCache> path;          // If null, the agent heads straight for the waypoint.
    PathSegment segment;

    static Navigation makeFollowing(std::shared_ptr<PathCache> path)
    {
        return {.path = std::move(path)};
    }
    static Navigation makeSeeking(Vector2 target)
    {
        return {.isMoving = true, .segment = {.waypoint = target}};
    }
};

struct Agent {
    int id = 0;
    int groupIndex = 0;
    Vector2 position;
    Vector2 velocity; // In cells per second.
    Vector2 facing{0, 1};
    float speed = 0;
    float cornerClearance = 0;     // From 0 to 1; see getSteeringTarget().
    NavigationCell navigationCell; // Cached for the cell at `position`.
    // Increases in each step without progress, and otherwise decreases.
    int blockedStepCount = 0;
    qint16 factionIndex = 0;
    // The agent selects a goal when step % stepsPerDecision equals this.
    qint8 decisionPhase = 0;
    bool isAlive = true;
    Navigation navigation;

    std::unique_ptr<Goal> goal;
    int goalKindIndex = -1; // An index into getGoalKinds(), or -1 while the agent waits.
    int lastElectionId = 0; // The last election in which the agent voted.
    int nextAttackStep = 0;
    std::optional<int> lastArrivalStep;

    int getArea() const { return navigationCell.area; }
    bool isBlocked() const { return blockedStepCount >= stepsPerSecond; }
};

} // namespace keepsmith::model::simulation
