#pragma once

#include <QSize>
#include <QString>

namespace keepsmith::test {

// Returns a PNG sheet with four tiles per row. All tiles are distinct, and none is symmetric under
// rotation or flipping.
QByteArray makeSheetPng(QSize tileSize, int tileCount);

// Writes maps/all.tmx, which uses every feature of Tiled 1.12, and its assets in art/. One
// referenced tileset, one image and one template are deliberately missing. Returns the map's path.
QString writeSampleMap(const QString &directory);

// A map in the JSON formats of Tiled 1.0 and 1.1. It references images in the art/ directory of
// writeSampleMap() and must be written there.
extern const char *const legacyJsonMap;

} // namespace keepsmith::test
