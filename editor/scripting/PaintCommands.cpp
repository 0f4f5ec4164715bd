#include "editor/scripting/CommandCall.h"
#include "model/base/Tr.h"
#include "model/edits/clipboard/ClipboardData.h"
#include "model/edits/painting/FloodFill.h"
#include "model/edits/painting/PaintEdits.h"
#include "model/edits/painting/TerrainRoads.h"
#include "model/grid/GridTopology.h"
#include "model/level/Composition.h"

namespace keepsmith::editor {

namespace {

// Applies `applyEdit(level, style, layer)` for the argument "material" and the optional argument
// "layer".
template <typename Edit>
ScriptResult editMaterial(CommandCall &call, Edit applyEdit)
{
    const QString material = call["material"].readString();
    const LayerId preferredLayer =
        call["layer"].isPresent() ? call.readLayerId(call["layer"]) : LayerId();
    return call.editLevel([&](const Level &level) -> Result<Level> {
        const MaterialStyle *style = call.getTheme().findMaterial(material);
        if (!style)
            return call.getTheme().makeUnknownMaterialError(material);
        return applyEdit(level, *style, getLayerForMaterial(level, *style, preferredLayer));
    });
}

// Returns the terrain that the argument "material" names, or nullopt if it refers to a theme
// material. If the argument "layer" is not a tile layer, it always does, even in an opened map.
std::optional<Terrain> findTerrainArgument(CommandCall &call)
{
    if (call["layer"].isPresent()
        && call.getLevel().findLayer(call.readLayerId(call["layer"]))->kind != LayerKind::Tiles)
        return std::nullopt;
    return findTerrain(call.getProject(), call.getLevel(), call["material"].readString());
}

// Applies `applyEdit(brush, level, layerId)`. The layer is the argument "layer" if present,
// otherwise the tile layer that has `terrain` around `area`, otherwise an empty tile layer.
template <typename Edit>
ScriptResult editTerrain(CommandCall &call, const Terrain &terrain, QRect area, Edit applyEdit)
{
    const TerrainBrush brush(call.getProject().tilesets, terrain);
    LayerId targetLayer = call["layer"].isPresent()
                              ? call.readLayerId(call["layer"])
                              : brush.findBestLayer(call.getLevel(), expandRect(area, 1));
    for (const Layer &layer : call.getLevel().layers) {
        if (!targetLayer && layer.kind == LayerKind::Tiles
            && call.getScene().getTiles(layer.id).isEmpty())
            targetLayer = layer.id;
    }
    return call.editLevel([&](Level level) -> Result<Level> {
        const Result<LayerId> layer = ensureTileLayer(level, targetLayer);
        if (!layer)
            return layer.error();
        return applyEdit(brush, level, *layer);
    });
}

template <Level (TerrainBrush::*Stroke)(const Level &, LayerId, const CellSet &) const>
ScriptResult applyTerrainStroke(CommandCall &call, const Terrain &terrain, const CellSet &cells)
{
    return editTerrain(call, terrain, cells.getBounds(),
                       [&](const TerrainBrush &brush, const Level &level, LayerId layer) {
                           return (brush.*Stroke)(level, layer, cells);
                       });
}

ScriptResult runPaint(CommandCall &call)
{
    const CellSet cells = CommandCall::readCells(call["cells"]);
    call.warnIfOutsideMap(cells.getBounds());
    if (const std::optional<Terrain> terrain = findTerrainArgument(call))
        return applyTerrainStroke<&TerrainBrush::paint>(call, *terrain, cells);
    return editMaterial(
        call, [&](const Level &level, const MaterialStyle &style, const Layer &layer) {
            return paintMaterial(level, call.getTheme(), style.name, cells, layer.id);
        });
}

ScriptResult runErase(CommandCall &call)
{
    const CellSet cells = CommandCall::readCells(call["cells"]);
    if (const std::optional<Terrain> terrain = findTerrainArgument(call))
        return applyTerrainStroke<&TerrainBrush::erase>(call, *terrain, cells);
    return editMaterial(call, [&](const Level &level, const MaterialStyle &style,
                                  const Layer &layer) {
        const Palette palette(call.getTheme(), level.materials);
        CellSet matchingCells;
        for (const QRect chunk : cells.getChunkRects()) {
            const Patch<Cell> layerCells =
                composeLayer(level, palette, layer, chunk & cells.getBounds());
            cells.forEachIn(chunk, [&](QPoint cell) {
                const MaterialStyle *cellStyle = palette[layerCells[cell].material];
                if (cellStyle && (cellStyle->name == style.name || cellStyle->name == style.bridge))
                    matchingCells.add(makeCellRect(cell));
            });
        }
        return eraseCells(level, layer.id, matchingCells);
    });
}

ScriptResult runFill(CommandCall &call)
{
    const QPoint start = CommandCall::readCell(call["cell"]);
    call.warnIfOutsideMap(makeCellRect(start));
    if (const std::optional<Terrain> terrain = findTerrainArgument(call)) {
        return editTerrain(call, *terrain, makeCellRect(start),
                           [&](const TerrainBrush &brush, const Level &level, LayerId layer) {
                               return brush.paint(
                                   level, layer,
                                   findFloodFillCells(call.getScene(), *level.findLayer(layer),
                                                      start, &call.getSession().progress, &brush));
                           });
    }
    return editMaterial(
        call, [&](const Level &level, const MaterialStyle &style, const Layer &layer) {
            const CellSet cells =
                findFloodFillCells(call.getScene(), layer, start, &call.getSession().progress);
            return paintMaterial(level, call.getTheme(), style.name, cells, layer.id);
        });
}

ScriptResult runRouteRoad(CommandCall &call)
{
    const QPoint from = CommandCall::readCell(call["from"]);
    const QPoint to = CommandCall::readCell(call["to"]);
    call.warnIfOutsideMap(QRect::span(from, to));
    if (const std::optional<Terrain> terrain = findTerrainArgument(call)) {
        return editTerrain(
            call, *terrain, QRect::span(from, to),
            [&](const TerrainBrush &brush, const Level &level, LayerId layer) -> Result<Level> {
                const Result<CellSet> cells =
                    findTerrainRoad(call.getScene(), brush, layer, from, to);
                if (!cells)
                    return cells.error();
                return brush.paint(level, layer, *cells);
            });
    }
    return editMaterial(call, [&](const Level &, const MaterialStyle &style, const Layer &layer) {
        return routeRoad(call.getScene(), style.name, from, to, layer.id);
    });
}

template <bool IsCut>
ScriptResult runSetLinkCut(CommandCall &call)
{
    const QPoint from = CommandCall::readCell(call["from"]);
    const std::optional<Terrain> terrain = findTerrainArgument(call);
    // Materials connect as on a square grid, whereas terrains use the level's projection.
    const GridTopology topology(terrain ? call.getLevel().projection : std::nullopt);
    const auto side =
        std::ranges::find(sideOffsets, CommandCall::readCell(call["to"]),
                          [&](QPoint offset) { return topology.getNeighbor(from, offset); });
    if (side == sideOffsets.end())
        call["to"].reportExpected(Tr::tr("a cell beside the first"));
    if (terrain) {
        return editTerrain(call, *terrain, makeCellRect(from),
                           [&](const TerrainBrush &brush, const Level &, LayerId layer) {
                               return setLinkCut(call.getScene(), brush, layer, from,
                                                 int(side - sideOffsets.begin()), IsCut);
                           });
    }
    return editMaterial(call, [&](const Level &level, const MaterialStyle &, const Layer &layer) {
        return setLinkCut(level, layer.id, from, int(side - sideOffsets.begin()), IsCut);
    });
}

ScriptResult runPaintTiles(CommandCall &call)
{
    const LayerId layer = call.readLayerId(call["layer"]);
    if (call.getLevel().findLayer(layer)->kind != LayerKind::Tiles)
        call["layer"].reportExpected(Tr::tr("a tile layer"));
    const CellSet cells = CommandCall::readCells(call["cells"]);
    const Tile tile = call.readTile(call["tile"]);
    call.warnIfOutsideMap(cells.getBounds());
    return call.editLevel([&](const Level &level) {
        return paintTiles(level, layer, cells, [=](QPoint) { return tile; });
    });
}

ScriptResult runClear(CommandCall &call)
{
    const LayerId layer = call.readLayerId(call["layer"]);
    const CellSet cells = CommandCall::readCells(call["cells"]);
    return call.editLevel([&](const Level &level) { return eraseCells(level, layer, cells); });
}

ScriptResult runPinTile(CommandCall &call)
{
    const LayerId layer = call.readLayerId(call["layer"]);
    const QPoint cell = CommandCall::readCell(call["cell"]);
    const Tile tile = call.readTile(call["tile"]);
    return call.editLevel(
        [&](const Level &) { return pinTile(call.getScene(), layer, cell, tile); });
}

ScriptResult runMaterialAt(CommandCall &call)
{
    const Layer &layer = *call.getLevel().findLayer(call.readLayerId(call["layer"]));
    const Scene &scene = call.getScene();
    return {scene.getPalette().getMaterialNames().getName(
        scene.getCell(layer, CommandCall::readCell(call["cell"])).material)};
}

ScriptResult runTileAt(CommandCall &call)
{
    const Tile tile = call.getScene()
                          .getTiles(call.readLayerId(call["layer"]))
                          .at(CommandCall::readCell(call["cell"]));
    if (!tile)
        return QJsonValue();
    const Orientation orientation = tile.getOrientation();
    return {QJsonObject{{"tileset", call.getProject().tilesets[tile.getTilesetIndex()].name},
                        {"id", tile.getId()},
                        {"swapAxes", orientation.swapsAxes},
                        {"flipX", orientation.mirrorsX},
                        {"flipY", orientation.mirrorsY}}};
}

ScriptResult runCopyCells(CommandCall &call)
{
    const CellSet cells = CommandCall::readCells(call["cells"]);
    const QPoint offset(generators::readCoordinate(call["dx"]),
                        generators::readCoordinate(call["dy"]));
    call.warnIfOutsideMap(cells.getBounds().translated(offset));
    return call.editProject([&]() -> Result<Project> {
        const Result<PasteResult> pasteResult =
            pasteClipboardData(call.getProject(), call.getLevel().id,
                               copyCells(call.getProject(), call.getScene(), cells),
                               GridTransform::makeTranslation(offset));
        return pasteResult ? Result<Project>(pasteResult->project) : pasteResult.error();
    });
}

ScriptResult runIsWalkable(CommandCall &call)
{
    return {call.getScene().getFooting().at(CommandCall::readCell(call["cell"]))
            == Footing::Walkable};
}

} // namespace

QList<ScriptCommand> makePaintCommands()
{
    return {
        {"paint", {"material", "cells", "layer"}, runPaint},
        {"erase", {"material", "cells", "layer"}, runErase},
        {"fill", {"material", "cell", "layer"}, runFill},
        {"routeRoad", {"material", "from", "to", "layer"}, runRouteRoad},
        {"cutLink", {"material", "from", "to", "layer"}, runSetLinkCut<true>},
        {"joinLink", {"material", "from", "to", "layer"}, runSetLinkCut<false>},
        {"paintTiles", {"layer", "cells", "tile"}, runPaintTiles},
        {"clear", {"layer", "cells"}, runClear},
        {"copyCells", {"cells", "dx", "dy"}, runCopyCells},
        {"pinTile", {"layer", "cell", "tile"}, runPinTile},
        {"materialAt", {"layer", "cell"}, runMaterialAt},
        {"tileAt", {"layer", "cell"}, runTileAt},
        {"isWalkable", {"cell"}, runIsWalkable},
    };
}

} // namespace keepsmith::editor
