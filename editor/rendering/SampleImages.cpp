#include "editor/rendering/SampleImages.h"

#include "editor/rendering/LevelImage.h"
#include "editor/rendering/TileRenderer.h"
#include "model/edits/painting/PaintEdits.h"
#include "model/edits/painting/TerrainBrush.h"
#include "model/edits/tilesets/ThemeEdits.h"
#include "model/tileset/WangOrientation.h"

#include <QPainter>

namespace keepsmith::editor {

namespace {

CellSet makeCellSet(const QList<QRect> &areas)
{
    CellSet cells;
    for (const QRect area : areas)
        cells.add(area);
    return cells;
}

void paintSampleMaterial(Level &level, const Theme &theme, const QString &material,
                         const QList<QRect> &areas)
{
    if (const Result<Level> paintedLevel =
            paintMaterial(level, theme, material, makeCellSet(areas)))
        level = *paintedLevel;
}

// Filters only when scaling down, so that enlarged pixels stay sharp.
QImage scaleToFit(const QImage &image, QSize maxSize)
{
    const bool isDownscaled = image.width() > maxSize.width() || image.height() > maxSize.height();
    return image.scaled(maxSize, Qt::KeepAspectRatio,
                        isDownscaled ? Qt::SmoothTransformation : Qt::FastTransformation);
}

// Paints `areas` with `brush` on top of the terrain that surrounds it in its Wang set, and renders
// `visibleCells`.
QImage renderTerrainAreas(const Tileset &tileset, const Terrain &terrain, const TerrainBrush &brush,
                          const QList<QRect> &areas, QRect visibleCells, QSize maxSize)
{
    Level level = Level::makeBlank(visibleCells.size(), {});
    const LayerId layer = ensureTileLayer(level, {}).value();
    if (const int outsideLabel = brush.getTraits().outsideLabel;
        outsideLabel != 0 && !brush.getTraits().isBackground) {
        level = TerrainBrush({tileset}, {terrain.tileset, terrain.setIndex, outsideLabel})
                    .paint(level, layer, CellSet(expandRect(visibleCells, 2)));
    }
    level = brush.paint(level, layer, makeCellSet(areas));

    const GridProjection projection = getTilesetProjection(tileset);
    QRect pixelBounds = projection.getPixelBounds(visibleCells);
    // A square icon crops a wide isometric diamond to its center instead of showing it at half
    // size.
    if (const int cropMargin = (pixelBounds.width() - pixelBounds.height()) / 2;
        maxSize.width() == maxSize.height() && cropMargin > 0)
        pixelBounds.adjust(cropMargin, 0, -cropMargin, 0);
    const double scale = std::min(1.0, 2.0 * maxSize.width() / pixelBounds.width());
    QImage image((pixelBounds.size() * scale).expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(scale, scale);
    forEachCell(visibleCells, [&](QPoint cell) {
        if (const Tile tile = level.findLayer(layer)->paint.tiles.at(cell)) {
            const QImage tileImage = renderTileImage({tileset}, tile);
            painter.drawImage(projection.getTileOrigin(cell) - pixelBounds.topLeft()
                                  + tileset.offset - QPoint(0, tileImage.height()),
                              tileImage);
        }
    });
    painter.end();
    return scaleToFit(image, maxSize);
}

} // namespace

Scene makeBlankScene(const Theme &theme, const QList<Tileset> &tilesets)
{
    Project project = makeProject(makeThemeBundle(theme, tilesets), {3, 3});
    for (const Tileset &tileset : std::as_const(project.tilesets)) {
        if (const GridProjection projection = getTilesetProjection(tileset);
            projection.kind != GridProjection::Kind::Square)
            project.levels.first().projection = projection;
    }
    return {project, project.levels.first()};
}

QImage renderSample(const Scene &blankScene, const MaterialStyle &style)
{
    Level level = blankScene.getLevel();
    const Theme &theme = blankScene.getTheme();
    const MaterialStyle *grass = theme.findMaterial("grass");
    paintSampleMaterial(level, theme, grass && !grass->isWalled ? "grass" : "floor",
                        {{-3, -3, 9, 9}});
    QRect visibleCells(0, 0, 3, 3);
    if (style.layer == LayerKind::Floor) {
        paintSampleMaterial(level, theme, style.name, {{1, 1, 4, 4}});
    } else if (style.layer == LayerKind::Roads) {
        paintSampleMaterial(level, theme, style.name, {{-1, 1, 5, 1}, {1, 1, 1, 3}});
    } else {
        if (isGroundLayer(style.layer))
            paintSampleMaterial(level, theme, "wall", {{-1, 1, 5, 1}});
        paintSampleMaterial(level, theme, style.name, {makeCellRect({1, 1})});
        if (style.layer != LayerKind::Walls)
            visibleCells = makeCellRect({1, 1});
    }
    level.bounds = visibleCells;
    return renderThumbnail(blankScene.updateFromLevel(level), sampleSize)
        .scaled(sampleSize, sampleSize, Qt::KeepAspectRatio);
}

QImage renderRoomsSample(const Scene &blankScene, const MaterialStyle &style, QSize maxSize)
{
    const QRect visibleCells(0, 0, 14, 16);
    Level level = blankScene.getLevel();
    const Theme &theme = blankScene.getTheme();
    if (const MaterialStyle *grass = theme.findMaterial("grass"); grass && !grass->isWalled)
        paintSampleMaterial(level, theme, "grass", {expandRect(visibleCells, 1)});
    paintSampleMaterial(level, theme, "wall", {{0, 0, 14, 10}, {3, 11, 8, 5}, {5, 10, 3, 1}});
    paintSampleMaterial(level, theme, "floor", {{1, 1, 12, 8}, {4, 12, 6, 3}, {6, 10, 1, 2}});
    paintSampleMaterial(level, theme, style.layer == LayerKind::Doors ? style.name : "door",
                        {{6, 9, 1, 1}});
    if (style.layer == LayerKind::Roads)
        paintSampleMaterial(
            level, theme, style.name,
            {{2, 3, 10, 1}, {6, 2, 1, 6}, {9, 3, 1, 4}, {9, 6, 3, 1}, {3, 6, 1, 1}});
    else if (style.layer == LayerKind::Plants)
        paintSampleMaterial(level, theme, style.name,
                            {{2, 2, 3, 2}, {8, 3, 1, 1}, {10, 6, 2, 1}, {4, 6, 1, 1}});
    else if (style.layer != LayerKind::Doors)
        paintSampleMaterial(level, theme, style.name, {{3, 3, 3, 3}, {5, 5, 3, 2}, {10, 3, 1, 1}});
    level.bounds = visibleCells;
    return scaleToFit(renderThumbnail(blankScene.updateFromLevel(level), 2 * maxSize.height()),
                      maxSize);
}

QImage renderSample(const Tileset &tileset, const Terrain &terrain)
{
    const TerrainBrush brush({tileset}, terrain);
    QList<QRect> areas{{1, 1, 4, 4}};
    if (brush.getTraits().isBackground)
        areas = {{-1, -1, 5, 5}};
    else if (brush.getWangSet().kind == WangSet::Kind::Edge)
        areas = {{-1, 1, 5, 1}, {1, 1, 1, 3}};
    return renderTerrainAreas(tileset, terrain, brush, areas, {0, 0, 3, 3},
                              {sampleSize, sampleSize});
}

QImage renderTerrainPreview(const Tileset &tileset, const Terrain &terrain, QSize maxSize)
{
    const TerrainBrush brush({tileset}, terrain);
    QList<QRect> areas{{1, 1, 3, 2}, {3, 2, 2, 2}, {7, 1, 1, 1}};
    if (brush.getTraits().isBackground)
        areas = {{-1, -1, 11, 7}};
    else if (brush.getWangSet().kind == WangSet::Kind::Edge)
        areas = {{0, 1, 6, 1}, {2, 0, 1, 4}, {2, 3, 6, 1}, {5, 1, 1, 3}, {7, 1, 1, 4}};
    else if (brush.getTraits().connectsCells)
        areas = {{0, 0, 3, 3}, {2, 2, 3, 2}, {4, 2, 4, 1}, {6, 1, 1, 4}, {8, 0, 1, 1}};
    return renderTerrainAreas(tileset, terrain, brush, areas, {0, 0, 9, 5}, maxSize);
}

void paintLabels(QPainter &painter, const WangSet &wangSet, const WangId &labels)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 0));
    for (int wangIndex = 0; wangIndex < 8; ++wangIndex) {
        if (labels[wangIndex] == 0 || !wangSet.usesPosition(wangIndex))
            continue;
        painter.setBrush(wangSet.colors[labels[wangIndex] - 1].color);
        painter.drawEllipse(QPointF(0.5, 0.5) + QPointF(wangIndexOffsets[wangIndex]) * 0.36, 0.085,
                            0.085);
    }
}

QImage renderLabelDiagram(const WangSet &wangSet, const WangId &labels, int imageSize)
{
    QImage image(imageSize, imageSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(0x70, 0x70, 0x78));
    const int squareSize =
        wangSet.kind == WangSet::Kind::Corner ? imageSize * 2 / 5 : imageSize * 3 / 10;
    QPainter painter(&image);
    for (int wangIndex = 0; wangIndex < 8; ++wangIndex) {
        if (labels[wangIndex] != 0 && wangSet.usesPosition(wangIndex))
            painter.fillRect(
                QRect((wangIndexOffsets[wangIndex] + QPoint(1, 1)) * ((imageSize - squareSize) / 2),
                      QSize(squareSize, squareSize)),
                wangSet.colors[labels[wangIndex] - 1].color);
    }
    painter.end();
    return image;
}

} // namespace keepsmith::editor
