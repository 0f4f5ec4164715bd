#include "model/autotiling/Scene.h"

#include "model/autotiling/Autotiler.h"
#include "model/base/Hash.h"
#include "model/base/Tr.h"
#include "model/base/WorkerPool.h"
#include "model/level/Composition.h"
#include "model/level/LevelDiff.h"

#include <QtConcurrentMap>

#include <cstring>

namespace keepsmith::model {

namespace {

// The data that is derived for one area, which lies within one chunk.
struct DerivedArea {
    QRect area;
    std::vector<std::pair<LayerId, Patch<Tile>>> tilesByLayer;
    Patch<Footing> footing;
    Patch<Material> missingPatterns;
};

// Inside a room the hash uses room-relative coordinates, so that moving the room does not change
// its tile variants.
Patch<quint32> computeVariantHashes(const Level &level, QRect area)
{
    Patch<quint32> hashes(area);
    const quint32 seed = mixHash(level.seed);
    quint32 *nextHash = &hashes[area.topLeft()];
    forEachCell(area, [&](QPoint cell) { *nextHash++ = hashCell(cell, seed); });
    for (const Room *room : level.rooms.findIntersecting(area)) {
        for (const QRect rect : room->getFootprint()) {
            forEachCell(rect & area, [&](QPoint cell) {
                hashes[cell] = hashCell(cell - room->position, seed + room->seed);
            });
        }
    }
    return hashes;
}

bool areAllCellsEmpty(const Patch<Cell> &cells)
{
    const std::vector<Cell> &values = cells.getValues();
    return values.front() == Cell()
           && std::memcmp(values.data(), values.data() + 1, (values.size() - 1) * sizeof(Cell))
                  == 0;
}

Patch<Tile> composeManualTiles(const Level &level, const Layer &layer, QRect area)
{
    Patch<Tile> tiles(area);
    forEachManualCell(level, layer, &Paint::tiles, area,
                      [&](QPoint cell, Tile tile) { tiles[cell] = tile; });
    return tiles;
}

void deriveArea(DerivedArea &derivedArea, const Level &level, const Autotiler &autotiler)
{
    const Palette &palette = autotiler.getPalette();
    const QRect expandedArea = expandRect(derivedArea.area, 1);
    const Patch<quint32> hashes = computeVariantHashes(level, derivedArea.area);
    const Patch<Cell> ground =
        composeLayer(level, palette, level.getLayer(LayerKind::Floor), expandedArea);
    std::vector<Patch<Cell>> overlays;
    derivedArea.missingPatterns = Patch<Material>(derivedArea.area);

    for (const Layer &layer : level.layers) {
        if (layer.kind == LayerKind::Tiles)
            derivedArea.tilesByLayer.emplace_back(
                layer.id, composeManualTiles(level, layer, derivedArea.area));
        if (!isMaterialLayer(layer.kind))
            continue;
        if (!isGroundLayer(layer.kind))
            overlays.push_back(composeLayer(level, palette, layer, expandedArea));
        const Patch<Cell> &cells = isGroundLayer(layer.kind) ? ground : overlays.back();
        if (areAllCellsEmpty(cells)) {
            derivedArea.tilesByLayer.emplace_back(layer.id, Patch<Tile>(derivedArea.area));
            continue;
        }

        Patch<Material> missingPatterns(derivedArea.area);
        Patch<Tile> tiles = autotiler.computeTiles(layer.kind, cells, hashes, missingPatterns);
        forEachManualCell(level, layer, &Paint::pins, derivedArea.area,
                          [&](QPoint cell, const Pin &pin) {
                              if (pin.pattern == autotiler.getPattern(layer.kind, cells, cell)) {
                                  tiles[cell] = pin.tile;
                                  missingPatterns[cell] = Material::None;
                              }
                          });
        // Takes the maximum, which is independent of layer order, because reordering layers does
        // not recompute anything.
        std::ranges::transform(derivedArea.missingPatterns.getValues(), missingPatterns.getValues(),
                               &derivedArea.missingPatterns[derivedArea.area.topLeft()],
                               std::ranges::max);
        derivedArea.tilesByLayer.emplace_back(layer.id, std::move(tiles));
    }
    std::erase_if(overlays, areAllCellsEmpty);
    derivedArea.footing = computeFooting(derivedArea.area, palette, ground, overlays);
}

GridProjection getEffectiveProjection(const Project &project, const Level &level)
{
    GridProjection defaultProjection{.cellSize = {1, 1}};
    for (const QString &name : project.getTheme(level).tilesets) {
        const Tileset &tileset = project.tilesets.at(findTilesetIndex(project.tilesets, name));
        defaultProjection.cellSize = defaultProjection.cellSize.expandedTo(tileset.tileSize);
    }
    return level.projection.value_or(defaultProjection);
}

// If the level has an explicit projection, tiles keep their size, as in Tiled. The exception is a
// theme's tileset whose tile width differs from the cell width: it was drawn for another grid, and
// is resampled.
QList<Tileset> fitTilesets(const Project &project, const Level &level,
                           const GridProjection &projection)
{
    QList<Tileset> tilesets = project.tilesets;
    const QList<int> mapTilesetIndexes = level.source.tilesets.values();
    for (int index = 0; index < tilesets.size(); ++index) {
        const Tileset &tileset = project.tilesets[index];
        if (!level.projection
            || (project.getTheme(level).tilesets.contains(tileset.name)
                && !mapTilesetIndexes.contains(index)
                && tileset.tileSize.width() != projection.cellSize.width()))
            tilesets[index] = tileset.fitToProjection(projection);
    }
    return tilesets;
}

} // namespace

Scene::Scene(const Project &project, const Level &level, Progress *progress)
    : m_level(level)
    , m_theme(project.getTheme(level))
    , m_projectTilesets(project.tilesets)
    , m_projection(getEffectiveProjection(project, level))
    , m_tilesets(fitTilesets(project, level, m_projection))
    , m_autotiler(std::make_shared<Autotiler>(m_theme, level.materials, m_tilesets))
{
    deriveAll(progress);
}

Scene Scene::updateFromLevel(const Level &level, Progress *progress) const
{
    Q_ASSERT(level.theme == m_level.theme);
    Scene scene = *this;
    scene.m_level = level;
    if (level.materials != m_level.materials)
        scene.m_autotiler = std::make_shared<Autotiler>(m_theme, level.materials, m_tilesets);

    // Materials that only the theme has are indexed after the level's, so their indexes shift when
    // the level gains a material.
    const bool hasReindexedMaterials =
        level.materials != m_level.materials
        && (!level.materials.isCompatibleWith(m_level.materials) || !m_missingPatterns.isEmpty());
    // After an undo, a layer id can be reused for a layer of another kind.
    const bool hasChangedKinds = std::ranges::any_of(level.layers, [this](const Layer &layer) {
        const Layer *oldLayer = m_level.findLayer(layer.id);
        return oldLayer && oldLayer->kind != layer.kind;
    });
    if (level.seed != m_level.seed || hasReindexedMaterials || hasChangedKinds) {
        scene.deriveAll(progress);
    } else {
        scene.m_tiles.removeIf([&](const auto &entry) { return !level.findLayer(entry.key()); });
        scene.deriveAreas(findChangedAreas(m_level, level), progress);
    }
    return scene;
}

const Palette &Scene::getPalette() const
{
    return m_autotiler->getPalette();
}

bool Scene::hasSameArt(const Project &project, const Level &level) const
{
    return m_theme == project.getTheme(level) && m_projectTilesets == project.tilesets
           && m_level.projection == level.projection;
}

QColor Scene::getBackground() const
{
    constexpr QColor foreignMapBackground{0x2b, 0x2d, 0x36};
    const QColor mapBackground =
        QColor::fromString(m_level.source.tiled["backgroundcolor"].toString());
    if (!m_level.source.isForeign)
        return mapBackground.isValid() ? mapBackground.rgb() : m_theme.background;
    return mapBackground.isValid() ? mapBackground.rgb() : foreignMapBackground;
}

Cell Scene::getCell(const Layer &layer, QPoint cell) const
{
    return composeLayer(m_level, getPalette(), layer, makeCellRect(cell))[cell];
}

Pattern Scene::getPattern(const Layer &layer, QPoint cell) const
{
    const Patch<Cell> cells =
        composeLayer(m_level, getPalette(), layer, expandRect(makeCellRect(cell), 1));
    return m_autotiler->getPattern(layer.kind, cells, cell);
}

QJsonObject Scene::getTextStyle(const Object &object) const
{
    return object.tiled["text"].toObject(
        {{"wrap", true},
         {"color", Theme{.background = getBackground()}.getTextColor().name()},
         {"pixelsize", qRound(getCellSize().height() * textHeight)}});
}

Tile Scene::getMarkerTile(const QString &type) const
{
    const auto marker = m_theme.markers.constFind(type);
    if (marker == m_theme.markers.constEnd())
        return {};
    return {findTilesetIndex(m_tilesets, marker->tileset), marker->tile};
}

void Scene::deriveAll(Progress *progress)
{
    m_tiles.clear();
    m_footing = {};
    m_missingPatterns = {};
    // Outside rooms, a tile layer shows its painted tiles unchanged, so it can share their chunks.
    Level remainingLevel = m_level;
    for (Layer &layer : remainingLevel.layers) {
        if (layer.kind == LayerKind::Tiles && !layer.paint.tiles.isEmpty())
            m_tiles[layer.id] = std::exchange(layer.paint.tiles, {});
    }
    deriveAreas(findChangedAreas(Level(), remainingLevel), progress);
}

void Scene::deriveAreas(const QList<QRect> &areas, Progress *progress)
{
    // Batches bound the peak memory use. For a few areas, waking threads costs more than it saves.
    constexpr qsizetype batchSize = 256;
    constexpr std::size_t minParallelAreaCount = 24;

    const QList<QRect> chunkAreas = mergeAreasByChunk(areas);
    if (progress)
        progress->beginStage(Tr::tr("Laying tiles"), chunkAreas.size());
    const auto derive = [this](DerivedArea &derivedArea) {
        deriveArea(derivedArea, m_level, *m_autotiler);
    };

    for (qsizetype batchStart = 0; batchStart < chunkAreas.size(); batchStart += batchSize) {
        if (progress && progress->isCancelled())
            return;
        std::vector<DerivedArea> derivedAreas;
        for (const QRect area : chunkAreas.mid(batchStart, batchSize))
            derivedAreas.push_back({area});
        const auto forEachItem = [&](auto &items, const auto &visit) {
            if (derivedAreas.size() >= minParallelAreaCount)
                QtConcurrent::blockingMap(getWorkerPool(), items, visit);
            else
                std::ranges::for_each(items, visit);
        };
        forEachItem(derivedAreas, derive);

        // Each destination grid has its own writer, so that the grids are also filled in parallel.
        using Writer = std::function<void(const DerivedArea &)>;
        std::vector<Writer> writers{
            [this](const DerivedArea &derivedArea) { m_footing.write(derivedArea.footing); },
            [this](const DerivedArea &derivedArea) {
                m_missingPatterns.write(derivedArea.missingPatterns);
            }};
        for (std::size_t i = 0; i < derivedAreas.front().tilesByLayer.size(); ++i)
            writers.emplace_back([i, &tiles = m_tiles[derivedAreas.front().tilesByLayer[i].first]](
                                     const DerivedArea &derivedArea) {
                tiles.write(derivedArea.tilesByLayer[i].second);
            });
        forEachItem(writers,
                    [&](const Writer &write) { std::ranges::for_each(derivedAreas, write); });
        if (progress)
            progress->advance(qint64(derivedAreas.size()));
    }
}

} // namespace keepsmith::model
