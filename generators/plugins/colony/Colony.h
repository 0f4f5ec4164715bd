#pragma once

#include "generators/api/Random.h"
#include "generators/api/Survey.h"

namespace keepsmith::generators::colony {

// Determines which free neighbor cells a plant prefers to seed.
enum class GrowthPattern { Uniform, StraightFirst, Outward };

// The period is the interval between two seeds. Each plant draws its own period and lifespan.
struct Species {
    Material material;
    GrowthPattern growthPattern;
    int minPeriod; // In ticks.
    int maxPeriod;
    int minLifespan; // In periods.
    int maxLifespan;
    int maxExtraLifespan; // In ticks.
};

// A discrete-time simulation of plants that age, seed and die. A species is identified by its index
// in the constructor's list.
class Colony {
public:
    // The outermost cells of `isFertile` must be 0.
    Colony(QList<Species> species, const Patch<quint8> &isFertile, Random &random);

    bool isFree(QPoint cell) const { return m_cells[cell] == free; }
    void addPlant(QPoint cell, int speciesIndex);
    // Adds a plant that the user painted. It seeds like any other, but its cell never becomes free.
    void addPaintedPlant(QPoint cell, int speciesIndex);
    void advanceTick();

    // Returns the species index at `cell`, or nullopt if it is empty or has a painted plant.
    std::optional<int> getSpeciesAt(QPoint cell) const;
    int getPopulation(int speciesIndex) const { return m_populations[speciesIndex]; }

private:
    // The values of m_cells. A generated plant is stored as `firstSpecies` plus its species index.
    enum : quint8 { barren, free, painted, firstSpecies };

    struct Plant {
        QPoint cell;
        int speciesIndex = 0;
        int period = 0;   // In ticks.
        int lifespan = 0; // In ticks.
        int age = 0;      // In ticks, at the plant's next scheduled event.
    };

    void spawnPlant(QPoint cell, int speciesIndex);
    void schedulePlant(Plant plant);
    void spreadSeeds(const Plant &plant);

    QList<Species> m_species;
    Patch<quint8> m_cells;
    std::vector<int> m_populations;
    // A timing wheel: the plants by the tick of their next seed or their death, modulo the size.
    // Nothing changes between those events.
    std::vector<std::vector<Plant>> m_schedule;
    int m_tick = 0;
    Random &m_random;
};

} // namespace keepsmith::generators::colony
