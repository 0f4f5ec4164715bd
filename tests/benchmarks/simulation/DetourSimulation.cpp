#include "tests/benchmarks/simulation/DetourSimulation.h"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

namespace keepsmith::test {

using namespace simulation;

namespace {

constexpr int voxelsPerCell = 4;
constexpr float voxelSize = 1.0F / voxelsPerCell;

void abortOnFailure(bool succeeded)
{
    if (!succeeded)
        qFatal("Recast or Detour failed");
}

template <typename T>
auto makeOwner(T *pointer, void (*deleter)(T *))
{
    return std::unique_ptr<T, void (*)(T *)>(pointer, deleter);
}

void buildMesh(dtNavMesh &mesh, const Grid<Footing> &footing)
{
    const QRect bounds = expandRect(footing.getBounds(), 1);
    const std::array<float, 3> minCorner{float(bounds.left()), -voxelSize, float(bounds.top())};
    const std::array<float, 3> maxCorner{float(bounds.right() + 1), 4, float(bounds.bottom() + 1)};
    rcContext context(false);
    const auto heightfield = makeOwner(rcAllocHeightfield(), rcFreeHeightField);
    abortOnFailure(rcCreateHeightfield(&context, *heightfield, bounds.width() * voxelsPerCell,
                                       bounds.height() * voxelsPerCell, minCorner.data(),
                                       maxCorner.data(), voxelSize, voxelSize));
    footing.forEach([&](QPoint cell, Footing value) {
        if (value != Footing::Walkable)
            return;
        forEachCell(
            {(cell - bounds.topLeft()) * voxelsPerCell, QSize(voxelsPerCell, voxelsPerCell)},
            [&](QPoint voxel) {
                rcAddSpan(&context, *heightfield, voxel.x(), voxel.y(), 0, 1, RC_WALKABLE_AREA, 1);
            });
    });
    const auto compactHeightfield =
        makeOwner(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const auto contours = makeOwner(rcAllocContourSet(), rcFreeContourSet);
    const auto polygons = makeOwner(rcAllocPolyMesh(), rcFreePolyMesh);
    abortOnFailure(
        rcBuildCompactHeightfield(&context, 4, 1, *heightfield, *compactHeightfield)
        && rcErodeWalkableArea(&context, int(agentRadius / voxelSize), *compactHeightfield)
        && rcBuildDistanceField(&context, *compactHeightfield)
        && rcBuildRegions(&context, *compactHeightfield, 0, 0, 400)
        && rcBuildContours(&context, *compactHeightfield, 0.9F, 48, *contours)
        && rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
    std::fill_n(polygons->flags, polygons->npolys, 1);

    dtNavMeshCreateParams parameters{.verts = polygons->verts,
                                     .vertCount = polygons->nverts,
                                     .polys = polygons->polys,
                                     .polyFlags = polygons->flags,
                                     .polyAreas = polygons->areas,
                                     .polyCount = polygons->npolys,
                                     .nvp = polygons->nvp,
                                     .walkableHeight = 1,
                                     .walkableRadius = agentRadius,
                                     .walkableClimb = voxelSize,
                                     .cs = voxelSize,
                                     .ch = voxelSize,
                                     .buildBvTree = true};
    std::ranges::copy(minCorner, parameters.bmin);
    std::ranges::copy(maxCorner, parameters.bmax);
    unsigned char *data = nullptr;
    int dataSize = 0;
    abortOnFailure(dtCreateNavMeshData(&parameters, &data, &dataSize)
                   && dtStatusSucceed(mesh.init(data, dataSize, DT_TILE_FREE_DATA)));
}

} // namespace

DetourSimulation::DetourSimulation(const Grid<Footing> &footing, int maxAgentCount)
{
    buildMesh(m_mesh, footing);
    abortOnFailure(dtStatusSucceed(m_query.init(&m_mesh, 65535))
                   && m_crowd.init(maxAgentCount, agentRadius, &m_mesh));
    dtObstacleAvoidanceParams avoidance = *m_crowd.getObstacleAvoidanceParams(0);
    avoidance.velBias = 0.5F;
    avoidance.adaptiveDivs = 5;
    avoidance.adaptiveRings = 2;
    avoidance.adaptiveDepth = 2;
    m_crowd.setObstacleAvoidanceParams(0, &avoidance);
}

void DetourSimulation::addAgent(Vector2 position, Vector2 target)
{
    const dtCrowdAgentParams parameters{.radius = agentRadius,
                                        .height = 1,
                                        .maxAcceleration = 8,
                                        .maxSpeed = 2,
                                        .collisionQueryRange = agentRadius * 12,
                                        .pathOptimizationRange = agentRadius * 30,
                                        .updateFlags =
                                            DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE
                                            | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO};
    const std::array<float, 3> startPosition{position.x(), 0, position.y()};
    const std::array<float, 3> targetPosition{target.x(), 0, target.y()};
    dtCrowdAgent &agent =
        *m_crowd.getEditableAgent(m_crowd.addAgent(startPosition.data(), &parameters));
    m_query.findNearestPoly(targetPosition.data(), m_crowd.getQueryHalfExtents(),
                            m_crowd.getFilter(0), &agent.targetRef, agent.targetPos);
    std::array<dtPolyRef, 255> path{};
    int pathLength = 0;
    abortOnFailure(dtStatusSucceed(m_query.findPath(
                       agent.corridor.getFirstPoly(), agent.targetRef, agent.npos, agent.targetPos,
                       m_crowd.getFilter(0), path.data(), &pathLength, int(path.size())))
                   && path.at(pathLength - 1) == agent.targetRef);
    agent.corridor.setCorridor(agent.targetPos, path.data(), pathLength);
    agent.targetState = DT_CROWDAGENT_TARGET_VALID;
}

void DetourSimulation::advanceStep()
{
    m_crowd.update(stepDurationSeconds, nullptr);
}

Vector2 DetourSimulation::getAgentPosition(int agentIndex)
{
    const float *position = m_crowd.getAgent(agentIndex)->npos;
    return {position[0], position[2]};
}

} // namespace keepsmith::test
