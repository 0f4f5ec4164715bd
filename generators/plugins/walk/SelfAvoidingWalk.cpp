#include "generators/plugins/walk/SelfAvoidingWalk.h"

#include "model/pathfinding/ConnectedComponents.h"

#include <boost/pending/disjoint_sets.hpp>

namespace keepsmith::generators::walk {

namespace {

std::vector<QPoint> findLargestComponent(const Patch<quint8> &isFree)
{
    Grid<Footing> footing;
    forEachCell(isFree.getArea(), [&](QPoint node) {
        footing.set(node, isFree[node] ? Footing::Walkable : Footing::Void);
    });
    const ConnectedComponents components(footing);
    const auto largest = std::ranges::max_element(components.getAll(), {},
                                                  &ConnectedComponents::Component::cellCount);
    const Patch<int> labels = components.labelCells(isFree.getArea());
    std::vector<QPoint> nodes;
    forEachCell(isFree.getArea(), [&](QPoint node) {
        if (labels[node] == largest - components.getAll().begin() + 1)
            nodes.push_back(node);
    });
    return nodes;
}

} // namespace

SelfAvoidingWalk::SelfAvoidingWalk(const Patch<quint8> &isFree, int nodeCount, int floorCount,
                                   bool keepsFloorsApart, Random &random)
    : m_nodes(isFree.getArea())
    , m_unvisitedNodes(findLargestComponent(isFree))
    , m_capacity(int(m_unvisitedNodes.size()))
    , m_length(std::min(nodeCount, m_capacity))
    , m_requestedFloorCount(std::min(floorCount, m_length))
    , m_keepsFloorsApart(keepsFloorsApart)
    , m_random(random)
{
    for (int index = 0; index < m_capacity; ++index)
        m_nodes[m_unvisitedNodes[index]].unvisitedIndex = index;
}

SelfAvoidingWalk::Step SelfAvoidingWalk::advance()
{
    if (m_carvedNodes.empty()) {
        const QPoint center = getCenterCell(m_nodes.getArea());
        const auto getDistanceToCenter = [&](QPoint node) {
            return (node - center).manhattanLength();
        };
        return {
            carveNode(std::ranges::min(m_unvisitedNodes, {}, getDistanceToCenter), ++m_floorCount)};
    }
    // With a requested floor count, the walk backtracks at a dead end. If the last floor is
    // enclosed, the earlier floors get the remaining nodes.
    while (!shouldBeginFloor()) {
        const QPoint currentNode = m_backtrackStack.back();
        if (m_nodes[currentNode].floor != m_floorCount && m_floorCount != m_requestedFloorCount)
            break;
        if (const std::optional<QPoint> nextNode = pickNeighbor(currentNode))
            return {carveNode(*nextNode, m_nodes[currentNode].floor)};
        m_backtrackStack.pop_back();
        if (m_requestedFloorCount == 0 || m_backtrackStack.empty())
            break;
    }
    const QPoint deadEnd = m_carvedNodes.back();
    return {carveNode(m_unvisitedNodes[m_random.between(0, int(m_unvisitedNodes.size()) - 1)],
                      ++m_floorCount),
            deadEnd};
}

// A wall disconnects the floor if and only if other walls already connect the posts at its two
// ends.
QList<QPoint> SelfAvoidingWalk::addHallWalls()
{
    const QRect area = m_nodes.getArea();
    boost::disjoint_sets_with_storage<> posts(std::size_t(area.width()) * area.height());
    const auto findEndPostSets = [&](QPoint node, int side) {
        static constexpr std::array<QPoint, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        const auto findPostSet = [&](int corner) {
            const QPoint post = node + corners[corner % 4] - area.topLeft();
            return posts.find_set(std::size_t(post.y()) * area.width() + post.x());
        };
        return std::pair(findPostSet(side), findPostSet(side + 1));
    };
    for (const QPoint node : m_carvedNodes) {
        for (int side = 0; side < 4; ++side) {
            if (const auto [firstSet, secondSet] = findEndPostSets(node, side); !isOpen(node, side))
                posts.union_set(firstSet, secondSet);
        }
    }

    QList<QPoint> walledNodes;
    for (const QPoint node : m_carvedNodes) {
        bool isInHall = true;
        forEachCell(expandRect(makeCellRect(node), 1),
                    [&](QPoint neighbor) { isInHall &= m_nodes[neighbor].floor != 0; });
        if (!isInHall)
            continue;
        const int side = m_random.between(0, 3);
        if (const auto [firstSet, secondSet] = findEndPostSets(node, side); firstSet != secondSet) {
            posts.link(firstSet, secondSet);
            m_nodes[node].wallMask |= 1 << side;
            m_nodes[node + sideOffsets[side]].wallMask |= 1 << (side ^ 2);
            walledNodes.append(node);
        }
    }
    return walledNodes;
}

bool SelfAvoidingWalk::isOpen(QPoint node, int side) const
{
    const NodeState &state = m_nodes[node];
    if (state.floor == 0 || (state.wallMask >> side & 1))
        return false;
    const int neighborFloor = m_nodes[node + sideOffsets[side]].floor;
    return m_keepsFloorsApart ? neighborFloor == state.floor : neighborFloor != 0;
}

QPoint SelfAvoidingWalk::carveNode(QPoint node, int floor)
{
    const int index = m_nodes[node].unvisitedIndex;
    m_unvisitedNodes[index] = m_unvisitedNodes.back();
    m_nodes[m_unvisitedNodes[index]].unvisitedIndex = index;
    m_unvisitedNodes.pop_back();
    m_nodes[node] = {floor};
    m_carvedNodes.push_back(node);
    m_backtrackStack.push_back(node);
    return node;
}

std::optional<QPoint> SelfAvoidingWalk::pickNeighbor(QPoint node)
{
    QVarLengthArray<QPoint, 4> freeNeighbors;
    for (const QPoint offset : sideOffsets) {
        if (m_nodes[node + offset].unvisitedIndex >= 0)
            freeNeighbors.append(node + offset);
    }
    if (freeNeighbors.isEmpty())
        return std::nullopt;
    return freeNeighbors[m_random.between(0, int(freeNeighbors.size()) - 1)];
}

// Returns whether the next floor must begin, so that each floor gets an equal share of the nodes.
bool SelfAvoidingWalk::shouldBeginFloor() const
{
    return m_floorCount < m_requestedFloorCount
           && std::ssize(m_carvedNodes) >= qint64(m_floorCount) * m_length / m_requestedFloorCount;
}

} // namespace keepsmith::generators::walk
