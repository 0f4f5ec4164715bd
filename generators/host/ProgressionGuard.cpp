#include "generators/host/ProgressionGuard.h"

#include "generators/api/Reconnection.h"
#include "model/base/Tr.h"
#include "model/edits/rooms/RoomConstraints.h"
#include "model/validation/UnopenableLocks.h"

namespace keepsmith::generators {

namespace {

// A room or object whose reachability must be preserved. An object has a version from before the
// run and one from after it.
struct Target {
    const Room *room = nullptr;
    const Object *previousObject = nullptr;
    const Object *currentObject = nullptr;
};

bool isProgressionObject(const Object &object)
{
    return object.origin ? object.type == ObjectType::key || object.type == ObjectType::portal
                         : object.needsFloor();
}

std::vector<Target> collectTargets(const Level &previous, const Level &kept, const Level &current)
{
    std::vector<Target> targets;
    for (const Room *room : kept.rooms.getAll()) {
        if ((room->isMain() || room->isLocked) && current.rooms.find(room->id))
            targets.push_back({.room = room});
    }
    for (const Object *object : kept.objects.getAll()) {
        const Object *currentObject = current.objects.find(object->id);
        if (currentObject && isProgressionObject(*object))
            targets.push_back({nullptr, object, currentObject});
    }
    // A replaced exit counts as the same target, unless the whole level was replaced.
    const Object *previousExit = previous.findObject(ObjectType::exit);
    const Object *currentExit = current.findObject(ObjectType::exit);
    if (previousExit && currentExit && !kept.getContentBounds().isNull())
        targets.push_back({nullptr, previousExit, currentExit});
    return targets;
}

// Returns the node in `progression` of a walkable cell of `room`. Since a gate can divide a room,
// it prefers a cell that is also walkable in `otherProgression`.
std::optional<int> findRoomNode(const Room &room, const Progression &progression,
                                const Progression &otherProgression)
{
    for (const QRect part : room.getFloorRects()) {
        for (int y = part.top(); y <= part.bottom(); ++y) {
            for (int x = part.left(); x <= part.right(); ++x) {
                if (const auto node = progression.findNode(0, QPoint(x, y));
                    node && otherProgression.findNode(0, QPoint(x, y)))
                    return node;
            }
        }
    }
    return findWalkableCell(progression.getLevels().front().footing, room)
        .and_then([&](QPoint cell) { return progression.findNode(0, cell); });
}

// Returns whether `generated` differs from `previous` only by new walkable plants.
bool addsOnlyDecoration(const Level &previous, Level generated, const Request &request)
{
    const GeneratorRun *run = generated.findRun(request.run);
    if (!run)
        return false;
    const Palette palette(request.theme, generated.materials);
    bool affectsFooting = false;
    for (const auto [layer, cells] : run->cells.asKeyValueRange()) {
        if (generated.findLayer(layer)->kind != LayerKind::Plants)
            return false;
        cells.forEach([&](QPoint, Cell value) {
            const MaterialStyle *style = palette[value.material];
            affectsFooting |= style && (style->isSolid || style->isBridge);
        });
    }
    generated.runs.removeIf(
        [&](const GeneratorRun &candidate) { return candidate.id == request.run; });
    return !affectsFooting && generated.runs == previous.runs && generated.layers == previous.layers
           && generated.rooms == previous.rooms && generated.corridors == previous.corridors
           && generated.objects == previous.objects;
}

QString describeTarget(const Target &target)
{
    if (target.room)
        return getRoomLabel(*target.room);
    const QPoint cell = target.currentObject->getCellBounds().topLeft();
    return Tr::tr("the “%1” object at cell %2, %3")
        .arg(target.currentObject->type, QString::number(cell.x()), QString::number(cell.y()));
}

} // namespace

ProgressionGuard::ProgressionGuard(Level previous, Level kept, Theme theme, LevelContext context)
    : m_previous(std::move(previous))
    , m_kept(std::move(kept))
    , m_theme(std::move(theme))
    , m_context(std::move(context))
    , m_keptLockedCells(findLockedCells(m_kept))
{
}

const RegionPartition *ProgressionGuard::getPartition()
{
    std::call_once(m_partitionFlag, [this] {
        if (m_keptLockedCells.empty() || getPreviousProgression().getLockKeys().empty())
            return;
        const Progression &previous = getPreviousProgression();
        m_partition = RegionPartition::compute(
            previous, m_previous == m_kept
                          ? previous.getLevels().front().footing
                          : computeLevelFooting(m_kept, Palette(m_theme, m_kept.materials)));
    });
    return m_partition ? &*m_partition : nullptr;
}

Result<Level> ProgressionGuard::verifyOrRepair(Level generated, const Request &request)
{
    if (addsOnlyDecoration(m_previous, generated, request)
        || moveEndpointsAndVerify(generated, request))
        return generated;
    if (getPartition())
        removeBoundaryCrossings(generated, request);
    generated = connectRegions(generated, request,
                               generated.getContentBounds() | m_previous.getContentBounds());
    if (const Status status = moveEndpointsAndVerify(generated, request); !status)
        return status.error();
    return generated;
}

// Gates that were removed with their generator's output count as open.
const Progression &ProgressionGuard::getPreviousProgression()
{
    if (!m_previousProgression) {
        m_previousProgression.emplace(std::vector<Progression::LevelCells>{
            {m_previous, computeLevelFooting(m_previous, Palette(m_theme, m_previous.materials)),
             m_keptLockedCells, m_context.entrancePortal}});
    }
    return *m_previousProgression;
}

Status ProgressionGuard::moveEndpointsAndVerify(Level &generated, const Request &request)
{
    const bool hasGates = !m_keptLockedCells.empty();
    if (!hasGates && collectTargets(m_previous, m_kept, generated).empty())
        return {};
    Progression::LevelCells cells =
        Progression::LevelCells::compute(generated, m_theme, m_context.entrancePortal);
    moveStartAndExitToTheirRegions(generated, request, cells.footing);
    cells.level = generated;
    const Progression current({std::move(cells)});
    if (!hasGates && isEveryTargetReachable(current))
        return {};
    if (const Status status = verifyGates(current); !status)
        return status;
    return verifyTargets(current);
}

// A fast path for the common case, which needs no analysis of the previous level.
bool ProgressionGuard::isEveryTargetReachable(const Progression &current) const
{
    const std::optional<int> entrance = current.findMainEntrance(0);
    if (!entrance)
        return false;
    const std::vector<bool> isReached = current.exploreGraph({&*entrance, 1}).isReached;
    const Progression::LevelCells &cells = current.getLevels().front();
    return std::ranges::all_of(collectTargets(m_previous, m_kept, cells.level),
                               [&](const Target &target) {
                                   const std::optional<int> node =
                                       target.room ? findRoomNode(*target.room, current, current)
                                                   : current.findNode(0, *target.currentObject);
                                   return node && isReached[*node];
                               });
}

// Fails if a previously reachable target is now unreachable, or no longer requires one of its keys.
Status ProgressionGuard::verifyTargets(const Progression &current)
{
    const Level &currentLevel = current.getLevels().front().level;
    const std::vector<Target> targets = collectTargets(m_previous, m_kept, currentLevel);
    const Progression &previous = getPreviousProgression();
    const std::optional<int> previousEntrance = previous.findMainEntrance(0);
    if (!previousEntrance)
        return {};
    const KeySet missingKeys = previous.findMissingKeys();
    const auto findReachedNodes = [&](const Progression &progression, int entrance,
                                      const std::optional<QString> &excludedKey) {
        return progression.exploreGraph({&entrance, 1}, missingKeys, excludedKey).isReached;
    };

    // One target represents all targets with the same previous and current nodes.
    std::map<std::pair<int, std::optional<int>>, Target> targetByNodes;
    const std::vector<bool> wasReached = findReachedNodes(previous, *previousEntrance, {});
    for (const Target &target : targets) {
        const std::optional<int> previousNode = target.room
                                                    ? findRoomNode(*target.room, previous, current)
                                                    : previous.findNode(0, *target.previousObject);
        if (!previousNode || !wasReached[*previousNode])
            continue;
        const std::optional<int> currentNode = target.room
                                                   ? findRoomNode(*target.room, current, previous)
                                                   : current.findNode(0, *target.currentObject);
        targetByNodes.try_emplace({*previousNode, currentNode}, target);
    }
    if (targetByNodes.empty())
        return {};

    // Without a start, the player enters wherever the previous entrance's content is now.
    const Object *start = m_context.findEntrance(currentLevel);
    std::optional<int> entrance = start ? current.findNode(0, *start) : std::nullopt;
    for (const auto &[nodes, target] : targetByNodes) {
        if (!entrance && nodes.first == *previousEntrance)
            entrance = nodes.second;
    }
    if (!entrance && getPartition()) {
        entrance =
            m_partition->findGateSide(m_partition->getStartRegion()).and_then([&](QPoint cell) {
                return current.findNode(0, cell);
            });
    }
    const std::vector<bool> isReached =
        entrance ? findReachedNodes(current, *entrance, {}) : std::vector<bool>();
    for (const auto &[nodes, target] : targetByNodes) {
        if (!nodes.second || !entrance || !isReached[*nodes.second])
            return Error{Tr::tr("The result makes %1 unreachable.").arg(describeTarget(target))};
    }
    for (const QString &key : previous.getLockKeys()) {
        const std::vector<bool> wasReachedWithoutKey =
            findReachedNodes(previous, *previousEntrance, key);
        const std::vector<bool> isReachedWithoutKey = findReachedNodes(current, *entrance, key);
        for (const auto &[nodes, target] : targetByNodes) {
            if (!wasReachedWithoutKey[nodes.first] && isReachedWithoutKey[*nodes.second])
                return Error{Tr::tr("The result makes %1 reachable without the key “%2”.")
                                 .arg(describeTarget(target), formatKeyName(key))};
        }
    }
    return {};
}

// Fails if floor connects two regions that a gate separated before.
Status ProgressionGuard::verifyGates(const Progression &current)
{
    const std::vector<Progression::Node> &previousNodes = getPreviousProgression().getNodes();
    // Regions of different components had no gate between them, and may be connected.
    std::map<std::pair<int, int>, int> previousNodeByComponentAndCurrentNode;
    for (const Progression::Node &gate : previousNodes) {
        for (const Progression::GateSide &side : gate.sides) {
            const std::optional<int> currentNode = current.findNode(0, side.cell);
            if (!currentNode)
                continue;
            const auto entry = previousNodeByComponentAndCurrentNode.try_emplace(
                {gate.entrance, *currentNode}, side.node);
            if (entry.first->second != side.node)
                return Error{Tr::tr("The result leads around the locked door at cell %1, %2.")
                                 .arg(gate.firstCell.x())
                                 .arg(gate.firstCell.y())};
        }
    }
    return {};
}

} // namespace keepsmith::generators
