#pragma once

#include "generators/api/Random.h"
#include "model/grid/Patch.h"

namespace keepsmith::generators::walk {

// A random walk over a grid of nodes that visits each node at most once. A floor is a part of the
// walk that begins with a jump to a random unvisited node.
class SelfAvoidingWalk {
public:
    struct Step {
        QPoint node;
        // The node it jumped from, if this step begins a new floor.
        std::optional<QPoint> deadEnd;
    };

    // The outermost nodes of `isFree` must be 0, and only its largest connected component is used.
    // If `floorCount` is 0, each dead end begins a new floor.
    SelfAvoidingWalk(const Patch<quint8> &isFree, int nodeCount, int floorCount,
                     bool keepsFloorsApart, Random &random);

    // Returns the number of nodes that the walk can visit.
    int getCapacity() const { return m_capacity; }
    // Returns the total number of steps: `nodeCount`, limited to the capacity.
    int getLength() const { return m_length; }

    // Carves the next node. It may be called getLength() times.
    Step advance();
    // Adds one wall to each node whose eight neighbors are carved, unless that would disconnect the
    // floor. Returns the nodes that got a wall.
    QList<QPoint> addHallWalls();

    const std::vector<QPoint> &getCarvedNodes() const { return m_carvedNodes; }
    // Returns whether `node` is connected to its neighbor at sideOffsets[`side`].
    bool isOpen(QPoint node, int side) const;

private:
    struct NodeState {
        int floor = 0;           // The 1-based floor number; 0 until the node is carved.
        int unvisitedIndex = -1; // The index in m_unvisitedNodes, or -1.
        quint8 wallMask = 0;     // One bit per side.
    };

    QPoint carveNode(QPoint node, int floor);
    std::optional<QPoint> pickNeighbor(QPoint node);
    bool shouldBeginFloor() const;

    Patch<NodeState> m_nodes;
    std::vector<QPoint> m_unvisitedNodes;
    std::vector<QPoint> m_carvedNodes;
    std::vector<QPoint> m_backtrackStack; // The carved nodes that may have a free neighbor.
    int m_capacity;
    int m_length;
    int m_requestedFloorCount;
    int m_floorCount = 0;
    bool m_keepsFloorsApart;
    Random &m_random;
};

} // namespace keepsmith::generators::walk
