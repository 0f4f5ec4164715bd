#pragma once

#include "model/io/Json.h"
#include "model/tileset/Tileset.h"

// Maps, tileset files and projects store tilesets in the same JSON form. They differ only in where
// the images are stored.

namespace keepsmith::model::tiled {

// Returns the value to write to the "image" key for an image.
using ImageNamer = std::function<QString(const ImageAsset &)>;
// Loads the image that an "image" key names, and makes `transparentColor` transparent. The result
// may be marked as missing.
using ImageLoader = std::function<Result<ImageAsset>(const QString &name, QColor transparentColor)>;

// Adds the keys of `image` directly to `json`, which is a tileset, a tile or a layer.
void writeImageKeys(QJsonObject &json, const ImageAsset &image, const ImageNamer &getImageName);
ImageAsset deserializeImage(const JsonReader &json, const ImageLoader &loadImage);
inline constexpr auto imageKeys = "image imagewidth imageheight transparentcolor";

QJsonObject serializeTileset(const Tileset &tileset, const ImageNamer &getImageName);
Tileset deserializeTileset(const JsonReader &json, const ImageLoader &loadImage);

} // namespace keepsmith::model::tiled
