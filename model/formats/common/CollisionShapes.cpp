#include "model/formats/common/CollisionShapes.h"

#include "model/base/Tr.h"

// Integer coordinates and right angles are exact, so Boost's rescaling would only add error.
#define BOOST_GEOMETRY_NO_ROBUSTNESS
#include <boost/geometry/algorithms/union.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/geometries/point_xy.hpp>

#include <map>
#include <numeric>
#include <set>
#include <span>

namespace keepsmith::model {

namespace {

namespace bg = boost::geometry;
using BoostPoint = bg::model::d2::point_xy<qint64>;
using BoostPolygon = bg::model::polygon<BoostPoint>;
using BoostMultiPolygon = bg::model::multi_polygon<BoostPolygon>;

// Returns the maximal horizontal runs of solid cells, in row-major order.
std::vector<QRect> findSolidStrips(const Grid<Footing> &footing)
{
    std::vector<QRect> strips;
    const auto appendOrExtend = [](std::vector<QRect> &target, QRect strip) {
        if (!target.empty() && target.back().topRight() + QPoint(1, 0) == strip.topLeft())
            target.back().setRight(strip.right());
        else
            target.push_back(strip);
    };
    std::vector<QRect> fragments; // Runs that are split at chunk boundaries.
    footing.forEach([&](QPoint cell, Footing value) {
        if (value == Footing::Solid)
            appendOrExtend(fragments, makeCellRect(cell));
    });
    std::ranges::sort(fragments, {},
                      [](QRect fragment) { return std::pair(fragment.y(), fragment.x()); });
    for (const QRect fragment : fragments)
        appendOrExtend(strips, fragment);
    return strips;
}

// Groups strips into components without holes, using union-find. A hole requires a cycle of strips
// that touch, at least at a corner, so two components merge only if they share an edge and touch
// nowhere else.
class HoleFreeComponents {
public:
    explicit HoleFreeComponents(const std::vector<QRect> &strips)
        : m_strips(strips)
        , m_parents(strips.size())
        , m_adjacentRoots(strips.size())
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
        int firstIndex = 0;
        for (int stripIndex = 0; stripIndex < std::ssize(strips); ++stripIndex) {
            const QRect searchRect = strips[stripIndex].adjusted(-1, -1, 1, -1);
            while (std::pair(strips[firstIndex].y(), strips[firstIndex].right())
                   < std::pair(searchRect.y(), searchRect.left()))
                ++firstIndex;
            int endIndex = firstIndex;
            while (strips[endIndex].intersects(searchRect))
                ++endIndex;
            attachStrip(stripIndex, firstIndex, endIndex);
        }
    }

    // Returns the strips of each component, in row-major order.
    std::vector<std::vector<QRect>> getComponents()
    {
        std::vector<std::vector<QRect>> components;
        std::map<int, std::size_t> indexByRoot;
        for (int stripIndex = 0; stripIndex < std::ssize(m_strips); ++stripIndex) {
            const auto [it, isNew] =
                indexByRoot.try_emplace(findRoot(stripIndex), components.size());
            (isNew ? components.emplace_back() : components[it->second])
                .push_back(m_strips[stripIndex]);
        }
        return components;
    }

private:
    int findRoot(int stripIndex)
    {
        while (m_parents[stripIndex] != stripIndex)
            stripIndex = m_parents[stripIndex] = m_parents[m_parents[stripIndex]];
        return stripIndex;
    }

    // The strips in the index range [`firstIndex`, `endIndex`) touch `stripIndex` from above.
    void attachStrip(int stripIndex, int firstIndex, int endIndex)
    {
        std::map<int, int> contactCounts;
        for (int aboveIndex = firstIndex; aboveIndex < endIndex; ++aboveIndex)
            ++contactCounts[findRoot(aboveIndex)];
        for (int aboveIndex = firstIndex; aboveIndex < endIndex; ++aboveIndex) {
            const int root = findRoot(stripIndex);
            const int otherRoot = findRoot(aboveIndex);
            if (m_strips[aboveIndex].translated(0, 1).intersects(m_strips[stripIndex])
                && contactCounts[otherRoot] == 1 && !m_adjacentRoots[root].contains(otherRoot))
                mergeComponents(root, otherRoot);
        }
        for (int aboveIndex = firstIndex; aboveIndex < endIndex; ++aboveIndex) {
            if (const int root = findRoot(stripIndex), otherRoot = findRoot(aboveIndex);
                root != otherRoot) {
                m_adjacentRoots[root].insert(otherRoot);
                m_adjacentRoots[otherRoot].insert(root);
            }
        }
    }

    void mergeComponents(int targetRoot, int sourceRoot)
    {
        if (m_adjacentRoots[targetRoot].size() < m_adjacentRoots[sourceRoot].size())
            std::swap(targetRoot, sourceRoot);
        m_parents[sourceRoot] = targetRoot;
        for (const int neighbor : std::exchange(m_adjacentRoots[sourceRoot], {})) {
            m_adjacentRoots[neighbor].erase(sourceRoot);
            m_adjacentRoots[neighbor].insert(targetRoot);
            m_adjacentRoots[targetRoot].insert(neighbor);
        }
    }

    const std::vector<QRect> &m_strips;
    std::vector<int> m_parents;
    // By root: the roots of the components that touch it.
    std::vector<std::set<int>> m_adjacentRoots;
};

// Merges `strips` into rectangles. Rectangles extend down into a strip if at most one span of it
// remains, since that span needs no more rectangles than the whole strip would.
QList<QRect> mergeStrips(const std::vector<QRect> &strips)
{
    QList<QRect> rectangles;
    // By the row below the rectangle and its left column.
    std::map<std::pair<int, int>, qsizetype> openRectangles;
    for (const QRect strip : strips) {
        QList<qsizetype> extendedIndices;
        QList<QRect> uncoveredSpans;
        QRect remainingSpan = strip;
        for (auto it = openRectangles.lower_bound({strip.y(), strip.left()});
             it != openRectangles.end() && it->first.first == strip.y()
             && rectangles.at(it->second).right() <= strip.right();
             it = openRectangles.erase(it)) {
            const QRect upperRect = rectangles.at(it->second);
            if (upperRect.left() > remainingSpan.left())
                uncoveredSpans.append(
                    {remainingSpan.topLeft(), QPoint(upperRect.left() - 1, strip.y())});
            remainingSpan.setLeft(upperRect.right() + 1);
            extendedIndices.append(it->second);
        }
        if (!remainingSpan.isEmpty())
            uncoveredSpans.append(remainingSpan);
        if (uncoveredSpans.size() > 1) {
            extendedIndices.clear();
            uncoveredSpans = {strip};
        }
        if (!uncoveredSpans.isEmpty()) {
            extendedIndices.append(rectangles.size());
            rectangles.append(uncoveredSpans.first());
        }
        for (const qsizetype index : std::as_const(extendedIndices)) {
            rectangles[index].setBottom(strip.y());
            openRectangles[{strip.y() + 1, rectangles.at(index).left()}] = index;
        }
    }
    return rectangles;
}

// Uses divide and conquer, because adding the rectangles one at a time takes quadratic time.
BoostMultiPolygon computeUnion(std::span<const QRect> areas, const Progress &progress)
{
    BoostMultiPolygon result;
    if (areas.size() == 1) {
        const QRect area = areas.front();
        const bg::model::box<BoostPoint> box({area.left(), area.top()},
                                             {area.right() + 1, area.bottom() + 1});
        bg::convert(box, result.emplace_back());
    } else if (!progress.isCancelled()) {
        const std::size_t halfCount = areas.size() / 2;
        bg::union_(computeUnion(areas.first(halfCount), progress),
                   computeUnion(areas.subspan(halfCount), progress), result);
    }
    return result;
}

// Returns the vertices of `outline` without collinear ones.
QPolygon getCornerVertices(const BoostPolygon &outline)
{
    const auto &ring = outline.outer();
    const std::size_t vertexCount = ring.size() - 1;
    QPolygon corners;
    for (std::size_t i = 0; i < vertexCount; ++i) {
        const BoostPoint &previousVertex = ring[(i + vertexCount - 1) % vertexCount];
        if (previousVertex.x() != ring[i + 1].x() && previousVertex.y() != ring[i + 1].y())
            corners.append(QPoint(int(ring[i].x()), int(ring[i].y())));
    }
    return corners;
}

} // namespace

QList<QRect> mergeCollisionRectangles(const Grid<Footing> &footing)
{
    return mergeStrips(findSolidStrips(footing));
}

QList<QPolygon> mergeCollisionPolygons(const Grid<Footing> &footing, Progress &progress)
{
    const std::vector<QRect> strips = findSolidStrips(footing);
    progress.beginStage(Tr::tr("Merging collision shapes"), std::ssize(strips));
    QList<QPolygon> polygons;
    for (const std::vector<QRect> &component : HoleFreeComponents(strips).getComponents()) {
        const QList<QRect> areas = mergeStrips(component);
        for (const BoostPolygon &outline :
             computeUnion({areas.data(), std::size_t(areas.size())}, progress))
            polygons.append(getCornerVertices(outline));
        progress.advance(std::ssize(component));
    }
    return polygons;
}

} // namespace keepsmith::model
