#pragma once

#include "model/autotiling/Scene.h"
#include "model/base/Result.h"
#include "model/grid/CellSet.h"

#include <functional>

// A stroke that lies entirely in one room belongs to that room, and locks it. Any other stroke
// belongs to the level. Cells outside a finite map are clipped.

namespace keepsmith::model {

// Paints `material` on the layer that getLayerForMaterial() returns.
Result<Level> paintMaterial(Level level, const Theme &theme, const QString &material,
                            const CellSet &unclippedCells, LayerId preferredLayer = {});
// Returns `preferredLayer` if it has the layer kind of `style`, and otherwise the lowest layer of
// that kind.
const Layer &getLayerForMaterial(const Level &level, const MaterialStyle &style,
                                 LayerId preferredLayer = {});

// Paints the road that findRoad() finds between the cells `from` and `to`.
Result<Level> routeRoad(const Scene &scene, const QString &material, QPoint from, QPoint to,
                        LayerId preferredLayer = {});

// Returns `layer` if it exists. Otherwise adds a tile layer above the plants, and returns its id.
Result<LayerId> ensureTileLayer(Level &level, LayerId layer);

// Sets each of `unclippedCells` to `getTile(cell)`. `layer` must be a tile layer.
[[nodiscard]] Level paintTiles(Level level, LayerId layer, const CellSet &unclippedCells,
                               const std::function<Tile(QPoint)> &getTile);

// Removes the manual paint in `cells`. Where there is none, stores an erasure that hides the
// content of a room, corridor or generator run.
[[nodiscard]] Level eraseCells(Level level, LayerId layer, const CellSet &cells);

// Disconnects or reconnects the road at `cell` and its neighbor at `sideOffsets[side]`.
Result<Level> setLinkCut(Level level, LayerId layer, QPoint cell, int side, bool isCut);
bool isLinkCut(const Scene &scene, const Layer &layer, QPoint cell, int side);

// Overrides the autotiler's tile at `cell` with `tile` for as long as the cell needs the same
// pattern. A null `tile` removes the pin.
Result<Level> pinTile(const Scene &scene, LayerId layer, QPoint cell, Tile tile);

} // namespace keepsmith::model
