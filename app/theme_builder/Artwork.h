#pragma once

#include "app/theme_builder/BitmapVariants.h"
#include "app/theme_builder/NeighborMask.h"

#include <QString>

#include <functional>
#include <variant>

namespace keepsmith::app::art {

// Draws a material's tiles for the mask of the neighbors that it joins.
using AutotilePainter = std::function<BitmapVariants(NeighborMask)>;

// Ground materials that cover patches of a building's floor. A patch stays within its own cells.
struct GroundPatchArt {
    AutotilePainter grass;
    AutotilePainter sand;
    AutotilePainter water;
};

// The terrains, in order of increasing priority.
enum class TerrainKind { Grass, Sand, Water };

// The terrain at each of a tile's corners, in the order of `tileCorners`.
using CornerTerrains = std::array<TerrainKind, 4>;
// Draws outdoor ground tiles from the terrains at their corners.
using TerrainPainter = std::function<BitmapVariants(CornerTerrains)>;

struct DoorBitmaps {
    TileBitmap front; // For a wall that runs east to west.
    TileBitmap side;  // For a wall that runs north to south.
};

struct DoorArt {
    DoorBitmaps closed;
    DoorBitmaps open;
    DoorBitmaps locked;
    DoorBitmaps secret;
};

struct RoadArt {
    AutotilePainter road;
    AutotilePainter path;
    AutotilePainter bridge;
};

struct PlantArt {
    BitmapVariants fern;
    BitmapVariants bush;
    BitmapVariants mushroom;
    BitmapVariants tree;
};

struct MarkerArt {
    TileBitmap start;
    TileBitmap exit;
    TileBitmap spawner;
    TileBitmap monster;
    TileBitmap player;
    TileBitmap key;
    TileBitmap portal;
    TileBitmap treasure;
};

// Everything that differs between the built-in themes.
struct Artwork {
    QString name;
    QRgb background;
    AutotilePainter floor;
    std::variant<GroundPatchArt, TerrainPainter> ground;
    AutotilePainter wall;
    DoorArt doors;
    RoadArt roads;
    PlantArt plants;
    MarkerArt markers;
};

} // namespace keepsmith::app::art
