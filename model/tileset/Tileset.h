#pragma once

#include "model/grid/GridProjection.h"
#include "model/tileset/ImageAsset.h"
#include "model/tileset/WangSet.h"

namespace keepsmith::model {

struct AnimationFrame {
    int tile = 0;
    int durationMs = 0;

    bool operator==(const AnimationFrame &) const = default;
};

struct TileInfo {
    double probability = 1;
    Properties properties;
    QList<AnimationFrame> animation;
    ImageAsset image;  // Used only in an image collection.
    QRect sourceRect;  // The part of `image` to draw. Null means the whole image.
    QJsonObject tiled; // The type, collision shapes and other fields of Tiled's JSON.

    bool operator==(const TileInfo &) const = default;
};

// The transformations that autotiling may apply to a tileset's tiles to match a pattern.
struct TransformationFlags {
    bool flipsHorizontally = false;
    bool flipsVertically = false;
    bool rotates = false;
    // If true, transformed tiles only fill in missing patterns.
    bool prefersUntransformed = false;

    bool operator==(const TransformationFlags &) const = default;
};

// The source of a sheet whose tiles were composed from RPG Maker autotile blocks.
struct AutotileSource {
    ImageAsset original;
    QList<QPoint> blockOrigins; // The top left tile of each block, in composition order.

    bool operator==(const AutotileSource &) const = default;
};

// As in Tiled, either a sheet that is cut into tiles, or a collection with one image per tile.
struct Tileset {
    QString name; // Unique in its project.
    QSize tileSize;
    int margin = 0;
    int spacing = 0;
    ImageAsset image;          // Null in a collection.
    QMap<int, TileInfo> tiles; // Keyed by tile id. A sheet omits tiles with default values.
    QList<WangSet> wangSets;
    TransformationFlags transformations;
    QPoint offset; // The drawing offset of every tile, in pixels.
    Properties properties;
    QJsonObject tiled; // Other fields of Tiled's JSON.

    // The absolute path of the tileset file or map that the tileset was read from. File properties
    // are relative to its directory. Empty if the tileset was created in Keepsmith.
    QString file;
    bool isExternal = false;       // True if `file` is a tileset file that maps refer to.
    bool isMissing = false;        // True if `file` was not found, so the content is unknown.
    AutotileSource autotileSource; // Saved only in project files.

    bool isCollection() const { return image.isNull(); }
    bool hasSheetImage() const { return !image.pixels.isNull(); }

    // Computed from the image size, as in Tiled, whatever a file declares. 0 for a collection.
    int getColumnCount() const;
    int getTileCount() const;
    // Returns the ids in ascending order. A collection can have gaps.
    QList<int> getTileIds() const;
    bool hasTile(int tileId) const;
    const ImageAsset &getImageAsset(int tileId) const;
    // Returns the rectangle of the tile within getImageAsset(), in pixels.
    QRect getSourceRect(int tileId) const;
    // Returns a placeholder if the tile or its image is missing.
    QImage getTileImage(int tileId) const;
    QSize getTileSize(int tileId) const;
    // Returns the id of the tile that the animation of `tileId` shows after `elapsedMs`.
    int getAnimationFrame(int tileId, qint64 elapsedMs) const;

    const WangSet *findWangSet(const QString &setName) const;

    // Returns a copy whose sheet is resampled to the cell size and shape of `projection`. Upscaling
    // uses nearest-neighbor sampling.
    [[nodiscard]] Tileset fitToProjection(const GridProjection &projection) const;

    bool operator==(const Tileset &) const = default;
};

// Returns the index of the tileset called `name`, or -1 if there is none.
int findTilesetIndex(const QList<Tileset> &tilesets, const QString &name);

} // namespace keepsmith::model
