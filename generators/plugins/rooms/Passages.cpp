#include "generators/plugins/rooms/Passages.h"

#include "generators/api/Building.h"
#include "model/pathfinding/CorridorRouting.h"

#include <boost/geometry/algorithms/disjoint.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include <set>

namespace keepsmith::generators::rooms {

namespace {

namespace geometry = boost::geometry;
using Box = geometry::model::box<geometry::model::point<int, 2, geometry::cs::cartesian>>;
using Entry = std::pair<Box, std::size_t>;

Box toBox(QRect area)
{
    return {{area.left(), area.top()}, {area.right(), area.bottom()}};
}

} // namespace

void addPassages(Level &level, const std::vector<RoomCandidate> &candidates, RunId run)
{
    std::vector<Entry> entries;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (!candidates[i].isMain)
            entries.emplace_back(toBox(candidates[i].floor), i);
    }
    const geometry::index::rtree<Entry, geometry::index::linear<16>> tree(entries);

    // Sorted, so that room ids do not depend on the R-tree's structure.
    std::set<std::size_t> crossedIndexes;
    for (const Corridor *corridor : level.corridors.getAll()) {
        std::vector<Entry> nearbyEntries;
        for (const QRect part : corridor->getFootprint())
            tree.query(geometry::index::intersects(toBox(part)), std::back_inserter(nearbyEntries));
        for (const auto &[box, i] : nearbyEntries) {
            if (crossesPassage(*corridor, Room::fromFloorRect(candidates[i].floor)))
                crossedIndexes.insert(i);
        }
    }
    for (const std::size_t i : crossedIndexes)
        addGeneratedRoom(level, candidates[i].floor, RoomRole::Passage, run);
}

} // namespace keepsmith::generators::rooms
