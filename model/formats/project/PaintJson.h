#pragma once

#include "model/formats/project/ArchiveContext.h"
#include "model/level/Paint.h"

namespace keepsmith::model {

// Each grid is run-length encoded by rows or, if it is large, stored in its own archive entry. See
// docs/project-format.md.
QJsonObject serializePaint(const Paint &paint, const ArchiveContext &context);
Paint deserializePaint(const JsonReader &json, const ArchiveContext &context);
// Returns the number of painted cells that the JSON of `level` declares, without allocating them.
qint64 countPaintedCells(const QJsonValue &level);

QJsonArray serializeTile(Tile tile);
Tile deserializeTile(const JsonReader &json);

} // namespace keepsmith::model
