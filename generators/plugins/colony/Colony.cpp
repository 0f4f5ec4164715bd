#include "generators/plugins/colony/Colony.h"

namespace keepsmith::generators::colony {

Colony::Colony(QList<Species> species, const Patch<quint8> &isFertile, Random &random)
    : m_species(std::move(species))
    , m_cells(isFertile)
    , m_populations(m_species.size())
    , m_schedule(std::ranges::max(m_species, {}, &Species::maxPeriod).maxPeriod + 1)
    , m_random(random)
{
}

void Colony::addPlant(QPoint cell, int speciesIndex)
{
    m_cells[cell] = quint8(firstSpecies + speciesIndex);
    spawnPlant(cell, speciesIndex);
}

void Colony::addPaintedPlant(QPoint cell, int speciesIndex)
{
    m_cells[cell] = painted;
    spawnPlant(cell, speciesIndex);
}

void Colony::advanceTick()
{
    std::vector<Plant> &duePlants = m_schedule[++m_tick % m_schedule.size()];
    m_random.shuffle(duePlants);
    for (const Plant &plant : duePlants) {
        if (plant.age <= plant.lifespan) {
            spreadSeeds(plant);
            schedulePlant(plant);
        } else if (m_cells[plant.cell] != painted) {
            m_cells[plant.cell] = free;
            --m_populations[plant.speciesIndex];
        }
    }
    duePlants.clear();
}

std::optional<int> Colony::getSpeciesAt(QPoint cell) const
{
    return m_cells[cell] >= firstSpecies ? std::optional(m_cells[cell] - firstSpecies)
                                         : std::nullopt;
}

void Colony::spawnPlant(QPoint cell, int speciesIndex)
{
    const Species &species = m_species.at(speciesIndex);
    const int period = m_random.between(species.minPeriod, species.maxPeriod);
    const int periodCount = m_random.between(species.minLifespan, species.maxLifespan);
    schedulePlant({cell, speciesIndex, period,
                   period * periodCount + m_random.between(0, species.maxExtraLifespan)});
    ++m_populations[speciesIndex];
}

void Colony::schedulePlant(Plant plant)
{
    const int delayTicks = std::min(plant.period, plant.lifespan + 1 - plant.age);
    plant.age += delayTicks;
    m_schedule[(m_tick + delayTicks) % m_schedule.size()].push_back(plant);
}

void Colony::spreadSeeds(const Plant &plant)
{
    const GrowthPattern growthPattern = m_species.at(plant.speciesIndex).growthPattern;
    QVarLengthArray<QPoint, 8> freeOffsets;
    QVarLengthArray<QPoint, 8> preferredOffsets;
    for (int direction = 0; direction < 8; ++direction) {
        const QPoint offset = direction < 4 ? sideOffsets[direction] : cornerOffsets[direction - 4];
        if (!isFree(plant.cell + offset))
            continue;
        freeOffsets.append(offset);
        if ((growthPattern == GrowthPattern::StraightFirst && direction < 4)
            || (growthPattern == GrowthPattern::Outward && m_cells[plant.cell - offset] >= painted))
            preferredOffsets.append(offset);
    }
    if (const auto &offsets = preferredOffsets.isEmpty() ? freeOffsets : preferredOffsets;
        !offsets.isEmpty())
        this->addPlant(plant.cell + offsets[m_random.between(0, int(offsets.size()) - 1)],
                       plant.speciesIndex);
}

} // namespace keepsmith::generators::colony
