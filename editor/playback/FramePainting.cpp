#include "editor/playback/FramePainting.h"

#include "editor/playback/FactionSymbol.h"
#include "editor/rendering/LevelOverlays.h"
#include "model/base/Tr.h"

#include <QPainterPath>

namespace keepsmith::editor {

namespace {

constexpr QColor agentOutlineColor{0x10, 0x10, 0x18};

// Returns the radius in pixels. At low zoom, agents are enlarged to stay visible. Leaders are
// larger than other agents.
double getAgentRadius(const Overlay &overlay, bool isLeader)
{
    const double cellPixelSize = overlay.getCellPixelSize();
    const double radius =
        std::max(cellPixelSize * 0.27, std::clamp(cellPixelSize * 0.55, 1.0, 2.75));
    return isLeader ? radius * 1.3 + (cellPixelSize < 2 ? 0.5 : 1) : radius;
}

QImage renderAgentSprite(const SimulationFrame::AgentState &agent, double radius, double pixelRatio)
{
    const QColor color = agent.color;
    const bool isLeader = agent.isLeader;
    const int spriteSize = qCeil((radius * 1.5 + 0.5) * 2 * pixelRatio);
    QImage sprite(spriteSize, spriteSize, QImage::Format_ARGB32_Premultiplied);
    sprite.setDevicePixelRatio(pixelRatio);
    sprite.fill(0);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isLeader ? QPen(Qt::white, std::min(radius / 4, 1.5))
                            : QPen(agentOutlineColor, radius < 2 ? 0.2 : 0.8));
    painter.setBrush(isLeader ? color.darker(175) : color);
    painter.translate(QRectF({}, sprite.deviceIndependentSize()).center());
    painter.drawPath(QTransform::fromScale(radius, radius).map(makeFactionSymbol(agent.faction)));
    return sprite;
}

void paintAgents(Overlay &overlay, const SimulationFrame &frame)
{
    QPainter &painter = overlay.getPainter();
    const QRect visibleCells = overlay.getVisibleCells();
    QList<QLineF> facingLines;
    QList<QLineF> attackLines;
    for (const bool isLeaderPass : {false, true}) {
        const double radius = getAgentRadius(overlay, isLeaderPass);
        QHash<std::pair<QRgb, int>, QImage> sprites;
        QPointF previousTopLeft;
        for (const SimulationFrame::AgentState &agent : frame.agents) {
            if (agent.isLeader != isLeaderPass
                || !visibleCells.contains(simulation::toCell(agent.position)))
                continue;
            QImage &sprite = sprites[{agent.color, agent.faction % factionSymbolCount}];
            if (sprite.isNull())
                sprite = renderAgentSprite(agent, radius, painter.device()->devicePixelRatioF());
            const QPointF viewPosition = overlay.getViewTransform().map(agent.position.toPointF());
            const QPointF spriteCenter = QRectF({}, sprite.deviceIndependentSize()).center();
            const QPoint topLeft = (viewPosition - spriteCenter).toPoint();
            if (std::exchange(previousTopLeft, topLeft) != topLeft)
                painter.drawImage(topLeft, sprite);

            const QPointF facingOffset = agent.facing.toPointF() * radius;
            if (agent.isAttacking && radius > 2)
                attackLines.append(QLineF(facingOffset * 0.6, facingOffset * 2.4)
                                       .translated(topLeft + spriteCenter));
            else if (radius >= 4)
                facingLines.append(
                    QLineF(facingOffset * 0.3, facingOffset).translated(topLeft + spriteCenter));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, facingLines.size() + attackLines.size() < 2000);
    painter.setPen(QPen(agentOutlineColor, 1));
    painter.drawLines(facingLines);
    painter.setPen(QPen(Qt::white, attackLines.size() < 200 ? 2 : 1));
    painter.drawLines(attackLines);
}

void paintFadingMarkers(Overlay &overlay, const SimulationFrame &frame)
{
    constexpr int maxShownCount = 300;
    QPainter &painter = overlay.getPainter();
    const double radius = getAgentRadius(overlay, false);
    const auto paintMarkers = [&](const QList<SimulationFrame::FadingMarker> &markers,
                                  const auto &drawMarker) {
        int shownCount = 0;
        for (const SimulationFrame::FadingMarker &marker : markers) {
            if (overlay.getVisibleCells().contains(marker.position.toPoint())
                && ++shownCount <= maxShownCount) {
                painter.setOpacity(1 - marker.age);
                drawMarker(marker, overlay.getViewTransform().map(marker.position));
            }
        }
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    paintMarkers(
        frame.deaths, [&](const SimulationFrame::FadingMarker &marker, QPointF viewPosition) {
            painter.setPen(QPen(QColor(marker.color), 2));
            for (const QPointF halfDiagonal : {QPointF(radius, radius), QPointF(radius, -radius)})
                painter.drawLine(viewPosition - halfDiagonal, viewPosition + halfDiagonal);
        });
    painter.setPen(QPen(Overlay::highlightColor, 2));
    paintMarkers(frame.electedLeaders,
                 [&](const SimulationFrame::FadingMarker &marker, QPointF viewPosition) {
                     painter.drawEllipse(viewPosition, radius * (2 + 5 * marker.age),
                                         radius * (2 + 5 * marker.age));
                 });
    painter.setOpacity(1);
}

void paintElections(Overlay &overlay, const SimulationFrame &frame)
{
    constexpr int maxShownCount = 24;
    QList<const SimulationFrame::ElectionState *> visibleElections;
    for (const SimulationFrame::ElectionState &election : frame.elections) {
        if (expandRect(overlay.getVisibleCells(), 8).contains(election.position.toPoint()))
            visibleElections.append(&election);
    }
    QPainter &painter = overlay.getPainter();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const SimulationFrame::ElectionState *election : std::as_const(visibleElections)) {
        if (visibleElections.size() > (overlay.getCellPixelSize() < 7 ? 3 : maxShownCount)) {
            painter.fillRect(
                QRectF(overlay.getViewTransform().map(election->position) - QPointF(2, 6),
                       QSizeF(4, 4)),
                Overlay::highlightColor);
            continue;
        }
        painter.setPen(QPen(Overlay::highlightColor, 1));
        painter.setOpacity(election->voterCount > 20 ? 0.3 : 0.6);
        for (const QLineF &voteLine : election->votes)
            painter.drawLine(overlay.getViewTransform().map(voteLine));
        painter.setOpacity(1);
        overlay.drawLabel(election->position - QPointF(0, 0.5),
                          Tr::tr("Voted %1 of %2 · %3 s")
                              .arg(election->voteCount)
                              .arg(election->voterCount)
                              .arg(election->secondsLeft),
                          Overlay::highlightColor);
    }
}

} // namespace

void paintFrame(Overlay &overlay, const Scene &scene, const SimulationFrame &frame)
{
    QPainter &painter = overlay.getPainter();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!frame.heatImage.isNull()) {
        painter.save();
        painter.setTransform(overlay.getViewTransform(), true);
        painter.drawImage(QRectF(frame.heatArea), frame.heatImage);
        painter.restore();
    }
    if (frame.inspected) {
        for (const QPolygonF &polyline : frame.inspected->path)
            overlay.drawPolyline(polyline, Qt::white, Qt::DashLine);
        if (!frame.inspected->path.isEmpty())
            overlay.drawHandle(frame.inspected->path.last().last());
    }
    paintFadingMarkers(overlay, frame);
    paintAgents(overlay, frame);
    for (const simulation::SimulationInput::Player &player : frame.players) {
        paintObject(overlay, scene,
                    {.type = ObjectType::player,
                     .area = {player.position.toPointF() - QPointF(0.5, 0.5), QSizeF(1, 1)}});
    }
    paintElections(overlay, frame);
    if (frame.inspected)
        paintAgentRing(overlay, frame.inspected->agent, Overlay::highlightColor);
}

void paintAgentRing(Overlay &overlay, const SimulationFrame::AgentState &agent, QColor color)
{
    const double radius =
        (getAgentRadius(overlay, agent.isLeader) + 3.5) / overlay.getCellPixelSize();
    QPainterPath ring;
    ring.addEllipse(agent.position.toPointF(), radius, radius);
    overlay.drawOutline(ring, color);
}

} // namespace keepsmith::editor
