#include "generators/api/RegionPartition.h"

#include "generators/api/Survey.h"
#include "model/progression/Progression.h"

#include <deque>
#include <ranges>

namespace keepsmith {

namespace {

// Regions expand into the empty cells in this order.
enum class ExpansionStage {
    Open,     // The start's region, and regions that have lost floor.
    Complete, // Fully kept regions, which get only the space that they enclose.
    Vault,    // A single room whose doors are all locked.
    // Floor that no gate separates from the start, because it is not connected to it at all. It
    // becomes part of the first region that reaches it.
    Detached,
};

// A multi-source breadth-first search that leaves at least one cell between different regions. It
// fills a whole block of cells before the next, so that boundaries are straight and not diagonal.
class RegionExpansion {
public:
    // The label of locked cells during the search.
    static constexpr int gateLabel = -1;

    // A positive label is a node index plus 1, and `stages` is indexed by node. The outermost cells
    // of `labels` are padding and stay unlabeled.
    RegionExpansion(Patch<int> &labels, const std::vector<ExpansionStage> &stages)
        : m_labels(labels)
        , m_area(expandRect(labels.getArea(), -1))
        , m_stages(stages)
        , m_cellsByNode(stages.size())
        , m_isPlaced(stages.size())
    {
        forEachCell(m_area, [&](QPoint cell) {
            if (labels[cell] > 0)
                m_cellsByNode[labels[cell] - 1].push_back(cell);
        });
    }

    void expandStage(ExpansionStage stage)
    {
        for (int node = 0; node < std::ssize(m_stages); ++node) {
            if (m_stages[node] == stage && !m_isPlaced[node])
                placeNode(node, node + 1);
        }
        while (!m_queue.empty()) {
            const QPoint cell = m_queue.front();
            m_queue.pop_front();
            for (const QPoint offset : sideOffsets) {
                const QPoint neighbor = cell + offset;
                if (m_labels[neighbor] != 0 || !tryClaim(neighbor, m_labels[cell]))
                    continue;
                if (getBlock(neighbor) == getBlock(cell))
                    m_queue.push_front(neighbor);
                else
                    m_queue.push_back(neighbor);
            }
        }
    }

private:
    static QPoint getBlock(QPoint cell) { return {cell.x() >> 3, cell.y() >> 3}; }

    bool isUnplacedDetached(int label) const
    {
        return label > 0 && m_stages[label - 1] == ExpansionStage::Detached
               && !m_isPlaced[label - 1];
    }

    void placeNode(int node, int label)
    {
        m_isPlaced[node] = true;
        for (const QPoint cell : std::exchange(m_cellsByNode[node], {})) {
            m_labels[cell] = label;
            m_queue.push_back(cell);
        }
    }

    // Assigns `label` to `cell` unless it would touch another region, and returns whether it did.
    bool tryClaim(QPoint cell, int label)
    {
        const auto isOtherRegion = [&](QPoint offset) {
            const int neighborLabel = m_labels[cell + offset];
            return neighborLabel != 0 && neighborLabel != label
                   && !isUnplacedDetached(neighborLabel);
        };
        if (!m_area.contains(cell) || std::ranges::any_of(sideOffsets, isOtherRegion)
            || std::ranges::any_of(cornerOffsets, isOtherRegion))
            return false;
        m_labels[cell] = label;
        for (const QPoint offset : sideOffsets) {
            if (const int neighborLabel = m_labels[cell + offset];
                isUnplacedDetached(neighborLabel))
                placeNode(neighborLabel - 1, label);
        }
        return true;
    }

    Patch<int> &m_labels;
    QRect m_area;
    const std::vector<ExpansionStage> &m_stages;
    std::vector<std::vector<QPoint>> m_cellsByNode;
    std::vector<quint8> m_isPlaced;
    std::deque<QPoint> m_queue;
};

// Returns the expansion stage of each node of `previous`.
std::vector<ExpansionStage> chooseStages(const Progression &previous, const Patch<int> &labels,
                                         const Grid<Footing> &keptFooting)
{
    const std::vector<Progression::Node> &nodes = previous.getNodes();
    std::vector<bool> hasLostFloor(nodes.size());
    const Patch<Footing> keptFootingPatch = keptFooting.read(labels.getArea());
    for (const auto [label, footing] :
         std::views::zip(labels.getValues(), keptFootingPatch.getValues())) {
        if (label > 0 && footing != Footing::Walkable)
            hasLostFloor[label - 1] = true;
    }
    const int mainEntrance = *previous.findMainEntrance(0);
    const auto chooseStage = [&](int index) {
        const Progression::Node &node = nodes[index];
        if (index == node.entrance && index != mainEntrance)
            return ExpansionStage::Detached;
        if (hasLostFloor[index])
            return ExpansionStage::Open;
        const Room *room = previous.getLevels().front().level.findRoomAt(node.firstCell);
        if (room && room->isMain() && !node.neighbors.empty()
            && node.cellCount <= room->getBounds().width() * room->getBounds().height())
            return ExpansionStage::Vault;
        return index == mainEntrance ? ExpansionStage::Open : ExpansionStage::Complete;
    };
    return std::views::iota(0, int(nodes.size())) | std::views::transform(chooseStage)
           | std::ranges::to<std::vector>();
}

} // namespace

std::optional<RegionPartition> RegionPartition::compute(const Progression &previous,
                                                        const Grid<Footing> &keptFooting)
{
    constexpr int margin = 8; // Lets a region expand around the outside of another.
    const Progression::LevelCells &cells = previous.getLevels().front();
    const QRect floorBounds = cells.footing.getBounds();
    if (!checkSurveySize(floorBounds))
        return std::nullopt;

    RegionPartition partition;
    partition.m_area = expandRect(floorBounds, margin);
    Patch<int> &labels = partition.m_regions =
        previous.labelRegions(0, expandRect(partition.m_area, 1));
    for (const LockedCell &lockedCell : cells.lockedCells) {
        labels[lockedCell.cell] = RegionExpansion::gateLabel;
        partition.m_lockedCells.append(lockedCell.cell);
    }
    const std::vector<ExpansionStage> stages = chooseStages(previous, labels, keptFooting);
    RegionExpansion expansion(labels, stages);
    for (const ExpansionStage stage : {ExpansionStage::Open, ExpansionStage::Complete,
                                       ExpansionStage::Vault, ExpansionStage::Detached})
        expansion.expandStage(stage);
    for (const QPoint cell : std::as_const(partition.m_lockedCells))
        labels[cell] = noRegion;

    for (const Progression::Node &node : previous.getNodes()) {
        if (node.spansPortals)
            partition.m_portalRegions.insert(labels[node.firstCell]);
        for (const Progression::GateSide &side : node.sides) {
            if (keptFooting.at(side.cell) == Footing::Walkable)
                partition.m_gateSides.append(side.cell);
        }
    }
    partition.m_startRegion = labels[previous.getNodes()[*previous.findMainEntrance(0)].firstCell];
    if (const Object *exit = cells.level.findObject(ObjectType::exit)) {
        if (const std::optional<QPoint> cell = findWalkableCell(cells.footing, *exit))
            partition.m_exitRegion = labels[*cell];
    }
    return partition;
}

QList<QRect> RegionPartition::findBoundaryAreas(QRect window) const
{
    QList<QRect> areas;
    // The rows above and below m_area equal its nearest row, so each of the two bands is scanned
    // once.
    for (int top = window.top(); top <= window.bottom();) {
        const int bottom = top >= m_area.bottom()
                               ? window.bottom()
                               : std::min(std::max(top, m_area.top()), window.bottom());
        for (int x = window.left(); x <= window.right(); ++x) {
            const int left = x;
            while (x <= window.right() && getRegion({x, top}) == noRegion)
                ++x;
            if (x > left)
                areas.append(QRect(QPoint(left, top), QPoint(x - 1, bottom)));
        }
        top = bottom + 1;
    }
    return areas;
}

std::optional<QPoint> RegionPartition::findGateSide(int region) const
{
    const auto side =
        std::ranges::find(m_gateSides, region, [this](QPoint cell) { return getRegion(cell); });
    return side == m_gateSides.end() ? std::nullopt : std::optional(*side);
}

} // namespace keepsmith
