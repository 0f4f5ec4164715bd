#include "model/level/Paint.h"

#include "model/tileset/WangOrientation.h"

namespace keepsmith::model {

template class Grid<Cell>;
template class Grid<Pin>;
template class Grid<Tile>;

namespace {

quint8 transformSideMask(quint8 sideMask, Orientation orientation)
{
    int transformedMask = 0;
    for (int side = 0; side < 4; ++side) {
        const auto newSide = std::ranges::find(sideOffsets, orientation.map(sideOffsets[side]));
        transformedMask |= (sideMask >> side & 1) << (newSide - sideOffsets.begin());
    }
    return quint8(transformedMask);
}

} // namespace

void Paint::add(const Paint &other, GridTransform transform)
{
    const Orientation orientation = transform.orientation;
    other.cells.forEach([&](QPoint cell, Cell value) {
        cells.set(transform.map(cell),
                  {value.material, transformSideMask(value.cutSides, orientation)});
    });
    other.pins.forEach([&](QPoint cell, const Pin &pin) {
        pins.set(transform.map(cell),
                 {pin.tile.applyOrientation(orientation),
                  {pin.pattern.material, transformLabels(pin.pattern.labels, orientation)}});
    });
    other.tiles.forEach([&](QPoint cell, Tile tile) {
        tiles.set(transform.map(cell), tile.applyOrientation(orientation));
    });
}

} // namespace keepsmith::model
