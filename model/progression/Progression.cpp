#include "model/progression/Progression.h"

#include "model/progression/LevelContext.h"

#include <boost/pending/disjoint_sets.hpp>

#include <ranges>

namespace keepsmith::model {

namespace {

using DisjointSets = boost::disjoint_sets_with_storage<>;

// Returns true if `cell` is floor of a main room. A door in a room's wall usually guards that room.
bool isInMainRoom(const Level &level, QPoint cell)
{
    const Room *room = level.findRoomAt(cell);
    return room && room->isMain() && room->hasFloorAt(cell);
}

} // namespace

Progression::LevelCells Progression::LevelCells::compute(const Level &level, const Theme &theme,
                                                         ObjectId entrancePortal)
{
    return {level, computeLevelFooting(level, Palette(theme, level.materials)),
            findLockedCells(level), entrancePortal};
}

Progression::Progression(std::vector<LevelCells> levels) : m_levels(std::move(levels))
{
    for (LevelCells &cells : m_levels) {
        std::erase_if(cells.lockedCells, [&](const LockedCell &lockedCell) {
            return cells.footing.at(lockedCell.cell) != Footing::Walkable;
        });
        m_indexes.push_back(
            {ConnectedComponents(blockLockedCells(cells.footing, cells.lockedCells))});
    }
    addRegions();
    for (int levelIndex = 0; levelIndex < std::ssize(m_levels); ++levelIndex) {
        addGates(levelIndex);
        for (const Object *object : m_levels[levelIndex].level.objects.getAll()) {
            if (object->type != ObjectType::key)
                continue;
            if (const std::optional<int> node = findNode(levelIndex, *object))
                m_nodes[*node].containedKeys.insert(
                    formatProperty(object->properties.value("key")));
        }
    }
    // At this point, only a portal on a gate joins two different nodes.
    for (const auto &[from, to] : findPortalPairs())
        addEdge(*findNode(from.first, from.second), *findNode(to.first, to.second));
    chooseEntrances();
}

KeySet Progression::findMissingKeys() const
{
    KeySet missingKeys = m_lockKeys;
    for (const Node &node : m_nodes) {
        for (const QString &key : node.containedKeys)
            missingKeys.erase(key);
    }
    return missingKeys;
}

std::optional<int> Progression::findNode(int levelIndex, QPoint cell) const
{
    const LevelIndex &index = m_indexes[levelIndex];
    if (const ConnectedComponents::Component *component = index.components.findComponent(cell))
        return index.nodeByComponent[component - index.components.getAll().data()];
    const auto gate = index.gateByRowAndColumn.find({cell.y(), cell.x()});
    return gate == index.gateByRowAndColumn.end() ? std::nullopt : std::optional(gate->second);
}

std::optional<int> Progression::findNode(int levelIndex, const Object &object) const
{
    return findWalkableCell(m_levels[levelIndex].footing, object).and_then([&](QPoint cell) {
        return findNode(levelIndex, cell);
    });
}

Patch<int> Progression::labelRegions(int levelIndex, QRect area) const
{
    const LevelIndex &index = m_indexes[levelIndex];
    Patch<int> labels = index.components.labelCells(area);
    forEachCell(area, [&](QPoint cell) {
        if (int &label = labels[cell]; label > 0)
            label = index.nodeByComponent[label - 1] + 1;
    });
    return labels;
}

std::optional<int> Progression::findMainEntrance(int levelIndex) const
{
    const LevelCells &cells = m_levels[levelIndex];
    const Object *start = LevelContext{cells.entrancePortal}.findEntrance(cells.level);
    if (const std::optional<int> node = start ? findNode(levelIndex, *start) : std::nullopt)
        return node;
    std::map<int, qint64> cellCountByEntrance;
    for (const Node &node : m_nodes) {
        if (node.levelIndex == levelIndex)
            cellCountByEntrance[node.entrance] += node.cellCount;
    }
    if (cellCountByEntrance.empty())
        return std::nullopt;
    return std::ranges::max_element(cellCountByEntrance, {},
                                    [](const auto &entry) { return entry.second; })
        ->first;
}

Progression::Exploration Progression::exploreGraph(std::span<const int> entrances,
                                                   KeySet initialKeys,
                                                   const std::optional<QString> &excludedKey) const
{
    Exploration exploration{std::vector<bool>(m_nodes.size()), std::move(initialKeys)};
    KeySet &heldKeys = exploration.heldKeys;
    if (excludedKey)
        heldKeys.erase(*excludedKey);
    std::map<QString, std::vector<int>> blockedGatesByKey;
    std::vector<int> pendingNodes(entrances.begin(), entrances.end());
    while (!pendingNodes.empty()) {
        const int index = pendingNodes.back();
        pendingNodes.pop_back();
        if (exploration.isReached[index])
            continue;
        const Node &node = m_nodes[index];
        const auto missingKey = std::ranges::find_if(
            node.lockKeys, [&](const QString &key) { return !heldKeys.contains(key); });
        if (missingKey != node.lockKeys.end()) {
            blockedGatesByKey[*missingKey].push_back(index);
            continue;
        }
        exploration.isReached[index] = true;
        pendingNodes.append_range(node.neighbors);
        for (const QString &key : node.containedKeys) {
            if (key != excludedKey && heldKeys.insert(key).second)
                pendingNodes.append_range(blockedGatesByKey[key]);
        }
    }
    return exploration;
}

// Returns the level index and first walkable cell of both portals of each linked pair.
std::vector<std::array<std::pair<int, QPoint>, 2>> Progression::findPortalPairs() const
{
    std::vector<std::array<std::pair<int, QPoint>, 2>> pairs;
    for (const auto &[levelIndex, cells] : std::views::enumerate(m_levels)) {
        for (const Object *portal : cells.level.objects.getAll()) {
            if (!portal->linkedPortal.object)
                continue;
            const auto targetLevel =
                std::ranges::find(m_levels, portal->linkedPortal.level,
                                  [](const auto &other) { return other.level.id; });
            const Object *linkedPortal =
                targetLevel == m_levels.end()
                    ? nullptr
                    : targetLevel->level.objects.find(portal->linkedPortal.object);
            if (!linkedPortal
                || linkedPortal->linkedPortal != ObjectReference{cells.level.id, portal->id})
                continue;
            const std::optional<QPoint> from = findWalkableCell(cells.footing, *portal);
            const std::optional<QPoint> to = findWalkableCell(targetLevel->footing, *linkedPortal);
            if (from && to)
                pairs.push_back(
                    {{{int(levelIndex), *from}, {int(targetLevel - m_levels.begin()), *to}}});
        }
    }
    return pairs;
}

void Progression::addRegions()
{
    // Until the last loop, nodeByComponent numbers the components of all levels consecutively.
    int componentCount = 0;
    for (LevelIndex &index : m_indexes) {
        while (index.nodeByComponent.size() < index.components.getAll().size())
            index.nodeByComponent.push_back(componentCount++);
    }
    DisjointSets sets(componentCount);
    for (const auto &[from, to] : findPortalPairs()) {
        const std::optional<int> fromComponent = findNode(from.first, from.second);
        const std::optional<int> toComponent = findNode(to.first, to.second);
        if (fromComponent && toComponent)
            sets.union_set(*fromComponent, *toComponent);
    }
    std::vector<int> nodeBySet(componentCount, -1);
    for (const auto &[levelIndex, index] : std::views::enumerate(m_indexes)) {
        for (auto [component, componentNode] :
             std::views::zip(index.components.getAll(), index.nodeByComponent)) {
            int &node = nodeBySet[sets.find_set(componentNode)];
            if (node < 0) {
                node = int(m_nodes.size());
                m_nodes.push_back({int(levelIndex), component.firstCell});
            } else {
                m_nodes[node].spansPortals = true;
            }
            m_nodes[node].cellCount += component.cellCount;
            componentNode = node;
        }
    }
}

void Progression::addGates(int levelIndex)
{
    const std::vector<LockedCell> &lockedCells = m_levels[levelIndex].lockedCells;
    auto &gateByRowAndColumn = m_indexes[levelIndex].gateByRowAndColumn;
    // Until the second loop, the map holds indexes into lockedCells.
    DisjointSets sets(lockedCells.size());
    for (int index = 0; index < std::ssize(lockedCells); ++index) {
        const auto [x, y] = lockedCells[index].cell;
        gateByRowAndColumn[{y, x}] = index;
        for (const std::pair<int, int> &precedingCell :
             {std::pair(y - 1, x), std::pair(y, x - 1)}) {
            const auto it = gateByRowAndColumn.find(precedingCell);
            if (it != gateByRowAndColumn.end()
                && lockedCells[it->second].keys == lockedCells[index].keys)
                sets.union_set(it->second, index);
        }
    }
    std::vector<int> nodeBySet(lockedCells.size(), -1);
    for (int &index : gateByRowAndColumn | std::views::values) {
        const LockedCell &lockedCell = lockedCells[index];
        int &node = nodeBySet[sets.find_set(index)];
        if (node < 0) {
            node = int(m_nodes.size());
            m_nodes.push_back({.levelIndex = levelIndex,
                               .firstCell = lockedCell.cell,
                               .lockKeys = lockedCell.keys});
            m_lockKeys.insert_range(lockedCell.keys);
        }
        ++m_nodes[node].cellCount;
        index = node;
    }
    for (const LockedCell &lockedCell : lockedCells) {
        const int gate = *findNode(levelIndex, lockedCell.cell);
        for (const QPoint offset : sideOffsets) {
            const std::optional<int> neighbor = findNode(levelIndex, lockedCell.cell + offset);
            if (neighbor && neighbor != gate) {
                m_nodes[gate].sides.push_back({lockedCell.cell + offset, *neighbor});
                addEdge(gate, *neighbor);
            }
        }
    }
}

void Progression::addEdge(int node, int otherNode)
{
    if (node == otherNode || std::ranges::contains(m_nodes[node].neighbors, otherNode))
        return;
    m_nodes[node].neighbors.push_back(otherNode);
    m_nodes[otherNode].neighbors.push_back(node);
}

void Progression::chooseEntrances()
{
    // Evidence that a node is an entrance, the strongest first.
    struct Score {
        int startRank = 0; // Higher for an earlier start object, and 0 without one.
        bool hasExternalPortal = false;
        bool isRegion = false;
        bool hasKeyOfAdjacentGate = false;
        bool isUnguarded = true;
        qint64 cellCount = 0;

        auto operator<=>(const Score &) const = default;
    };
    std::vector<Score> scores(m_nodes.size());
    int startRank = INT_MAX - 1;
    for (int levelIndex = 0; levelIndex < std::ssize(m_levels); ++levelIndex) {
        const Level &level = m_levels[levelIndex].level;
        for (const Object *object : level.objects.getAll()) {
            const bool isStart = object->type == ObjectType::start;
            const bool isExternalPortal =
                object->linkedPortal.object && object->linkedPortal.level != level.id;
            const std::optional<int> node =
                isStart || isExternalPortal ? findNode(levelIndex, *object) : std::nullopt;
            if (node && object->id == m_levels[levelIndex].entrancePortal)
                scores[*node].startRank = INT_MAX;
            else if (node && isStart)
                scores[*node].startRank = std::max(scores[*node].startRank, startRank--);
            else if (node)
                scores[*node].hasExternalPortal = true;
        }
    }
    DisjointSets components(m_nodes.size());
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        const Node &node = m_nodes[index];
        scores[index].isRegion = !node.isGate();
        scores[index].cellCount = node.cellCount;
        for (const int neighbor : node.neighbors)
            components.union_set(index, neighbor);
        for (const GateSide &side : node.sides) {
            scores[side.node].hasKeyOfAdjacentGate |=
                std::ranges::includes(m_nodes[side.node].containedKeys, node.lockKeys);
            scores[side.node].isUnguarded &=
                !isInMainRoom(m_levels[node.levelIndex].level, side.cell);
        }
    }
    std::vector<int> entranceByComponent(m_nodes.size(), -1);
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        int &entrance = entranceByComponent[components.find_set(index)];
        if (entrance < 0 || scores[index] > scores[entrance])
            entrance = index;
    }
    for (int index = 0; index < std::ssize(m_nodes); ++index)
        m_nodes[index].entrance = entranceByComponent[components.find_set(index)];
}

} // namespace keepsmith::model
