#pragma once

#include "model/base/Result.h"
#include "model/level/Object.h"

namespace keepsmith::model::simulation {

inline constexpr int maxSpawnerCount = 100'000;

// The parsed properties of a spawner. A monster is a spawner of one agent, without leaders.
struct Spawner {
    ObjectId id;
    bool isSingleAgent = false;
    QString faction;
    QString allies;
    QColor color;
    // Set by the `colour` property, or by a faction named after a color.
    bool hasExplicitColor = false;
    int agentCount = 0; // The number of agents per wave.
    float speed = 0;    // In cells per second.
    bool hasLeaders = false;
    int electionDurationSteps = 0;
    float killChance = 0;
    int waveCount = 0;
    int waveIntervalSteps = 0;
    QList<float> goalScores; // In the order of getGoalKinds().
};

// Parses a spawner or a monster. The error names the invalid property and its valid values.
Result<Spawner> parseSpawner(const Object &object);

// Returns the properties of `spawner` with defaults filled in, each converted to its canonical type
// so that engines can read it.
Properties completeProperties(const Object &spawner);

// Returns true if `name` is a built-in spawner property, which every spawner has implicitly.
bool isSpawnerProperty(const QString &name);

bool spawnsAgents(const Object &object);
QString getFaction(const Object &object);
QString getAllies(const Object &object);
// Returns the `colour` property of `object`, or else a color derived from its faction name.
QColor getSpawnerColor(const Object &object);

// Returns true if the comma-separated list `allies` contains `faction`. Two factions are hostile
// unless a spawner of either lists the other.
bool isListedAlly(const QString &allies, const QString &faction);
// Returns `allies` with `faction` added if `isAlly` is true, or removed otherwise.
QString updateAllyList(const QString &allies, const QString &faction, bool isAlly);

} // namespace keepsmith::model::simulation
