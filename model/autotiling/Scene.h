#pragma once

#include "model/base/Progress.h"
#include "model/pathfinding/Footing.h"
#include "model/project/Project.h"

#include <memory>

namespace keepsmith::model {

class Autotiler;

// A level and the data derived from it: each layer's tiles and each cell's footing. A Scene is a
// value that is as cheap to copy as a Level, and depends only on the level and its theme.
class Scene {
public:
    // If `progress` is canceled, the scene is incomplete and must be discarded.
    Scene(const Project &project, const Level &level, Progress *progress = nullptr);

    // Returns the scene of `level`, which is another version of this scene's level with the same
    // theme. Recomputes only the areas in which the two versions differ.
    [[nodiscard]] Scene updateFromLevel(const Level &level, Progress *progress = nullptr) const;

    const Level &getLevel() const { return m_level; }
    const Theme &getTheme() const { return m_theme; }
    // Returns the project's tilesets, resampled where necessary to fit the cell size.
    const QList<Tileset> &getTilesets() const { return m_tilesets; }
    const Palette &getPalette() const;
    const GridProjection &getProjection() const { return m_projection; }
    QSize getCellSize() const { return m_projection.cellSize; } // In pixels.
    QColor getBackground() const;

    Grid<Tile> getTiles(LayerId layer) const { return m_tiles.value(layer); }
    const Grid<Footing> &getFooting() const { return m_footing; }
    // Returns the material of each cell for which the theme has no matching tile. Materials are
    // indexes into the palette's names.
    const Grid<Material> &getMissingPatterns() const { return m_missingPatterns; }

    // Returns true if the theme, tilesets and projection equal those of this scene, so that
    // updateFromLevel() can be used.
    bool hasSameArt(const Project &project, const Level &level) const;

    Cell getCell(const Layer &layer, QPoint cell) const;
    // Returns the pattern that `cell` requires of its tile. A pin stores this pattern.
    Pattern getPattern(const Layer &layer, QPoint cell) const;
    // Returns the style of the text object `object`, in Tiled's JSON format.
    QJsonObject getTextStyle(const Object &object) const;
    // Returns the theme's marker for the object type `type`, or an empty tile if it has none.
    Tile getMarkerTile(const QString &type) const;

private:
    void deriveAll(Progress *progress);
    void deriveAreas(const QList<QRect> &areas, Progress *progress);

    Level m_level;
    Theme m_theme;
    QList<Tileset> m_projectTilesets;
    GridProjection m_projection;
    QList<Tileset> m_tilesets;
    std::shared_ptr<const Autotiler> m_autotiler;
    QMap<LayerId, Grid<Tile>> m_tiles;
    Grid<Footing> m_footing;
    Grid<Material> m_missingPatterns;
};

} // namespace keepsmith::model
