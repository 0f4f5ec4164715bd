#include "model/metrics/LevelMetrics.h"

#include "model/base/Tr.h"
#include "model/pathfinding/ConnectedComponents.h"
#include "model/pathfinding/DistanceField.h"

#include <boost/pending/disjoint_sets.hpp>

#include <map>

namespace keepsmith::model {

namespace {

constexpr int maxDeadEndWidth = maxCorridorWidth;

struct TopologyCounts {
    int loopCount = 0;
    int deadEndCount = 0;
};

TopologyCounts computeRoomTopology(const Level &level)
{
    std::map<RoomId, int> indexByRoom;
    std::vector<int> corridorCounts(2 * level.corridors.size());
    boost::disjoint_sets_with_storage<> sets(corridorCounts.size());
    TopologyCounts counts;
    for (const Corridor *corridor : level.corridors.getAll()) {
        const auto addCorridorEnd = [&](RoomId room) {
            const int roomIndex =
                indexByRoom.try_emplace(room, int(indexByRoom.size())).first->second;
            ++corridorCounts[roomIndex];
            return sets.find_set(roomIndex);
        };
        const auto fromSet = addCorridorEnd(corridor->from.room);
        const auto toSet = addCorridorEnd(corridor->to.room);
        if (fromSet == toSet)
            ++counts.loopCount;
        else
            sets.link(fromSet, toSet);
    }
    counts.deadEndCount = int(std::ranges::count(corridorCounts, 1));
    return counts;
}

// Returns true if `cell` is the first cell in the back row of a recess that opens toward `side` and
// is at least as deep as it is wide.
bool isDeadEndCorner(const Patch<Footing> &footing, QPoint cell, int side)
{
    const QPoint depthDirection = sideOffsets[side];
    const QPoint widthDirection = sideOffsets[(side + 1) % 4];
    const auto isWalkable = [&](int column, int depth) {
        return footing[cell + widthDirection * column + depthDirection * depth]
               == Footing::Walkable;
    };
    if (isWalkable(-1, 0))
        return false;
    int width = 0;
    for (; isWalkable(width, 0); ++width) {
        if (width == maxDeadEndWidth || isWalkable(width, -1))
            return false;
    }
    for (int depth = 1; depth < std::max(width, 2); ++depth) {
        for (int column = -1; column <= width; ++column) {
            if (isWalkable(column, depth) != (column >= 0 && column < width))
                return false;
        }
    }
    return true;
}

// Each loop encloses one hole. By the Euler characteristic, cells - adjacent pairs + 2x2 blocks =
// components - holes.
TopologyCounts computeCellTopology(const Grid<Footing> &footing)
{
    TopologyCounts counts{int(ConnectedComponents(footing).getAll().size())};
    for (const QRect chunk : footing.getChunkRects()) {
        const Patch<Footing> patch = footing.read(expandRect(chunk, maxDeadEndWidth + 1));
        forEachCell(chunk, [&](QPoint cell) {
            const auto isWalkable = [&](int x, int y) {
                return patch[cell + QPoint(x, y)] == Footing::Walkable;
            };
            if (!isWalkable(0, 0))
                return;
            counts.loopCount += isWalkable(1, 0) + isWalkable(0, 1) - 1
                                - (isWalkable(1, 0) && isWalkable(0, 1) && isWalkable(1, 1));
            for (int side = 0; side < 4; ++side)
                counts.deadEndCount += isDeadEndCorner(patch, cell, side);
        });
    }
    return counts;
}

Grid<Footing> computeFootingWithoutPlants(Level level, const Palette &palette,
                                          const Grid<Footing> &footing)
{
    const auto isSolidPlant = [&](const QString &name) {
        const MaterialStyle *style = palette[*level.materials.find(name)];
        return style && style->isSolid && style->layer == LayerKind::Plants;
    };
    if (std::ranges::none_of(level.materials.getCustomNames(), isSolidPlant))
        return footing;
    level.layers.removeIf([](const Layer &layer) { return layer.kind == LayerKind::Plants; });
    return computeLevelFooting(level, palette);
}

std::optional<int> computeStartToExitDistance(const Level &level, const Grid<Footing> &footing)
{
    const std::optional<QPoint> start = findCellOfObjectType(ObjectType::start, level, footing);
    const std::optional<QPoint> exit = findCellOfObjectType(ObjectType::exit, level, footing);
    return start && exit ? DistanceField(level, footing, *start).getDistance(*exit) : std::nullopt;
}

} // namespace

LevelMetrics::LevelMetrics(const Level &level, const Theme &theme)
{
    const Palette palette(theme, level.materials);
    const Grid<Footing> footing = computeLevelFooting(level, palette);
    const TopologyCounts counts =
        level.corridors.isEmpty()
            ? computeCellTopology(computeFootingWithoutPlants(level, palette, footing))
            : computeRoomTopology(level);
    int floorCellCount = 0;
    footing.forEach([&](QPoint, Footing value) { floorCellCount += value == Footing::Walkable; });
    m_values = {int(std::ranges::count_if(level.rooms.getAll(), &Room::isMain)), counts.loopCount,
                counts.deadEndCount, computeStartToExitDistance(level, footing), floorCellCount};
}

QStringList LevelMetrics::formatValues() const
{
    QStringList entries;
    for (const MetricKind metric : allMetrics) {
        if (const std::optional<int> value = (*this)[metric])
            entries.append(getLabel(metric) + ' ' + QString::number(*value));
    }
    return entries;
}

QString LevelMetrics::getLabel(MetricKind metric)
{
    const std::array labels{Tr::tr("Rooms"), Tr::tr("Loops"), Tr::tr("Dead ends"),
                            Tr::tr("Start to exit"), Tr::tr("Floor area")};
    return labels[int(metric)];
}

} // namespace keepsmith::model
