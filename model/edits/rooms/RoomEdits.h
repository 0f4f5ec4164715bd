#pragma once

#include "model/base/Result.h"
#include "model/grid/CellSet.h"
#include "model/level/Level.h"

// Each edit takes a level by value and returns the new level. A manual edit of a room locks it.

namespace keepsmith::model {

enum class RoomPreset { Rectangle, Round, Cross, Octagon };

inline constexpr EnumNames<RoomPreset, 4> roomPresetNames{"rectangle", "round", "cross", "octagon"};

// Returns the floor cells of `preset`, which touch all four sides of `bounds`.
CellSet makePresetFloor(RoomPreset preset, QRect bounds);
CellSet getFloorCells(const Room &room);
// Returns the first preset that produces exactly the floor of `room`, or nullopt.
std::optional<RoomPreset> findMatchingPreset(const Room &room);
// Returns the floor of `room` scaled to `bounds`.
CellSet stretchFloor(const Room &room, QRect bounds);

// Adds a room with the connected cells `floor`. Its id is the result's `lastId`.
Result<Level> addRoom(Level level, const CellSet &floor, RoomRole role = RoomRole::Main);

// Replaces the floor of room `id`. The room's contents do not move; those outside the new shape are
// transferred to the level.
Result<Level> reshapeRoom(Level level, RoomId id, const CellSet &floor);
Result<Level> setRoomRole(Level level, RoomId id, RoomRole role);

[[nodiscard]] Level renameRoom(Level level, RoomId id, const QString &name);
[[nodiscard]] Level setRoomTags(Level level, RoomId id, const QStringList &tags);
[[nodiscard]] Level setRoomLocked(Level level, RoomId id, bool isLocked);

} // namespace keepsmith::model
