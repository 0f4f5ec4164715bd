#include "model/formats/tiled/import/MapReader.h"

#include "model/base/Tr.h"
#include "model/base/WorkerPool.h"
#include "model/edits/MapBounds.h"
#include "model/edits/ProjectEdits.h"
#include "model/formats/common/PropertiesJson.h"
#include "model/formats/tiled/elements/ObjectJson.h"
#include "model/formats/tiled/elements/ReservedNames.h"
#include "model/formats/tiled/elements/ValueJson.h"
#include "model/formats/tiled/import/AssetLoader.h"
#include "model/formats/tiled/import/Templates.h"
#include "model/io/Limits.h"

#include <QFileInfo>
#include <QtConcurrentMap>

namespace keepsmith::model::tiled {

namespace {

enum class LayerType { Tiles, Objects, Image, Group };

constexpr EnumNames<LayerType, 4> layerTypeNames{"tilelayer", "objectgroup", "imagelayer", "group"};
constexpr std::array layerKinds{LayerKind::Tiles, LayerKind::Objects, LayerKind::Image,
                                LayerKind::Group};
constexpr int maxId = 1 << 29;
constexpr int maxFirstGid = 1 << 27; // Keeps its tiles' gids below the flag bits.

// Totals that are needed before the layers are read. Objects keep their ids, because properties
// reference them. Objects from Tiled versions without ids get the next ids, and layers the ids
// after those.
struct MapStatistics {
    int maxObjectId = 0;
    int missingIdCount = 0;
    qint64 cellCount = 0; // The declared size of all layer data.

    void addLayers(const QJsonValue &layers, QSize mapSize)
    {
        for (const QJsonValue layer : layers.toArray()) {
            addLayers(layer["layers"], mapSize);
            addLayers(layer["chunks"], mapSize);
            const auto readLength = [&](const char *key, int defaultValue) {
                return std::clamp<qint64>(layer[QLatin1String(key)].toInt(defaultValue), 0,
                                          maxLevelBounds.width());
            };
            if (!layer["data"].isUndefined())
                cellCount +=
                    readLength("width", mapSize.width()) * readLength("height", mapSize.height());
            for (const QJsonValue object : layer["objects"].toArray()) {
                const int id = object["id"].toInt();
                missingIdCount += id == 0;
                maxObjectId = std::max(maxObjectId, id <= maxId ? id : 0);
            }
        }
    }
};

// A tile layer whose data decodeLayers() decodes later.
struct EncodedLayer {
    // The data of a finite layer, or one chunk of an infinite layer.
    struct Block {
        JsonReader json;
        LayerData data;
        QRect area;
        QString error;
    };

    LayerId id;
    Encoding encoding;
    std::vector<Block> blocks;
    bool canExceedMapArea = false; // True if tiles can lie outside the map's declared size.
    Grid<Tile> tiles;
};

class MapReader {
public:
    MapReader(const QString &path, std::vector<LayerData> &data, Progress &progress)
        : m_layerData(data)
        , m_progress(progress)
    {
        m_level.name = QFileInfo(path).completeBaseName();
        m_level.source.file = makeAbsolutePath(path);
    }

    Project read(const JsonReader &json, bool usesStoredOrigin)
    {
        readHeader(json, usesStoredOrigin);
        for (const JsonReader &tileset : json["tilesets"].readItems())
            readTileset(tileset);
        m_objectContext.tilesets = m_project.tilesets;
        m_objectContext.gidMapper = GidMapper(m_level.source.tilesets);
        m_progress.beginStage(Tr::tr("Reading the map"), qint64(m_layerData.size()));
        readLayers(json["layers"], {});
        if (!json.hasFailed())
            decodeLayers();

        // Tiled draws an infinite map in chunks of this size, regardless of the chunk size in the
        // file.
        constexpr int tiledChunkSize = 16;
        if (const QRect tileBounds = m_tileBounds; m_isInfinite && !tileBounds.isEmpty()) {
            m_level.bounds = {
                QPoint(tileBounds.left() & -tiledChunkSize, tileBounds.top() & -tiledChunkSize),
                QPoint(tileBounds.right() | (tiledChunkSize - 1),
                       tileBounds.bottom() | (tiledChunkSize - 1))};
        } else {
            m_level.bounds = makeCellRect(m_mapArea.topLeft())
                             | (m_isInfinite ? tileBounds : m_mapArea | tileBounds);
        }
        m_level.bounds &= maxLevelBounds;
        m_project.levels = {m_level};
        return m_project;
    }

private:
    void readHeader(const JsonReader &json, bool usesStoredOrigin)
    {
        m_isInfinite = json["infinite"].readBool();
        m_level.projection = m_objectContext.projection = deserializeProjection(json);
        m_level.properties = deserializeProperties(json["properties"]);
        m_level.source.isForeign = !usesStoredOrigin || !hasRoundTripProperties(m_level.properties);
        if (!m_level.source.isForeign) {
            m_objectContext.origin =
                clampToRect({getPropertyOr(m_level.properties, reserved::originX, 0),
                             getPropertyOr(m_level.properties, reserved::originY, 0)},
                            maxLevelBounds);
            // Adjust the stagger index, so that the same rows stay shifted after the origin has
            // moved.
            GridProjection &projection = *m_level.projection;
            projection.staggersEven ^=
                GridProjection{projection.kind, {}, {}, projection.staggersColumns}.isShifted(
                    m_objectContext.origin);
        }
        const auto readLength = [&](const char *key) {
            return int(std::min<qint64>(json[key].readInteger(0, INT_MAX), maxId));
        };
        m_mapArea = {m_objectContext.origin, QSize(readLength("width"), readLength("height"))};
        if (!m_isInfinite
            && !maxLevelBounds.contains(
                QRect(m_mapArea.topLeft(), m_mapArea.size().expandedTo({1, 1}))))
            json["width"].reportError(Tr::tr("A map can be at most %1 cells a side, got %2×%3.")
                                          .arg(maxLevelSize)
                                          .arg(json["width"].getValue().toInteger())
                                          .arg(json["height"].getValue().toInteger()));

        readColor(json["backgroundcolor"]);
        QJsonObject &preservedKeys = m_level.source.tiled;
        preservedKeys = removeKeys(removeKeys(json.readObject(), projectionKeys),
                                   "type version tiledversion properties tilesets layers");
        if (!m_isInfinite)
            preservedKeys = removeKeys(preservedKeys, "infinite width height");
        m_statistics.maxObjectId =
            std::max(0, int(json["nextobjectid"].readInteger(0, INT_MAX, 0)) % maxId - 1);
        m_statistics.addLayers(json["layers"].getValue(), m_mapArea.size());
        if (m_statistics.cellCount > maxStoredCells)
            json["layers"].reportError(makeCellLimitError().message);
        m_level.lastId = m_statistics.maxObjectId + m_statistics.missingIdCount;
    }

    void readTileset(const JsonReader &json)
    {
        const auto firstGid = quint32(json["firstgid"].readInteger(1, maxFirstGid));
        const QString &mapPath = m_level.source.file;
        Result<Tileset> tileset = Tileset();
        if (json["source"].isPresent()) {
            tileset = m_assetLoader.loadTileset(
                resolveAbsolutePath(mapPath, json["source"].readString()));
        } else {
            tileset = deserializeTileset(json, m_assetLoader.makeImageLoader(mapPath));
            tileset->file = mapPath;
        }
        const Result<int> index =
            tileset ? findOrAddMapTileset(m_project, *tileset) : tileset.error();
        if (index)
            m_level.source.tilesets[firstGid] = *index;
        else
            json.reportError(index.error().message);
    }

    void readLayers(const JsonReader &layerList, LayerId group)
    {
        for (const JsonReader &json : layerList.readItems()) {
            if (m_level.layers.size() >= maxLayers - int(LayerKind::Tiles))
                json.reportError(
                    Tr::tr("A level can have at most %n layer(s).", nullptr, maxLayers));
            if (json.hasFailed() || m_progress.isCancelled())
                return;
            Layer layer{.id = m_level.allocateId<Layer>(),
                        .kind = layerKinds[int(json["type"].readEnum(layerTypeNames))],
                        .name = json["name"].readString(""),
                        .group = group,
                        .isVisible = json["visible"].readBool(true),
                        .isLocked = json["locked"].readBool(),
                        .opacity = std::clamp(json["opacity"].readNumber(1), 0.0, 1.0),
                        .renderSettings = deserializeRenderSettings(json),
                        .properties = deserializeProperties(json["properties"]),
                        .tiled =
                            removeKeys(removeKeys(removeKeys(json.readObject(), renderSettingsKeys),
                                                  imageKeys),
                                       "name visible locked opacity properties x y width height "
                                       "startx starty data chunks objects layers")};
            if (layer.kind == LayerKind::Tiles) {
                readTiles(json, layer);
            } else if (layer.kind == LayerKind::Objects) {
                readObjects(json, layer);
            } else if (layer.kind == LayerKind::Image) {
                layer.image =
                    deserializeImage(json, m_assetLoader.makeImageLoader(m_level.source.file));
                layer.renderSettings.offset +=
                    getImageOrigin(m_objectContext.projection, m_mapArea);
            }
            m_level.layers.append(layer);
            if (layer.kind == LayerKind::Group)
                readLayers(json["layers"], layer.id);
        }
    }

    void readTiles(const JsonReader &json, Layer &layer)
    {
        EncodedLayer &encodedLayer =
            m_encodedLayers.emplace_back(EncodedLayer{layer.id, readEncoding(json)});
        writeEncoding(layer.tiled, encodedLayer.encoding);
        const auto readPosition = [](const JsonReader &block) {
            return QPoint(int(block["x"].readInteger(-maxId, maxId, 0)),
                          int(block["y"].readInteger(-maxId, maxId, 0)));
        };
        const auto readBlock = [&](const JsonReader &block, QPoint offset) {
            const QRect area(
                readPosition(block) + offset,
                QSize(int(block["width"].readInteger(0, maxLevelBounds.width(), m_mapArea.width())),
                      int(block["height"].readInteger(0, maxLevelBounds.width(),
                                                      m_mapArea.height()))));
            const qint64 index = block["data"].getValue().toInteger(-1);
            if (index < 0 || index >= std::ssize(m_layerData))
                block["data"].reportExpected(Tr::tr("a list"));
            else if (!area.isEmpty() && !maxLevelBounds.contains(area))
                block.reportError(makeOutOfBoundsError(area).message);
            if (!block.hasFailed() && !area.isEmpty())
                encodedLayer.blocks.push_back({block["data"], std::move(m_layerData[index]), area});
        };
        if (json["data"].isPresent())
            readBlock(json, m_objectContext.origin);
        for (const JsonReader &chunk : json["chunks"].readItems())
            readBlock(chunk, m_objectContext.origin + readPosition(json));
        encodedLayer.canExceedMapArea =
            m_isInfinite || std::ranges::any_of(encodedLayer.blocks, [this](const auto &block) {
                return !m_mapArea.contains(block.area);
            });
    }

    // Decodes the layers in parallel, because decoding dominates the load time of a large map.
    void decodeLayers()
    {
        QtConcurrent::blockingMap(getWorkerPool(), m_encodedLayers, [this](EncodedLayer &layer) {
            for (EncodedLayer::Block &block : layer.blocks) {
                if (m_progress.isCancelled())
                    return;
                const Status status =
                    decodeTiles(std::move(block.data), layer.encoding, m_objectContext.gidMapper,
                                block.area, layer.tiles);
                if (!status)
                    return void(block.error = status.error().message);
                m_progress.advance();
            }
        });
        for (const EncodedLayer &layer : m_encodedLayers) {
            for (const EncodedLayer::Block &block : layer.blocks) {
                if (!block.error.isEmpty())
                    block.json.reportError(block.error);
            }
            m_level.findLayer(layer.id)->paint.tiles = layer.tiles;
            m_tileBounds |= layer.canExceedMapArea ? layer.tiles.getBounds() : QRect();
        }
    }

    void readObjects(const JsonReader &json, const Layer &layer)
    {
        readColor(json["color"]);
        for (const JsonReader &item : json["objects"].readItems()) {
            const JsonReader resolvedObject = item["template"].isPresent()
                                                  ? item.replaceValue(resolveTemplateInstance(item))
                                                  : item;
            Object object = deserializeObject(resolvedObject, m_objectContext);
            if (item.hasFailed())
                return;
            object.id = {int(item["id"].readInteger(0, INT_MAX, 0))};
            if (!object.id)
                object.id = {++m_statistics.maxObjectId};
            else if (object.id.value > maxId || m_level.objects.find(object.id))
                object.id = m_level.allocateId<Object>();
            object.layer = layer.id;
            object.zIndex = m_level.objects.size() + 1;
            m_level.objects.insertOrReplace(std::move(object));
        }
    }

    // Returns the template instance `json` merged with its template, which is loaded on first use.
    QJsonObject resolveTemplateInstance(const JsonReader &json)
    {
        MapSource &source = m_level.source;
        const QString path = resolveAbsolutePath(source.file, json["template"].readString());
        const QString name = makeRelativePath(source.file, path);
        if (!source.templates.contains(name)) {
            const Result<QJsonValue> templateObject =
                readTemplate(path, m_project, source, m_assetLoader);
            if (!templateObject)
                json["template"].reportError(templateObject.error().message);
            source.templates[name] = templateObject ? *templateObject : QJsonValue();
            m_objectContext.tilesets = m_project.tilesets;
            m_objectContext.gidMapper = GidMapper(source.tilesets);
        }
        return applyTemplate(mergeObjects(json.readObject(), {{"template", name}}),
                             source.templates.value(name).toObject());
    }

    std::vector<LayerData> &m_layerData;
    Progress &m_progress;
    AssetLoader m_assetLoader;
    Project m_project;
    Level m_level;
    ObjectContext m_objectContext;
    MapStatistics m_statistics;
    std::vector<EncodedLayer> m_encodedLayers;
    QRect m_mapArea;    // As declared in the header.
    QRect m_tileBounds; // Bounds of the tiles of the layers that may exceed m_mapArea.
    bool m_isInfinite = false;
};

} // namespace

Result<Project> readMap(const QByteArray &bytes, const QString &path, bool usesStoredOrigin,
                        Progress &progress)
{
    Project project;
    const Status status = readTiledFile(
        bytes, path, "map", [&](const JsonReader &json, std::vector<LayerData> &data) {
            project = MapReader(path, data, progress).read(json, usesStoredOrigin);
        });
    if (progress.isCancelled())
        return Progress::cancellation();
    return status.transform([&] { return project; });
}

bool hasRoundTripProperties(const Properties &properties)
{
    const auto hasProperty = [&](const QString &name, PropertyType type) {
        return properties.contains(name) && getPropertyType(properties[name]) == type;
    };
    return hasProperty(reserved::originX, PropertyType::Int)
           && hasProperty(reserved::originY, PropertyType::Int)
           && hasProperty(reserved::level, PropertyType::String);
}

} // namespace keepsmith::model::tiled
