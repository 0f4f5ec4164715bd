#include "generators/api/Graph.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <boost/polygon/voronoi.hpp>

#include <map>
#include <numeric>

namespace keepsmith {

namespace {

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS,
                                    boost::no_property, boost::property<boost::edge_weight_t, int>>;

} // namespace

std::vector<Edge> triangulate(const std::vector<QPoint> &centers)
{
    std::vector<Edge> edges;
    std::vector<int> vertexBySite;
    std::map<std::pair<int, int>, int> firstVertexByPosition;
    boost::polygon::default_voronoi_builder builder;
    for (int vertex = 0; vertex < std::ssize(centers); ++vertex) {
        const QPoint center = centers[vertex];
        // Centers can coincide, as when one room stands in the courtyard of another.
        if (const auto [entry, isNew] =
                firstVertexByPosition.try_emplace({center.x(), center.y()}, vertex);
            !isNew) {
            edges.emplace_back(entry->second, vertex);
            continue;
        }
        builder.insert_point(center.x(), center.y());
        vertexBySite.push_back(vertex);
    }

    // Two sites share a Delaunay edge if their Voronoi cells are adjacent.
    boost::polygon::voronoi_diagram<double> diagram;
    builder.construct(&diagram);
    for (const auto &voronoiEdge : diagram.edges()) {
        const int firstVertex = vertexBySite[voronoiEdge.cell()->source_index()];
        const int secondVertex = vertexBySite[voronoiEdge.twin()->cell()->source_index()];
        if (firstVertex < secondVertex)
            edges.emplace_back(firstVertex, secondVertex);
    }
    std::ranges::sort(edges, {}, [&](Edge edge) {
        const QPoint delta = centers[edge.first] - centers[edge.second];
        return std::pair(qint64(delta.x()) * delta.x() + qint64(delta.y()) * delta.y(), edge);
    });
    return edges;
}

std::vector<int> spanningTree(int vertexCount, const std::vector<Edge> &edges)
{
    // The weights are distinct, so the minimum spanning tree is unique.
    std::vector<int> weights(edges.size());
    std::iota(weights.begin(), weights.end(), 0);
    const Graph graph(edges.begin(), edges.end(), weights.begin(), vertexCount);
    std::vector<Graph::edge_descriptor> tree;
    boost::kruskal_minimum_spanning_tree(graph, std::back_inserter(tree));

    std::vector<int> indexes(tree.size());
    std::ranges::transform(tree, indexes.begin(),
                           [&](auto edge) { return boost::get(boost::edge_weight, graph, edge); });
    std::ranges::sort(indexes);
    return indexes;
}

QList<QLine> linesOf(const std::vector<Edge> &edges, const std::vector<QPoint> &centers)
{
    QList<QLine> lines;
    for (const auto &[from, to] : edges)
        lines.append({centers[from], centers[to]});
    return lines;
}

int farthestFrom(int startVertex, const std::vector<Edge> &edges, const std::vector<int> &lengths,
                 const std::vector<bool> &isEligible)
{
    const Graph graph(edges.begin(), edges.end(), lengths.begin(), isEligible.size());
    std::vector<int> distances(isEligible.size());
    boost::dijkstra_shortest_paths_no_color_map(graph, startVertex,
                                                boost::distance_map(distances.data()));
    for (std::size_t vertex = 0; vertex < distances.size(); ++vertex) {
        if (!isEligible[vertex])
            distances[vertex] = -1;
    }
    return int(std::ranges::max_element(distances) - distances.begin());
}

} // namespace keepsmith
