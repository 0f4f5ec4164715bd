#pragma once

#include "generators/api/Generator.h"
#include "model/pathfinding/Footing.h"

namespace keepsmith {

// A working copy of a level in which a generator paints ground cell by cell, without changing the
// kept content. The paintable rectangle is called the field.
//
// Typical use: create it with over(), look up materials with floor(), call paint(), joinUp() and
// addStartAndExit(), and return result().
class Draft {
public:
    // Creates a draft of `request.kept`. The field is `request.region` if that is set, and
    // otherwise a rectangle of `size` at (0, 0), extended to contain the kept content. If
    // `isWalled` is true and the request is not partial, the outermost cells are excluded to leave
    // space for walls. Fails if the field is empty, or if the area exceeds maxSurveyCells.
    static Result<Draft> over(const Request &request, QSize size, bool isWalled = true);

    // Returns the rectangle that can be painted, in cells.
    QRect field() const { return m_field; }
    // Returns the level without the painted cells. Add rooms and objects to it, and then call
    // survey().
    Level &level() { return m_level; }
    // Returns the level with the painted cells. The next call overwrites the referenced level.
    const Level &result();

    // Returns the index of the floor-layer material `name`; see materialFor(). Get every material
    // for paint() from this function or floor(), so that the draft knows whether it is walkable.
    Result<Material> material(const QString &name);
    // Makes `ground` continue beneath rooms, which materials without walls do by default.
    void letUnderRooms(Material ground) { m_isOpenGround[int(ground)] = true; }
    // Like material(), but fails unless `name` is walkable.
    Result<Material> floor(const QString &name);

    // Returns whether `cell` is in the field and not occupied by kept floor or a kept obstacle.
    // Like isKept() and isWalkable(), it accepts any cell.
    bool isFree(QPoint cell) const
    {
        return m_field.contains(cell) && m_keptCells[cell] <= KeptCell::NeedsFloor;
    }
    // Returns whether kept floor or a kept obstacle occupies `cell`.
    bool isKept(QPoint cell) const { return getKeptCell(cell) >= KeptCell::Floor; }
    // Returns whether `cell` has kept floor, or is painted with a walkable material and not
    // blocked.
    bool isWalkable(QPoint cell) const;
    // Returns the material painted at `cell`, which must be in the field.
    Material at(QPoint cell) const { return m_paintedCells[cell]; }

    // Paints `cells`, clipped to the field. Kept content stays on top of the paint.
    void paint(QRect cells, Material material) { m_paintedCells.fill(cells & m_field, material); }
    // Paints `cell`, which must be in the field.
    void paint(QPoint cell, Material material) { m_paintedCells[cell] = material; }
    // Scans level() again, so that the rooms and objects added to it count as kept content.
    void survey();

    // Paints `filler` over each connected area of floor with fewer than `minCellCount` cells,
    // except the largest area and those that contain kept content.
    void fillPockets(qint64 minCellCount, Material filler);
    // Makes all floor reachable. Carves the shortest tunnels of `material`, `width` cells wide, and
    // adds doors to enclosed rooms. Kept objects, roads and plants in the field get floor beneath
    // them. Floor that cannot be connected is painted with `filler`, as in fillPockets(). No tunnel
    // bypasses a locked door, because each region of the request's partition is connected
    // separately.
    void joinUp(Material material, int width, Material filler = Material::None);
    // Adds a start and an exit, each only if the level lacks it, as far apart as possible. Prefers
    // cells that are at least `margin` cells inside the field.
    void addStartAndExit(int margin = 0);

    // Returns Footing::Walkable where isWalkable() is true and Footing::Void elsewhere. The patch
    // extends at least two cells beyond the field.
    Patch<Footing> footing() const;
    // Returns footing() as a sparse grid.
    Grid<Footing> footingGrid() const;

private:
    // The kept content of a cell. The order matters, because values are compared with <= and >=.
    enum class KeptCell : quint8 {
        None,
        NeedsFloor, // A road, plant or object that requires floor beneath it.
        Floor,
        Solid,
        Tree, // A generated tree, which a tunnel may remove.
        Ring, // A cell of a room's wall that can take a door.
    };
    class TunnelCarver;

    Draft(const Request &request, QRect field, QRect area);

    KeptCell getKeptCell(QPoint cell) const
    {
        return m_keptCells.getArea().contains(cell) ? m_keptCells[cell] : KeptCell::None;
    }
    void surveyChunk(QRect chunk, const Palette &palette);
    // Returns the footing with locked cells unwalkable, so that each connected component lies in
    // one region.
    Grid<Footing> computeFootingBetweenGates() const;
    int getRegion(QPoint cell) const;

    Level m_level;
    Level m_result;
    Theme m_theme;
    RunId m_run;
    QRect m_field;
    const RegionPartition *m_partition;
    QList<QRect> m_boundaryAreas; // The boundary cells of m_partition.
    // Both patches extend two cells beyond the area in which anything can be painted.
    Patch<KeptCell> m_keptCells;
    Patch<Material> m_paintedCells;
    std::array<bool, maxMaterials> m_isWalkableMaterial{}; // Indexed by material.
    // Indexed by material; true if it needs no walls.
    std::array<bool, maxMaterials> m_isOpenGround{};
};

} // namespace keepsmith
