#include "editor/playback/FactionSymbol.h"

#include <QLineF>

namespace keepsmith::editor {

namespace {

// A polygon whose vertices alternate between the outer and the inner radius.
struct StarPolygon {
    int vertexCount;
    double startAngleDegrees;
    double outerRadius;
    double innerRadius;
};

constexpr std::array<StarPolygon, factionSymbolCount> factionSymbolShapes{{{24, 0, 1, 1},
                                                                           {3, 90, 1.4, 1.4},
                                                                           {4, 45, 1.25, 1.25},
                                                                           {10, 90, 1.45, 0.65},
                                                                           {4, 0, 1.3, 1.3},
                                                                           {3, 270, 1.4, 1.4},
                                                                           {8, 45, 1.5, 0.55},
                                                                           {8, 0, 1.5, 0.55}}};

} // namespace

QPainterPath makeFactionSymbol(int factionIndex)
{
    const StarPolygon &shape = factionSymbolShapes[factionIndex % factionSymbolCount];
    QPolygonF outline;
    for (int vertexIndex = 0; vertexIndex < shape.vertexCount; ++vertexIndex) {
        outline << QLineF::fromPolar(vertexIndex % 2 == 0 ? shape.outerRadius : shape.innerRadius,
                                     shape.startAngleDegrees
                                         + 360.0 * vertexIndex / shape.vertexCount)
                       .p2();
    }
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

} // namespace keepsmith::editor
