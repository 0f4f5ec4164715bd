#pragma once

#include "model/pathfinding/ConnectedComponents.h"
#include "model/project/Project.h"

#include <set>

namespace keepsmith::model {

// Computes the cells of a project that a player can reach over walkable cells and through portals.
// Locks are ignored.
class ReachabilityAnalysis {
public:
    // `footings` has one grid for each level. No cell is reached until enterAt() or enterAtStarts()
    // is called.
    ReachabilityAnalysis(const Project &project, const QList<Grid<Footing>> &footings);

    // Calls enterAt() for each start object that is not reached yet, and then for the largest
    // component of each level that is still unreached. Returns the level index and cell of each
    // call.
    QList<std::pair<int, QPoint>> enterAtStarts();
    // Marks the component at `cell` as reached, and all components that portals lead to from it.
    void enterAt(int levelIndex, QPoint cell);

    bool isReached(int levelIndex, QPoint cell) const;
    bool isReached(int levelIndex, const Object &object) const;
    const ConnectedComponents &getComponents(int levelIndex) const
    {
        return m_components[levelIndex];
    }
    std::optional<QPoint> findWalkableCell(int levelIndex, const Object &object) const;

private:
    using ComponentPointer = const ConnectedComponents::Component *;

    const Project &m_project;
    QList<Grid<Footing>> m_footings;
    std::vector<ConnectedComponents> m_components;
    std::multimap<ComponentPointer, ComponentPointer> m_portalLinks;
    std::set<ComponentPointer> m_reachedComponents;
};

} // namespace keepsmith::model
