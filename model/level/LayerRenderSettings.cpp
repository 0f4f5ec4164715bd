#include "model/level/LayerRenderSettings.h"

namespace keepsmith::model {

LayerRenderSettings LayerRenderSettings::combineWithGroup(const LayerRenderSettings &group) const
{
    LayerRenderSettings renderSettings = *this;
    renderSettings.offset += group.offset;
    renderSettings.parallax = {parallax.x() * group.parallax.x(),
                               parallax.y() * group.parallax.y()};
    if (!tint.isValid()) {
        renderSettings.tint = group.tint;
    } else if (const QColor &groupTint = group.tint; groupTint.isValid()) {
        renderSettings.tint =
            QColor::fromRgbF(tint.redF() * groupTint.redF(), tint.greenF() * groupTint.greenF(),
                             tint.blueF() * groupTint.blueF(), tint.alphaF() * groupTint.alphaF());
    }
    return renderSettings;
}

} // namespace keepsmith::model
