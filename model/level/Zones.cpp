#include "model/level/Zones.h"

#include "model/level/Doorways.h"

namespace keepsmith::model {

namespace {

// Marks the cells of a corridor. A corridor extends from its center line only up to the first ring,
// so that a wide corridor never leaves isolated floor behind a room.
class CorridorRasterizer {
public:
    CorridorRasterizer(Patch<Zone> &zones, int width) : m_zones(zones), m_width(width) {}

    void rasterizeRoute(const Route &route)
    {
        for (qsizetype i = 1; i < route.size(); ++i) {
            const QPoint direction = getUnitStep(route[i - 1], route[i]);
            const QPoint perpendicular(direction.y(), direction.x());
            const auto markCrossSection = [&](QPoint center) {
                forEachCellInHalfWidth(center, perpendicular,
                                       [this](QPoint cell) { markCell(cell); });
                forEachCellInHalfWidth(center, -perpendicular,
                                       [this](QPoint cell) { markCell(cell); });
            };
            forEachCell(QRect::span(route[i - 1], route[i]) & m_zones.getArea(), markCrossSection);
            if (i + 1 < route.size())
                forEachCellInHalfWidth(route[i], direction,
                                       markCrossSection); // Fills the outer corner of the bend.
        }
    }

    // Marks the cells in front of `doorway`. A door that is wider than its corridor would otherwise
    // open onto a wall.
    void rasterizeLanding(QRect doorway, QPoint floorCell, QPoint nextPoint)
    {
        const QPoint outwardDirection = getUnitStep(floorCell, nextPoint);
        const QRect landing = doorway.translated(outwardDirection);
        for (const QPoint direction :
             {outwardDirection.transposed(), -outwardDirection.transposed()}) {
            for (QPoint cell = floorCell + 2 * outwardDirection;
                 landing.contains(cell) && canMarkCell(cell); cell += direction)
                markCell(cell);
        }
    }

private:
    // Visits `cell` and up to half the corridor width in `direction`. An even width has its extra
    // cell to the south or east.
    template <typename Visit>
    void forEachCellInHalfWidth(QPoint cell, QPoint direction, Visit visit) const
    {
        const int radius = direction.x() + direction.y() > 0 ? m_width / 2 : (m_width - 1) / 2;
        for (int i = 0; i <= radius && canMarkCell(cell); ++i, cell += direction)
            visit(cell);
    }

    bool canMarkCell(QPoint cell) const
    {
        return m_zones.getArea().contains(cell) && m_zones[cell] < Zone::Ring;
    }

    void markCell(QPoint cell) { m_zones[cell] = std::max(m_zones[cell], Zone::Corridor); }

    Patch<Zone> &m_zones;
    int m_width;
};

void rasterizeCorridor(Patch<Zone> &zones, const Level &level, const Corridor &corridor)
{
    const Route &route = corridor.route;
    CorridorRasterizer rasterizer(zones, corridor.width);
    rasterizer.rasterizeRoute(route);

    const auto needsLanding = [&](const CorridorEnd &end) {
        return end.door.width > corridor.width && level.rooms[end.room].isMain();
    };
    if (needsLanding(corridor.from))
        rasterizer.rasterizeLanding(getDoorways(level, corridor).first().cells, route.first(),
                                    route[1]);
    if (needsLanding(corridor.to))
        rasterizer.rasterizeLanding(getDoorways(level, corridor).last().cells, route.last(),
                                    route[route.size() - 2]);
}

} // namespace

Patch<Zone> computeZones(const Level &level, QRect area)
{
    const auto corridors = level.corridors.findIntersecting(area);
    int radius = 0;
    for (const Corridor *corridor : corridors)
        radius = std::max({radius, corridor->width / 2, corridor->from.door.width / 2,
                           corridor->to.door.width / 2});

    Patch<Zone> zones(expandRect(area, radius));
    const auto rooms = level.rooms.findIntersecting(zones.getArea());
    for (const Room *room : rooms) {
        for (const QRect rect : room->getFootprint())
            zones.fill(rect, room->isMain() ? Zone::Ring : Zone::PassageRoom);
    }
    for (const Room *room : rooms) {
        for (const QRect rect : room->getFloorRects())
            zones.fill(rect, room->isMain() ? Zone::MainRoom : Zone::PassageRoom);
    }
    for (const Corridor *corridor : corridors)
        rasterizeCorridor(zones, level, *corridor);
    return zones;
}

} // namespace keepsmith::model
