#include "model/edits/layers/LayerEdits.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"

namespace keepsmith::model {

namespace {

qsizetype getLayerIndex(const Level &level, LayerId id)
{
    return level.findLayer(id) - level.layers.constData();
}

// Returns whether layer `id` is `ancestor` or one of its descendants.
bool isInLayerSubtree(const Level &level, LayerId id, LayerId ancestor)
{
    return id && (id == ancestor || isInLayerSubtree(level, level.findLayer(id)->group, ancestor));
}

// Returns the index after the last descendant of layer `id`, or the layer count if `id` is null.
qsizetype getSubtreeEndIndex(const Level &level, LayerId id)
{
    if (!id)
        return level.layers.size();
    qsizetype endIndex = getLayerIndex(level, id);
    while (endIndex < level.layers.size()
           && isInLayerSubtree(level, level.layers.at(endIndex).id, id))
        ++endIndex;
    return endIndex;
}

QList<Layer> takeLayerSubtree(Level &level, LayerId id)
{
    const qsizetype firstIndex = getLayerIndex(level, id);
    QList<Layer> subtree = level.layers.mid(firstIndex, getSubtreeEndIndex(level, id) - firstIndex);
    level.layers.remove(firstIndex, subtree.size());
    return subtree;
}

Error makeEmptyLayerNameError()
{
    return {Tr::tr("A layer needs a name.")};
}

} // namespace

Result<Level> addLayer(Level level, LayerKind kind, const QString &name, LayerId lowerLayer)
{
    if (isGroundLayer(kind))
        return Error{Tr::tr("A level has only one layer each of floor, walls and doors.")};
    if (level.layers.size() >= maxLayers)
        return Error{Tr::tr("A level can have at most %n layer(s).", nullptr, maxLayers)};
    if (name.trimmed().isEmpty())
        return makeEmptyLayerNameError();
    const LayerId group = lowerLayer ? level.findLayer(lowerLayer)->group : LayerId();
    const qsizetype insertionIndex = getSubtreeEndIndex(level, lowerLayer);
    level.layers.insert(insertionIndex, {level.allocateId<Layer>(), kind, name, group});
    // A Tiled id marks the layer as part of the map, so that it does not count as an unused default
    // layer while it is empty.
    if (level.source.isForeign)
        level.layers[insertionIndex].tiled = {{"id", 0}};
    return level;
}

Result<Level> updateLayer(Level level, const Layer &updatedLayer)
{
    if (updatedLayer.name.trimmed().isEmpty()
        && updatedLayer.name != level.findLayer(updatedLayer.id)->name)
        return makeEmptyLayerNameError();
    if (const Status status = checkFieldRange("opacity", updatedLayer.opacity, 0, 1); !status)
        return status.error();
    Layer &layer = *level.findLayer(updatedLayer.id);
    layer.name = updatedLayer.name;
    layer.isVisible = updatedLayer.isVisible;
    layer.isLocked = updatedLayer.isLocked;
    layer.opacity = updatedLayer.opacity;
    layer.renderSettings = updatedLayer.renderSettings;
    layer.image = updatedLayer.image;
    layer.properties = updatedLayer.properties;
    return level;
}

Result<Level> moveLayer(Level level, LayerId id, LayerId group, int siblingIndex)
{
    if (group && level.findLayer(group)->kind != LayerKind::Group) {
        return Error{Tr::tr("Cannot move layer “%1” into “%2”, which is not a group.")
                         .arg(level.findLayer(id)->name, level.findLayer(group)->name)};
    }
    if (isInLayerSubtree(level, group, id)) {
        return Error{Tr::tr("Cannot move group “%1” into “%2”: a group cannot contain itself.")
                         .arg(level.findLayer(id)->name, level.findLayer(group)->name)};
    }
    QList<Layer> subtree = takeLayerSubtree(level, id);
    subtree.first().group = group;
    const QList<LayerId> siblings = getChildLayers(level, group);
    const LayerId nextSibling = siblings.value(std::max(siblingIndex, 0));
    qsizetype index =
        nextSibling ? getLayerIndex(level, nextSibling) : getSubtreeEndIndex(level, group);
    for (const Layer &layer : subtree)
        level.layers.insert(index++, layer);
    return level;
}

Result<Level> groupLayer(Level level, LayerId id, const QString &name)
{
    Result<Level> result = addLayer(std::move(level), LayerKind::Group, name, id);
    if (!result)
        return result;
    const LayerId group{result->lastId};
    return moveLayer(*std::move(result), id, group, 0);
}

Result<Level> removeLayer(Level level, LayerId id)
{
    const Level before = level;
    for (const Layer &removedLayer : takeLayerSubtree(level, id)) {
        if (removedLayer.kind > LayerKind::Objects
            || findBy(level.layers, &Layer::kind, removedLayer.kind))
            continue;
        if (removedLayer.kind != LayerKind::Objects || !level.source.isForeign) {
            return Error{Tr::tr("“%1” is the last layer of its kind, and every level needs one. "
                                "You can hide it.")
                             .arg(removedLayer.name)};
        }
        // An imported map needs no object layer, but a Level does, so an unused default layer
        // replaces it.
        level.layers.append(Level::makeBlank({}, {}).getLayer(removedLayer.kind));
        level.layers.last().id = level.allocateId<Layer>();
    }
    const auto isOnRemovedLayer = [&](const auto &entry) { return !level.findLayer(entry.key()); };
    for (const Room *room : before.rooms.getAll()) {
        if (Room updatedRoom = *room; updatedRoom.paint.removeIf(isOnRemovedLayer) > 0)
            level.rooms.insertOrReplace(std::move(updatedRoom));
    }
    for (const Object *object : before.objects.getAll()) {
        if (!level.findLayer(object->layer))
            level.objects.remove(object->id);
    }
    for (GeneratorRun &run : level.runs)
        run.cells.removeIf(isOnRemovedLayer);
    return level;
}

Status checkEditable(const Level &level, const Layer &layer)
{
    // Walls and doors are stored as cells of the floor layer, so its lock applies to them too.
    for (const Layer *affectedLayer : {&layer, &level.getPaintLayer(layer)}) {
        if (level.isLocked(*affectedLayer))
            return Error{Tr::tr("The layer “%1” is locked.").arg(affectedLayer->name)};
    }
    if (!level.isVisible(layer))
        return Error{Tr::tr("The layer “%1” is hidden.").arg(layer.name)};
    return {};
}

QList<LayerId> getChildLayers(const Level &level, LayerId group)
{
    QList<LayerId> ids;
    for (const Layer &layer : level.layers) {
        if (layer.group == group)
            ids.append(layer.id);
    }
    return ids;
}

} // namespace keepsmith::model
