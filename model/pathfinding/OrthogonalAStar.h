#pragma once

#include "model/level/Corridor.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <queue>

namespace keepsmith::model {

// A possible start or goal of a search.
struct SearchEndpoint {
    QPoint cell; // The end point of the route.
    QPoint node; // The graph node next to that end point.
    int side;    // The direction away from the end point, as an index into sideOffsets.
    int cost = 0;
};

// Returns the endpoints for a search that may leave or reach `cell` in any direction.
inline std::vector<SearchEndpoint> makeEndpointsAt(QPoint cell)
{
    return {{cell, cell, 0}, {cell, cell, 1}, {cell, cell, 2}, {cell, cell, 3}};
}

// A* search along rows and columns, with a penalty for each bend. The nodes of Graph form a grid,
// and Graph provides two functions:
// - QPoint getCell(QPoint node) returns the cell of a node. Adjacent nodes may be many cells apart.
// - int getCost(QPoint node) returns the cost per cell of moving to a node, or 0 if it is blocked.
template <typename Graph>
class OrthogonalAStar {
public:
    struct Costs {
        int bend;
        int estimatedStep;
    };

    OrthogonalAStar(const Graph &graph, Costs costs) : m_graph(graph), m_costs(costs) {}

    // Returns a route with a point at every node that it passes, or std::nullopt if none is found.
    std::optional<Route> findRoute(const std::vector<SearchEndpoint> &starts,
                                   const std::vector<SearchEndpoint> &goals)
    {
        // Bounds the duration of an unsuccessful search on a very large level.
        constexpr std::size_t maxStateCount = 2'000'000;

        for (const SearchEndpoint &goal : goals)
            m_goalBounds |= makeCellRect(m_graph.getCell(goal.node));
        if (goals.empty())
            return std::nullopt;
        for (const SearchEndpoint &start : starts) {
            m_states.push_back({start.cell});
            relaxEdge(start.node, start.side, start.cost, int(m_states.size()) - 1);
        }
        while (!m_openSet.empty() && m_states.size() < maxStateCount) {
            const int index = m_openSet.top().second;
            m_openSet.pop();
            if (m_states[index].side == goalSide)
                return reconstructRoute(index);
            expandState(index, goals);
        }
        return std::nullopt;
    }

private:
    static constexpr int goalSide = -1;

    struct SearchState {
        QPoint cell;
        QPoint node;
        int side = 0; // The direction of arrival, as an index into sideOffsets.
        int cost = 0;
        int previousIndex = -1;
    };

    static qint64 makeStateKey(QPoint node, int side)
    {
        return qint64(node.y()) * (qint64(1) << 32) + node.x() * 4 + side;
    }

    void expandState(int index, const std::vector<SearchEndpoint> &goals)
    {
        const SearchState state = m_states[index];
        if (m_bestCosts[makeStateKey(state.node, state.side)] < state.cost)
            return;
        const auto getCostAfterTurn = [&](int side) {
            return state.cost + (side == state.side ? 0 : m_costs.bend);
        };
        if (m_goalBounds.contains(state.cell)) {
            for (const SearchEndpoint &goal : goals) {
                if (goal.node == state.node)
                    enqueueState({goal.cell,
                                  {},
                                  goalSide,
                                  getCostAfterTurn(goal.side ^ 2) + goal.cost,
                                  index},
                                 0);
            }
        }
        for (int side = 0; side < 4; ++side) {
            const QPoint node = state.node + sideOffsets[side];
            if (const int cost = side == (state.side ^ 2) ? 0 : m_graph.getCost(node)) {
                const int distance = (m_graph.getCell(node) - state.cell).manhattanLength();
                relaxEdge(node, side, getCostAfterTurn(side) + distance * cost, index);
            }
        }
    }

    void relaxEdge(QPoint node, int side, int cost, int previousIndex)
    {
        const auto [bestCost, isNew] = m_bestCosts.try_emplace(makeStateKey(node, side), cost);
        if (!isNew && bestCost->second <= cost)
            return;
        bestCost->second = cost;
        const QPoint cell = m_graph.getCell(node);
        enqueueState({cell, node, side, cost, previousIndex},
                     (clampToRect(cell, m_goalBounds) - cell).manhattanLength());
    }

    void enqueueState(const SearchState &state, int remainingDistance)
    {
        // The state index breaks ties, so every standard library finds the same route.
        m_openSet.emplace(state.cost + remainingDistance * m_costs.estimatedStep,
                          int(m_states.size()));
        m_states.push_back(state);
    }

    Route reconstructRoute(int index) const
    {
        Route route;
        for (; index >= 0; index = m_states[index].previousIndex)
            route.prepend(m_states[index].cell);
        return route;
    }

    using QueueEntry = std::pair<int, int>; // (estimated total cost, state index)

    const Graph &m_graph;
    Costs m_costs;
    QRect m_goalBounds;
    std::vector<SearchState> m_states;
    boost::unordered_flat_map<qint64, int> m_bestCosts;
    std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> m_openSet;
};

} // namespace keepsmith::model
