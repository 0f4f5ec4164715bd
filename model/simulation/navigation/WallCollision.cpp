// The wall collision and line-of-sight functions of NavigationMesh.

#include "model/simulation/navigation/NavigationMesh.h"

namespace keepsmith::model::simulation {

namespace {

// The minimum distance from an agent's center to a wall, in cells.
constexpr float wallClearance = 0.2F;

// Clamps `offset`, which is relative to a cell's center, to keep wallClearance from the neighbors
// in the mask `blockedNeighbors`.
Vector2 clampToWallClearance(Vector2 offset, unsigned blockedNeighbors)
{
    constexpr float limit = 0.5F - wallClearance;
    offset = {std::clamp(offset.x(), blockedNeighbors & 8 ? -limit : -1,
                         blockedNeighbors & 2 ? limit : 1),
              std::clamp(offset.y(), blockedNeighbors & 1 ? -limit : -1,
                         blockedNeighbors & 4 ? limit : 1)};
    const int cornerIndex = offset.x() > 0 ? int(offset.y() > 0) : 3 - int(offset.y() > 0);
    const Vector2 cornerPoint = Vector2(cornerOffsets[cornerIndex]) * 0.5F;
    if ((blockedNeighbors & (16 << cornerIndex)) != 0
        && isWithin(offset, cornerPoint, wallClearance))
        return cornerPoint + normalize(offset - cornerPoint) * wallClearance;
    return offset;
}

} // namespace

bool NavigationMesh::isLineClear(Vector2 from, Vector2 to) const
{
    const QPoint lastCell = toCell(to);
    const Vector2 line = to - from;
    QPoint cell = toCell(from);
    while (isWalkable(cell) && cell != lastCell) {
        // The side of the line on which the next corner lies determines the edge that the line
        // crosses.
        const QPoint step = getUnitStep(cell, lastCell);
        const Vector2 corner = toCellCenter(cell) + Vector2(step) * 0.5F - from;
        const bool isHorizontalStep =
            step.y() == 0
            || (step.x() != 0 && std::abs(corner.x() * line.y()) < std::abs(corner.y() * line.x()));
        cell += isHorizontalStep ? QPoint(step.x(), 0) : QPoint(0, step.y());
    }
    return isWalkable(cell);
}

void NavigationMesh::moveAndSlide(Vector2 &position, NavigationCell &navigationCell,
                                  Vector2 displacement) const
{
    // A substep shorter than wallClearance cannot move an agent into a wall.
    const int substepCount =
        1 + int((std::abs(displacement.x()) + std::abs(displacement.y())) * (1.1F / wallClearance));
    if (substepCount > 1)
        displacement /= float(substepCount);
    for (int substep = 0; substep < substepCount; ++substep) {
        const QPoint cell = toCell(position);
        const Vector2 cellCenter = toCellCenter(cell);
        const Vector2 target =
            navigationCell.blockedNeighbors == 0
                ? position + displacement
                : cellCenter
                      + clampToWallClearance(position - cellCenter + displacement,
                                             navigationCell.blockedNeighbors);
        // An edit can put a wall within wallClearance of an agent, so the target cell is checked
        // too.
        const NavigationCell targetCell =
            toCell(target) == cell ? navigationCell : getCell(toCell(target));
        if (targetCell.area != noArea) {
            position = target;
            navigationCell = targetCell;
        }
    }
}

} // namespace keepsmith::model::simulation
