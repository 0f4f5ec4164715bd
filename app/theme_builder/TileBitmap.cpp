#include "app/theme_builder/TileBitmap.h"

#include <QByteArrayList>

namespace keepsmith::app::art {
namespace {

bool isInsideTile(int x, int y)
{
    return x >= 0 && y >= 0 && x < tileSize && y < tileSize;
}

QByteArrayList splitSpriteRows(std::string_view sprite)
{
    return QByteArray{sprite.data(), static_cast<qsizetype>(sprite.size())}.simplified().split(' ');
}

} // namespace

QRgb TileBitmap::getPixel(int x, int y) const
{
    return isInsideTile(x, y) ? m_colors[y * tileSize + x] : transparent;
}

void TileBitmap::setPixel(int x, int y, QRgb color)
{
    if (isInsideTile(x, y))
        m_colors[y * tileSize + x] = color;
}

TileBitmap TileBitmap::drawSprite(std::string_view sprite, SpritePalette palette,
                                  QPoint origin) const
{
    TileBitmap result = *this;
    const QByteArrayList rows = splitSpriteRows(sprite);
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] != '.')
                result.setPixel(origin.x() + x, origin.y() + y, palette(rows[y][x]));
        }
    }
    return result;
}

TileBitmap TileBitmap::drawCenteredSprite(std::string_view sprite, SpritePalette palette,
                                          QPoint offset) const
{
    const QByteArrayList rows = splitSpriteRows(sprite);
    const auto getMargin = [](qsizetype size) { return (tileSize - static_cast<int>(size)) / 2; };
    return drawSprite(sprite, palette,
                      offset + QPoint{getMargin(rows.first().size()), getMargin(rows.size())});
}

TileBitmap TileBitmap::addOutline(QRgb color) const
{
    return generate([&](int x, int y) {
        const bool hasOpaqueNeighbor =
            (getPixel(x - 1, y) | getPixel(x + 1, y) | getPixel(x, y - 1) | getPixel(x, y + 1))
            != 0;
        return getPixel(x, y) == transparent && hasOpaqueNeighbor ? color : getPixel(x, y);
    });
}

TileBitmap TileBitmap::flipHorizontally() const
{
    return generate([this](int x, int y) { return getPixel(lastPixel - x, y); });
}

TileBitmap TileBitmap::flipDiagonally() const
{
    return generate([this](int x, int y) { return getPixel(y, x); });
}

} // namespace keepsmith::app::art
