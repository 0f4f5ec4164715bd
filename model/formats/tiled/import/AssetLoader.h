#pragma once

#include "model/formats/tiled/elements/TilesetJson.h"
#include "model/io/Files.h"
#include "model/io/ImageLoading.h"

#include <QHash>

namespace keepsmith::model {

// Reads a TSX or TSJ file and its images. Fails if the file or an image is missing.
Result<Tileset> readTileset(const QString &path, const FileReader &fileReader = readFile);

// Returns `tileset` without references to its source files, as if it had been created in the
// editor.
Tileset clearSourcePaths(Tileset tileset);

namespace tiled {

// Loads and caches the files that a map references. A file that cannot be read is not an error: it
// yields an asset that is marked as missing.
class AssetLoader {
public:
    explicit AssetLoader(FileReader fileReader = readFile) : m_readFile(std::move(fileReader)) {}

    // Returns a loader that resolves image paths relative to `filePath`.
    ImageLoader makeImageLoader(const QString &filePath);
    // `filePath` must be absolute.
    Result<Tileset> loadTileset(const QString &filePath);

private:
    FileReader m_readFile;
    ImageCache m_images{m_readFile};
    QHash<QString, Tileset> m_tilesets;
};

} // namespace tiled

} // namespace keepsmith::model
