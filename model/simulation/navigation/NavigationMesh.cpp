#include "model/simulation/navigation/NavigationMesh.h"

#include <bit>
#include <map>

namespace keepsmith::model::simulation {

namespace {

// One bit per walkable cell of a chunk that is not yet assigned to an area.
using RowMasks = std::array<quint32, chunkSize>;

// Returns the largest unassigned rectangle at `topLeft` whose width and height are at least
// `minSize`, or an empty rectangle if there is none.
QRect findLargestRectangle(const RowMasks &rows, QPoint topLeft, int minSize)
{
    QSize bestSize(0, 0);
    int width = chunkSize;
    for (int height = 1; topLeft.y() + height <= chunkSize; ++height) {
        width = std::min(width, std::countr_one(rows[topLeft.y() + height - 1] >> topLeft.x()));
        if (width < minSize)
            break;
        if (height >= minSize && width * height > bestSize.width() * bestSize.height())
            bestSize = {width, height};
    }
    return {topLeft, bestSize};
}

// Extracts wide rectangles first, so that a doorway does not split the room behind it into strips.
QList<QRect> partitionIntoRectangles(RowMasks rows)
{
    QList<QRect> rectangles;
    for (const int minSize : {6, 3, 2, 1}) {
        for (int y = 0; y < chunkSize; ++y) {
            for (quint32 remainingBits = rows[y]; remainingBits != 0;
                 remainingBits &= (remainingBits - 1) & rows[y]) {
                const QRect rectangle =
                    findLargestRectangle(rows, {std::countr_zero(remainingBits), y}, minSize);
                if (rectangle.isEmpty())
                    continue;
                rectangles.append(rectangle);
                for (int row = y; row <= rectangle.bottom(); ++row)
                    rows[row] &= ~quint32(((quint64(1) << rectangle.width()) - 1) << rectangle.x());
            }
        }
    }
    return rectangles;
}

// Calls visit(firstCell, tangent, length, normal) for each side of `cells`, clockwise. The normal
// points outward.
template <typename Visit>
void forEachSide(QRect cells, Visit visit)
{
    const std::array corners{cells.topLeft(), cells.topRight(), cells.bottomRight(),
                             cells.bottomLeft()};
    for (int side = 0; side < 4; ++side) {
        visit(corners[side], sideOffsets[(side + 1) % 4],
              side % 2 == 0 ? cells.width() : cells.height(), sideOffsets[side]);
    }
}

} // namespace

Vector2 NavigationEdge::findNearestPoint(Vector2 position) const
{
    const auto clampBetween = [](float value, float a, float b) {
        return std::clamp(value, std::min(a, b), std::max(a, b));
    };
    return {clampBetween(position.x(), left.x(), right.x()),
            clampBetween(position.y(), left.y(), right.y())};
}

NavigationMesh::NavigationMesh(const Grid<Footing> &footing, const Portals &portals) : m_areas(1)
{
    constexpr int cellsPerChunk = chunkSize * chunkSize;
    const QList<QRect> chunks = footing.getChunkRects();
    const QRect keys = getChunkRange(getBoundingRect(chunks));
    m_firstChunkKey = keys.topLeft();
    m_columnCount = keys.width();
    m_rowCount = keys.height();
    m_chunkStarts.resize(std::size_t(m_columnCount) * m_rowCount);
    m_cells.resize((chunks.size() + 1) * cellsPerChunk);
    for (qsizetype i = 0; i < chunks.size(); ++i) {
        const QPoint key = getChunkKey(chunks[i].topLeft()) - m_firstChunkKey;
        m_chunkStarts[key.y() * m_columnCount + key.x()] = (i + 1) * cellsPerChunk;
        addAreas(footing.read(chunks[i]));
    }

    std::multimap<int, NavigationEdge> portalEdges;
    for (const auto &[from, to] : portals) {
        if (isWalkable(from) && isWalkable(to))
            portalEdges.emplace(getAreaAt(from),
                                NavigationEdge{getAreaAt(to), toCellCenter(from),
                                               toCellCenter(from), Vector2(to - from)});
    }
    for (int area = 1; area < getAreaCount(); ++area) {
        m_areas[area].firstEdgeIndex = int(m_edges.size());
        markBlockedNeighbors(m_areas[area].cells);
        addEdges(m_areas[area].cells);
        for (auto [it, end] = portalEdges.equal_range(area); it != end; ++it)
            m_edges.push_back(it->second);
    }
    computeComponents();
}

std::span<const NavigationEdge> NavigationMesh::getEdges(int area) const
{
    return {m_edges.begin() + m_areas[area].firstEdgeIndex,
            area + 1 < getAreaCount() ? m_edges.begin() + m_areas[area + 1].firstEdgeIndex
                                      : m_edges.end()};
}

int NavigationMesh::countReachableCells(int area) const
{
    return m_components[m_areas[area].component].cumulativeCellCounts.back();
}

QPoint NavigationMesh::pickRandomCell(int area, RandomNumberGenerator &random) const
{
    const ConnectedComponent &component = m_components[m_areas[area].component];
    const int sample = random.drawInteger(component.cumulativeCellCounts.back());
    const auto it = std::ranges::upper_bound(component.cumulativeCellCounts, sample);
    const QRect cells = m_areas[component.areas[it - component.cumulativeCellCounts.begin()]].cells;
    const int index = *it - sample - 1;
    return cells.topLeft() + QPoint(index % cells.width(), index / cells.width());
}

std::optional<QPoint> NavigationMesh::findNearestWalkableCell(QPoint cell) const
{
    if (const auto nearbyCell =
            findNearestCell(cell, 12, [this](QPoint candidate) { return isWalkable(candidate); }))
        return nearbyCell;
    if (getAreaCount() == 1)
        return std::nullopt;
    const auto getDistance = [cell](const Area &area) {
        return (clampToRect(cell, area.cells) - cell).manhattanLength();
    };
    return clampToRect(
        cell, std::ranges::min_element(m_areas.begin() + 1, m_areas.end(), {}, getDistance)->cells);
}

void NavigationMesh::addAreas(const Patch<Footing> &chunk)
{
    RowMasks rows{};
    const Footing *footing = chunk.getValues().data();
    for (quint32 &row : rows) {
        for (int x = 0; x < chunkSize; ++x)
            row |= quint32(*footing++ == Footing::Walkable) << x;
    }
    for (QRect cells : partitionIntoRectangles(rows)) {
        cells.translate(chunk.getArea().topLeft());
        for (int y = cells.top(); y <= cells.bottom(); ++y)
            std::fill_n(&m_cells[getIndex({cells.left(), y})], cells.width(),
                        NavigationCell{quint32(getAreaCount())});
        m_areas.push_back({cells});
    }
}

void NavigationMesh::markBlockedNeighbors(QRect cells)
{
    forEachSide(cells, [this](QPoint cell, QPoint tangent, int length, QPoint normal) {
        const auto side = std::ranges::find(sideOffsets, normal) - sideOffsets.begin();
        bool isPreviousBlocked = !isWalkable(cell + normal - tangent);
        bool isBlocked = !isWalkable(cell + normal);
        for (; length > 0; --length, cell += tangent) {
            const bool isNextBlocked = !isWalkable(cell + normal + tangent);
            m_cells[getIndex(cell)].blockedNeighbors |=
                int(isBlocked) << side | int(isNextBlocked) << (4 + side)
                | int(isPreviousBlocked) << (4 + (side + 3) % 4);
            isPreviousBlocked = std::exchange(isBlocked, isNextBlocked);
        }
    });
}

void NavigationMesh::addEdges(QRect cells)
{
    forEachSide(cells, [this](QPoint firstCell, QPoint tangent, int length, QPoint normal) {
        const Vector2 corner = toCellCenter(firstCell) + Vector2(normal - tangent) * 0.5F;
        for (int startOffset = 0, endOffset = 0; startOffset < length; startOffset = endOffset) {
            const int neighborArea = getAreaAt(firstCell + normal + tangent * startOffset);
            while (endOffset < length
                   && getAreaAt(firstCell + normal + tangent * endOffset) == neighborArea)
                ++endOffset;
            if (neighborArea != noArea)
                m_edges.push_back({neighborArea, corner + Vector2(tangent * startOffset),
                                   corner + Vector2(tangent * endOffset), Vector2(normal)});
        }
    });
}

void NavigationMesh::computeComponents()
{
    m_components.push_back({{noArea}, {0}});
    for (int seedArea = 1; seedArea < getAreaCount(); ++seedArea) {
        if (m_areas[seedArea].component != 0)
            continue;
        m_areas[seedArea].component = int(m_components.size());
        ConnectedComponent component{{seedArea}, {}};
        int cellCount = 0;
        for (std::size_t i = 0; i < component.areas.size(); ++i) {
            const QRect cells = m_areas[component.areas[i]].cells;
            component.cumulativeCellCounts.push_back(cellCount += cells.width() * cells.height());
            for (const NavigationEdge &edge : getEdges(component.areas[i])) {
                if (std::exchange(m_areas[edge.targetArea].component, int(m_components.size()))
                    == 0)
                    component.areas.push_back(edge.targetArea);
            }
        }
        m_components.push_back(std::move(component));
    }
}

} // namespace keepsmith::model::simulation
