#pragma once

#include "model/properties/Properties.h"

namespace keepsmith::model {

// Color labels, clockwise from north: N, NE, E, SE, S, SW, W, NW. A label is a 1-based index into
// WangSet::colors, and 0 means unlabeled.
using WangId = std::array<quint8, 8>;

struct WangColor {
    QString name;
    QColor color;
    int tile = -1; // The tile that Tiled shows as the icon, or -1.
    double probability = 1;
    QJsonObject tiled; // The class and properties, as in Tiled's JSON.

    bool operator==(const WangColor &) const = default;
};

struct WangTile {
    int tile = 0;
    WangId labels{};

    bool operator==(const WangTile &) const = default;
};

// Tiled's description of how tiles fit together.
struct WangSet {
    enum class Kind { Edge, Corner, Mixed };

    QString name;
    Kind kind = Kind::Mixed;
    int tile = -1; // The tile that Tiled shows as the icon, or -1.
    QList<WangColor> colors;
    QList<WangTile> tiles;
    QJsonObject tiled; // The class and properties, as in Tiled's JSON.

    // Returns the label of the color called `colorName`, or 0 if there is none.
    int findLabel(const QString &colorName) const;
    // Returns true if the set uses the WangId index `position`. Edge sets use only the edges, and
    // corner sets only the corners.
    bool usesPosition(int position) const;

    bool operator==(const WangSet &) const = default;
};

// Returns the display color for the Wang color at `index` in a new set.
QColor getDefaultWangColor(int index);

inline constexpr EnumNames<WangSet::Kind, 3> wangKindNames{"edge", "corner", "mixed"};

} // namespace keepsmith::model
