#include "model/tileset/WangSet.h"

#include <algorithm>

namespace keepsmith::model {

int WangSet::findLabel(const QString &colorName) const
{
    const auto it = std::ranges::find(colors, colorName, &WangColor::name);
    return it == colors.end() ? 0 : int(it - colors.begin()) + 1;
}

bool WangSet::usesPosition(int position) const
{
    return kind == Kind::Mixed || (kind == Kind::Corner) == (position % 2 == 1);
}

QColor getDefaultWangColor(int index)
{
    // The first four colors are Tiled's defaults.
    static constexpr std::array<QRgb, 4> tiledColors{0xff0000, 0x00ff00, 0x0000ff, 0xff7700};
    return index < std::ssize(tiledColors) ? QColor(tiledColors[index])
                                           : QColor::fromHsv(index * 137 % 360, 220, 240);
}

} // namespace keepsmith::model
