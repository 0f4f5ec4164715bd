#pragma once

#include "model/autotiling/Scene.h"
#include "model/edits/ProjectEdits.h"
#include "model/edits/tilesets/Terrain.h"

// Small images that show how materials and terrains look when painted.

namespace keepsmith::editor {

inline constexpr int sampleSize = 48; // The size of icon samples, in pixels.

// Returns the scene of an empty level in `theme`, for passing as `blankScene` below.
Scene makeBlankScene(const Theme &theme, const QList<Tileset> &tilesets);
// Renders an icon of `style`: at most 3 × 3 autotiled cells.
QImage renderSample(const Scene &blankScene, const MaterialStyle &style);
// Renders two rooms and a corridor, with the material of `style` in the larger room, scaled to fit
// `maxSize`.
QImage renderRoomsSample(const Scene &blankScene, const MaterialStyle &style, QSize maxSize);

// Renders an icon of `terrain`: 3 × 3 cells.
QImage renderSample(const Tileset &tileset, const Terrain &terrain);
// Renders a pattern of `terrain` with bends, ends and junctions, scaled to fit `maxSize`.
QImage renderTerrainPreview(const Tileset &tileset, const Terrain &terrain, QSize maxSize);

// Paints each of `labels` as a dot in its Wang color, within the square from (0, 0) to (1, 1).
void paintLabels(QPainter &painter, const WangSet &wangSet, const WangId &labels);
QImage renderLabelDiagram(const WangSet &wangSet, const WangId &labels, int imageSize);

} // namespace keepsmith::editor
