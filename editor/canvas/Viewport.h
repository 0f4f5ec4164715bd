#pragma once

#include "model/grid/GridProjection.h"

namespace keepsmith::editor {

// The part of a level that a canvas displays.
struct Viewport {
    QPointF center;  // In cells.
    double zoom = 1; // Widget pixels per level pixel.

    // Returns a viewport in which all of `cells` fits into a view of `viewSize` pixels.
    static Viewport fitToCells(QRect cells, const GridProjection &projection, QSize viewSize);
    // Returns the zoom level `stepCount` levels above `zoom`, or below it if `stepCount` is
    // negative. The predefined levels scale pixel art evenly.
    static double getSteppedZoom(double zoom, int stepCount);

    // Returns the transform from cell coordinates to view coordinates. Its origin is snapped to a
    // whole device pixel, so panning never resamples.
    QTransform getViewTransform(const GridProjection &projection, QSize viewSize,
                                double pixelRatio) const;
};

} // namespace keepsmith::editor
