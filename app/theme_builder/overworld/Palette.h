#pragma once

#include "app/theme_builder/TileBitmap.h"

namespace keepsmith::app::art::overworld {

// Daylight colors. The ground is light and has low contrast, so that darker, outlined objects stand
// out against it.
constexpr QRgb outline = 0xff3b2f35;

constexpr QRgb grassShade = 0xff4f9448;
constexpr QRgb grassDark = 0xff6cb450;
constexpr QRgb grass = 0xff7cc257;
constexpr QRgb grassLight = 0xff97d468;

constexpr QRgb sandShade = 0xffcdb078;
constexpr QRgb sandDark = 0xffe2c98c;
constexpr QRgb sand = 0xffefdba2;
constexpr QRgb sandLight = 0xfff9edc4;

constexpr QRgb waterDark = 0xff3a8cc8;
constexpr QRgb water = 0xff48a4dc;
constexpr QRgb waterLight = 0xff74c6ec;
constexpr QRgb foam = 0xffdcf6fa;

constexpr QRgb boardShadow = 0xff8a6040;
constexpr QRgb boardJoint = 0xffb08454;
constexpr QRgb boardDark = 0xffcda068;
constexpr QRgb board = 0xffd6ac72;
constexpr QRgb boardLight = 0xffe0ba82;

constexpr QRgb timberDark = 0xff5e3c2c;
constexpr QRgb timber = 0xff845636;
constexpr QRgb plasterShade = 0xffd4bc98;
constexpr QRgb plaster = 0xfff6ead0;

constexpr QRgb roofShade = 0xff8e3c34;
constexpr QRgb roofJoint = 0xffae4c3a;
constexpr QRgb roof = 0xffcc6444;
constexpr QRgb roofLight = 0xffec9060;

// Returns the daylight color for a character of a sprite in the `painted` namespace.
[[nodiscard]] QRgb getSpriteColor(char symbol);

} // namespace keepsmith::app::art::overworld
