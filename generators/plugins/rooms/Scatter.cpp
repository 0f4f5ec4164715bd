#include "generators/plugins/rooms/Scatter.h"

#include "model/base/Tr.h"

#include <algorithm>

namespace keepsmith::generators::rooms {

namespace {

QSize sampleSize(const Settings &settings, Random &random)
{
    QSize size;
    for (int attempt = 0; attempt < 16; ++attempt) {
        size.setWidth(random.normal(settings.meanSize.width(), settings.sizeDeviation.width()));
        size.setHeight(random.normal(settings.meanSize.height(), settings.sizeDeviation.height()));
        if (isAllowedSize(settings, size))
            return size;
    }
    // The limits reject most of the distribution, so clamp the last sample to an allowed size.
    size = size.expandedTo({settings.minSide, settings.minSide});
    const bool isWide = size.width() > size.height()
                        || (size.width() == size.height() && random.between(0, 1) == 0);
    const int shortSide = std::min(size.width(), size.height());
    const int longSide = std::clamp(std::max(size.width(), size.height()),
                                    shortSide + (settings.allowsSquares ? 0 : 1),
                                    std::max(int(shortSide * settings.maxAspectRatio),
                                             shortSide + (settings.allowsSquares ? 0 : 1)));
    return isWide ? QSize(longSide, shortSide) : QSize(shortSide, longSide);
}

qint64 getSquaredLength(QPoint position)
{
    return qint64(position.x()) * position.x() + qint64(position.y()) * position.y();
}

QPoint samplePosition(Random &random)
{
    for (;;) {
        const int x = random.between(-scatterRadius, scatterRadius);
        const QPoint position(x, random.between(-scatterRadius, scatterRadius));
        if (!position.isNull()
            && getSquaredLength(position) <= getSquaredLength({scatterRadius, 0}))
            return position;
    }
}

// Marks the candidates that reach the size threshold as main rooms, and then the largest others
// until there are `settings.minMainRoomCount`.
void chooseMainRooms(const Settings &settings, std::vector<RoomCandidate> &candidates)
{
    const QSizeF minMainSize = settings.meanSize * settings.mainThreshold;
    for (RoomCandidate &candidate : candidates)
        candidate.isMain = candidate.floor.width() >= minMainSize.width()
                           && candidate.floor.height() >= minMainSize.height();

    std::vector<RoomCandidate *> rankedCandidates;
    rankedCandidates.reserve(candidates.size());
    for (RoomCandidate &candidate : candidates)
        rankedCandidates.push_back(&candidate);
    std::ranges::stable_sort(rankedCandidates, std::greater(), [](const RoomCandidate *candidate) {
        return std::pair(candidate->isMain, candidate->floor.width() * candidate->floor.height());
    });
    rankedCandidates.resize(
        std::min(rankedCandidates.size(), std::size_t(settings.minMainRoomCount)));
    for (RoomCandidate *candidate : rankedCandidates)
        candidate->isMain = true;
}

} // namespace

bool isAllowedSize(const Settings &settings, QSize size)
{
    const auto [shortSide, longSide] = std::minmax({size.width(), size.height()});
    return shortSide >= settings.minSide && longSide <= shortSide * settings.maxAspectRatio
           && (settings.allowsSquares || shortSide != longSide);
}

Status checkShapeLimits(const Settings &settings)
{
    if (isAllowedSize(settings,
                      {settings.minSide, settings.minSide + (settings.allowsSquares ? 0 : 1)}))
        return {};
    const int minAspectPercent = (settings.minSide + 1) * 100 / settings.minSide + 1;
    return Error{
        Tr::tr("Without squares, and with a shortest side of %1, “max-aspect” must be at least %2.")
            .arg(settings.minSide)
            .arg(minAspectPercent / 100.0)};
}

std::vector<RoomCandidate> scatterCandidates(const Settings &settings, int count, Random &random)
{
    std::vector<RoomCandidate> candidates(count);
    for (RoomCandidate &candidate : candidates) {
        candidate.floor = QRect({}, sampleSize(settings, random));
        candidate.position = samplePosition(random);
    }
    chooseMainRooms(settings, candidates);
    std::ranges::stable_sort(candidates, {}, [](const RoomCandidate &candidate) {
        return getSquaredLength(candidate.position);
    });
    return candidates;
}

} // namespace keepsmith::generators::rooms
