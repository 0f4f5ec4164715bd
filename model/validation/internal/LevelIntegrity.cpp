#include "model/validation/internal/LevelIntegrity.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"
#include "model/pathfinding/CorridorRouting.h"

namespace keepsmith::model {

namespace {

// Returns the first non-empty cell of `grid` whose value fails `isValid`, or nullopt.
template <typename T, typename Predicate>
std::optional<QPoint> findInvalidCell(const Grid<T> &grid, Predicate isValid)
{
    std::optional<QPoint> invalidCell;
    grid.forEach([&](QPoint cell, const T &value) {
        if (!isValid(value) && !invalidCell) [[unlikely]]
            invalidCell = cell;
    });
    return invalidCell;
}

// Checks that a route's `endCell`, which `adjacentCell` follows or precedes, connects to `room`.
Status checkRouteEnd(const Room &room, QPoint endCell, QPoint adjacentCell)
{
    if (!room.hasFloorAt(endCell)) {
        return Error{Tr::tr("route must end on the floor of room %1 (%2), got cell %3.")
                         .arg(QString::number(room.id.value), formatExtent(room.getBounds()),
                              formatCoordinates(endCell))};
    }
    if (room.isMain() && room.hasFloorAt(endCell + getUnitStep(endCell, adjacentCell))) {
        return Error{Tr::tr("route must end on the first floor cell inside the wall of room %1, "
                            "got cell %2.")
                         .arg(QString::number(room.id.value), formatCoordinates(endCell))};
    }
    return {};
}

// `corridor` must fail hasClearRoute().
Error makeBlockedRouteError(const Level &level, const Corridor &corridor)
{
    const Route &route = corridor.route;
    const Status status =
        checkRouteEnd(level.rooms[corridor.from.room], route.first(), route[1]).and_then([&] {
            return checkRouteEnd(level.rooms[corridor.to.room], route.last(),
                                 route[route.size() - 2]);
        });
    if (!status)
        return status.error();

    constexpr qsizetype maxListedCellCount = 8;
    QStringList cells;
    for (const QPoint cell : route.mid(0, maxListedCellCount))
        cells.append(formatCoordinates(cell));
    if (route.size() > maxListedCellCount)
        cells.append("…");
    return {Tr::tr("route must not cross a main room or its wall except at its two ends, got %1.")
                .arg(cells.join(", "))};
}

} // namespace

LevelIntegrityChecker::LevelIntegrityChecker(const Level &level, const QList<Tileset> &tilesets)
    : m_level(level)
    , m_tilesets(tilesets)
{
}

Status LevelIntegrityChecker::checkLevel()
{
    const auto makeEntityError = [this](const QString &format, int id, const Status &status) {
        return Error{format.arg(m_level.name, QString::number(id), status.error().message)};
    };
    if (const Status status = checkLevelFields(); !status)
        return Error{Tr::tr("Level “%1”: %2").arg(m_level.name, status.error().message)};
    for (const Layer &layer : m_level.layers) {
        if (const Status status = checkLayer(layer); !status)
            return makeEntityError(Tr::tr("Level “%1”, layer %2: %3"), layer.id.value, status);
    }
    for (const GeneratorRun &run : m_level.runs) {
        if (const Status status = checkRun(run); !status)
            return makeEntityError(Tr::tr("Level “%1”, generator run %2: %3"), run.id.value,
                                   status);
    }
    for (const Room *room : m_level.rooms.getAll()) {
        if (const Status status = checkRoom(*room); !status)
            return makeEntityError(Tr::tr("Level “%1”, room %2: %3"), room->id.value, status);
    }
    for (const Corridor *corridor : m_level.corridors.getAll()) {
        if (const Status status = checkCorridor(*corridor); !status)
            return makeEntityError(Tr::tr("Level “%1”, corridor %2: %3"), corridor->id.value,
                                   status);
    }
    for (const Object *object : m_level.objects.getAll()) {
        if (const Status status = checkObject(*object); !status)
            return makeEntityError(Tr::tr("Level “%1”, object %2: %3"), object->id.value, status);
    }
    return {};
}

Status LevelIntegrityChecker::checkLevelFields() const
{
    if (Status status = checkFieldArea("bounds", m_level.bounds, maxLevelBounds); !status)
        return status;
    if (m_level.layers.size() > maxLayers) {
        return Error{Tr::tr("layers must have at most %1 items, got %2.")
                         .arg(maxLayers)
                         .arg(m_level.layers.size())};
    }
    for (int kindIndex = 0; kindIndex <= int(LayerKind::Objects); ++kindIndex) {
        const auto kind = LayerKind(kindIndex);
        const auto layerCount = std::ranges::count(m_level.layers, kind, &Layer::kind);
        if (layerCount == 0) {
            return Error{Tr::tr("layers must have at least 1 layer of the kind “%1”, got 0.")
                             .arg(layerKindNames.getName(kind))};
        }
        if (layerCount > 1 && isGroundLayer(kind)) {
            return Error{Tr::tr("layers must have exactly 1 layer of the kind “%1”, got %2.")
                             .arg(layerKindNames.getName(kind))
                             .arg(layerCount)};
        }
    }
    for (const auto [firstGid, tilesetIndex] : m_level.source.tilesets.asKeyValueRange()) {
        if (Status status = checkFieldRange("map.tilesets: firstgid", firstGid, 1, ~Tile::flagBits);
            !status)
            return status;
        if (tilesetIndex < 0 || tilesetIndex >= m_tilesets.size()) {
            return Error{Tr::tr("map.tilesets must have tileset indices from 0 to %1, got %2.")
                             .arg(m_tilesets.size() - 1)
                             .arg(tilesetIndex)};
        }
    }
    return {};
}

Status LevelIntegrityChecker::checkLayer(const Layer &layer)
{
    const qsizetype depth = m_openGroups.indexOf(layer.group);
    if (depth < 0) {
        QStringList validIds;
        for (const LayerId id : std::as_const(m_openGroups))
            validIds.append(QString::number(id.value));
        return Error{Tr::tr("group must be 0 or the id of an enclosing group layer (%1), got %2.")
                         .arg(validIds.join(" | "), QString::number(layer.group.value))};
    }
    m_openGroups.resize(depth + 1);
    if (layer.kind == LayerKind::Group)
        m_openGroups.append(layer.id);
    return registerUniqueId(layer.id.value)
        .and_then([&] { return checkFieldRange("opacity", layer.opacity, 0, 1); })
        .and_then([&] { return checkPaint(layer.paint); })
        .and_then([&] { return checkMaterials("terrain", layer.terrain); });
}

Status LevelIntegrityChecker::checkRun(const GeneratorRun &run)
{
    for (const auto [layerId, cells] : run.cells.asKeyValueRange()) {
        if (Status status = checkPaintLayerId(layerId); !status)
            return status;
        if (Status status = checkMaterials("paint.cells", cells); !status)
            return status;
        for (const QRect chunk : cells.findUnsharedChunks({})) {
            if (Status status = checkFieldArea("paint.cells", chunk, maxDrawableBounds); !status)
                return status;
        }
    }
    return registerUniqueId(run.id.value);
}

Status LevelIntegrityChecker::checkRoom(const Room &room)
{
    if (Status status = checkEntityLimits(room)
                            .and_then([&] { return registerUniqueId(room.id.value); })
                            .and_then([&] { return checkOrigin("origin", room.origin); });
        !status)
        return status;
    for (const auto [layerId, paint] : room.paint.asKeyValueRange()) {
        if (Status status = checkPaintLayerId(layerId).and_then([&] { return checkPaint(paint); });
            !status)
            return status;
        const QRect outerBounds = expandRect(room.getBounds(), 1);
        const QRect paintBounds =
            (paint.getBounds() | paint.pins.getBounds()).translated(room.position);
        if (paintBounds.isNull()) {
            return Error{
                Tr::tr("paint on layer %1 must have at least 1 cell, got 0.").arg(layerId.value)};
        }
        if (!outerBounds.contains(paintBounds)) {
            return Error{
                Tr::tr("paint on layer %1 must lie within the room and its ring (%2), got %3.")
                    .arg(QString::number(layerId.value), formatExtent(outerBounds),
                         formatExtent(paintBounds))};
        }
    }
    return {};
}

Status LevelIntegrityChecker::checkCorridor(const Corridor &corridor)
{
    if (Status status =
            checkEntityLimits(corridor)
                .and_then([&] { return registerUniqueId(corridor.id.value); })
                .and_then([&] { return checkOrigin("origin", corridor.origin); })
                .and_then([&] { return checkOrigin("from.origin", corridor.from.door.origin); })
                .and_then([&] { return checkOrigin("to.origin", corridor.to.door.origin); })
                .and_then([&] { return checkRoomId("from.room", corridor.from.room); })
                .and_then([&] { return checkRoomId("to.room", corridor.to.room); });
        !status)
        return status;
    if (corridor.from.room == corridor.to.room) {
        return Error{Tr::tr("from.room and to.room must differ, got %1 for both.")
                         .arg(corridor.to.room.value)};
    }
    if (!hasClearRoute(m_level, corridor))
        return makeBlockedRouteError(m_level, corridor);
    return {};
}

Status LevelIntegrityChecker::checkObject(const Object &object)
{
    if (Status status = checkEntityLimits(object)
                            .and_then([&] { return registerUniqueId(object.id.value); })
                            .and_then([&] { return checkOrigin("origin", object.origin); })
                            .and_then([&] { return checkObjectLayer(m_level, object); });
        !status)
        return status;
    if (!hasTileset(object.tile))
        return makeTilesetError("tile", object.getCellBounds().topLeft(), object.tile);
    if (!object.room)
        return {};
    if (Status status = checkRoomId("room", object.room); !status)
        return status;
    const QRect outerBounds = expandRect(m_level.rooms[object.room].getBounds(), 1);
    if (!outerBounds.intersects(object.getCellBounds())) {
        return Error{Tr::tr("position + size must intersect room %1 or its ring (%2), got %3.")
                         .arg(QString::number(object.room.value), formatExtent(outerBounds),
                              formatExtent(object.getCellBounds()))};
    }
    return {};
}

Status LevelIntegrityChecker::registerUniqueId(int id)
{
    if (id <= 0 || id > m_level.lastId) {
        return Error{
            Tr::tr("id must be between 1 and lastId (%1), got %2.").arg(m_level.lastId).arg(id)};
    }
    if (!m_usedIds.insert(id).second)
        return Error{Tr::tr("id must be unique in the level, got %1 twice.").arg(id)};
    return {};
}

Status LevelIntegrityChecker::checkOrigin(const char *field, RunId origin) const
{
    if (!origin || m_level.findRun(origin))
        return {};
    return Error{Tr::tr("%1 must be 0 or the id of a generator run of the level, got %2.")
                     .arg(QLatin1String(field), QString::number(origin.value))};
}

Status LevelIntegrityChecker::checkRoomId(const char *field, RoomId id) const
{
    if (m_level.rooms.find(id))
        return {};
    return Error{Tr::tr("%1 must be the id of a room of the level, got %2.")
                     .arg(QLatin1String(field), QString::number(id.value))};
}

Status LevelIntegrityChecker::checkPaintLayerId(LayerId id) const
{
    if (m_level.findLayer(id))
        return {};
    return Error{
        Tr::tr("paint.layer must be the id of a layer of the level, got %1.").arg(id.value)};
}

Status LevelIntegrityChecker::checkPaint(const Paint &paint) const
{
    if (Status status = checkMaterials("paint.cells", paint.cells); !status)
        return status;
    if (const auto cell = findInvalidCell(paint.tiles, [&](Tile tile) { return hasTileset(tile); }))
        return makeTilesetError("paint.tiles", *cell, paint.tiles.at(*cell));
    const auto isValidPin = [&](const Pin &pin) {
        return hasTileset(pin.tile) && hasMaterial(pin.pattern.material);
    };
    if (const auto cell = findInvalidCell(paint.pins, isValidPin)) {
        const Pin pin = paint.pins.at(*cell);
        return hasTileset(pin.tile) ? makeMaterialError("paint.pins", *cell, pin.pattern.material)
                                    : makeTilesetError("paint.pins", *cell, pin.tile);
    }
    return {};
}

Status LevelIntegrityChecker::checkMaterials(const char *field, const Grid<Cell> &cells) const
{
    const auto isValidCell = [&](Cell value) { return hasMaterial(value.material); };
    if (const auto cell = findInvalidCell(cells, isValidCell))
        return makeMaterialError(field, *cell, cells.at(*cell).material);
    return {};
}

Error LevelIntegrityChecker::makeMaterialError(const char *field, QPoint cell,
                                               Material material) const
{
    return {Tr::tr("%1 at %2 must have a material index from 0 to %3, got %4.")
                .arg(QLatin1String(field), formatCoordinates(cell))
                .arg(m_level.materials.size() - 1)
                .arg(int(material))};
}

Error LevelIntegrityChecker::makeTilesetError(const char *field, QPoint cell, Tile tile) const
{
    return {Tr::tr("%1 at %2 must have a tileset index from 0 to %3, got %4.")
                .arg(QLatin1String(field), formatCoordinates(cell))
                .arg(m_tilesets.size() - 1)
                .arg(tile.getTilesetIndex())};
}

} // namespace keepsmith::model
