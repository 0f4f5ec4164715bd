#include "generators/plugins/populate/KeyPlacement.h"

#include "generators/api/Building.h"
#include "generators/api/Counts.h"
#include "generators/plugins/populate/RegionGraph.h"
#include "model/base/Tr.h"
#include "model/level/Doorways.h"

#include <queue>

namespace keepsmith::generators::populate {

namespace {

constexpr int unvisitedRank = INT_MAX;

// Returns the region indexes in an order in which a player could visit them. Gates that cannot be
// locked are passed first, so that they seldom lie on the frontier of the visited regions.
std::vector<int> computeVisitOrder(const RegionGraph &graph)
{
    using Entry = std::pair<int, int>; // The distance and the region index.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(0, graph.startRegion);
    std::vector<bool> isVisited(graph.regions.size());
    std::vector<std::pair<const Gate *, int>> blockedCrossings;
    std::set<QString> heldKeys;
    const auto tryCrossGate = [&](const std::pair<const Gate *, int> &crossing) {
        const bool canOpen = std::ranges::includes(heldKeys, crossing.first->requiredKeys);
        if (canOpen)
            queue.emplace(crossing.first->canLock ? graph.regions[crossing.second].distance : 0,
                          crossing.second);
        return canOpen;
    };

    std::vector<int> visitOrder;
    while (!queue.empty()) {
        const int regionIndex = queue.top().second;
        queue.pop();
        if (isVisited[regionIndex])
            continue;
        isVisited[regionIndex] = true;
        visitOrder.push_back(regionIndex);
        const Region &region = graph.regions[regionIndex];
        heldKeys.insert(region.keys.begin(), region.keys.end());
        if (!region.keys.isEmpty())
            std::erase_if(blockedCrossings, tryCrossGate);
        for (const int gateIndex : region.gates) {
            const Gate &gate = graph.gates[gateIndex];
            if (const std::pair crossing(&gate, graph.getOppositeRegion(gate, regionIndex));
                !tryCrossGate(crossing))
                blockedCrossings.push_back(crossing);
        }
    }
    return visitOrder;
}

// Finds the sets of gates that separate the start from a goal region. A region's rank is its index
// in the visit order. At rank r, the far side consists of the regions of rank r or higher that are
// connected to the goal through such regions. The gates into the far side form a cut, if all of
// them can be locked. The far side of a later cut is a subset of that of an earlier one.
class CutFinder {
public:
    struct Cut {
        int rank;
        int gateCount;
    };

    CutFinder(const RegionGraph &graph, const std::vector<int> &visitOrder, int goalRegion)
        : m_graph(graph)
        , m_ranks(graph.regions.size(), unvisitedRank)
        , m_depths(graph.regions.size(), 0)
    {
        for (int rank = 0; rank < std::ssize(visitOrder); ++rank)
            m_ranks[visitOrder[rank]] = rank;
        const auto touchesFarSide = [&](int gate) {
            return std::ranges::any_of(graph.gates[gate].sides,
                                       [&](int side) { return m_depths[side] > 0; });
        };
        std::vector<Cut> candidateCuts;
        for (int rank = m_ranks[goalRegion]; rank > 0; --rank) {
            if (visitOrder[rank] != goalRegion
                && std::ranges::none_of(graph.regions[visitOrder[rank]].gates, touchesFarSide))
                continue;
            extendFarSide(visitOrder[rank], rank);
            if (m_unlockableGateCount == 0)
                candidateCuts.push_back({rank, m_lockableGateCount});
        }
        keepCutsWithKeyCells(candidateCuts, visitOrder);
    }

    // Returns the cuts by ascending rank. Each has a cell for its key before it.
    const std::vector<Cut> &getCuts() const { return m_cuts; }
    // Returns the highest rank at which `regionIndex` is on the far side, or 0 if it never is.
    int getDepth(int regionIndex) const { return m_depths[regionIndex]; }

    // Returns whether `regionIndex` can hold a key that is found after the cut at `fromRank` and
    // before the cut at `toRank`. Existing locks may keep a side branch closed until later, so if
    // there are any, only regions visited before `toRank` qualify.
    bool canHoldKeyBetween(int regionIndex, int fromRank, int toRank) const
    {
        return m_depths[regionIndex] >= fromRank && m_depths[regionIndex] < toRank
               && !m_graph.regions[regionIndex].candidateCells.empty()
               && m_ranks[regionIndex] < (m_hasOtherLocks ? toRank : unvisitedRank);
    }

private:
    // Adds `firstRegion` to the far side, with the regions of at least `rank` that it connects.
    void extendFarSide(int firstRegion, int rank)
    {
        std::vector<int> stack{firstRegion};
        while (!stack.empty()) {
            const int regionIndex = stack.back();
            stack.pop_back();
            if (m_depths[regionIndex] > 0)
                continue;
            m_depths[regionIndex] = rank;
            for (const int gateIndex : m_graph.regions[regionIndex].gates) {
                const Gate &gate = m_graph.gates[gateIndex];
                const int neighborIndex = m_graph.getOppositeRegion(gate, regionIndex);
                (gate.canLock ? m_lockableGateCount : m_unlockableGateCount) +=
                    m_depths[neighborIndex] > 0 ? -1 : 1;
                if (m_ranks[neighborIndex] >= rank)
                    stack.push_back(neighborIndex);
            }
        }
    }

    void keepCutsWithKeyCells(const std::vector<Cut> &descendingCuts,
                              const std::vector<int> &visitOrder)
    {
        std::vector<int> regionsByDepth = visitOrder;
        std::ranges::stable_sort(regionsByDepth, {},
                                 [&](int regionIndex) { return m_depths[regionIndex]; });
        auto first = regionsByDepth.begin();
        for (auto cut = descendingCuts.rbegin(); cut != descendingCuts.rend(); ++cut) {
            const auto last = std::find_if(first, regionsByDepth.end(), [&](int regionIndex) {
                return m_depths[regionIndex] >= cut->rank;
            });
            if (std::any_of(first, last, [&](int regionIndex) {
                    return canHoldKeyBetween(regionIndex, 0, cut->rank);
                })) {
                m_cuts.push_back(*cut);
                first = last;
            }
        }
    }

    const RegionGraph &m_graph;
    bool m_hasOtherLocks = std::ranges::any_of(
        m_graph.gates, [](const Gate &gate) { return !gate.requiredKeys.empty(); });
    std::vector<int> m_ranks;
    std::vector<int> m_depths;
    int m_lockableGateCount = 0;   // The lockable gates into the far side.
    int m_unlockableGateCount = 0; // The other gates into the far side.
    std::vector<Cut> m_cuts;
};

// Divides `cuts` into `count` equal segments, and returns the rank of the cut with the fewest gates
// in the later half of each.
std::vector<int> chooseCutRanks(const std::vector<CutFinder::Cut> &cuts, int count, Random &random)
{
    std::vector<int> ranks;
    for (qint64 i = 0; i < count; ++i) {
        const qint64 last = (i + 1) * std::ssize(cuts) / count;
        const qint64 first = (i * std::ssize(cuts) / count + last) / 2;
        std::vector<CutFinder::Cut> segment(cuts.begin() + first, cuts.begin() + last);
        random.shuffle(segment);
        ranks.push_back(std::ranges::min(segment, {}, &CutFinder::Cut::gateCount).rank);
    }
    return ranks;
}

// Returns `count` key names that occur neither in `usedNames` nor in `level`.
QStringList makeUnusedKeyNames(const Level &level, KeySet usedNames, int count)
{
    static const QStringList baseNames{"bronze", "silver", "gold",  "jade",
                                       "ruby",   "onyx",   "ivory", "amber"};
    for (const Object *object : level.objects.getAll())
        usedNames.insert(formatProperty(object->properties.value("key")));
    for (const Doorway &doorway : findDoorways(level, maxLevelBounds))
        usedNames.insert(doorway.door.value_or(Door()).key);
    QStringList names;
    for (int i = 0; names.size() < count; ++i) {
        const QString name =
            baseNames[i % baseNames.size()]
            + (i < baseNames.size() ? QString() : QString::number(1 + i / baseNames.size()));
        if (!usedNames.contains(name))
            names.append(name);
    }
    return names;
}

void lockGate(Level &level, const Gate &gate, const QString &key, RunId run,
              SpawnCandidates &candidates)
{
    for (const DependencyGroup::DoorReference &doorReference : gate.doors) {
        Corridor corridor = level.corridors[doorReference.corridor];
        Door &door = (corridor.*doorReference.corridorEnd).door;
        door = {DoorState::Locked, key, door.width, run};
        level.corridors.insertOrReplace(corridor);
    }
    if (!gate.chokePoint.isNull()) {
        addGeneratedDoor(level, gate.chokePoint, key, run);
        candidates.markOccupied(expandRect(gate.chokePoint, 1));
    }
}

// Returns a cell for a key between the cuts at `fromRank` and `toRank`. To make the player search
// for it, the cell is in the region farthest from the point where its branch leaves the main path.
QPoint chooseKeyCell(const RegionGraph &graph, const std::vector<int> &visitOrder,
                     const CutFinder &cuts, int fromRank, int toRank, Random &random)
{
    std::vector<int> eligibleRegions;
    std::ranges::copy_if(visitOrder, std::back_inserter(eligibleRegions), [&](int regionIndex) {
        return cuts.canHoldKeyBetween(regionIndex, fromRank, toRank);
    });
    random.shuffle(eligibleRegions);
    const int bestRegion = std::ranges::max(eligibleRegions, {}, [&](int regionIndex) {
        const int branchDistance = graph.regions[visitOrder[cuts.getDepth(regionIndex)]].distance;
        return regionIndex == graph.startRegion
                   ? -1
                   : (graph.regions[regionIndex].distance - branchDistance) / 16;
    });
    const std::vector<QPoint> &cells = graph.regions[bestRegion].candidateCells;
    return cells[random.between(int(cells.size()) / 2, int(cells.size()) - 1)];
}

// Returns how many keys of this generator's earlier runs are kept, and still open a door.
int countKeptKeys(const Level &level, RunId run)
{
    return int(
        std::ranges::count_if(findDependencyGroups(level), [&](const DependencyGroup &group) {
            return group.key && group.size() > 1
                   && level.findRun(group.origin)->generator == level.findRun(run)->generator;
        }));
}

} // namespace

Status addKeys(Level &level, const Request &request, SpawnCandidates &candidates, Random &random)
{
    const int requestedCount = request.parameters["keys"].toInt();
    const int keptCount = request.isPartial ? 0 : countKeptKeys(level, request.run);
    const int missingCount = requestedCount - keptCount;
    if (missingCount <= 0)
        return {};
    const RegionGraph graph(level, request, candidates);
    const std::vector<int> visitOrder = computeVisitOrder(graph);
    const bool reachesExit =
        graph.exitRegion && std::ranges::contains(visitOrder, *graph.exitRegion);
    const CutFinder cutsToExit(graph, visitOrder,
                               reachesExit ? *graph.exitRegion : visitOrder.back());
    // If the exit is too close to the start for enough cuts, lock the path to the last region
    // instead.
    const CutFinder cutsToLastRegion(graph, visitOrder, visitOrder.back());
    const CutFinder &cuts = std::ssize(cutsToExit.getCuts()) >= std::min<qsizetype>(
                                missingCount, std::ssize(cutsToLastRegion.getCuts()))
                                ? cutsToExit
                                : cutsToLastRegion;

    const int count = std::min(missingCount, int(cuts.getCuts().size()));
    const Error countError{
        Tr::tr("This level has too few doors and narrow places for %n key(s). It has "
               "enough for %1.",
               nullptr, requestedCount)
            .arg(keptCount + count)};
    if (!limitCount(request, "keys", keptCount + count, countError))
        return countError;

    const std::vector<int> ranks = chooseCutRanks(cuts.getCuts(), count, random);
    const QStringList keyNames = makeUnusedKeyNames(level, request.context.usedKeys, count);
    for (int i = 0; i < count; ++i) {
        const QPoint cell =
            chooseKeyCell(graph, visitOrder, cuts, i == 0 ? 0 : ranks[i - 1], ranks[i], random);
        addGeneratedObject(level, ObjectType::key, makeCellRect(cell), request.run,
                           {{"key", keyNames[i]}});
        candidates.markOccupied(makeCellRect(cell));
    }
    // A gate that belongs to several cuts gets the key of the last one.
    for (const Gate &gate : graph.gates) {
        const auto [minDepth, maxDepth] =
            std::minmax({cuts.getDepth(gate.sides[0]), cuts.getDepth(gate.sides[1])});
        const auto passedCutCount = std::ranges::upper_bound(ranks, maxDepth) - ranks.begin();
        if (passedCutCount > 0 && ranks[passedCutCount - 1] > minDepth)
            lockGate(level, gate, keyNames[passedCutCount - 1], request.run, candidates);
    }
    return {};
}

} // namespace keepsmith::generators::populate
