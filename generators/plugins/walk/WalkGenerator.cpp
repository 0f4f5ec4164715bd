#include "generators/api/Building.h"
#include "generators/api/Counts.h"
#include "generators/api/Draft.h"
#include "generators/plugins/walk/SelfAvoidingWalk.h"
#include "model/base/Tr.h"
#include "model/grid/CellSet.h"

namespace keepsmith::generators::walk {

namespace {

// Maps the nodes of the walk to cells of the level.
struct NodeGrid {
    static constexpr int slotCount = 5;

    QPoint origin;
    int nodeSize = 3;

    // Returns the floor of `node`. Adjacent floors are one cell apart, to leave space for a wall.
    QRect getFloorRect(QPoint node) const
    {
        return {origin + node * (nodeSize + 1), QSize(nodeSize, nodeSize)};
    }

    // Returns a cell of `node` for an object: the center for `index` 0, and otherwise a corner.
    QRect getSlotRect(QPoint node, int index) const
    {
        const QRect floor = getFloorRect(node);
        const std::array slotCells{getCenterCell(floor), floor.topLeft(), floor.bottomRight(),
                                   floor.topRight(), floor.bottomLeft()};
        return makeCellRect(slotCells[index]);
    }
};

// Returns a size in cells with twice as many nodes as the walk needs, so that later floors have
// free space. The parameters "columns" and "rows" override it.
QSize computeFieldSize(const Request &request)
{
    const QJsonObject &parameters = request.parameters;
    const int nodeCount = parameters["cells"].toInt();
    const int pitch = parameters["cell-size"].toInt() + 1;
    const QRect keptBounds = extentOf(request.kept, request.theme);
    const qint64 occupiedNodeCount =
        qint64(keptBounds.width() / pitch + 2) * (keptBounds.height() / pitch + 2);
    const int requiredNodeCount =
        2 * nodeCount + int(keptBounds.isNull() ? 0 : std::min<qint64>(occupiedNodeCount, 1 << 26));
    int columnCount = parameters["columns"].toInt();
    int rowCount = parameters["rows"].toInt();
    if (columnCount == 0)
        columnCount = (rowCount == 0 ? int(squareRoot(requiredNodeCount)) + 1
                                     : (requiredNodeCount + rowCount - 1) / rowCount)
                      | 1;
    if (rowCount == 0)
        rowCount = (requiredNodeCount + columnCount - 1) / columnCount | 1;
    return {columnCount * pitch + 1, rowCount * pitch + 1};
}

// Returns a mask of the nodes that have no kept content on their floor or walls. A dimension of
// `maxGridSize` that is 0 is unlimited.
Patch<quint8> findFreeNodes(const Draft &draft, const NodeGrid &nodeGrid, QSize maxGridSize)
{
    const int pitch = nodeGrid.nodeSize + 1;
    QSize size((draft.field().width() + 1) / pitch, (draft.field().height() + 1) / pitch);
    size = size.boundedTo({maxGridSize.width() > 0 ? maxGridSize.width() : INT_MAX,
                           maxGridSize.height() > 0 ? maxGridSize.height() : INT_MAX});
    Patch<quint8> freeNodes(expandRect(QRect({}, size), 1));
    forEachCell(QRect({}, size), [&](QPoint node) {
        bool isFree = true;
        forEachCell(expandRect(nodeGrid.getFloorRect(node), 1),
                    [&](QPoint cell) { isFree &= !draft.isKept(cell); });
        freeNodes[node] = isFree;
    });
    return freeNodes;
}

// Paints the floor of `node`, the wall cells on its sides, and the posts at its corners.
void paintNode(Draft &draft, const NodeGrid &nodeGrid, const SelfAvoidingWalk &walk, QPoint node,
               Material floor)
{
    const QRect floorRect = nodeGrid.getFloorRect(node);
    const auto getSharedWall = [&](QPoint offset) {
        return expandRect(floorRect, 1) & expandRect(nodeGrid.getFloorRect(node + offset), 1);
    };
    draft.paint(floorRect, floor);
    for (int side = 0; side < 4; ++side) {
        const int nextSide = (side + 1) % 4;
        const QPoint diagonalNode = node + cornerOffsets[side];
        const bool isInHall = walk.isOpen(node, side) && walk.isOpen(node, nextSide)
                              && walk.isOpen(diagonalNode, side ^ 2)
                              && walk.isOpen(diagonalNode, nextSide ^ 2);
        draft.paint(getSharedWall(sideOffsets[side]) & floorRect.translated(sideOffsets[side]),
                    walk.isOpen(node, side) ? floor : Material::None);
        draft.paint(getSharedWall(cornerOffsets[side]), isInHall ? floor : Material::None);
    }
}

// Places each object in the first free slot of its node.
class ObjectPlacer {
public:
    ObjectPlacer(Level &level, RunId run, const NodeGrid &nodeGrid)
        : m_level(level)
        , m_run(run)
        , m_nodeGrid(nodeGrid)

    {
    }

    ObjectId placeObject(const QString &type, QPoint node)
    {
        const auto isOccupied = [&](int index) {
            return !m_level.objects.findIntersecting(m_nodeGrid.getSlotRect(node, index)).empty();
        };
        int index = 0;
        while (index < NodeGrid::slotCount - 1 && isOccupied(index))
            ++index;
        return addGeneratedObject(m_level, type, m_nodeGrid.getSlotRect(node, index), m_run);
    }

    void placeIfMissing(const QString &type, QPoint node)
    {
        if (!m_level.findObject(type))
            placeObject(type, node);
    }

    // Adds the exit at the center of the farthest empty node, or else in the last carved node.
    void addExit(const Grid<Footing> &footing, const std::vector<QPoint> &carvedNodes)
    {
        CellSet centers;
        for (const QPoint node : carvedNodes)
            centers.add(m_nodeGrid.getSlotRect(node, 0));
        addFarStartAndExit(m_level, footing, m_run,
                           [&](QPoint cell) { return centers.contains(cell); });
        placeIfMissing(ObjectType::exit, carvedNodes.back());
    }

    void addPortals(QPoint from, QPoint to)
    {
        const ObjectId portal = placeObject(ObjectType::portal, from);
        linkGeneratedPortals(m_level, portal, placeObject(ObjectType::portal, to));
    }

    void addMonsters(const std::vector<QPoint> &carvedNodes, int count, int maxPerNode,
                     Random &random)
    {
        std::vector<std::pair<QPoint, int>>
            availableNodes; // Each node with its remaining capacity.
        availableNodes.reserve(carvedNodes.size());
        for (const QPoint node : carvedNodes)
            availableNodes.emplace_back(node, maxPerNode);
        for (; count > 0 && !availableNodes.empty(); --count) {
            auto &entry = availableNodes[random.between(0, int(availableNodes.size()) - 1)];
            placeObject(ObjectType::monster, entry.first);
            if (--entry.second == 0) {
                entry = availableNodes.back();
                availableNodes.pop_back();
            }
        }
    }

private:
    Level &m_level;
    RunId m_run;
    NodeGrid m_nodeGrid;
};

Status checkCounts(const Request &request, int capacity)
{
    const auto getCount = [&](const char *id) { return request.parameters[id].toInt(); };
    if (capacity == 0)
        return Error{Tr::tr("No cell of size %1 fits in the free part of the field.")
                         .arg(getCount("cell-size"))};
    const int cellCount = std::min(getCount("cells"), capacity);
    const int monsterCapacity = cellCount * getCount("monsters-per-cell");
    const auto limitByCellCount = [&](const char *id, int maximumCount) {
        return limitCount(request, id, maximumCount,
                          {Tr::tr("“%1” must be at most %2 for a cell count of %3, got %4.")
                               .arg(QString::fromLatin1(id))
                               .arg(maximumCount)
                               .arg(cellCount)
                               .arg(getCount(id))});
    };
    Status status = limitCount(
        request, "cells", capacity,
        {Tr::tr("The field holds %n cell(s), not %1.", nullptr, capacity).arg(getCount("cells"))});
    if (status)
        status = limitByCellCount("monsters", monsterCapacity);
    if (status)
        status = limitByCellCount("floors", cellCount);
    return status;
}

} // namespace

// Carves a dungeon of square cells by a random walk, with a portal at each dead end.
class WalkGenerator final : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEEPSMITH_GENERATOR_IID FILE "walk.json")
    Q_INTERFACES(keepsmith::Generator)

public:
    Result<Level> generate(const Request &request, Progress &progress) const override
    {
        const QJsonObject &parameters = request.parameters;
        Result<Draft> draft = Draft::over(request, computeFieldSize(request));
        const Result<Material> floor =
            draft ? draft->floor(parameters["material"].toString()) : draft.error();
        if (!floor)
            return floor.error();
        const NodeGrid nodeGrid{draft->field().topLeft(), parameters["cell-size"].toInt()};
        const Patch<quint8> freeNodes = findFreeNodes(
            *draft, nodeGrid, {parameters["columns"].toInt(), parameters["rows"].toInt()});
        Random random(request.seed);
        SelfAvoidingWalk walk(freeNodes, parameters["cells"].toInt(), parameters["floors"].toInt(),
                              parameters["apart"].toBool(), random);
        if (const Status status = checkCounts(request, walk.getCapacity()); !status)
            return status.error();

        ObjectPlacer placer(draft->level(), request.run, nodeGrid);
        const int stride = stepsPerStage(walk.getLength(), draft->field());
        progress.beginStage(Tr::tr("Walking"), walk.getLength());
        for (int stepNumber = 1; stepNumber <= walk.getLength(); ++stepNumber, progress.advance()) {
            if (progress.isCancelled())
                return Progress::cancellation();
            const auto [node, deadEnd] = walk.advance();
            paintNode(*draft, nodeGrid, walk, node, *floor);
            if (stepNumber == 1)
                placer.placeIfMissing(ObjectType::start, node);
            if (deadEnd)
                placer.addPortals(*deadEnd, node);
            if (request.timeline && stepNumber % stride == 0)
                request.timeline->append({.name = Tr::tr("Walk: step %1").arg(stepNumber),
                                          .level = draft->result(),
                                          .strong = {{nodeGrid.getFloorRect(node)}},
                                          .isStep = true});
        }

        Stage::Marks hallMarks;
        for (const QPoint node :
             parameters["hall-walls"].toBool() ? walk.addHallWalls() : QList<QPoint>()) {
            paintNode(*draft, nodeGrid, walk, node, *floor);
            hallMarks.areas.append(nodeGrid.getFloorRect(node));
        }
        if (request.timeline)
            request.timeline->append({Tr::tr("Walls in halls"), draft->result(), hallMarks});
        placer.addExit(draft->footingGrid(), walk.getCarvedNodes());
        placer.addMonsters(walk.getCarvedNodes(), parameters["monsters"].toInt(),
                           parameters["monsters-per-cell"].toInt(), random);
        draft->joinUp(*floor, 1);
        return draft->result();
    }
};

} // namespace keepsmith::generators::walk

#include "WalkGenerator.moc"
