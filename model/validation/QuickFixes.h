#pragma once

#include "model/grid/CellSet.h"
#include "model/validation/Problem.h"

namespace keepsmith::model {

Problem::Fix makeMoveObjectFix(const QString &name, ObjectReference object, QPoint to);
Problem::Fix makeRemoveObjectFix(const QString &name, ObjectReference object);
Problem::Fix makeAddKeyFix(LevelId levelId, const QString &key, QPoint cell);
Problem::Fix makeConnectRoomsFix(LevelId levelId, RoomId from, RoomId to);
Problem::Fix makeEraseFix(LevelId levelId, LayerId layer, const CellSet &cells);
// Returns a fix that paints floor from `from` to `to`, along a row and then a column, and erases
// the solid materials on that path.
Problem::Fix makeTunnelFix(LevelId levelId, QPoint from, QPoint to);

} // namespace keepsmith::model
