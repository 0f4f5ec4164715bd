#pragma once

#include "model/base/EnumNames.h"

#include <QColor>
#include <QPointF>

namespace keepsmith::model {

enum class BlendMode {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
};

inline constexpr EnumNames<BlendMode, 13> blendModeNames{
    "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",   "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"};

// The settings that affect how a layer is drawn, except for its opacity.
struct LayerRenderSettings {
    QPointF offset; // In pixels.
    QPointF parallax{1, 1};
    QColor tint;
    BlendMode blendMode = BlendMode::Normal;
    // The repeat flags apply only to image layers.
    bool repeatsHorizontally = false;
    bool repeatsVertically = false;

    // Returns the effective settings of a layer whose parent group has the settings `group`.
    [[nodiscard]] LayerRenderSettings combineWithGroup(const LayerRenderSettings &group) const;

    bool operator==(const LayerRenderSettings &) const = default;
};

} // namespace keepsmith::model
