#pragma once

#include <QPoint>
#include <QRgb>

#include <array>
#include <string_view>

namespace keepsmith::app::art {

constexpr int tileSize = 16;
constexpr int lastPixel = tileSize - 1;
constexpr QRgb transparent = 0;

// Returns the color for a character of a sprite.
using SpritePalette = QRgb (*)(char);

// The pixels of one tile. Outside the tile, reads return `transparent` and writes are ignored.
class TileBitmap {
public:
    // Returns a bitmap in which each pixel has the color `getColor(x, y)`.
    template <typename ColorFunction>
    [[nodiscard]] static TileBitmap generate(ColorFunction getColor)
    {
        TileBitmap bitmap;
        for (int y = 0; y < tileSize; ++y) {
            for (int x = 0; x < tileSize; ++x)
                bitmap.setPixel(x, y, getColor(x, y));
        }
        return bitmap;
    }

    [[nodiscard]] QRgb getPixel(int x, int y) const;
    void setPixel(int x, int y, QRgb color);

    // Returns a copy with `sprite` drawn at `origin`. A sprite consists of rows of characters,
    // separated by whitespace. A '.' leaves its pixel unchanged.
    [[nodiscard]] TileBitmap drawSprite(std::string_view sprite, SpritePalette palette,
                                        QPoint origin = {}) const;
    [[nodiscard]] TileBitmap drawCenteredSprite(std::string_view sprite, SpritePalette palette,
                                                QPoint offset = {}) const;
    // Returns a copy in which the transparent pixels next to an opaque pixel have `color`.
    [[nodiscard]] TileBitmap addOutline(QRgb color) const;
    [[nodiscard]] TileBitmap flipHorizontally() const;
    [[nodiscard]] TileBitmap flipDiagonally() const;

private:
    std::array<QRgb, tileSize * tileSize> m_colors{};
};

} // namespace keepsmith::app::art
