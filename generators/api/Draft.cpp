#include "generators/api/Draft.h"

#include "generators/api/Building.h"
#include "generators/api/RegionPartition.h"
#include "generators/api/Survey.h"
#include "model/base/Tr.h"
#include "model/level/Composition.h"
#include "model/level/LevelDiff.h"
#include "model/level/Zones.h"

namespace keepsmith {

Result<Draft> Draft::over(const Request &request, QSize size, bool isWalled)
{
    const QRect contentBounds = extentOf(request.kept, request.theme);
    const QRect outerBounds = request.region.value_or(
        QRect({}, size)
        | (contentBounds.isNull() ? contentBounds : expandRect(contentBounds, isWalled)));
    const QRect field =
        expandRect(outerBounds, isWalled && !request.isPartial ? -1 : 0) & maxDrawableBounds;
    if (field.isEmpty())
        return Error{
            Tr::tr(
                "The size must be at least 3x3 cells to leave space inside the walls, got %1x%2.")
                .arg(outerBounds.width())
                .arg(outerBounds.height())};
    if (const Status status = checkSurveySize(outerBounds | contentBounds); !status)
        return status.error();
    const bool hasFixedBounds = request.region && !request.isPartial;
    const QRect area =
        hasFixedBounds ? field : expandRect(field | contentBounds, 2) & maxDrawableBounds;
    return Draft(request, field, expandRect(area, 2));
}

Draft::Draft(const Request &request, QRect field, QRect area)
    : m_level(request.kept)
    , m_result(request.kept)
    , m_theme(request.theme)
    , m_run(request.run)
    , m_field(field)
    , m_partition(request.getPartition())
    , m_boundaryAreas(m_partition ? m_partition->findBoundaryAreas(area) : QList<QRect>())
    , m_keptCells(area)
    , m_paintedCells(area)
{
    // Move the ground that this run has already painted into the draft, so that it can be painted
    // over.
    const Palette palette(m_theme, m_level.materials);
    const Grid<Cell> ownGround =
        m_level.findRun(m_run)->cells.take(m_level.getLayer(LayerKind::Floor).id);
    ownGround.forEachIn(area, [&](QPoint cell, Cell value) {
        m_paintedCells[cell] = value.material;
        if (const MaterialStyle *style = palette[value.material]) {
            m_isWalkableMaterial[int(value.material)] = !style->isSolid;
            m_isOpenGround[int(value.material)] = !style->isWalled;
        }
    });
    survey();
}

const Level &Draft::result()
{
    // Update the previous result's grid, so that timeline stages share their unchanged chunks.
    const LayerId floorLayer = m_level.getLayer(LayerKind::Floor).id;
    Grid<Cell> grid = m_result.findRun(m_run)->cells.value(floorLayer);
    forEachCell(getChunkRange(m_paintedCells.getArea()), [&](QPoint chunkKey) {
        Patch<Cell> cells(getChunkRect(chunkKey) & m_paintedCells.getArea());
        // Open ground continues beneath rooms, so that moving a house leaves no hole.
        forEachCell(cells.getArea(), [&](QPoint cell) {
            const Material material = m_paintedCells[cell];
            if (m_keptCells[cell] <= KeptCell::NeedsFloor)
                cells[cell].material = material;
            else if (m_isOpenGround[int(material)])
                cells[cell].material = m_isWalkableMaterial[int(material)]
                                               && m_keptCells[cell] == KeptCell::Solid
                                               && getRegion(cell) == RegionPartition::noRegion
                                           ? Material::Wall
                                           : material;
        });
        for (const GeneratorRun &run : std::as_const(m_level.runs))
            run.cells.value(floorLayer).forEachIn(cells.getArea(), [&](QPoint cell, Cell) {
                cells[cell] = {};
            });
        grid.write(cells);
    });
    m_result = m_level;
    m_result.findRun(m_run)->cells[floorLayer] = grid;
    return m_result;
}

Result<Material> Draft::material(const QString &name)
{
    const Result<Material> materialIndex = materialFor(m_level, m_theme, name, LayerKind::Floor);
    if (materialIndex) {
        m_isWalkableMaterial[int(*materialIndex)] = !m_theme.findMaterial(name)->isSolid;
        m_isOpenGround[int(*materialIndex)] = !m_theme.findMaterial(name)->isWalled;
    }
    return materialIndex;
}

Result<Material> Draft::floor(const QString &name)
{
    QList<MaterialStyle> walkableMaterials = m_theme.materials;
    walkableMaterials.removeIf([](const MaterialStyle &style) {
        return style.layer != LayerKind::Floor || style.isSolid;
    });
    if (!findBy(walkableMaterials, &MaterialStyle::name, name))
        return Error{Tr::tr("The material “%1” is not walkable ground. Valid materials: %2.")
                         .arg(name, joinNames(walkableMaterials, &MaterialStyle::name))};
    return material(name);
}

bool Draft::isWalkable(QPoint cell) const
{
    return m_keptCells.getArea().contains(cell)
           && (m_keptCells[cell] == KeptCell::Floor
               || (m_keptCells[cell] <= KeptCell::NeedsFloor
                   && m_isWalkableMaterial[int(m_paintedCells[cell])]));
}

void Draft::survey()
{
    const Palette palette(m_theme, m_level.materials);
    for (const QRect chunk : mergeAreasByChunk(findChangedAreas(Level(), m_level))) {
        if (chunk.intersects(m_keptCells.getArea()))
            surveyChunk(chunk & m_keptCells.getArea(), palette);
    }
    for (const Object *object : m_level.objects.findIntersecting(m_field)) {
        const QRect cells = object->getCellBounds();
        const bool isSmall = cells.width() <= 32 && cells.height() <= 32;
        // Reserve the cells around a freestanding door, which would be useless without its walls.
        if (object->toDoor() && !object->room)
            forEachCell(expandRect(cells, 1) & m_field, [&](QPoint cell) {
                if (m_keptCells[cell] == KeptCell::None)
                    m_keptCells[cell] = KeptCell::Solid;
            });
        if (object->needsFloor() || object->type == ObjectType::site)
            forEachCell((isSmall ? cells : makeCellRect(getCenterCell(cells))) & m_field,
                        [&](QPoint cell) {
                            m_keptCells[cell] = std::max(m_keptCells[cell], KeptCell::NeedsFloor);
                        });
    }
    for (const QRect area : std::as_const(m_boundaryAreas)) {
        forEachCell(area, [&](QPoint cell) {
            if (m_keptCells[cell] != KeptCell::Floor)
                m_keptCells[cell] = KeptCell::Solid;
        });
    }
}

// Classifies the cells of `chunk` in m_keptCells. Walls that are only derived from adjacent floor
// do not count as kept, so new floor may replace them.
void Draft::surveyChunk(QRect chunk, const Palette &palette)
{
    const Layer &floorLayer = m_level.getLayer(LayerKind::Floor);
    Patch<Cell> ground = composeBeneathPaint(m_level, floorLayer, chunk);
    Patch<quint8> isManuallyPainted(chunk);
    forEachManualCell(m_level, floorLayer, &Paint::cells, chunk, [&](QPoint cell, Cell value) {
        ground[cell] = value;
        isManuallyPainted[cell] = 1;
    });
    const auto overlays = composeOverlays(m_level, palette, chunk);
    const Patch<Footing> footing = computeFooting(chunk, palette, ground, overlays);
    const Patch<Zone> zones = computeZones(m_level, expandRect(chunk, 1));
    const auto canTakeDoor = [&](QPoint cell) {
        return zones[cell] == Zone::Ring && !isManuallyPainted[cell]
               && std::ranges::any_of(sideOffsets, [&](QPoint offset) {
                      return zones[cell + offset] == Zone::MainRoom
                             && zones[cell - offset] != Zone::Ring;
                  });
    };

    forEachCell(chunk, [&](QPoint cell) {
        if (footing[cell] == Footing::Walkable)
            m_keptCells[cell] = KeptCell::Floor;
        else if (ground[cell] != Cell() || footing[cell] == Footing::Solid)
            m_keptCells[cell] = canTakeDoor(cell) ? KeptCell::Ring : KeptCell::Solid;
        else if (std::ranges::any_of(overlays,
                                     [&](const auto &overlay) { return overlay[cell] != Cell(); }))
            m_keptCells[cell] = KeptCell::NeedsFloor;
    });
    const LayerId plantLayer = m_level.getLayer(LayerKind::Plants).id;
    for (const GeneratorRun &run : std::as_const(m_level.runs)) {
        run.cells.value(plantLayer).forEachIn(chunk, [&](QPoint cell, Cell) {
            const MaterialStyle *groundStyle = palette[ground[cell].material];
            if (m_keptCells[cell] != KeptCell::Solid || !groundStyle || groundStyle->isSolid)
                return;
            if (const Room *room = m_level.findRoomAt(cell); !room || !room->isLocked)
                m_keptCells[cell] = KeptCell::Tree;
        });
    }
}

Patch<Footing> Draft::footing() const
{
    Patch<Footing> footing(m_keptCells.getArea());
    forEachCell(footing.getArea(), [&](QPoint cell) {
        if (isWalkable(cell))
            footing[cell] = Footing::Walkable;
    });
    return footing;
}

Grid<Footing> Draft::footingGrid() const
{
    Grid<Footing> grid;
    grid.write(footing());
    return grid;
}

Grid<Footing> Draft::computeFootingBetweenGates() const
{
    Grid<Footing> grid = footingGrid();
    for (const QPoint cell : m_partition ? m_partition->getLockedCells() : QList<QPoint>())
        grid.set(cell, Footing::Void);
    return grid;
}

// Without a partition, every cell is in the same region.
int Draft::getRegion(QPoint cell) const
{
    return m_partition ? m_partition->getRegion(cell) : RegionPartition::noRegion + 1;
}

void Draft::addStartAndExit(int margin)
{
    const Grid<Footing> footing = footingGrid();
    addFarStartAndExit(m_level, footing, m_run, [&](QPoint cell) {
        return isFree(cell) && expandRect(m_field, -margin).contains(cell);
    });
    // Failing that, anywhere in what is new.
    addFarStartAndExit(m_level, footing, m_run, [this](QPoint cell) {
        const Room *room = m_level.findRoomAt(cell);
        return isFree(cell) || (room && room->origin == m_run && room->hasFloorAt(cell));
    });
}

} // namespace keepsmith
