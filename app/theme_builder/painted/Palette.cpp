#include "app/theme_builder/painted/Palette.h"

#include <utility>

namespace keepsmith::app::art::painted {

QRgb getSpriteColor(char symbol)
{
    static constexpr std::pair<char, QRgb> colors[]{
        {'#', outline},     {'_', floorShadow}, {'-', floorJoint}, {':', floorLight},
        {'+', floorShine},  {'1', mortar},      {'2', brickDark},  {'3', brick},
        {'4', brickLight},  {'5', capJoint},    {'6', cap},        {'7', capLight},
        {'m', mossDark},    {'M', mossLight},   {'l', lichen},     {'e', earth},
        {'E', cobbleLight}, {'u', waterDark},   {'U', water},      {'c', waterLight},
        {'C', foam},        {'b', woodDark},    {'n', wood},       {'N', woodLight},
        {'f', leafDark},    {'g', leaf},        {'G', leafLight},  {'L', leafTip},
        {'r', redDark},     {'R', red},         {'o', orange},     {'y', gold},
        {'W', cream},       {'s', skin},        {'v', violetDark}, {'p', violet},
        {'P', violetLight}, {'i', brickDark},   {'I', capJoint},   {'j', capLight},
        {'d', earthDark},   {'k', cobbleDark},  {'K', cobble},     {'t', earthDark},
        {'T', earth},       {'h', cobbleDark}};
    for (const auto &[key, color] : colors) {
        if (key == symbol)
            return color;
    }
    qFatal("The sprite character '%c' is not in the palette", symbol);
}

TileBitmap drawOutlinedSprite(std::string_view sprite, SpritePalette palette, QPoint offset)
{
    return TileBitmap{}.drawCenteredSprite(sprite, palette, offset).addOutline(palette('#'));
}

} // namespace keepsmith::app::art::painted
