#pragma once

#include "model/edits/tilesets/Terrain.h"
#include "model/edits/tilesets/WangColorTraits.h"
#include "model/grid/CellSet.h"

#include <QHash>

namespace keepsmith::model {

// Paints one terrain on tile layers. The existing terrain is read from the tiles' Wang labels, so a
// tile changes only if its labels must change. A tile that is not in the Wang set changes only if
// its own cell is painted.
class TerrainBrush {
public:
    // `terrain` must exist in `tilesets`.
    TerrainBrush(const QList<Tileset> &tilesets, const Terrain &terrain);

    const WangSet &getWangSet() const { return m_wangSet; }
    int getLabel() const { return m_label; }
    const WangColorTraits &getTraits() const { return m_traits; }

    // Returns the labels of `tile` with its orientation applied, or nullopt if it is not in the
    // set.
    std::optional<WangId> getLabels(Tile tile) const;
    // Returns whether any part of `tile` shows this terrain.
    bool isInTile(Tile tile) const;
    // Returns the variant for `cell` among the tiles that best match `labels`.
    Tile pickTile(const WangId &labels, const Level &level, QPoint cell) const;
    // Returns the layer with the most tiles of this terrain, or otherwise of its Wang set, or a
    // null id. Searches the whole level if `area` has no tile of this terrain.
    LayerId findBestLayer(const Level &level, QRect area = maxLevelBounds) const;

    [[nodiscard]] Level paint(const Level &level, LayerId layer, const CellSet &cells) const;
    // Replaces the terrain in `cells` with its outside label, and updates the adjacent tiles.
    [[nodiscard]] Level erase(const Level &level, LayerId layer, const CellSet &cells) const;

private:
    class Stroke;

    QList<Tileset> m_tilesets;
    int m_tilesetIndex;
    WangSet m_wangSet;
    int m_label;
    WangColorTraits m_traits;
    QHash<int, WangId> m_labelsByTileId; // By tile id.
};

} // namespace keepsmith::model
