#include "model/validation/UnopenableLocks.h"

#include "model/base/Tr.h"
#include "model/validation/QuickFixes.h"

namespace keepsmith::model {

namespace {

// Returns a reached cell inside the room nearest to `approach`, so that a key there moves with
// that room and does not cover the door.
QPoint chooseKeyCell(const Progression &progression, const std::vector<bool> &isReached,
                     const Progression::Node &gate, QPoint approach)
{
    const Level &level = progression.getLevels()[gate.levelIndex].level;
    const auto isSuitable = [&](QPoint cell) {
        const std::optional<int> node = progression.findNode(gate.levelIndex, cell);
        const Room *room = node && isReached[*node] ? level.findRoomAt(cell) : nullptr;
        return room && room->isMain() && room->hasFloorAt(cell)
               && (cell - gate.firstCell).manhattanLength() > 2;
    };
    return findNearestCell(approach, 64, isSuitable).value_or(approach);
}

struct KeyObject {
    LevelId level;
    const Object *object;
};

// Returns the first key object of each name.
std::map<QString, KeyObject> indexKeyObjects(const Progression &progression)
{
    std::map<QString, KeyObject> keys;
    for (const Progression::LevelCells &cells : progression.getLevels()) {
        for (const Object *object : cells.level.objects.getAll()) {
            if (object->type == ObjectType::key)
                keys.try_emplace(formatProperty(object->properties.value("key")), cells.level.id,
                                 object);
        }
    }
    return keys;
}

Problem makeMissingKeyProblem(LevelId level, QPoint gateCell, const QString &name, QPoint keyCell)
{
    const QString message =
        name.isEmpty() ? Tr::tr("A locked door needs a key with an empty name, and there is none.")
                       : Tr::tr("A locked door needs the key “%1”, and there is none.").arg(name);
    return {Problem::Kind::DoorWithoutKey, level, gateCell, message,
            makeAddKeyFix(level, name, keyCell)};
}

Problem makeUnreachableKeyProblem(LevelId gateLevel, const KeyObject &key, const QString &name,
                                  QPoint keyCell)
{
    Problem problem{
        Problem::Kind::KeyBehindItsDoor, key.level, key.object->getCellBounds().topLeft(),
        Tr::tr("The key “%1” cannot be reached before its own door.").arg(formatKeyName(name))};
    if (key.level == gateLevel)
        problem.fix = makeMoveObjectFix(Tr::tr("Move the key before the door"),
                                        {gateLevel, key.object->id}, keyCell);
    return problem;
}

} // namespace

QList<Problem> findUnopenableLocks(const Progression &progression, std::span<const int> entrances)
{
    auto [isReached, handledKeys] = progression.exploreGraph(entrances);
    const std::map<QString, KeyObject> keyObjects = indexKeyObjects(progression);
    QList<Problem> problems;
    for (const Progression::Node &gate : progression.getNodes()) {
        const auto approach = std::ranges::find_if(
            gate.sides, [&](const Progression::GateSide &side) { return isReached[side.node]; });
        if (approach == gate.sides.end())
            continue;
        const LevelId level = progression.getLevels()[gate.levelIndex].level.id;
        for (const QString &name : gate.lockKeys) {
            if (!handledKeys.insert(name).second)
                continue;
            const QPoint keyCell = chooseKeyCell(progression, isReached, gate, approach->cell);
            const auto key = keyObjects.find(name);
            problems.append(key == keyObjects.end()
                                ? makeMissingKeyProblem(level, gate.firstCell, name, keyCell)
                                : makeUnreachableKeyProblem(level, key->second, name, keyCell));
        }
    }
    return problems;
}

QString formatKeyName(const QString &name)
{
    return name.isEmpty() ? Tr::tr("(unnamed)") : name;
}

} // namespace keepsmith::model
