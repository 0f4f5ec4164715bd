#pragma once

#include "model/level/Layer.h"
#include "model/tileset/Tileset.h"

namespace keepsmith::model {

// The appearance and behavior of one material in a theme.
struct MaterialStyle {
    QString name;
    LayerKind layer = LayerKind::Floor;

    QString tileset;
    QString wangSet;      // Empty if the material uses only `tiles`.
    QString color;        // The name of a color in `wangSet`.
    QString outsideColor; // The color of neighbors that do not join. Empty means unlabeled.
    // Without a Wang set, the tile variants. With an edge or blob set, the tiles for an isolated
    // cell.
    QList<int> tiles;
    QStringList joins; // The other materials that this one connects to.
    QString underlay;  // The material drawn beneath this one, such as floor under a door.
    QString bridge;    // The material that replaces this one over water.
    int priority = 0;  // Of the four cells at a corner, the highest priority takes it.

    bool isSolid = false;
    bool isWalled = false; // Adjacent empty cells become walls.
    bool isBridge = false; // Makes the water beneath it walkable.

    bool operator==(const MaterialStyle &) const = default;
};

struct Marker {
    QString tileset;
    int tile = 0;

    bool operator==(const Marker &) const = default;
};

// The lookup table of a corner set grows with the fourth power of its material count.
inline constexpr int maxMaterialsInCornerSet = 8;

struct Theme {
    QString name;
    QColor background;
    QStringList tilesets; // Tileset names. The largest tile size is the default cell size.
    QList<MaterialStyle> materials;
    QMap<QString, Marker> markers; // Keyed by object type, or "collision" for exports.

    // Returns a text color that contrasts with `background`.
    QColor getTextColor() const { return background.lightness() < 128 ? Qt::white : Qt::black; }

    // Returns true if the theme has a floor material that needs no surrounding walls, such as
    // grass.
    bool isOutdoors() const;

    const MaterialStyle *findMaterial(const QString &material) const;
    Error makeUnknownMaterialError(const QString &material) const;

    // Fails if a material or marker is invalid, or refers to a tileset, Wang set, color, tile or
    // material that does not exist. `projectTilesets` must include the theme's tilesets.
    Status validateReferences(const QList<Tileset> &projectTilesets) const;

    bool operator==(const Theme &) const = default;
};

// Maps a level's materials to a theme's styles.
class Palette {
public:
    Palette(const Theme &theme, const MaterialNames &names);

    // Returns the level's material names, followed by those that only the theme has.
    const MaterialNames &getMaterialNames() const { return m_names; }

    // Returns null for Material::None and for a material that the theme lacks.
    const MaterialStyle *operator[](Material material) const { return m_styles[int(material)]; }

    // Returns true if `material` is solid and on the floor layer, such as water.
    bool isBridgeable(Material material) const
    {
        const MaterialStyle *style = (*this)[material];
        return style && style->isSolid && style->layer == LayerKind::Floor;
    }

private:
    MaterialNames m_names;
    // Never modified, so copies share its data and the pointers in m_styles stay valid.
    QList<MaterialStyle> m_materials;
    std::array<const MaterialStyle *, maxMaterials> m_styles{};
};

} // namespace keepsmith::model
