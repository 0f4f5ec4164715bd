#include "generators/api/Building.h"
#include "generators/api/Counts.h"
#include "generators/api/Reconnection.h"
#include "generators/api/RegionPartition.h"
#include "generators/plugins/rooms/CorridorNetwork.h"
#include "generators/plugins/rooms/Passages.h"
#include "generators/plugins/rooms/Separation.h"
#include "model/base/Tr.h"
#include "model/edits/rooms/RoomConstraints.h"

namespace keepsmith::generators::rooms {

namespace {

// Returns `settings.count` placed candidates, or fewer if they do not fit. The caller decides
// whether a lower count is an error.
std::vector<RoomCandidate> placeCandidates(const Request &request, const Settings &settings,
                                           Progress &progress)
{
    PlacementArea placementArea{.obstacles = keptAreas(request),
                                .keptBounds = request.kept.getContentBounds()};
    if (request.getPartition())
        placementArea.findBoundaries =
            std::bind_front(&RegionPartition::findBoundaryAreas, request.getPartition());
    if (request.region)
        placementArea.bounds =
            expandRect(*request.region, request.isPartial ? 0 : -settings.getEdgeMargin());
    if (placementArea.bounds && placementArea.bounds->isEmpty())
        return {};

    for (int count = settings.count; count > 0 && !progress.isCancelled();) {
        progress.beginStage(Tr::tr("Separating rooms"), count);
        Random random(request.seed);
        std::vector<RoomCandidate> candidates = scatterCandidates(settings, count, random);
        const int placedCount = separateCandidates(candidates, settings, placementArea, progress);
        if (placedCount == count)
            return candidates;
        // A different count gives different rooms, so more than `placedCount` of them may fit.
        count = std::max(placedCount, count * 3 / 4);
    }
    // If the user did not set the room size, fall back to a single room that is shrunk to fit.
    if (!placementArea.bounds || request.isPartial
        || request.explicitParameters.contains("mean-width")
        || request.explicitParameters.contains("mean-height"))
        return {};
    Random random(request.seed);
    std::vector<RoomCandidate> candidates = scatterCandidates(settings, 1, random);
    QRect &floor = candidates.front().floor;
    floor.setSize(floor.size().boundedTo(placementArea.bounds->size().shrunkBy(mainRoomMargins)));
    if (!isAllowedSize(settings, floor.size())
        || separateCandidates(candidates, settings, placementArea, progress) == 0)
        return {};
    return candidates;
}

// Records timeline stages that animate the candidates from their scattered positions to their final
// ones.
void recordSeparationStages(const Request &request, const std::vector<RoomCandidate> &candidates)
{
    constexpr int frameCount = 24;
    QRect bounds;
    for (const RoomCandidate &candidate : candidates)
        bounds |= candidate.floor;
    for (int frame = 0; frame <= frameCount; ++frame) {
        Stage stage{.name = frame == 0 ? Tr::tr("Scatter") : Tr::tr("Separation"),
                    .level = request.kept,
                    .isStep = frame > 0 && frame < frameCount};
        for (const auto &[floor, position, isMain] : candidates) {
            const QPoint scatteredCenter =
                getCenterCell(bounds)
                + QPoint(position.x() * bounds.width(), position.y() * bounds.height())
                      / (5.0 * scatterRadius);
            const double remainingFraction = 1 - double(frame) / frameCount;
            stage.strong.areas.append(
                floor.translated((scatteredCenter - getCenterCell(floor)) * remainingFraction));
        }
        request.timeline->append(stage);
    }
}

// Removes the anchors that no corridor reaches, as in a region that got no new room.
void removeUnusedAnchors(Level &level, RunId run)
{
    const EntityStore<Room> rooms = level.rooms;
    for (const Room *room : rooms.getAll()) {
        if (room->origin == run && isDisposablePassage(level, *room)
            && !isCrossedByCorridor(level, *room))
            level.rooms.remove(room->id);
    }
}

Error makeCountError(const Request &request, const Settings &settings, int fittingCount)
{
    if (!request.region)
        return {Tr::tr("The world has space for %n of these rooms.", nullptr, fittingCount)};
    const QString size =
        QStringLiteral("%1x%2").arg(request.region->width()).arg(request.region->height());
    if (fittingCount == 0)
        return {Tr::tr("No room with a mean size of %1x%2 fits in the free part of %3 cells.")
                    .arg(settings.meanSize.width())
                    .arg(settings.meanSize.height())
                    .arg(size)};
    return {
        Tr::tr("%n room(s) cannot fit in %1 cells. A count of %2 does.", nullptr, settings.count)
            .arg(size)
            .arg(fittingCount)};
}

} // namespace

// Scatters rectangles, separates them, and connects the large ones with corridors that pass through
// the small ones.
class RoomsGenerator final : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEEPSMITH_GENERATOR_IID FILE "rooms.json")
    Q_INTERFACES(keepsmith::Generator)

public:
    Result<Level> generate(const Request &originalRequest, Progress &progress) const override
    {
        const Settings settings(originalRequest.parameters);
        if (const Status status = checkShapeLimits(settings); !status)
            return status.error();
        Request request = originalRequest;
        addAnchors(request);

        const std::vector<RoomCandidate> candidates = placeCandidates(request, settings, progress);
        const int count = int(candidates.size());
        const Error countError = makeCountError(request, settings, count);
        if (count == 0 || !limitCount(request, "count", count, countError))
            return countError;

        Level level = request.kept;
        QList<QRect> smallRoomFloors;
        for (const RoomCandidate &candidate : candidates) {
            if (candidate.isMain)
                addGeneratedRoom(level, candidate.floor, RoomRole::Main, request.run);
            else
                smallRoomFloors.append(candidate.floor);
        }
        if (request.timeline) {
            recordSeparationStages(request, candidates);
            request.timeline->append({Tr::tr("Main rooms"), level, {smallRoomFloors}});
        }
        Random random(~request.seed);
        if (const Status status = connectAllRooms(level, request, settings, random, progress);
            !status)
            return status.error();
        if (request.timeline)
            request.timeline->append({Tr::tr("Corridors"), level, {smallRoomFloors}});
        addStartAndExit(level, request.run);
        addPassages(level, candidates, request.run);
        if (!request.region && request.kept.getContentBounds().isNull())
            moveToOrigin(level, request.timeline);
        if (request.getPartition())
            removeUnusedAnchors(level, request.run);
        // Repair the connectivity: on open ground, new walls can enclose an area, and a region can
        // be too narrow for corridors.
        if (request.getPartition()
            || (request.theme.isOutdoors() && !originalRequest.kept.getContentBounds().isNull())) {
            return connectRegions(
                level, request,
                level.getContentBounds()
                    | (request.getPartition() ? request.getPartition()->getArea() : QRect()));
        }
        return level;
    }
};

} // namespace keepsmith::generators::rooms

#include "RoomsGenerator.moc"
