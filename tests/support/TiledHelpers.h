#pragma once

#include "model/formats/tiled/export/TiledExport.h"
#include "tests/support/TemporaryDirectory.h"

#include <QJsonValue>

namespace keepsmith::test {

Result<Project> tryOpenMap(const QString &path);
Project openMapOrAbort(const QString &path);
// Exports the first level of `project` as TMX if `path` ends in .tmx, and otherwise as TMJ.
void writeMap(const Project &project, const QString &path, ExportOptions options = {});

QJsonValue readJsonFile(const QString &path);
// Describes the first value in `expected` that is missing or different in `actual`, or returns an
// empty string. Extra keys in `actual` are ignored. Numbers may differ by `tolerance`.
QString findJsonDifference(const QJsonValue &expected, const QJsonValue &actual,
                           double tolerance = 0, const QString &jsonPath = {});

bool hasTiled();
// Renders the map with tmxrasterizer, without smoothing.
QImage rasterizeWithTiled(const TemporaryDirectory &directory, const QString &mapPath,
                          const QStringList &options = {});
// Converts the map to JSON with Tiled, embedding tilesets and detaching templates. Returns Tiled's
// standard error as a string if the conversion fails.
QJsonValue convertWithTiled(const TemporaryDirectory &directory, const QString &mapPath);
// Returns the number of pixels in which a channel differs by more than `tolerance`, or INT_MAX if
// `lhs` is null or the sizes differ.
int countDifferentPixels(const QImage &lhs, const QImage &rhs, int tolerance = 0);

} // namespace keepsmith::test
