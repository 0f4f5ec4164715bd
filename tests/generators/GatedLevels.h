#pragma once

#include "generators/api/Random.h"
#include "tests/support/GeneratorHelpers.h"

// Builders of random solvable levels with a start, an exit and locked doors, made with the edits
// that are available to a user.

namespace keepsmith::test {

// Builds a tree of manually added rooms on a grid. Each key is in a room that precedes its door.
inline ProjectBuilder makeManualGatedRooms(Random &random)
{
    constexpr int pitch = 15;
    ProjectBuilder builder;
    const auto getFloorBounds = [](QPoint slot) {
        return QRect(slot * pitch + QPoint(2, 2), QSize(7, 6));
    };
    QList<QPoint> gridSlots{{1, 1}};
    QList<RoomId> rooms{builder.addRoom(getFloorBounds(gridSlots.first()))};
    builder.addObject("start", getCenterCell(getFloorBounds(gridSlots.first())));
    const int roomCount = random.between(3, 7);
    while (rooms.size() < roomCount) {
        const int parentIndex = random.between(0, int(rooms.size()) - 1);
        const QPoint slot = gridSlots[parentIndex] + sideOffsets[random.between(0, 3)];
        if (gridSlots.contains(slot))
            continue;
        const RoomId room = builder.addRoom(getFloorBounds(slot));
        const CorridorId corridor =
            builder.connectRooms(rooms[parentIndex], room, random.between(1, 3));
        if (random.chance(0.5) || rooms.size() == roomCount - 1) {
            const QString key = "key" + QString::number(rooms.size());
            builder.setDoor(corridor, {DoorState::Locked, key});
            const QRect keyFloor =
                getFloorBounds(gridSlots[random.between(0, int(rooms.size()) - 1)]);
            builder.addObject("key", keyFloor.topLeft() + QPoint(int(rooms.size()), 1),
                              {{"key", key}});
        }
        gridSlots.append(slot);
        rooms.append(room);
    }
    builder.addObject("exit", getCenterCell(getFloorBounds(gridSlots.last())));
    return builder;
}

// Generates rooms and manually locks the door of one corridor, which may be part of a loop.
inline ProjectBuilder lockGeneratedCorridor(Random &random)
{
    const int seed = random.between(1, 1'000'000);
    ProjectBuilder builder{makeGeneratedProject(
        seed, {{"count", 40}, {"min-main", 8}, {"corridor-width", 1 + seed % 3}})};
    const auto corridors = builder.getLevel().corridors.getAll();
    const Corridor corridor = *corridors[random.between(0, int(corridors.size()) - 1)];
    builder.setDoor(corridor.id, {DoorState::Locked, "red"});
    builder.addObject(
        "key", builder.getLevel().findObject("start")->getCellBounds().topLeft() + QPoint(1, 0),
        {{"key", QString("red")}});
    return builder;
}

// Generates and populates `layout`, then protects generated locks by locking up to two rooms or by
// renaming the keys.
inline ProjectBuilder adoptGeneratedLocks(Random &random, const QString &layout,
                                          const QJsonObject &parameters)
{
    const int seed = random.between(1, 1'000'000);
    ProjectBuilder builder{
        unwrapOrAbort(generateLevel(makeBlankProject(), layout, seed, parameters))};
    builder.applyEdit(generateLevel(builder.project, "populate", seed));
    const Level populatedLevel = builder.getLevel();
    if (const auto rooms = populatedLevel.rooms.getAll(); !rooms.empty() && random.chance(0.7)) {
        for (int remainingCount = random.between(0, 2); remainingCount > 0; --remainingCount)
            builder.applyEdit(
                setRoomLocked(builder.getLevel(), rooms[random.between(0, 7)]->id, true));
        return builder;
    }
    for (const Object *key : findObjectsOfType(populatedLevel, "key")) {
        Object editedKey = *key;
        editedKey.name = "Edited";
        builder.applyEdit(updateObject(builder.getLevel(), editedKey));
    }
    return builder;
}

// Generates terrain and divides it with a manually painted wall that contains a locked door.
inline ProjectBuilder paintWallAcrossTerrain(Random &random)
{
    ProjectBuilder builder{unwrapOrAbort(
        generateLevel(makeBlankProject(), "terrain", random.between(1, 1'000'000),
                      {{"width", 48}, {"height", 36}, {"towns", 0}, {"water", 0}, {"woods", 0}},
                      {.picksTheme = true}))};
    const QPoint start = builder.getLevel().findObject("start")->getCellBounds().topLeft();
    const QPoint exit = builder.getLevel().findObject("exit")->getCellBounds().topLeft();
    const int x = (start.x() + exit.x()) / 2;
    builder.paintCells("wall", {x, 0, 1, 36});
    builder.paintCells("locked-door", {x, random.between(3, 30), 1, random.between(1, 2)});
    builder.addObject("key", start + QPoint(0, 1), {{"key", QString()}});
    return builder;
}

inline ProjectBuilder makeGatedLevel(int seed)
{
    Random random(seed);
    switch (seed % 8) {
    case 0:
        return makeManualGatedRooms(random);
    case 1:
    case 2:
        return lockGeneratedCorridor(random);
    case 3:
    case 4:
        return adoptGeneratedLocks(random, "rooms", {{"count", 40}, {"min-main", 8}});
    case 5:
        return adoptGeneratedLocks(random, "caves", {{"width", 56}, {"height", 44}});
    case 6:
        return seed % 16 == 6
                   ? adoptGeneratedLocks(random, "walk", {{"floors", 3}})
                   : adoptGeneratedLocks(random, "maze", {{"width", 31}, {"height", 25}});
    default:
        return paintWallAcrossTerrain(random);
    }
}

} // namespace keepsmith::test
