#pragma once

#include <QLine>
#include <QList>

#include <vector>

namespace keepsmith {

// An undirected edge between two vertex indexes, with the lower index first.
using Edge = std::pair<int, int>;

// Returns the edges of the Delaunay triangulation of `centers`, sorted by increasing length.
// Collinear points give a chain, and four points on one circle get no diagonal.
std::vector<Edge> triangulate(const std::vector<QPoint> &centers);

// Returns the ascending indexes in `edges` of a minimum spanning tree, or of a forest if the graph
// is disconnected. The weight of an edge is its index, so earlier edges are preferred.
std::vector<int> spanningTree(int vertexCount, const std::vector<Edge> &edges);

// Returns a line between the two `centers` of each edge, for Stage::Marks.
QList<QLine> linesOf(const std::vector<Edge> &edges, const std::vector<QPoint> &centers);

// Returns the eligible vertex with the longest shortest path from `startVertex`. `lengths` has one
// item per edge, and `isEligible` one per vertex. An unreachable vertex counts as infinitely far.
// Returns 0 if no vertex is eligible.
int farthestFrom(int startVertex, const std::vector<Edge> &edges, const std::vector<int> &lengths,
                 const std::vector<bool> &isEligible);

} // namespace keepsmith
