#pragma once

#include "model/base/Namespaces.h"

#include <QString>

#include <functional>

namespace keepsmith::model::tiled {

// An image, tileset or template that an export writes to the directory of its map.
struct ExportAsset {
    QString path;
    QByteArray bytes;
    // Identifies the source of the file, regardless of its current content. Empty if unknown.
    QString origin;
    bool isUpToDate = false; // The file at `path` already contains `bytes`.
};

// Decides whether an asset overwrites a different file with the same name, or gets a numbered name.
struct ReplacementPolicy {
    QString projectPath; // The origin of tilesets that have no file of their own. May be empty.
    // If null, no file is overwritten.
    std::function<bool(const QString &path, const QString &origin)> canReplace;
};

} // namespace keepsmith::model::tiled
