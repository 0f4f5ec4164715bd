#pragma once

#include "editor/rendering/TileRenderer.h"

// Draws objects as they appear in an image of the level. Painters use level pixel coordinates.

namespace keepsmith::editor {

// Returns those of `objects` that are on `layer`, in the layer's draw order.
std::vector<const Object *> sortInDrawOrder(std::vector<const Object *> objects, const Layer &layer,
                                            const RenderContext &renderContext);

// Returns whether `object` is a tile or text object, and so is visible to the player.
bool isArtObject(const Object &object);
void drawObjectArt(QPainter &painter, const Scene &scene, const RenderContext &renderContext,
                   TileRenderer &tileRenderer, const Object &object);

// Draws an object for which isArtObject() is false as an outline in its layer's color.
void drawObjectShape(QPainter &painter, const Level &level, const RenderContext &renderContext,
                     const Object &object);
// Returns the color that the source map assigns to `objectLayer`, or an invalid color.
QColor getLayerColor(const Layer &objectLayer);

} // namespace keepsmith::editor
