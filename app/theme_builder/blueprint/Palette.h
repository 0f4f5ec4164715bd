#pragma once

#include "app/theme_builder/TileBitmap.h"

namespace keepsmith::app::art::blueprint {

// All colors are tints of one hue, so a grayscale print loses no information.
constexpr QRgb darkBlue = 0xff1b3a78;
constexpr QRgb mediumBlue = 0xff6484bc;
constexpr QRgb gridLine = 0xffc2d2ea;
constexpr QRgb paleBlue = 0xffe2ebf7;
constexpr QRgb paper = 0xfffbfcfe;

[[nodiscard]] constexpr QRgb getSpriteColor(char symbol)
{
    switch (symbol) {
    case '#':
        return darkBlue;
    case '+':
        return mediumBlue;
    case '-':
        return paleBlue;
    default:
        return paper;
    }
}

} // namespace keepsmith::app::art::blueprint
