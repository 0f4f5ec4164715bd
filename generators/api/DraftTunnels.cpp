#include "generators/api/Building.h"
#include "generators/api/Draft.h"
#include "generators/api/RegionPartition.h"
#include "model/pathfinding/ConnectedComponents.h"
#include "model/pathfinding/DistanceField.h"

#include <boost/pending/disjoint_sets.hpp>

namespace keepsmith {

namespace {

// Adds portals between the unconnected parts of each region that portals had connected before.
void linkDisjointFloor(Level &level, const Grid<Footing> &footing, const RegionPartition &partition,
                       RunId run)
{
    const ConnectedComponents components(footing);
    const auto getComponentIndex = [&](QPoint cell) {
        return components.findComponent(cell) - components.getAll().data();
    };
    boost::disjoint_sets_with_storage<> connectedSets(components.getAll().size());
    for (const auto &[sourceCell, targetCell] : findPortalCellPairs(level, footing))
        connectedSets.union_set(getComponentIndex(sourceCell), getComponentIndex(targetCell));
    const auto addPortalNear = [&](QPoint origin) {
        const auto isVacant = [&](QPoint cell) {
            return components.findComponent(cell) == components.findComponent(origin)
                   && level.objects.findIntersecting(makeCellRect(cell)).empty();
        };
        return addGeneratedObject(
            level, ObjectType::portal,
            makeCellRect(findNearestCell(origin, 32, isVacant).value_or(origin)), run);
    };
    std::map<int, QPoint> previousCellByRegion;
    for (const ConnectedComponents::Component &component : components.getAll()) {
        const int region = partition.getRegion(component.firstCell);
        if (!partition.spansPortals(region))
            continue;
        QPoint &storedCell =
            previousCellByRegion.try_emplace(region, component.firstCell).first->second;
        const QPoint previousCell = std::exchange(storedCell, component.firstCell);
        if (connectedSets.find_set(getComponentIndex(previousCell))
            == connectedSets.find_set(getComponentIndex(component.firstCell)))
            continue;
        connectedSets.union_set(getComponentIndex(previousCell),
                                getComponentIndex(component.firstCell));
        const ObjectId portal = addPortalNear(previousCell);
        linkGeneratedPortals(level, portal, addPortalNear(component.firstCell));
    }
}

} // namespace

// Connects floor components with a multi-source breadth-first search through the unpainted cells.
// Where the frontiers of two unconnected components meet, it carves the path back to each. The
// shortest tunnels are therefore carved first, and each cell is visited once.
class Draft::TunnelCarver {
public:
    TunnelCarver(Draft &draft, Material material, int width)
        : m_draft(draft)
        , m_material(material)
        , m_width(width)
    {
    }

    // Carves tunnels inside `bounds`. If `canBreach` is true, they may add doors to rooms and
    // remove generated trees. Returns whether all floor of each region is connected afterward.
    bool carveWithin(QRect bounds, bool canBreach)
    {
        const Grid<Footing> footing = m_draft.computeFootingBetweenGates();
        const ConnectedComponents components(footing);
        std::set<int> partitionRegions;
        for (const ConnectedComponents::Component &component : components.getAll())
            partitionRegions.insert(m_draft.getRegion(component.firstCell));
        const std::size_t targetCount = partitionRegions.size();
        std::size_t componentCount = components.getAll().size();
        if (componentCount <= targetCount)
            return true;
        m_bounds = bounds;
        m_canBreach = canBreach;
        m_componentLabels = components.labelCells(m_draft.m_keptCells.getArea());
        m_parentDirections = Patch<quint8>(m_componentLabels.getArea());
        boost::disjoint_sets_with_storage<> connectedSets(componentCount + 1);
        const auto mergeComponents = [&](QPoint firstCell, QPoint secondCell) {
            const auto firstSet = connectedSets.find_set(m_componentLabels[firstCell]);
            const auto secondSet = connectedSets.find_set(m_componentLabels[secondCell]);
            if (firstSet != secondSet) {
                connectedSets.link(firstSet, secondSet);
                --componentCount;
            }
            return firstSet != secondSet;
        };
        // Portals connect components, except isolated ones, which would lead into a single enclosed
        // cell.
        for (const auto &[sourceCell, targetCell] : findPortalCellPairs(m_draft.m_level, footing)) {
            if (!isIsolatedPortal(sourceCell) && !isIsolatedPortal(targetCell)
                && m_draft.getRegion(sourceCell) == m_draft.getRegion(targetCell))
                mergeComponents(sourceCell, targetCell);
        }

        std::vector<QPoint> queue;
        forEachCell(expandRect(bounds, 1), [&](QPoint cell) {
            if (m_componentLabels[cell] != 0)
                queue.push_back(cell);
        });
        for (std::size_t index = 0; index < queue.size() && componentCount > targetCount; ++index) {
            const QPoint cell = queue[index];
            for (int side = 0; side < 4; ++side) {
                const QPoint neighbor = cell + sideOffsets[side];
                if (m_componentLabels[neighbor] == m_componentLabels[cell]
                    || (isRing(cell) && isRing(neighbor)))
                    continue;
                if (m_componentLabels[neighbor] == 0 && canCarve(neighbor)) {
                    m_componentLabels[neighbor] = m_componentLabels[cell];
                    m_parentDirections[neighbor] = quint8(1 + (side ^ 2));
                    queue.push_back(neighbor);
                } else if (m_componentLabels[neighbor] != 0 && mergeComponents(cell, neighbor)) {
                    carvePathToSource(cell);
                    carvePathToSource(neighbor);
                }
            }
        }
        return componentCount <= targetCount;
    }

private:
    // Returns whether `portalCell` holds a kept, linked portal that had no floor before this run.
    bool isIsolatedPortal(QPoint portalCell) const
    {
        return std::ranges::any_of(
            m_draft.m_level.objects.findIntersecting(makeCellRect(portalCell)),
            [&](const Object *object) {
                return object->linkedPortal.object && object->origin != m_draft.m_run
                       && m_draft.m_keptCells[portalCell] == KeptCell::NeedsFloor;
            });
    }

    bool isRing(QPoint cell) const { return m_draft.m_keptCells[cell] == KeptCell::Ring; }
    bool canPaint(QPoint cell) const
    {
        return m_bounds.contains(cell) && m_draft.m_keptCells[cell] <= KeptCell::NeedsFloor;
    }
    bool canCarve(QPoint cell) const
    {
        return canPaint(cell)
               || (m_canBreach && m_draft.m_keptCells[cell] >= KeptCell::Tree
                   && m_bounds.contains(cell));
    }

    void carvePathToSource(QPoint cell)
    {
        while (const int parentDirection = std::exchange(m_parentDirections[cell], 0)) {
            if (isRing(cell)) {
                addGeneratedDoor(m_draft.m_level, makeCellRect(cell), {}, m_draft.m_run);
                m_draft.m_keptCells[cell] = KeptCell::Floor;
            } else if (m_draft.m_keptCells[cell] == KeptCell::Tree) {
                removeTree(cell);
            } else {
                m_draft.m_paintedCells[cell] = m_material;
                widenTunnel(cell);
            }
            cell += sideOffsets[parentDirection - 1];
        }
    }

    void removeTree(QPoint cell)
    {
        Level &level = m_draft.m_level;
        const LayerId plantLayer = level.getLayer(LayerKind::Plants).id;
        for (GeneratorRun &run : level.runs)
            run.cells[plantLayer].set(cell, {});
        m_draft.m_keptCells[cell] = KeptCell::Floor;
    }

    // Widens the tunnel along the row and column of `center`, so that every new cell is connected
    // to it.
    void widenTunnel(QPoint center)
    {
        for (const QPoint offset : sideOffsets) {
            const int radius = offset.x() + offset.y() > 0 ? m_width / 2 : (m_width - 1) / 2;
            for (int i = 1; i <= radius && canPaint(center + offset * i); ++i) {
                if (!m_draft.isWalkable(center + offset * i))
                    m_draft.m_paintedCells[center + offset * i] = m_material;
            }
        }
    }

    Draft &m_draft;
    Material m_material;
    int m_width;
    QRect m_bounds;
    bool m_canBreach = false;
    Patch<int> m_componentLabels; // The component that reached each cell first; 0 if none.
    // The index in sideOffsets of the step toward the component, plus 1; 0 if there is none.
    Patch<quint8> m_parentDirections;
};

void Draft::fillPockets(qint64 minCellCount, Material filler)
{
    const ConnectedComponents components(computeFootingBetweenGates());
    const auto &componentList = components.getAll();
    if (componentList.size() <= 1)
        return;
    const Patch<int> labels = components.labelCells(m_keptCells.getArea());
    std::vector<bool> isRetained{true};
    for (const ConnectedComponents::Component &component : componentList)
        isRetained.push_back(component.cellCount >= minCellCount);
    isRetained[std::ranges::max_element(componentList, {},
                                        &ConnectedComponents::Component::cellCount)
               - componentList.begin() + 1] = true;
    forEachCell(labels.getArea(), [&](QPoint cell) {
        if (m_keptCells[cell] != KeptCell::None)
            isRetained[labels[cell]] = true;
    });
    forEachCell(m_field, [&](QPoint cell) {
        if (!isRetained[labels[cell]])
            m_paintedCells[cell] = filler;
    });
}

void Draft::joinUp(Material material, int width, Material filler)
{
    survey();
    forEachCell(m_field, [&](QPoint cell) {
        if (m_keptCells[cell] == KeptCell::NeedsFloor && !isWalkable(cell))
            m_paintedCells[cell] = material;
    });
    // Each attempt is a fallback for the previous one: tunnels in the field only, then also new
    // doors and removed trees, then also tunnels outside the field.
    TunnelCarver carver(*this, material, width);
    if (carver.carveWithin(m_field, false) || carver.carveWithin(m_field, true)
        || carver.carveWithin(expandRect(m_keptCells.getArea(), -2), true))
        return;
    fillPockets(std::numeric_limits<qint64>::max(), filler);
    if (m_partition)
        linkDisjointFloor(m_level, computeFootingBetweenGates(), *m_partition, m_run);
}

} // namespace keepsmith
