#include "model/validation/BypassedLocks.h"

#include "model/base/Tr.h"
#include "model/pathfinding/DistanceField.h"
#include "model/validation/UnopenableLocks.h"

#include <ranges>

namespace keepsmith::model {

namespace {

// Each examined gate costs up to four searches over its level.
constexpr int maxExaminedGateCount = 50;

// Returns the path from the gate's first side to the side with the longest detour. The path is
// empty if a side is unreachable with `heldKeys`, or if no side needs a detour.
QList<QPoint> findBypass(const Progression::LevelCells &cells, const Progression::Node &gate,
                         const KeySet &heldKeys)
{
    const QPoint from = gate.sides.front().cell;
    const DistanceField distances(
        cells.level, blockLockedCells(cells.footing, cells.lockedCells, heldKeys), from);
    std::optional<QPoint> to;
    int longestDetour = 0;
    for (const Progression::GateSide &side : gate.sides) {
        const std::optional<int> distance = distances.getDistance(side.cell);
        if (!distance)
            return {};
        if (const int detour = *distance - (side.cell - from).manhattanLength();
            detour > longestDetour) {
            longestDetour = detour;
            to = side.cell;
        }
    }
    return to ? distances.findPathTo(*to) : QList<QPoint>();
}

// Returns whether opening `gate` shortens the path from its key to the start by at least a quarter.
// `from` and `to` are cells on opposite sides of `gate`.
bool isShortcut(const Progression::LevelCells &cells, const Progression::Node &gate,
                KeySet heldKeys, QPoint from, QPoint to)
{
    std::erase_if(heldKeys, [&](const QString &key) { return gate.lockKeys.contains(key); });
    const Grid<Footing> footing = blockLockedCells(cells.footing, cells.lockedCells, heldKeys);
    const std::optional<QPoint> startCell =
        findCellOfObjectType(ObjectType::start, cells.level, footing);
    if (!startCell)
        return false;
    const DistanceField fromStart(cells.level, footing, *startCell);
    if (!fromStart.getDistance(from))
        return false;
    const DistanceField fromFirstSide(cells.level, footing, from);
    const DistanceField fromSecondSide(cells.level, footing, to);
    return std::ranges::any_of(cells.level.objects.getAll(), [&](const Object *object) {
        const bool isGateKey =
            object->type == ObjectType::key
            && gate.lockKeys.contains(formatProperty(object->properties.value("key")));
        const std::optional<QPoint> key =
            isGateKey ? findWalkableCell(footing, *object) : std::nullopt;
        if (!key || !fromStart.getDistance(*key))
            return false;
        const qint64 distanceThroughGate =
            (to - from).manhattanLength()
            + std::min(*fromFirstSide.getDistance(*key) + *fromStart.getDistance(to),
                       *fromSecondSide.getDistance(*key) + *fromStart.getDistance(from));
        return distanceThroughGate * 4 <= qint64(*fromStart.getDistance(*key)) * 3;
    });
}

} // namespace

QList<Problem> findBypassedLocks(const Progression &progression, std::span<const int> entrances)
{
    // A missing key is reported separately, and must not hide the gates behind its door.
    const KeySet missingKeys = progression.findMissingKeys();
    const std::vector<bool> isReached = progression.exploreGraph(entrances, missingKeys).isReached;
    std::map<QString, std::vector<bool>> isReachedWithoutKey;
    for (const QString &key : progression.getLockKeys())
        isReachedWithoutKey[key] = progression.exploreGraph(entrances, missingKeys, key).isReached;

    QList<Problem> problems;
    int examinedCount = 0;
    for (const Progression::Node &gate : progression.getNodes()) {
        if (gate.sides.empty() || !isReached[gate.sides.front().node])
            continue;
        const int firstNode = gate.sides.front().node;
        const auto isSameOnAllSides = [&](const std::vector<bool> &values) {
            return std::ranges::all_of(gate.sides, [&](const Progression::GateSide &side) {
                return values[side.node] == values[firstNode];
            });
        };
        if (!isSameOnAllSides(isReached)
            || !std::ranges::all_of(isReachedWithoutKey | std::views::values, isSameOnAllSides))
            continue;
        if (++examinedCount > maxExaminedGateCount)
            break;

        KeySet heldKeys;
        for (const auto &[key, isReachedWithout] : isReachedWithoutKey) {
            if (!isReachedWithout[firstNode] && !gate.lockKeys.contains(key))
                heldKeys.insert(key);
        }
        const Progression::LevelCells &cells = progression.getLevels()[gate.levelIndex];
        const QList<QPoint> path = findBypass(cells, gate, heldKeys);
        if (path.isEmpty()
            || isShortcut(cells, gate, progression.getLockKeys(), path.first(), path.last()))
            continue;
        const QPoint middleCell = path[path.size() / 2];
        const QString message =
            Tr::tr("The lock “%1” guards nothing: a path of %n step(s) leads around it, through "
                   "cell %2, %3.",
                   nullptr, int(path.size() - 1))
                .arg(formatKeyName(
                         QStringList(gate.lockKeys.begin(), gate.lockKeys.end()).join(", ")),
                     QString::number(middleCell.x()), QString::number(middleCell.y()));
        problems.append({.kind = Problem::Kind::LockBypassed,
                         .level = cells.level.id,
                         .cell = gate.firstCell,
                         .message = message,
                         .path = path});
    }
    return problems;
}

} // namespace keepsmith::model
