#pragma once

#include "model/autotiling/Scene.h"

#include <QPainterPath>

namespace keepsmith::editor {

// The view parameters for rendering a level. Layer offsets and parallax can displace a layer from
// the grid.
struct RenderContext {
    GridProjection projection;
    QList<Tileset> tilesets;
    // The level pixel at the center of the view. nullopt disables parallax.
    std::optional<QPointF> viewCenter;
    QPointF origin; // The pixel offset of the layer that cell coordinates are relative to.
    qint64 animationTimeMs = 0;

    static RenderContext fromScene(const Scene &scene)
    {
        return {scene.getProjection(), scene.getTilesets()};
    }

    // Returns the offset of `layer` in pixels, including parallax.
    QPointF getLayerOffset(const Level &level, const Layer &layer) const;
    // The transform and the outline of an object are in cell coordinates relative to `origin`.
    QTransform getObjectTransform(const Level &level, const Object &object) const;
    QPainterPath getObjectOutline(const Level &level, const Object &object) const;

    // Returns a superset of the visible objects that are drawn over `cells`, ordered from bottom to
    // top.
    std::vector<const Object *> findObjectsIn(const Level &level, QRect cells) const;
};

// Returns the cells displayed as part of the level: its bounds, or maxLevelBounds for an infinite
// map.
QRect getDisplayBounds(const Level &level);

// Returns the outline of `object` in its local coordinates, in cells.
QPainterPath getObjectShape(const Object &object);

} // namespace keepsmith::editor
