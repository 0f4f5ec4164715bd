#pragma once

#include "model/formats/tiled/syntax/TileData.h"

namespace keepsmith::model::tiled {

// A map, tileset or template that is ready to be written, in the form that ParsedDocument
// describes.
struct OutputDocument {
    QJsonObject json;
    QList<TileBlock> blocks; // Each "data" value in `json` is an index into this list.
    GidMapper gidMapper{{}};
};

QByteArray writeXml(const OutputDocument &document, Progress &progress);
QByteArray writeJson(const OutputDocument &document, Progress &progress);
// `document` must be a map with embedded tilesets and no templates.
QByteArray writeLua(const OutputDocument &document, Progress &progress);

// Returns the entries of `json` in the order of Tiled's XML attributes. Keys without a fixed
// position are sorted by name.
std::vector<std::pair<QString, QJsonValue>> getOrderedEntries(const QJsonObject &json);

} // namespace keepsmith::model::tiled
