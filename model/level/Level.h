#pragma once

#include "model/base/Lookup.h"
#include "model/grid/EntityStore.h"
#include "model/grid/GridProjection.h"
#include "model/level/Corridor.h"
#include "model/level/Object.h"

namespace keepsmith::model {

extern template class EntityStore<Room>;
extern template class EntityStore<Corridor>;
extern template class EntityStore<Object>;

// The maximum width and height of a new or generated level, in cells. Drawing can extend a level to
// maxLevelBounds.
inline constexpr int maxLevelSize = 16384;
inline constexpr QSize defaultLevelSize{64, 48};

// The data that a level retains from the Tiled map that it was imported from.
struct MapSource {
    // An absolute path. File properties are relative to its directory.
    QString file;
    // True if Keepsmith did not export the map, which then has only tiles and objects.
    bool isForeign = false;
    // Maps each first gid to an index into the project's tilesets.
    QMap<quint32, int> tilesets;
    // Maps each template path to its object, or to null if the file is missing.
    QJsonObject templates;
    // Other fields of Tiled's JSON.
    QJsonObject tiled;

    bool operator==(const MapSource &) const = default;
};

// The editable description of a level. Scene derives the tiles and footing from it.
struct Level {
    LevelId id{1};
    QString name;
    QRect bounds; // In cells. Edits expand the bounds and never shift the content.
    QString theme;
    quint32 seed = 0; // Selects the tile variants.
    MaterialNames materials;
    // Ordered from bottom to top, with each group directly before its children. There is exactly
    // one floor, walls and doors layer, and at least one roads, plants and objects layer.
    QList<Layer> layers;
    EntityStore<Room> rooms;
    EntityStore<Corridor> corridors;
    EntityStore<Object> objects;
    QList<GeneratorRun> runs; // In chronological order.
    int lastId = 0;           // All entity types share one id sequence.
    // If unset, cells are square and have the size of the theme's largest tiles.
    std::optional<GridProjection> projection;
    Properties properties;
    MapSource source;

    // Not inline, because they are large and nearly every translation unit uses them.
    Level();
    Level(const Level &other);
    Level(Level &&other) noexcept;
    Level &operator=(const Level &other);
    Level &operator=(Level &&other) noexcept;
    ~Level();

    // Returns an empty level with the six required layers.
    static Level makeBlank(QSize size, const QString &theme);

    template <typename Entity>
    Id<Entity> allocateId()
    {
        return {++lastId};
    }

    const Layer *findLayer(LayerId id) const;
    Layer *findLayer(LayerId id);
    // Returns the lowest layer of `kind`, which must exist.
    const Layer &getLayer(LayerKind kind) const;
    // Returns the layer that stores the painted cells of `layer`: the floor layer for any ground
    // layer, otherwise `layer` itself.
    const Layer &getPaintLayer(const Layer &layer) const;

    // The next four functions combine a setting of `layer` with those of its ancestor groups.
    bool isVisible(const Layer &layer) const;
    bool isLocked(const Layer &layer) const;
    double getEffectiveOpacity(const Layer &layer) const;
    LayerRenderSettings getEffectiveRenderSettings(const Layer &layer) const;
    // Returns true if the level is from a foreign map, and `layer` is one of the six required
    // layers, was not in that map, and is empty.
    bool isUnusedDefaultLayer(const Layer &layer) const;

    const GeneratorRun *findRun(RunId id) const;
    GeneratorRun *findRun(RunId id);
    // Returns the object of `type` with the lowest id, or null if there is none.
    const Object *findObject(const QString &type) const;

    // Returns the room whose floor contains `cell`, or else one whose ring does, or else null.
    const Room *findRoomAt(QPoint cell) const;
    std::vector<const Corridor *> getCorridors(const Room &room) const;
    std::vector<const Object *> getObjects(const Room &room) const;

    // Returns the bounding rectangle of all content and its walls. It is null for an empty level.
    QRect getContentBounds() const;

    bool operator==(const Level &other) const;
};

} // namespace keepsmith::model
