#include "model/tileset/WangOrientation.h"

namespace keepsmith::model {

WangId transformLabels(const WangId &labels, Orientation orientation)
{
    if (orientation == Orientation())
        return labels;
    WangId transformedLabels{};
    for (int wangIndex = 0; wangIndex < 8; ++wangIndex)
        transformedLabels[getWangIndex(orientation.map(wangIndexOffsets[wangIndex]))] =
            labels[wangIndex];
    return transformedLabels;
}

QList<Orientation> getPermittedOrientations(const TransformationFlags &flags)
{
    QList<Orientation> orientations{Orientation()};
    for (qsizetype i = 0; i < orientations.size(); ++i) {
        for (const auto &[isPermitted, transformation] :
             {std::pair(flags.flipsHorizontally, flipHorizontal),
              std::pair(flags.flipsVertically, flipVertical),
              std::pair(flags.rotates, rotationClockwise)}) {
            if (const Orientation combination = orientations[i].composeWith(transformation);
                isPermitted && !orientations.contains(combination))
                orientations.append(combination);
        }
    }
    return orientations;
}

} // namespace keepsmith::model
