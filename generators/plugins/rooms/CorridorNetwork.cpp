#include "generators/plugins/rooms/CorridorNetwork.h"

#include "generators/api/Building.h"
#include "generators/api/Graph.h"
#include "generators/api/RegionPartition.h"
#include "model/base/Tr.h"
#include "model/edits/rooms/RoomConstraints.h"

#include <ranges>

namespace keepsmith::generators::rooms {

namespace {

// A graph with a level's rooms as vertices, in ascending id order, and its corridors as edges.
struct RoomGraph {
    explicit RoomGraph(const Level &level, RunId run)
    {
        for (const Room *room : level.rooms.getAll()) {
            if (room->origin == run || !isDisposablePassage(level, *room)) {
                roomIds.push_back(room->id);
                centers.push_back(getCenterCell(room->getBounds()));
                isNew.push_back(room->origin == run && room->isMain());
            }
        }
        for (const Corridor *corridor : level.corridors.getAll()) {
            edges.emplace_back(
                std::minmax({getVertex(corridor->from.room), getVertex(corridor->to.room)}));
            lengths.push_back(
                (centers[edges.back().first] - centers[edges.back().second]).manhattanLength());
        }
    }

    int getVertex(RoomId id) const
    {
        return int(std::ranges::lower_bound(roomIds, id) - roomIds.begin());
    }

    std::vector<RoomId> roomIds;
    std::vector<QPoint> centers;
    std::vector<bool> isNew;
    std::vector<Edge> edges;
    std::vector<int> lengths;
};

// Triangulates the rooms of each region of `partition`, or all rooms if that is null.
std::vector<Edge> findCandidateEdges(const Level &level, const RoomGraph &graph,
                                     const RegionPartition *partition)
{
    std::map<int, std::vector<int>> indexesByRegion;
    for (int index = 0; index < std::ssize(graph.roomIds); ++index) {
        const Room &room = level.rooms[graph.roomIds[index]];
        indexesByRegion[partition ? partition->getRegion(room) : 0].push_back(index);
    }
    std::vector<Edge> edges;
    for (const auto &[region, indexes] : indexesByRegion) {
        std::vector<QPoint> centers;
        centers.reserve(indexes.size());
        for (const int index : indexes)
            centers.push_back(graph.centers[index]);
        for (const auto &[first, second] : triangulate(centers))
            edges.emplace_back(indexes[first], indexes[second]);
    }
    return edges;
}

// Returns the edges of the corridors that can be passed without a key.
std::vector<Edge> findUnlockedEdges(const Level &level, const RoomGraph &graph,
                                    const RegionPartition *partition)
{
    std::set<const Corridor *> lockedCorridors;
    for (const QPoint cell : partition ? partition->getLockedCells() : QList<QPoint>())
        lockedCorridors.insert_range(level.corridors.findIntersecting(makeCellRect(cell)));
    std::vector<Edge> edges;
    for (const auto &[corridor, edge] : std::views::zip(level.corridors.getAll(), graph.edges)) {
        if (!lockedCorridors.contains(corridor))
            edges.push_back(edge);
    }
    return edges;
}

} // namespace

Status connectAllRooms(Level &level, const Request &request, const Settings &settings,
                       Random &random, Progress &progress)
{
    progress.beginStage(Tr::tr("Joining rooms"));
    const RoomGraph graph(level, request.run);
    const int vertexCount = int(graph.roomIds.size());
    std::vector<Edge> builtEdges = findUnlockedEdges(level, graph, request.getPartition());
    std::vector<Edge> unusedEdges = findCandidateEdges(level, graph, request.getPartition());
    const auto addCorridor = [&, door = Door{.width = settings.doorWidth}](Edge edge) {
        return addGeneratedCorridor(level,
                                    {.from = {graph.roomIds[edge.first], door},
                                     .to = {graph.roomIds[edge.second], door},
                                     .width = settings.corridorWidth},
                                    request);
    };
    // The fallback for a region that is too narrow for the requested corridor width.
    const auto addNarrowCorridor = [&](Edge edge) {
        return request.getPartition()
               && addGeneratedCorridor(level,
                                       {.from = {graph.roomIds[edge.first]},
                                        .to = {graph.roomIds[edge.second]},
                                        .width = 1},
                                       request);
    };
    const Level levelWithoutCorridors = level;
    const auto recordStage = [&](const QString &name, const std::vector<Edge> &faintEdges,
                                 const std::vector<Edge> &strongEdges) {
        if (request.timeline)
            request.timeline->append({name,
                                      levelWithoutCorridors,
                                      {.lines = linesOf(faintEdges, graph.centers)},
                                      {.lines = linesOf(strongEdges, graph.centers)}});
    };
    recordStage(Tr::tr("Triangulation"), {}, unusedEdges);

    // If an edge has no route, recompute the spanning tree without it.
    progress.beginStage(Tr::tr("Digging corridors"), vertexCount);
    for (bool isTreeComplete = false; !isTreeComplete;) {
        std::vector<Edge> edges = builtEdges;
        edges.insert(edges.end(), unusedEdges.begin(), unusedEdges.end());
        const int firstUnusedIndex = int(builtEdges.size());
        std::set<Edge> attemptedEdges;
        isTreeComplete = true;
        for (const int index : spanningTree(vertexCount, edges)) {
            if (progress.isCancelled())
                return Progress::cancellation();
            if (index < firstUnusedIndex)
                continue;
            attemptedEdges.insert(edges[index]);
            if (addCorridor(edges[index]) || addNarrowCorridor(edges[index]))
                builtEdges.push_back(edges[index]);
            else
                isTreeComplete = false;
            progress.advance();
        }
        std::erase_if(unusedEdges, [&](Edge edge) { return attemptedEdges.contains(edge); });
    }
    if (request.kept.rooms.isEmpty() && !request.getPartition()
        && std::ssize(builtEdges) != vertexCount - 1)
        return Error{Tr::tr("The rooms fit, but corridors cannot connect all of them. Reduce "
                            "“count”, or increase the size.")};

    recordStage(Tr::tr("Spanning tree"), unusedEdges, builtEdges);

    std::erase_if(unusedEdges,
                  [&](Edge edge) { return !graph.isNew[edge.first] && !graph.isNew[edge.second]; });
    random.shuffle(unusedEdges);
    unusedEdges.resize(qRound(settings.loopFraction * double(unusedEdges.size())));
    recordStage(Tr::tr("Loops"), builtEdges, unusedEdges);
    progress.beginStage(Tr::tr("Adding loops"), std::ssize(unusedEdges));
    for (const Edge &edge : unusedEdges) {
        if (progress.isCancelled())
            return Progress::cancellation();
        addCorridor(edge);
        progress.advance();
    }
    return {};
}

void addStartAndExit(Level &level, RunId run)
{
    const RoomGraph graph(level, run);
    const auto findFarthestVertex = [&](int from) {
        return farthestFrom(from, graph.edges, graph.lengths, graph.isNew);
    };
    const auto findNearestVertex = [&](const Object &object) {
        const auto getDistance = [&](QPoint center) {
            return (center - object.getCellBounds().topLeft()).manhattanLength();
        };
        return int(std::ranges::min_element(graph.centers, {}, getDistance)
                   - graph.centers.begin());
    };
    const Object *existingStart = level.findObject(ObjectType::start);
    const Object *existingExit = level.findObject(ObjectType::exit);
    const int startVertex =
        existingStart ? findNearestVertex(*existingStart)
                      : findFarthestVertex(existingExit ? findNearestVertex(*existingExit) : 0);
    const int exitVertex = findFarthestVertex(startVertex);

    // If the start and the exit share a room, they go in opposite corners instead of its center.
    const auto addEndpoint = [&](const QString &type, int vertex,
                                 QPoint (QRect::*getCorner)() const noexcept) {
        const QRect floor = level.rooms[graph.roomIds[vertex]].getBounds();
        addGeneratedObject(
            level, type,
            makeCellRect(startVertex == exitVertex ? (floor.*getCorner)() : getCenterCell(floor)),
            run);
    };
    const bool hasExit = existingExit != nullptr;
    if (!existingStart)
        addEndpoint(ObjectType::start, startVertex, &QRect::topLeft);
    if (!hasExit)
        addEndpoint(ObjectType::exit, exitVertex, &QRect::bottomRight);
}

} // namespace keepsmith::generators::rooms
