#pragma once

#include "editor/document/Document.h"
#include "editor/tools/ToolOptions.h"
#include "model/edits/layers/LayerEdits.h"
#include "model/edits/painting/TerrainBrush.h"

namespace keepsmith::editor {

// Paints a material, a terrain or a stamp, or erases. It is a value type, so it can be copied into
// a background job.
class PaintOperation {
public:
    // Returns the operation of `toolId`. A stamp is tiled starting from `anchor`. Fails if the
    // target layer is locked or hidden, or if `options` selects nothing that can be painted.
    static Result<PaintOperation> fromOptions(ToolId toolId, const ToolOptions &options,
                                              const Document &document, QPoint anchor);

    // Returns the cells that the brush covers when centered on `cell`.
    CellSet getBrushCells(QPoint cell) const;
    // Returns the cells that the brush covers along the line from `from` to `to`.
    CellSet getStrokeCells(QPoint from, QPoint to) const;
    // Returns `level` with `cells` painted. `cells` is clipped to the cell selection, if any, and
    // to the bounds of a finite map.
    Result<Level> apply(Level level, CellSet cells) const;
    // Returns false if the tilesets that the stamp or terrain refers to have changed, as after an
    // undo.
    bool isValidFor(const Project &project) const;

    // Returns null unless the operation paints a terrain.
    const TerrainBrush *getTerrainBrush() const
    {
        return m_kind == Kind::Terrain ? &*m_terrainBrush : nullptr;
    }

    // Returns null when painting tiles in a level that has no tile layer. apply() then adds one.
    const Layer *findTargetLayer(const Level &level) const { return level.findLayer(m_layerId); }
    // Makes the painted layer the current layer of `document`.
    void selectTargetLayer(Document &document) const;

private:
    Tile getTileAt(QPoint cell) const;

    enum class Kind { Material, Terrain, Stamp, Eraser };

    Kind m_kind = Kind::Material;
    QString m_material;
    Theme m_theme;
    // For the eraser, the terrain whose edges are repaired.
    std::optional<TerrainBrush> m_terrainBrush;
    std::optional<GridProjection> m_projection;
    Patch<Tile> m_stamp;
    std::vector<Tile> m_randomTiles; // The candidates in random mode.
    QList<Tileset> m_tilesets;
    QPoint m_anchor;
    int m_brushSize = 1;
    bool m_isScattering = false;
    LayerId m_layerId;
    CellSet m_mask;
};

} // namespace keepsmith::editor
