#include "model/simulation/navigation/PathPlanner.h"

namespace keepsmith::model::simulation {

namespace {

// Overestimating the remaining distance lengthens paths by a few percent, and avoids most of the
// search.
constexpr float heuristicWeight = 1.25F;

// Penalizes narrow edges, because a group takes longer to pass through them.
float getNarrowEdgePenalty(const NavigationEdge &edge)
{
    return isWithin(edge.left, edge.right, 1) ? 1 : 0;
}

Vector2 getExitPoint(const NavigationEdge &edge, Vector2 position)
{
    return edge.isPortal() ? edge.left + edge.crossing : edge.findNearestPoint(position);
}

} // namespace

void PathPlanner::setNavigationMesh(const NavigationMesh &mesh)
{
    m_mesh = &mesh;
    ++m_meshVersion;
    m_states.assign(mesh.getAreaCount(), {});
}

bool PathPlanner::canReachDestination(const PathCache &path, int area) const
{
    return m_mesh->canReach(area, m_mesh->getAreaAt(toCell(path.m_destination)));
}

std::optional<PathSegment> PathPlanner::findSegment(PathCache &path, int area, Vector2 position)
{
    if (std::exchange(path.m_meshVersion, m_meshVersion) != m_meshVersion) {
        path.m_segments.clear();
        path.m_segments[m_mesh->getAreaAt(toCell(path.m_destination))] = {.waypoint =
                                                                              path.m_destination};
    }
    if (!path.m_segments.contains(area)) {
        if (m_visitBudget <= 0 || !canReachDestination(path, area))
            return std::nullopt;
        cacheSegments(path, searchFromArea(path, area, position));
    }
    return getCachedSegment(path, area);
}

PathSegment PathPlanner::getCachedSegment(const PathCache &path, int area) const
{
    const PathCache::CompactSegment &segment = path.m_segments.at(area);
    return {segment.edgeIndex < 0 ? std::nullopt
                                  : std::optional(m_mesh->getEdges(area)[segment.edgeIndex]),
            segment.waypoint, segment.remainingDistance};
}

// Searches until it reaches an area that has a cached segment, and returns that area.
int PathPlanner::searchFromArea(const PathCache &path, int startArea, Vector2 position)
{
    m_states[startArea] = {++m_searchId, 0, position};
    m_openSet.assign(1, {0, startArea});
    while (true) {
        // The area index breaks ties, so every standard library finds the same path.
        std::ranges::pop_heap(m_openSet, std::greater());
        const int area = m_openSet.back().second;
        m_openSet.pop_back();
        SearchState &state = m_states[area];
        if (std::exchange(state.isClosed, true))
            continue;
        --m_visitBudget;
        ++m_visitCount;
        if (path.m_segments.contains(area))
            return area;
        for (const NavigationEdge &edge : m_mesh->getEdges(area)) {
            SearchState &targetState = m_states[edge.targetArea];
            const bool isDiscovered = targetState.searchId == m_searchId;
            if (isDiscovered && targetState.isClosed)
                continue;
            const float cost =
                state.cost + getLength(edge.findNearestPoint(state.entryPoint) - state.entryPoint)
                + getNarrowEdgePenalty(edge);
            if (isDiscovered && targetState.cost <= cost)
                continue;
            targetState = {m_searchId, cost, getExitPoint(edge, state.entryPoint), area, &edge};
            m_openSet.emplace_back(
                cost + heuristicWeight * getLength(path.m_destination - targetState.entryPoint),
                edge.targetArea);
            std::ranges::push_heap(m_openSet, std::greater());
        }
    }
}

void PathPlanner::cacheSegments(PathCache &path, int lastArea) const
{
    PathSegment segment = getCachedSegment(path, lastArea);
    for (const SearchState *state = &m_states[lastArea]; state->edge;
         state = &m_states[state->previousArea]) {
        const Vector2 bend =
            segment.edge ? segment.edge->findNearestPoint(segment.waypoint) : segment.waypoint;
        const bool isCollinear =
            segment.edge && segment.edge->crossing == state->edge->crossing
            && dot(bend - segment.waypoint, getPerpendicular(segment.edge->crossing)) == 0;
        segment = {*state->edge, isCollinear ? segment.waypoint : bend,
                   segment.remainingDistance + getLength(bend - getExitPoint(*state->edge, bend))};
        path.m_segments[state->previousArea] = {
            int(state->edge - m_mesh->getEdges(state->previousArea).data()), segment.waypoint,
            segment.remainingDistance};
    }
}

QList<QList<Vector2>> PathPlanner::getPolylines(const PathCache &path, Vector2 position) const
{
    QList<QList<Vector2>> polylines{{position}};
    const int area = m_mesh->getAreaAt(toCell(position));
    if (path.m_meshVersion != m_meshVersion || !path.m_segments.contains(area))
        return {};
    for (PathSegment segment = getCachedSegment(path, area); segment.edge;
         segment = getCachedSegment(path, segment.edge->targetArea)) {
        const NavigationEdge &edge = *segment.edge;
        polylines.last().append(getSteeringTarget(segment, polylines.last().last(), 0));
        if (edge.isPortal())
            polylines.append({edge.left + edge.crossing});
    }
    polylines.last().append(path.m_destination);
    return polylines;
}

Vector2 getSteeringTarget(const PathSegment &segment, Vector2 from, float cornerClearance)
{
    const NavigationEdge &edge = *segment.edge;
    if (edge.isPortal())
        return edge.left;
    const Vector2 tangent = getPerpendicular(edge.crossing);
    const float distanceToEdge = dot(edge.left - from, edge.crossing);
    const float distanceBeyondEdge = dot(segment.waypoint - edge.left, edge.crossing);
    const float startOffset = dot(from - edge.left, tangent);
    const float endOffset = dot(segment.waypoint - edge.left, tangent);
    const float crossingOffset = distanceBeyondEdge > 0
                                     ? startOffset
                                           + (endOffset - startOffset) * distanceToEdge
                                                 / (distanceToEdge + distanceBeyondEdge)
                                     : endOffset;

    const float minOffset = 3 * agentRadius;
    const float maxOffset = dot(edge.right - edge.left, tangent) - agentRadius;
    const float inset = cornerClearance * std::min((maxOffset - minOffset) / 2, 1.5F);
    // An agent in front of the edge aims slightly beyond it, so that it crosses the edge. An agent
    // to the side aims short of it, because a line to a point beyond would leave the area
    // elsewhere.
    const bool isInFront = startOffset > 0 && startOffset < maxOffset + agentRadius;
    return edge.left
           + tangent * std::min(std::max(crossingOffset, minOffset + inset), maxOffset - inset)
           + edge.crossing * (isInFront ? 0.1F : -agentRadius);
}

} // namespace keepsmith::model::simulation
