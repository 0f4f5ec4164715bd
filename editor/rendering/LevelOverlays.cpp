#include "editor/rendering/LevelOverlays.h"

#include "editor/rendering/ObjectRendering.h"
#include "model/level/Doorways.h"
#include "model/simulation/Spawner.h"

#include <QPainterPath>

#include <ranges>

namespace keepsmith::editor {

namespace {

constexpr double minLabelCellPixelSize = 7; // Labels are hidden below this many pixels per cell.

// Paints `markerTile` unrotated and at a minimum size on screen, so that markers such as the start
// remain visible at low zoom.
void paintMarker(Overlay &overlay, const Scene &scene, Tile markerTile, QPointF center)
{
    const double markerSize =
        std::max(overlay.getCellPixelSize(), overlay.getCellPixelSize() < 2 ? 8.0 : 16.0);
    QPainter &painter = overlay.getPainter();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(
        QRectF(overlay.getViewTransform().map(center) - QPointF(markerSize, markerSize) / 2,
               QSizeF(markerSize, markerSize)),
        renderTileImage(scene.getTilesets(), markerTile));
}

void paintArtObject(Overlay &overlay, const Scene &scene, const Object &object,
                    TileRenderer &tileRenderer)
{
    RenderContext renderContext = overlay.getRenderContext();
    renderContext.projection = scene.getProjection();
    renderContext.tilesets = scene.getTilesets();
    QPainter &painter = overlay.getPainter();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setTransform(
        scene.getProjection().getPixelTransform().inverted() * overlay.getViewTransform(), true);
    drawObjectArt(painter, scene, renderContext, tileRenderer, object);
    painter.restore();
}

// Calls `drawBadge` once, centered on (0, 0), and copies the result to each of `positions`. Drawing
// curves costs ten times as much as copying.
void paintBadges(Overlay &overlay, const QPolygonF &positions,
                 const std::function<void(QPainter &)> &drawBadge)
{
    constexpr int radius = 13;
    if (positions.isEmpty())
        return;
    const double pixelRatio = overlay.getPainter().device()->devicePixelRatioF();
    QImage badge(QSize(2 * radius, 2 * radius) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    badge.setDevicePixelRatio(pixelRatio);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(radius, radius);
    drawBadge(painter);
    painter.end();
    for (const QPointF viewPosition : overlay.getViewTransform().map(positions))
        overlay.getPainter().drawImage(viewPosition.toPoint() - QPoint(radius, radius), badge);
}

void drawPadlock(QPainter &painter)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x10, 0x10, 0x18, 0xd8));
    painter.drawEllipse(QPointF(), 9, 9);
    painter.setBrush(Overlay::highlightColor);
    painter.drawRoundedRect(QRectF(-4.5, -1.5, 9, 7), 1.2, 1.2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Overlay::highlightColor, 1.5));
    painter.drawRoundedRect(QRectF(-2.6, -5.5, 5.2, 8), 2.6, 2.6);
}

QColor getObjectColor(const Level &level, const Object &object)
{
    if (const Layer *layer = level.findLayer(object.layer);
        layer && getLayerColor(*layer).isValid())
        return getLayerColor(*layer);
    if (object.type == ObjectType::spawner)
        return simulation::getSpawnerColor(object);
    return {0xd0, 0xd4, 0xe4};
}

QString getObjectCaption(const Project &project, const Level &level, const Object &object)
{
    if (object.type == ObjectType::spawner && object.tiled.isEmpty())
        return formatProperty(object.properties.value("faction")) + " × "
               + formatProperty(object.properties.value("count"));
    if (!object.name.isEmpty())
        return object.name;
    if (object.type == ObjectType::key)
        return formatProperty(object.properties.value("key"));
    if (project.findLinkedPortal(level, object) && object.linkedPortal.level != level.id)
        return "→ " + project.findLevel(object.linkedPortal.level)->name;
    return {};
}

} // namespace

void paintGrid(Overlay &overlay, const Scene &scene)
{
    if (overlay.getCellPixelSize() < 6)
        return;
    const QRectF area = overlay.getVisibleCells() & getDisplayBounds(scene.getLevel());
    QList<QLineF> lines;
    if (scene.getProjection().isStaggered()) {
        forEachCell(area.toRect(), [&](QPoint cell) {
            const QPolygonF corners =
                overlay.getViewTransform().map(scene.getProjection().getCellOutline(cell));
            for (int i = 1; i < corners.size(); ++i)
                lines.append({corners[i - 1], corners[i]});
        });
    } else {
        for (int x = int(area.left()); x <= area.right(); ++x)
            lines.append(overlay.getViewTransform().map(QLineF(x, area.top(), x, area.bottom())));
        for (int y = int(area.top()); y <= area.bottom(); ++y)
            lines.append(overlay.getViewTransform().map(QLineF(area.left(), y, area.right(), y)));
    }
    // Foreign maps use gray, because their tiles can have any brightness.
    QColor color =
        scene.getLevel().source.isForeign ? QColor(Qt::gray) : scene.getTheme().getTextColor();
    color.setAlpha(scene.getLevel().source.isForeign ? 90 : 22);
    overlay.getPainter().setRenderHint(QPainter::Antialiasing, false);
    overlay.getPainter().setPen(QPen(color, 0));
    overlay.getPainter().drawLines(lines);
}

void paintObjects(Overlay &overlay, const Project &project, const Scene &scene, bool isSimulating)
{
    const Level &level = scene.getLevel();
    const auto objects = overlay.getRenderContext().findObjectsIn(level, overlay.getVisibleCells());
    const bool isArtDrawn = !hasUniformTiles(scene);
    TileRenderer tileRenderer;
    const auto isDimmed = [isSimulating](const Object &object) {
        return isSimulating
               && (simulation::spawnsAgents(object) || object.type == ObjectType::player);
    };
    for (const Layer &layer : level.layers) {
        if (layer.kind != LayerKind::Objects || !level.isVisible(layer))
            continue;
        for (const Object *object : sortInDrawOrder(objects, layer, overlay.getRenderContext())) {
            overlay.getPainter().setOpacity(level.getEffectiveOpacity(layer) * object->opacity
                                            * (isDimmed(*object) ? 0.3 : 1));
            if (!isArtObject(*object))
                paintObject(overlay, scene, *object);
            else if (!isArtDrawn)
                paintArtObject(overlay, scene, *object, tileRenderer);
        }
        overlay.getPainter().setOpacity(level.getEffectiveOpacity(layer));
        for (const Object *object : objects) {
            if (object->layer != layer.id || overlay.getCellPixelSize() < minLabelCellPixelSize
                || isDimmed(*object))
                continue;
            if (const QString caption = getObjectCaption(project, level, *object);
                !caption.isEmpty()) {
                const QRectF viewBounds =
                    overlay.getViewTransform()
                        .map(overlay.getRenderContext().getObjectOutline(level, *object))
                        .boundingRect();
                overlay.drawLabel(overlay.getViewTransform().inverted().map(
                                      QPointF(viewBounds.center().x(), viewBounds.bottom())),
                                  caption, getObjectColor(level, *object).lighter(130),
                                  Qt::AlignBottom);
            }
        }
    }
    overlay.getPainter().setOpacity(1);
    if (overlay.getCellPixelSize() < minLabelCellPixelSize)
        return;
    for (const auto &[cells, door] : findDoorways(level, overlay.getVisibleCells())) {
        if (door && door->state == DoorState::Locked && !door->key.isEmpty())
            overlay.drawLabel({QRectF(cells).center().x(), double(cells.top())}, door->key,
                              Overlay::highlightColor);
    }
}

void paintObject(Overlay &overlay, const Scene &scene, const Object &object)
{
    const Level &level = scene.getLevel();
    const Tile markerTile =
        object.needsFloor() && object.tiled.isEmpty() ? scene.getMarkerTile(object.type) : Tile();
    const bool isOnlyMarker = markerTile && object.type != ObjectType::spawner
                              && object.area.width() <= 1 && object.area.height() <= 1;
    const QTransform objectTransform = overlay.getRenderContext().getObjectTransform(level, object);
    if (TileRenderer tileRenderer; isArtObject(object))
        paintArtObject(overlay, scene, object, tileRenderer);
    else if (object.shape == Shape::Point && !markerTile)
        overlay.drawDot(objectTransform.map(QPointF()), getObjectColor(level, object));
    else if (!isOnlyMarker && !object.toDoor())
        overlay.drawOutline(objectTransform.map(getObjectShape(object)),
                            getObjectColor(level, object),
                            object.shape == Shape::Polyline ? 0 : 0.22);
    if (markerTile && object.shape != Shape::Tile)
        paintMarker(overlay, scene, markerTile,
                    objectTransform.map(QRectF({}, object.area.size()).center()));
}

void paintRoomBadges(Overlay &overlay, const Level &level)
{
    if (overlay.getCellPixelSize() < 1.5)
        return;
    QPolygonF padlockPositions;
    for (const Room *room : level.rooms.findIntersecting(overlay.getVisibleCells())) {
        if (room->isLocked)
            // The padlock is drawn on the top wall, clear of the corner's resize handle.
            padlockPositions.append(QRectF(room->getFloorRects().first()).topRight()
                                    - QPointF(15 / overlay.getCellPixelSize(), 0.5));
        const QRectF bounds = room->getBounds();
        if (!room->name.isEmpty() && overlay.getCellPixelSize() >= minLabelCellPixelSize / 2)
            overlay.drawLabel({bounds.center().x(), bounds.top() - 1}, room->name);
    }
    paintBadges(overlay, padlockPositions, drawPadlock);
}

void paintRoomGraph(Overlay &overlay, const Level &level)
{
    const auto getRoomCenter = [&](RoomId id) {
        return QRectF(level.rooms[id].getBounds()).center();
    };
    const auto corridors =
        level.corridors.findIntersecting(expandRect(overlay.getVisibleCells(), 32));
    for (const Corridor *corridor : corridors) {
        const DoorState strictestDoorState =
            std::max(corridor->from.door.state, corridor->to.door.state);
        const QLineF edge(getRoomCenter(corridor->from.room), getRoomCenter(corridor->to.room));
        overlay.drawPolyline({{edge.p1(), edge.p2()}},
                             strictestDoorState == DoorState::Locked ? Overlay::highlightColor
                                                                     : Overlay::accentColor,
                             strictestDoorState == DoorState::Secret ? Qt::DashLine
                                                                     : Qt::SolidLine);
        if (overlay.getCellPixelSize() >= minLabelCellPixelSize / 2)
            overlay.drawLabel(edge.center(), QString::number(corridor->getLength()), Qt::white,
                              Qt::AlignCenter);
    }
    for (const Room *room : level.rooms.findIntersecting(overlay.getVisibleCells())) {
        if (room->isMain() || !level.getCorridors(*room).empty())
            overlay.drawDot(getRoomCenter(room->id), Overlay::accentColor);
    }
}

void paintProblems(Overlay &overlay, const Level &level, const QList<Problem> &problems)
{
    for (const Problem &problem : problems) {
        if (problem.level != level.id)
            continue;
        // Split the path at portals, so that no line is drawn between them.
        const auto areAdjacent = [](QPoint a, QPoint b) { return (a - b).manhattanLength() == 1; };
        for (const auto segment : problem.path | std::views::chunk_by(areAdjacent)) {
            overlay.drawPolyline(segment | std::views::transform(getCellCenter)
                                     | std::ranges::to<QList<QPointF>>(),
                                 Overlay::highlightColor, Qt::DashLine);
        }
    }
    for (const bool isWarningPass : {true, false}) {
        QPolygonF positions;
        for (const Problem &problem : problems) {
            if (problem.isWarning() == isWarningPass && problem.level == level.id
                && problem.file.isEmpty() && overlay.getVisibleCells().contains(problem.cell))
                positions.append(getCellCenter(problem.cell));
        }
        paintBadges(overlay, positions, [&](QPainter &painter) {
            painter.setPen(
                QPen(isWarningPass ? Overlay::highlightColor : Overlay::errorColor, 2.5));
            painter.drawEllipse(QPointF(), 11, 11);
        });
    }
}

QPolygonF getCenterLine(const Corridor &corridor)
{
    return QPolygonF(QPolygon(corridor.route)).translated(0.5, 0.5);
}

} // namespace keepsmith::editor
