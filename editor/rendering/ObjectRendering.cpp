#include "editor/rendering/ObjectRendering.h"

#include "model/level/ObjectTransform.h"

#include <QGuiApplication>
#include <QPainter>
#include <QTextOption>

namespace keepsmith::editor {

namespace {

void drawStyledText(QPainter &painter, const QRectF &bounds, const QString &text,
                    const QJsonObject &style)
{
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return; // Fonts require a QGuiApplication.
    QFont font(style["fontfamily"].toString("sans-serif"));
    font.setPixelSize(std::clamp(style["pixelsize"].toInt(16), 1, 4096));
    font.setBold(style["bold"].toBool());
    font.setItalic(style["italic"].toBool());
    font.setUnderline(style["underline"].toBool());
    font.setStrikeOut(style["strikeout"].toBool());
    font.setKerning(style["kerning"].toBool(true));
    static const QHash<QString, Qt::Alignment> horizontalAlignments{
        {"center", Qt::AlignHCenter}, {"right", Qt::AlignRight}, {"justify", Qt::AlignJustify}};
    static const QHash<QString, Qt::Alignment> verticalAlignments{{"center", Qt::AlignVCenter},
                                                                  {"bottom", Qt::AlignBottom}};
    QTextOption option(horizontalAlignments.value(style["halign"].toString(), Qt::AlignLeft)
                       | verticalAlignments.value(style["valign"].toString(), Qt::AlignTop));
    option.setWrapMode(style["wrap"].toBool() ? QTextOption::WrapAtWordBoundaryOrAnywhere
                                              : QTextOption::ManualWrap);
    painter.setFont(font);
    painter.setPen(QColor::fromString(style["color"].toString("#000000")));
    painter.drawText(bounds, text, option);
}

// Returns the outline of a map pin with its tip at the origin.
QPainterPath makePointMarkerPath()
{
    const QRectF head(-10, -30, 20, 20);
    QPainterPath path;
    path.arcMoveTo(head, -27.5);
    path.arcTo(head, -27.5, 235);
    path.lineTo(0, 0);
    path.closeSubpath();
    return path;
}

} // namespace

std::vector<const Object *> sortInDrawOrder(std::vector<const Object *> objects, const Layer &layer,
                                            const RenderContext &renderContext)
{
    std::erase_if(objects, [&](const Object *object) { return object->layer != layer.id; });
    if (layer.tiled["draworder"] == "index")
        return objects;
    const QTransform pixelTransform = renderContext.projection.getPixelTransform();
    std::vector<std::pair<double, const Object *>> objectsByDepth;
    for (const Object *object : objects) {
        const QPointF anchor =
            getObjectAnchor(*object, renderContext.projection, renderContext.tilesets);
        const double screenY = pixelTransform.map(object->getTransform().map(anchor)).y();
        objectsByDepth.emplace_back(std::round(screenY * 1e6), object);
    }
    std::ranges::stable_sort(objectsByDepth, {}, [](const auto &entry) { return entry.first; });
    std::ranges::transform(objectsByDepth, objects.begin(),
                           [](const auto &entry) { return entry.second; });
    return objects;
}

bool isArtObject(const Object &object)
{
    return object.shape == Shape::Tile || object.shape == Shape::Text;
}

void drawObjectArt(QPainter &painter, const Scene &scene, const RenderContext &renderContext,
                   TileRenderer &tileRenderer, const Object &object)
{
    const Level &level = scene.getLevel();
    const QSizeF unit = renderContext.projection.getObjectUnit();
    QRectF bounds(0, 0, object.area.width() * unit.width(), object.area.height() * unit.height());
    QTransform transform = QTransform::fromScale(1 / unit.width(), 1 / unit.height())
                           * renderContext.getObjectTransform(level, object)
                           * renderContext.projection.getPixelTransform();
    // Remove the floating-point error of the division by the cell size, which would otherwise
    // decide how half pixels are rounded.
    const auto roundOffError = [](double value) { return std::round(value * 1e6) / 1e6; };
    transform = {roundOffError(transform.m11()), roundOffError(transform.m12()),
                 roundOffError(transform.m21()), roundOffError(transform.m22()),
                 roundOffError(transform.dx()),  roundOffError(transform.dy())};
    bounds.setSize({roundOffError(bounds.width()), roundOffError(bounds.height())});

    painter.save();
    painter.setTransform(transform, true);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (object.shape == Shape::Text) {
        drawStyledText(painter, bounds, object.text, scene.getTextStyle(object));
    } else {
        const Layer *layer = level.findLayer(object.layer);
        if (bounds.isEmpty())
            bounds = {QPointF(0, -renderContext.projection.cellSize.height()),
                      renderContext.projection.cellSize};
        // A tile object that was rotated in this editor fills its area. One that was read from a
        // map is drawn as Tiled draws it.
        if (object.tile.getOrientation().swapsAxes && object.tiled.isEmpty())
            bounds = {0, bounds.height() - bounds.width(), bounds.height(), bounds.width()};
        tileRenderer.drawTile(painter, renderContext, object.tile, bounds,
                              layer ? level.getEffectiveRenderSettings(*layer).tint : QColor());
    }
    painter.restore();
}

void drawObjectShape(QPainter &painter, const Level &level, const RenderContext &renderContext,
                     const Object &object)
{
    const QColor layerColor = getLayerColor(*level.findLayer(object.layer));
    const QColor color = layerColor.isValid() ? layerColor : QColor(Qt::gray);
    const QTransform transform = renderContext.getObjectTransform(level, object)
                                 * renderContext.projection.getPixelTransform();
    const QPointF anchor = transform.map(QPointF());
    QPainterPath path = transform.map(getObjectShape(object));
    if (object.shape == Shape::Point) {
        path = makePointMarkerPath().translated(anchor);
    } else if (object.area.isNull() && object.points.isEmpty()) {
        const QRectF bounds(anchor - QPointF(10, 10), QSizeF(20, 20));
        path.clear();
        object.shape == Shape::Rectangle ? path.addRect(bounds) : path.addEllipse(bounds);
    }

    const auto drawStroke = [&](QColor penColor, QPointF offset, const QBrush &fill) {
        QPen pen(penColor, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        pen.setCosmetic(true);
        painter.setPen(pen);
        painter.setBrush(fill);
        painter.drawPath(path.translated(offset));
        pen.setWidth(8);
        painter.setPen(pen);
        if (!object.points.isEmpty())
            painter.drawPoint(transform.map(object.points.first()) + offset);
    };
    QColor fill = color;
    fill.setAlpha(object.shape == Shape::Polyline ? 0 : 50);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    drawStroke(Qt::black, {1, 1}, Qt::NoBrush);
    drawStroke(color, {}, fill);
    if (object.shape == Shape::Point) {
        painter.setPen(QPen(color, 2));
        painter.setBrush(color);
        painter.drawEllipse(anchor - QPointF(0, 20), 10 / 3.0, 10 / 3.0);
    }
    painter.restore();
}

QColor getLayerColor(const Layer &objectLayer)
{
    return QColor::fromString(objectLayer.tiled["color"].toString());
}

} // namespace keepsmith::editor
