#pragma once

#include "model/simulation/navigation/NavigationMesh.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace keepsmith::model::simulation {

// The part of a path that leads out of one area.
struct PathSegment {
    // std::nullopt in the destination area. The edge is copied to avoid an indirection.
    std::optional<NavigationEdge> edge;
    Vector2 waypoint;            // The next bend beyond `edge`, or the destination.
    float remainingDistance = 0; // The approximate distance from `edge` to the destination.
};

// The paths to one destination from every area queried so far. A group shares its leader's cache,
// so one search serves all members, and a later search stops at the first cached area.
class PathCache {
public:
    explicit PathCache(Vector2 destination) : m_destination(destination) {}

    Vector2 getDestination() const { return m_destination; }

private:
    friend class PathPlanner;

    // A PathSegment in half the memory, because without leaders every agent has its own cache.
    struct CompactSegment {
        int edgeIndex = -1; // An index into the edges of the area, or -1 at the destination.
        Vector2 waypoint;
        float remainingDistance = 0;
    };

    Vector2 m_destination;
    int m_meshVersion = 0; // The version of the mesh for which m_segments is valid.
    // Keyed by area. Never iterated, so its order cannot affect determinism.
    boost::unordered_flat_map<int, CompactSegment> m_segments;
};

// Finds paths by A* search over the areas of a NavigationMesh.
class PathPlanner {
public:
    // Invalidates every PathCache. Each is recomputed on its next query.
    void setNavigationMesh(const NavigationMesh &mesh);
    // Allows searches to visit `visitCount` areas in this step, which bounds its duration. An
    // overrun carries over to the next step; unused budget does not.
    void addVisitBudget(int visitCount) { m_visitBudget = std::min(m_visitBudget, 0) + visitCount; }

    bool canReachDestination(const PathCache &path, int area) const;
    // Returns the segment that leaves `area`, or std::nullopt if the destination is unreachable or
    // the visit budget is exhausted.
    std::optional<PathSegment> findSegment(PathCache &path, int area, Vector2 position);
    // Returns the cached path from `position` to the destination, or an empty list if there is
    // none. Each portal begins a new polyline.
    QList<QList<Vector2>> getPolylines(const PathCache &path, Vector2 position) const;

    // Returns the total number of areas that all searches have visited.
    qint64 getVisitCount() const { return m_visitCount; }

private:
    struct SearchState {
        qint64 searchId = 0;
        float cost = 0;
        Vector2 entryPoint;
        int previousArea = NavigationMesh::noArea;
        const NavigationEdge *edge = nullptr; // The edge from the previous area.
        bool isClosed = false;
    };

    PathSegment getCachedSegment(const PathCache &path, int area) const;
    int searchFromArea(const PathCache &path, int startArea, Vector2 position);
    void cacheSegments(PathCache &path, int lastArea) const;

    const NavigationMesh *m_mesh = nullptr;
    int m_meshVersion = 0;
    int m_visitBudget = 0;
    qint64 m_visitCount = 0;
    qint64 m_searchId = 0;
    std::vector<SearchState> m_states; // Indexed by area.
    std::vector<std::pair<float, int>> m_openSet;
};

// Returns the point on the edge of `segment` to steer toward. Agents keep right, so that opposing
// streams can share a door. `cornerClearance`, from 0 to 1, scales the distance kept from corners.
Vector2 getSteeringTarget(const PathSegment &segment, Vector2 from, float cornerClearance);

} // namespace keepsmith::model::simulation
