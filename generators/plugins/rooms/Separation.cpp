#include "generators/plugins/rooms/Separation.h"

#include "generators/plugins/rooms/OccupancyBitmap.h"
#include "model/grid/CellGeometry.h"

namespace keepsmith::generators::rooms {

namespace {

constexpr qint64 fixedPointOne = 1024;

QMargins getMargins(const RoomCandidate &candidate)
{
    return candidate.isMain ? mainRoomMargins : QMargins();
}

QSize getSizeWithMargins(const RoomCandidate &candidate)
{
    return candidate.floor.size().grownBy(getMargins(candidate));
}

// Returns the area around which rooms cluster if `placementArea` has no bounds.
QRect getFocusArea(const PlacementArea &placementArea)
{
    if (!placementArea.obstacles.isEmpty())
        return getBoundingRect(placementArea.obstacles);
    return makeCellRect(
        placementArea.keptBounds.isEmpty() ? QPoint() : getCenterCell(placementArea.keptBounds));
}

class Separator {
public:
    Separator(const std::vector<RoomCandidate> &candidates, double stretch, bool isTight,
              const PlacementArea &placementArea)
        : m_rayCount(isTight ? 65 : 9)
        , m_scaleX(squareRoot(qint64(stretch * fixedPointOne * fixedPointOne)))
        , m_scaleY(fixedPointOne * fixedPointOne / m_scaleX)
        , m_occupancy(placementArea.bounds ? *placementArea.bounds
                                           : computeUnboundedArea(candidates, placementArea))
        , m_center(getCenterCell(placementArea.bounds.value_or(getFocusArea(placementArea))))
        , m_scanRow(m_occupancy.getArea().top())
    {
        for (const QRect obstacle : placementArea.obstacles)
            m_occupancy.markOccupied(obstacle);
        for (const QRect boundary : placementArea.findBoundaries
                                        ? placementArea.findBoundaries(m_occupancy.getArea())
                                        : QList<QRect>())
            m_occupancy.markOccupied(boundary);
    }

    // Assigns a free position to `candidate.floor`. Returns false if there is none.
    bool placeCandidate(RoomCandidate &candidate)
    {
        const QSize size = getSizeWithMargins(candidate);
        const QRect area = m_occupancy.getArea();
        const QRect validCorners(area.topLeft(), area.size() - size + QSize(1, 1));
        if (validCorners.isEmpty())
            return false;
        std::optional<QPoint> corner = searchAlongRays(candidate.position, size, validCorners);
        if (!corner)
            corner = searchRows(size, validCorners);
        if (!corner)
            return false;
        m_occupancy.markOccupied({*corner, size});
        candidate.floor = QRect(*corner, size).marginsRemoved(getMargins(candidate));
        return true;
    }

private:
    // Returns an area that extends the focus area on every side by several times what the
    // candidates need.
    QRect computeUnboundedArea(const std::vector<RoomCandidate> &candidates,
                               const PlacementArea &placementArea) const
    {
        qint64 cellCount = 0;
        QSize maxSize;
        for (const RoomCandidate &candidate : candidates) {
            cellCount +=
                getSizeWithMargins(candidate).width() * getSizeWithMargins(candidate).height();
            maxSize = maxSize.expandedTo(getSizeWithMargins(candidate));
        }
        const int marginX =
            int(squareRoot(cellCount) * m_scaleX / fixedPointOne) + 3 * maxSize.width();
        const int marginY =
            int(squareRoot(cellCount) * m_scaleY / fixedPointOne) + 3 * maxSize.height();
        const QRect focusArea = getFocusArea(placementArea);
        return focusArea.adjusted(-marginX, -marginY, marginX, marginY)
               & expandRect(maxDrawableBounds, -16);
    }

    // Searches outward along parallel rays in `direction`, and returns the first top-left corner
    // within `validCorners` at which `size` fits.
    std::optional<QPoint> searchAlongRays(QPoint direction, QSize size, QRect validCorners)
    {
        const qint64 length = squareRoot(qint64(direction.x()) * direction.x()
                                         + qint64(direction.y()) * direction.y());
        const qint64 dx = direction.x() * m_scaleX / length;
        const qint64 dy = direction.y() * m_scaleY / length;
        const qint64 majorComponent = std::max(std::abs(dx), std::abs(dy));
        const QPoint rayOffset = std::abs(dx) > std::abs(dy) ? QPoint(0, 1) : QPoint(1, 0);
        const QPoint origin = m_center - QPoint(size.width() / 2, size.height() / 2);

        const qint64 backtrackDistance =
            (m_averageExtent + size.width() + size.height()) * fixedPointOne;
        const qint64 firstStep = std::max<qint64>(m_frontier - backtrackDistance, 0)
                                 * majorComponent / (fixedPointOne * fixedPointOne);
        const qint64 lastStep = std::max(validCorners.width(), validCorners.height());
        for (qint64 step = firstStep; step <= lastStep; ++step) {
            const QPoint position =
                origin + QPoint(int(dx * step / majorComponent), int(dy * step / majorComponent));
            for (int rayNumber = 1; rayNumber <= m_rayCount; ++rayNumber) {
                const int signedRayIndex = rayNumber % 2 == 0 ? rayNumber / 2 : -rayNumber / 2;
                const QPoint corner =
                    clampToRect(position + rayOffset * signedRayIndex, validCorners);
                if (m_occupancy.isFree({corner, size})) {
                    m_frontier +=
                        (step * fixedPointOne * fixedPointOne / majorComponent - m_frontier) / 8;
                    m_averageExtent = (m_averageExtent * 7 + size.width() + size.height()) / 8;
                    return corner;
                }
            }
        }
        return std::nullopt;
    }

    // The fallback for the corners of a bounded area, which the rays miss. Scans row by row, and
    // never returns to a row in which an earlier room did not fit.
    std::optional<QPoint> searchRows(QSize size, QRect validCorners)
    {
        for (; m_scanRow <= validCorners.bottom(); ++m_scanRow) {
            for (int x = validCorners.left(); x <= validCorners.right(); ++x) {
                if (m_occupancy.isFree({QPoint(x, m_scanRow), size}))
                    return QPoint(x, m_scanRow);
            }
        }
        return std::nullopt;
    }

    int m_rayCount;
    qint64 m_scaleX; // The two fixed-point scales multiply to 1, which preserves areas.
    qint64 m_scaleY;
    OccupancyBitmap m_occupancy;
    QPoint m_center;
    qint64 m_frontier = 0;      // A moving average of placement distances, before stretching.
    qint64 m_averageExtent = 0; // A moving average of room width plus height.
    int m_scanRow;
};

int placeAllCandidates(std::vector<RoomCandidate> &candidates, double stretch, bool isTight,
                       const PlacementArea &placementArea, Progress &progress)
{
    Separator separator(candidates, stretch, isTight, placementArea);
    int placedCount = 0;
    while (placedCount < std::ssize(candidates) && !progress.isCancelled()
           && separator.placeCandidate(candidates[placedCount])) {
        ++placedCount;
        progress.advance();
    }
    return placedCount;
}

// Returns the width divided by the height of the bounds of the main rooms, which determine the
// extent of the dungeon.
double computeAspectRatio(const std::vector<RoomCandidate> &candidates)
{
    QRect bounds;
    for (const RoomCandidate &candidate : candidates) {
        if (candidate.isMain)
            bounds |= candidate.floor;
    }
    return double(bounds.width()) / bounds.height();
}

} // namespace

int separateCandidates(std::vector<RoomCandidate> &candidates, const Settings &settings,
                       const PlacementArea &placementArea, Progress &progress)
{
    const double stretch = settings.stretch;
    const int placedCount =
        placeAllCandidates(candidates, stretch, settings.isTight, placementArea, progress);
    if (placedCount < std::ssize(candidates) || stretch == 1 || placementArea.bounds)
        return placedCount;

    // The size of the rooms widens a thin ellipse, so retry with a stretch that compensates for the
    // measured error.
    constexpr double maxStretch = 400;
    const auto computeAspectError = [&](const std::vector<RoomCandidate> &rooms) {
        return std::max(computeAspectRatio(rooms) / stretch, stretch / computeAspectRatio(rooms));
    };
    std::vector<RoomCandidate> trialCandidates = candidates;
    double trialStretch = stretch;
    for (int attempt = 0; attempt < 3 && computeAspectError(candidates) > 1.1; ++attempt) {
        trialStretch = std::clamp(trialStretch * stretch / computeAspectRatio(trialCandidates),
                                  1 / maxStretch, maxStretch);
        if (placeAllCandidates(trialCandidates, trialStretch, settings.isTight, placementArea,
                               progress)
            < placedCount)
            break;
        if (computeAspectError(trialCandidates) < computeAspectError(candidates))
            candidates = trialCandidates;
    }
    return placedCount;
}

} // namespace keepsmith::generators::rooms
