#include "generators/api/Noise.h"

#include "model/base/Hash.h"
#include "model/grid/CellGeometry.h"

namespace keepsmith {

namespace {

constexpr int fractionBits = 12;
constexpr int fixedPointOne = 1 << fractionBits;

// Interpolates between `from` and `to` with smoothstep easing. `fraction` is in fixed point.
int interpolateSmoothly(int from, int to, int fraction)
{
    const int easedFraction =
        (fraction * fraction >> fractionBits) * (3 * fixedPointOne - 2 * fraction) >> fractionBits;
    return from + ((to - from) * easedFraction >> fractionBits);
}

// Returns one octave at the fixed-point position (`x`, `y`), between -fixedPointOne and
// fixedPointOne.
int sampleOctave(qint64 x, qint64 y, quint32 seed)
{
    static constexpr std::array<QPoint, 8> gradients{
        {{5, 2}, {2, 5}, {-2, 5}, {-5, 2}, {-5, -2}, {-2, -5}, {2, -5}, {5, -2}}};
    const QPoint corner(int(x >> fractionBits), int(y >> fractionBits));
    const QPoint localPosition(int(x & (fixedPointOne - 1)), int(y & (fixedPointOne - 1)));
    const auto sampleCorner = [&](QPoint cornerOffset) {
        return QPoint::dotProduct(gradients[hashCell(corner + cornerOffset, seed) & 7],
                                  localPosition - cornerOffset * fixedPointOne)
               / 4;
    };
    return interpolateSmoothly(
        interpolateSmoothly(sampleCorner({0, 0}), sampleCorner({1, 0}), localPosition.x()),
        interpolateSmoothly(sampleCorner({0, 1}), sampleCorner({1, 1}), localPosition.x()),
        localPosition.y());
}

} // namespace

int Noise::at(QPoint cell) const
{
    const qint64 x = qint64(cell.x() - maxLevelBounds.left()) * fixedPointOne / scale;
    const qint64 y = qint64(cell.y() - maxLevelBounds.top()) * fixedPointOne / scale;
    int sum = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        // A different offset for each octave prevents all of them from being zero at the same
        // cells.
        const quint32 octaveSeed = mixHash(mixHash(seed) + octave);
        sum += sampleOctave((x << octave) + octaveSeed % fixedPointOne,
                            (y << octave) + octaveSeed / fixedPointOne % fixedPointOne, octaveSeed)
                   * 2
               >> octave;
    }
    return sum;
}

} // namespace keepsmith
