#pragma once

#include "app/theme_builder/TileBitmap.h"

namespace keepsmith::app::art::painted {

// The dungeon's colors. Other painted themes override some of them in their own SpritePalette.
// Floors are dark, walls are pale and cool, and interactive objects are warm or saturated, so the
// three stay distinguishable when a tile is scaled down to one pixel. Light comes from the
// northwest.
constexpr QRgb outline = 0xff181522;

constexpr QRgb floorShadow = 0xff292534;
constexpr QRgb floorJoint = 0xff383344;
constexpr QRgb floorDark = 0xff413c4e;
constexpr QRgb floorStone = 0xff454052;
constexpr QRgb floorLight = 0xff4c4759;
constexpr QRgb floorShine = 0xff5d586b;

constexpr QRgb mortar = 0xff34364f;
constexpr QRgb brickDark = 0xff4e5372;
constexpr QRgb brick = 0xff5f6686;
constexpr QRgb brickLight = 0xff737b9a;
constexpr QRgb capJoint = 0xff858ca6;
constexpr QRgb capDark = 0xff979eb4;
constexpr QRgb cap = 0xffa1a8bc;
constexpr QRgb capLight = 0xffc5cad6;

constexpr QRgb earthDark = 0xff5a4238;
constexpr QRgb earth = 0xff75563f;
constexpr QRgb cobbleDark = 0xff96734e;
constexpr QRgb cobble = 0xffa68358;
constexpr QRgb cobbleLight = 0xffbb9968;

constexpr QRgb waterDark = 0xff1e4668;
constexpr QRgb water = 0xff255c82;
constexpr QRgb waterLight = 0xff367c9e;
constexpr QRgb foam = 0xff7cc6d2;

constexpr QRgb woodDark = 0xff542c26;
constexpr QRgb wood = 0xff8f4c2c;
constexpr QRgb woodLight = 0xffba703a;

constexpr QRgb mossDark = 0xff3e4c4e;
constexpr QRgb mossLight = 0xff4a6052;
constexpr QRgb lichen = 0xff86a08e;

constexpr QRgb leafDark = 0xff23463e;
constexpr QRgb leaf = 0xff376e48;
constexpr QRgb leafLight = 0xff589a4e;
constexpr QRgb leafTip = 0xff9aca68;

constexpr QRgb redDark = 0xff7c2438;
constexpr QRgb red = 0xffc43c44;
constexpr QRgb orange = 0xffe08838;
constexpr QRgb gold = 0xfff6c64e;
constexpr QRgb cream = 0xfffaf0d4;
constexpr QRgb skin = 0xffe8b48c;

constexpr QRgb violetDark = 0xff46286e;
constexpr QRgb violet = 0xff8a4cc4;
constexpr QRgb violetLight = 0xffd09cf0;

// Returns the color for a character of a sprite. Aborts if `symbol` is not in the palette.
[[nodiscard]] QRgb getSpriteColor(char symbol);

// Draws `sprite` at the center of a transparent tile, with an outline that separates it from any
// ground.
[[nodiscard]] TileBitmap drawOutlinedSprite(std::string_view sprite, SpritePalette palette,
                                            QPoint offset = {});

} // namespace keepsmith::app::art::painted
