#include "app/theme_builder/overworld/Palette.h"

#include "app/theme_builder/painted/Palette.h"

#include <utility>

namespace keepsmith::app::art::overworld {

QRgb getSpriteColor(char symbol)
{
    static constexpr std::pair<char, QRgb> daylightColors[]{{'#', outline},
                                                            {'m', grassDark},
                                                            {'M', grassLight},
                                                            {'a', sandDark},
                                                            {'A', sandLight},
                                                            {'u', waterDark},
                                                            {'U', water},
                                                            {'c', waterLight},
                                                            {'C', foam},
                                                            {'_', boardShadow},
                                                            {'1', timberDark},
                                                            {'3', timber},
                                                            {'4', roofShade},
                                                            {'5', roofJoint},
                                                            {'6', roof},
                                                            {'7', roofLight},
                                                            {'2', timberDark},
                                                            // Leaves.
                                                            {'f', 0xff24603f},
                                                            {'g', 0xff2f8044},
                                                            {'G', 0xff4ca648},
                                                            {'L', 0xffa4dc64},
                                                            // Cobbles.
                                                            {'d', 0xff7c7464},
                                                            {'e', 0xff9a907c},
                                                            {'k', 0xffb8b0a0},
                                                            {'K', 0xffc8c1b0},
                                                            {'E', 0xffe0dac8},
                                                            // Dirt.
                                                            {'t', 0xffae8850},
                                                            {'T', 0xffc89e60},
                                                            {'h', 0xffdcb87a}};
    for (const auto &[key, color] : daylightColors) {
        if (key == symbol)
            return color;
    }
    return painted::getSpriteColor(symbol);
}

} // namespace keepsmith::app::art::overworld
