#pragma once

#include "model/edits/rooms/RoomEdits.h"
#include "model/edits/tilesets/Terrain.h"

namespace keepsmith::editor {

enum class ToolId {
    Select,
    Room,
    Corridor,
    Brush,
    Shape,
    Fill,
    Eraser,
    Picker,
    Pin,
    Road,
    Route,
    Cut,
    Spawner,
    Object,
    Portal,
    Inspect,
    SelectCells,
    Wand,
    Paste,
};

enum class ShapeKind { Line, Rectangle, Ellipse };
enum class RoomMode { New, Add, Cut };

inline constexpr int maxBrushSize = 32;

// The tool settings that the user has selected. All tabs share them.
struct ToolOptions {
    QString material = "floor";
    QString road = "road";
    // When set, `terrain` overrides `material` and `roadTerrain` overrides `road`.
    std::optional<Terrain> terrain;
    std::optional<Terrain> roadTerrain;
    Patch<Tile> stamp; // Its area starts at (0, 0).
    bool usesStamp = false;
    bool isRandom = false; // Scatters plants, and picks the tiles of a stamp at random.
    int brushSize = 1;
    ShapeKind shapeKind = ShapeKind::Rectangle;
    bool isFilled = true;

    RoomPreset preset = RoomPreset::Rectangle;
    RoomMode roomMode = RoomMode::New;
    int corridorWidth = Corridor().width;

    QString objectType = ObjectType::monster; // Empty for a plain shape.
    Shape objectShape = Shape::Rectangle;

    // Returns the first non-empty tile of `stamp`, or an empty tile if there is none.
    Tile getFirstTile() const
    {
        const auto first =
            std::ranges::find_if(stamp.getValues(), [](Tile tile) { return bool(tile); });
        return first == stamp.getValues().end() ? Tile() : *first;
    }

    bool operator==(const ToolOptions &) const = default;
};

} // namespace keepsmith::editor
