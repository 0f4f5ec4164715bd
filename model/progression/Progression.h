#pragma once

#include "model/level/Theme.h"
#include "model/pathfinding/ConnectedComponents.h"
#include "model/progression/LockedCells.h"

#include <map>

namespace keepsmith::model {

// The graph of regions and gates, computed from cells. A region is floor that a player can cross
// without a key, also through portals. A gate is a group of adjacent locked cells with equal keys.
// Checks report on this graph, and the generator host preserves it.
class Progression {
public:
    struct LevelCells {
        Level level;
        Grid<Footing> footing; // Treats locked cells as walkable.
        std::vector<LockedCell> lockedCells;
        ObjectId entrancePortal; // Takes precedence over start objects; see LevelContext.

        static LevelCells compute(const Level &level, const Theme &theme,
                                  ObjectId entrancePortal = {});
    };

    // A walkable cell beside a gate.
    struct GateSide {
        QPoint cell;
        int node = 0;
    };

    // A region or a gate.
    struct Node {
        int levelIndex = 0; // The level that contains `firstCell`.
        QPoint firstCell;
        qint64 cellCount = 0;
        std::vector<int> neighbors;
        KeySet containedKeys;
        // True if portals join several components into this region.
        bool spansPortals = false;
        // The node at which a player enters this node's connected component: the node of the start
        // object, or else the node least likely to be behind a lock.
        int entrance = 0;

        KeySet lockKeys; // Empty for a region.
        std::vector<GateSide> sides;

        bool isGate() const { return !lockKeys.empty(); }
    };

    struct Exploration {
        std::vector<bool> isReached; // Indexed by node.
        KeySet heldKeys;
    };

    explicit Progression(std::vector<LevelCells> levels);

    const std::vector<LevelCells> &getLevels() const { return m_levels; }
    const std::vector<Node> &getNodes() const { return m_nodes; }
    // Returns the keys that at least one gate requires.
    const KeySet &getLockKeys() const { return m_lockKeys; }
    // Returns the keys of getLockKeys() that have no key object on a walkable cell.
    KeySet findMissingKeys() const;

    // Both overloads return the node index, or std::nullopt if there is no walkable cell.
    std::optional<int> findNode(int levelIndex, QPoint cell) const;
    std::optional<int> findNode(int levelIndex, const Object &object) const;
    // Returns for each cell of `area` its region's node index plus 1, or 0 if it has no region.
    Patch<int> labelRegions(int levelIndex, QRect area) const;
    // Returns the node of the level's entrance portal or start, or else the entrance of its largest
    // component.
    std::optional<int> findMainEntrance(int levelIndex) const;

    // Traverses the graph from the nodes `entrances` with `initialKeys`, collecting keys and
    // opening gates. The player never holds `excludedKey`.
    Exploration exploreGraph(std::span<const int> entrances, KeySet initialKeys = {},
                             const std::optional<QString> &excludedKey = {}) const;

private:
    struct LevelIndex {
        ConnectedComponents components; // Connected floor, with the gates blocked.
        std::vector<int> nodeByComponent;
        std::map<std::pair<int, int>, int> gateByRowAndColumn;
    };

    std::vector<std::array<std::pair<int, QPoint>, 2>> findPortalPairs() const;
    void addRegions();
    void addGates(int levelIndex);
    void addEdge(int node, int otherNode);
    void chooseEntrances();

    std::vector<LevelCells> m_levels;
    std::vector<LevelIndex> m_indexes;
    std::vector<Node> m_nodes;
    KeySet m_lockKeys;
};

} // namespace keepsmith::model
