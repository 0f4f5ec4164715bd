#include "model/level/Level.h"

namespace keepsmith::model {

template class EntityStore<Room>;
template class EntityStore<Corridor>;
template class EntityStore<Object>;

Level::Level() = default;
Level::Level(const Level &other) = default;
Level::Level(Level &&other) noexcept = default;
Level &Level::operator=(const Level &other) = default;
Level &Level::operator=(Level &&other) noexcept = default;
Level::~Level() = default;
bool Level::operator==(const Level &other) const = default;

Level Level::makeBlank(QSize size, const QString &theme)
{
    Level level;
    // Engines and scripts look up levels and layers by name, so default names are not translated.
    level.name = "Level 1";
    level.bounds = QRect({}, size);
    level.theme = theme;
    static const std::array layerNames{"Floor", "Roads", "Walls", "Doors", "Plants", "Objects"};
    for (std::size_t kind = 0; kind < layerNames.size(); ++kind)
        level.layers.append({level.allocateId<Layer>(), LayerKind(kind), layerNames[kind]});
    return level;
}

const Layer *Level::findLayer(LayerId id) const
{
    return findBy(layers, &Layer::id, id);
}

Layer *Level::findLayer(LayerId id)
{
    return findBy(layers, &Layer::id, id);
}

const Layer &Level::getLayer(LayerKind kind) const
{
    return *findBy(layers, &Layer::kind, kind);
}

const Layer &Level::getPaintLayer(const Layer &layer) const
{
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): `layer` is one of `layers`.
    return isGroundLayer(layer.kind) ? getLayer(LayerKind::Floor) : layer;
}

bool Level::isVisible(const Layer &layer) const
{
    return layer.isVisible && (!layer.group || isVisible(*findLayer(layer.group)));
}

bool Level::isLocked(const Layer &layer) const
{
    return layer.isLocked || (layer.group && isLocked(*findLayer(layer.group)));
}

double Level::getEffectiveOpacity(const Layer &layer) const
{
    return layer.opacity * (layer.group ? getEffectiveOpacity(*findLayer(layer.group)) : 1);
}

LayerRenderSettings Level::getEffectiveRenderSettings(const Layer &layer) const
{
    return layer.group ? layer.renderSettings.combineWithGroup(
                             getEffectiveRenderSettings(*findLayer(layer.group)))
                       : layer.renderSettings;
}

bool Level::isUnusedDefaultLayer(const Layer &layer) const
{
    if (!source.isForeign || layer.kind > LayerKind::Objects || !layer.tiled.isEmpty())
        return false;
    if (layer.kind == LayerKind::Objects)
        return std::ranges::count(objects.getAll(), layer.id, &Object::layer) == 0;
    const Layer &paintLayer = getPaintLayer(layer);
    return rooms.isEmpty() && runs.isEmpty() && paintLayer.paint.isEmpty()
           && paintLayer.terrain.isEmpty();
}

const GeneratorRun *Level::findRun(RunId id) const
{
    return findBy(runs, &GeneratorRun::id, id);
}

GeneratorRun *Level::findRun(RunId id)
{
    return findBy(runs, &GeneratorRun::id, id);
}

const Object *Level::findObject(const QString &type) const
{
    const auto allObjects = objects.getAll();
    const auto it = std::ranges::find(allObjects, type, &Object::type);
    return it == allObjects.end() ? nullptr : *it;
}

const Room *Level::findRoomAt(QPoint cell) const
{
    const auto candidates = rooms.findIntersecting(makeCellRect(cell));
    const auto it =
        std::ranges::find_if(candidates, [&](auto *room) { return room->hasFloorAt(cell); });
    if (it != candidates.end())
        return *it;
    return candidates.empty() ? nullptr : candidates.front();
}

std::vector<const Corridor *> Level::getCorridors(const Room &room) const
{
    auto roomCorridors = corridors.findIntersecting(room.getBounds());
    std::erase_if(roomCorridors,
                  [&](const Corridor *corridor) { return !corridor->endsAt(room.id); });
    return roomCorridors;
}

std::vector<const Object *> Level::getObjects(const Room &room) const
{
    auto roomObjects = objects.findIntersecting(expandRect(room.getBounds(), 1));
    std::erase_if(roomObjects, [&](const Object *object) { return object->room != room.id; });
    return roomObjects;
}

QRect Level::getContentBounds() const
{
    QRect contentBounds;
    const auto addArea = [&](QRect area, bool isWalled) {
        if (!area.isEmpty())
            contentBounds |= expandRect(area, isWalled ? 1 : 0);
    };
    for (const Room *room : rooms.getAll()) {
        addArea(room->getBounds(), true);
        for (const Paint &paint : room->paint)
            addArea(paint.cells.getBounds().translated(room->position), true);
    }
    for (const Corridor *corridor : corridors.getAll())
        contentBounds |= corridor->getOuterBounds();
    for (const Object *object : objects.getAll())
        addArea(object->getCellBounds(), object->toDoor().has_value());
    for (const Layer &layer : layers) {
        addArea(layer.paint.getBounds() | layer.terrain.getBounds(), isGroundLayer(layer.kind));
        for (const GeneratorRun &run : runs)
            addArea(run.cells.value(layer.id).getBounds(), isGroundLayer(layer.kind));
    }
    return contentBounds;
}

} // namespace keepsmith::model
