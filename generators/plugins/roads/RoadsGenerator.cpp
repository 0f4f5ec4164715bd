#include "generators/api/Building.h"
#include "generators/api/Graph.h"
#include "generators/api/Random.h"
#include "generators/plugins/roads/RoadBuilder.h"
#include "model/base/Tr.h"

#include <boost/pending/disjoint_sets.hpp>

namespace keepsmith::generators::roads {

namespace {

// Returns the cells to connect: one in each site or main room, as the parameter "between" selects.
std::vector<QPoint> findEndpoints(const Request &request, const Survey &survey,
                                  const RoadBuilder &builder)
{
    const QString endpointKind = request.parameters["between"].toString();
    std::vector<QPoint> endpoints;
    const auto addEndpointIn = [&](QRect area) {
        const auto cell = findNearestCell(getCenterCell(area), 16, [&](QPoint candidate) {
            return area.contains(candidate) && builder.isPassable(candidate)
                   && survey.isWalkable(candidate);
        });
        if (cell)
            endpoints.push_back(*cell);
    };
    for (const Object *object : request.kept.objects.findIntersecting(survey.area())) {
        if (object->type == ObjectType::site && endpointKind != "rooms")
            addEndpointIn(object->getCellBounds());
    }
    for (const Room *room : request.kept.rooms.findIntersecting(survey.area())) {
        if (room->isMain() && endpointKind != "sites")
            addEndpointIn(room->getBounds());
    }
    // Also connect the roads that end at the edge of a selection.
    forEachCell(request.isPartial ? expandRect(survey.area(), 1) : QRect(), [&](QPoint cell) {
        const QPoint insideCell = clampToRect(cell, survey.area());
        if ((cell - insideCell).manhattanLength() == 1 && survey.roads[cell] != Cell()
            && builder.isPassable(insideCell))
            endpoints.push_back(insideCell);
    });
    return endpoints;
}

} // namespace

// Connects sites and rooms along the cheapest routes, reusing existing roads where possible.
class RoadsGenerator final : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEEPSMITH_GENERATOR_IID FILE "roads.json")
    Q_INTERFACES(keepsmith::Generator)

public:
    Result<Level> generate(const Request &request, Progress &progress) const override
    {
        Level level = request.kept;
        const Result<Material> material = materialFor(
            level, request.theme, request.parameters["material"].toString(), LayerKind::Roads);
        progress.beginStage(Tr::tr("Surveying"));
        const Result<Survey> survey =
            material ? Survey::of(level, request.theme, request.region.value_or(level.bounds))
                     : material.error();
        if (!survey)
            return survey.error();
        RoadBuilder builder(request, *survey);
        const std::vector<QPoint> endpoints = findEndpoints(request, *survey, builder);
        if (endpoints.size() < 2) {
            if (level.getContentBounds().isNull())
                return Error{
                    Tr::tr("Roads need two places to join, and there are %n. Generate terrain or "
                           "rooms first, or place objects of the type “site”.",
                           nullptr, int(endpoints.size()))};
            // An earlier step of a recipe may have had space for only one town.
            if (request.report)
                request.report->notes.append(Tr::tr("No roads were added, because there are fewer "
                                                    "than two sites or rooms to join."));
            return level;
        }

        const std::vector<Edge> edges = triangulate(endpoints);
        if (request.timeline)
            request.timeline->append(
                {Tr::tr("Triangulation"), level, {}, {.lines = linesOf(edges, endpoints)}});
        Grid<Cell> roads;
        const LayerId layer = level.getLayer(LayerKind::Roads).id;
        const int stride = stepsPerStage(std::ssize(endpoints), survey->area());
        int roadCount = 0;
        const auto buildEdge = [&](Edge edge) {
            const std::optional<QList<QPoint>> newCells =
                builder.buildRoad(endpoints[edge.first], endpoints[edge.second]);
            for (const QPoint cell : newCells.value_or(QList<QPoint>()))
                roads.set(cell, {*material});
            if (newCells && request.timeline && ++roadCount % stride == 0) {
                level.findRun(request.run)->cells[layer] = roads;
                request.timeline->append({.name = Tr::tr("Building: road %1").arg(roadCount),
                                          .level = level,
                                          .strong = {.lines = linesOf({edge}, endpoints)},
                                          .isStep = true});
            }
            return newCells.has_value();
        };

        // Kruskal's algorithm, except that an edge is accepted only if a route exists for it.
        progress.beginStage(Tr::tr("Building roads"), std::ssize(edges));
        boost::disjoint_sets_with_storage<> connectedSets(endpoints.size());
        std::vector<Edge> unusedEdges;
        for (const Edge &edge : edges) {
            if (progress.isCancelled())
                return Progress::cancellation();
            if (connectedSets.find_set(edge.first) == connectedSets.find_set(edge.second))
                unusedEdges.push_back(edge);
            else if (buildEdge(edge))
                connectedSets.union_set(edge.first, edge.second);
            progress.advance();
        }
        // Drop the longest quarter of the unused edges, which follow the convex hull and make poor
        // roads.
        unusedEdges.resize((unusedEdges.size() * 3 + 3) / 4);
        Random(request.seed).shuffle(unusedEdges);
        unusedEdges.resize(
            qRound(request.parameters["loops"].toDouble() * double(unusedEdges.size())));
        for (std::size_t i = 0; i < unusedEdges.size() && !progress.isCancelled(); ++i)
            buildEdge(unusedEdges[i]);
        level.findRun(request.run)->cells[layer] = roads;
        return level;
    }
};

} // namespace keepsmith::generators::roads

#include "RoadsGenerator.moc"
