#include "model/pathfinding/DistanceField.h"

namespace keepsmith::model {

namespace {

// Sentinel values for a cell's slot. Any lower value is a distance.
constexpr int blockedSentinel = INT_MAX;
constexpr int unvisitedSentinel = blockedSentinel - 1;
constexpr int unvisitedPortalSentinel = blockedSentinel - 2;

} // namespace

DistanceField::DistanceField(const Level &level, const Grid<Footing> &footing, QPoint source)
    : m_chunkByKey(getChunkRange(getBoundingRect(footing.getChunkRects())))
{
    for (const QRect area : footing.getChunkRects()) {
        Chunk &chunk = *m_chunks.emplace_back(std::make_unique<Chunk>());
        m_chunkByKey[getChunkKey(area.topLeft())] = &chunk;
        std::ranges::transform(footing.read(area).getValues(), chunk.begin(), [](Footing value) {
            return value == Footing::Walkable ? unvisitedSentinel : blockedSentinel;
        });
    }
    std::multimap<std::pair<int, int>, QPoint> portalTargets;
    for (const auto &[portalCell, linkedCell] : findPortalCellPairs(level, footing)) {
        portalTargets.insert({{portalCell.x(), portalCell.y()}, linkedCell});
        *findDistanceSlot(portalCell) = unvisitedPortalSentinel;
    }

    // Passing through a portal adds no distance.
    const auto visitCell = [&](const auto &self, QPoint cell, int distance) -> void {
        int *slot = findDistanceSlot(cell);
        if (!slot || (*slot != unvisitedSentinel && *slot != unvisitedPortalSentinel))
            return;
        m_reachedCells.push_back(cell);
        if (std::exchange(*slot, distance) != unvisitedPortalSentinel)
            return;
        for (auto [it, end] = portalTargets.equal_range({cell.x(), cell.y()}); it != end; ++it) {
            if (!getDistance(it->second))
                m_portalSources[{it->second.x(), it->second.y()}] = cell;
            self(self, it->second, distance);
        }
    };
    visitCell(visitCell, source, 0);
    for (std::size_t queueIndex = 0; queueIndex < m_reachedCells.size();) {
        const QPoint cell = m_reachedCells[queueIndex++];
        const int distance = *findDistanceSlot(cell) + 1;
        for (const QPoint offset : sideOffsets)
            visitCell(visitCell, cell + offset, distance);
    }
}

std::optional<int> DistanceField::getDistance(QPoint cell) const
{
    const int *slot = findDistanceSlot(cell);
    return slot && *slot < unvisitedPortalSentinel ? std::optional(*slot) : std::nullopt;
}

QList<QPoint> DistanceField::findPathTo(QPoint target) const
{
    QList<QPoint> path{target};
    QPoint direction = sideOffsets.front();
    for (QPoint cell = target; cell != m_reachedCells.front(); path.prepend(cell)) {
        if (const auto source = m_portalSources.find({cell.x(), cell.y()});
            source != m_portalSources.end()) {
            cell = source->second;
            continue;
        }
        // Keeping the direction where possible gives long straight segments.
        const auto reducesDistance = [&](QPoint offset) {
            return getDistance(cell + offset) == *getDistance(cell) - 1;
        };
        if (!reducesDistance(direction))
            direction = *std::ranges::find_if(sideOffsets, reducesDistance);
        cell += direction;
    }
    return path;
}

int *DistanceField::findDistanceSlot(QPoint cell) const
{
    const QPoint key = getChunkKey(cell);
    const QRect keys = m_chunkByKey.getArea();
    if (key.x() < keys.left() || key.x() > keys.right() || key.y() < keys.top()
        || key.y() > keys.bottom() || !m_chunkByKey[key])
        return nullptr;
    const QPoint localCell = cell - key * chunkSize;
    return &(*m_chunkByKey[key])[localCell.y() * chunkSize + localCell.x()];
}

std::optional<QPoint> findCellOfObjectType(const QString &type, const Level &level,
                                           const Grid<Footing> &footing)
{
    const Object *object = level.findObject(type);
    return object ? findWalkableCell(footing, *object) : std::nullopt;
}

std::vector<std::pair<QPoint, QPoint>> findPortalCellPairs(const Level &level,
                                                           const Grid<Footing> &footing)
{
    std::vector<std::pair<QPoint, QPoint>> pairs;
    for (const Object *portal : level.objects.getAll()) {
        const Object *linkedPortal = portal->linkedPortal.level == level.id
                                         ? level.objects.find(portal->linkedPortal.object)
                                         : nullptr;
        if (!linkedPortal || linkedPortal->linkedPortal != ObjectReference{level.id, portal->id})
            continue;
        const auto portalCell = findWalkableCell(footing, *portal);
        const auto linkedCell = findWalkableCell(footing, *linkedPortal);
        if (portalCell && linkedCell)
            pairs.emplace_back(*portalCell, *linkedCell);
    }
    return pairs;
}

} // namespace keepsmith::model
