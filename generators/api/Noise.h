#pragma once

#include <QPoint>

namespace keepsmith {

// Fractal gradient noise. It uses integer arithmetic, so it is identical on every platform.
struct Noise {
    static constexpr int reach = 1 << 14; // Values lie between -reach and reach.

    quint32 seed = 0;
    int scale = 32; // The wavelength of the first octave, in cells; must be positive.
    // Each octave has half the wavelength and amplitude of the previous one.
    int octaves = 1;

    // Returns the noise value at `cell`.
    int at(QPoint cell) const;
};

} // namespace keepsmith
