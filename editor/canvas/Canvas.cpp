#include "editor/canvas/Canvas.h"

#include "editor/playback/FramePainting.h"
#include "editor/playback/Playback.h"
#include "editor/rendering/LevelOverlays.h"
#include "editor/tools/selection/HitTesting.h"

#include <QApplication>
#include <QPaintEvent>

namespace keepsmith::editor {

Canvas::Canvas(Workspace &workspace, Toolbox &toolbox) : m_workspace(workspace), m_toolbox(toolbox)
{
    setAccessibleName(tr("Level"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 180);
    qApp->installEventFilter(this);

    m_animationClock.start();
    m_animationTimer.start(33);
    connect(&m_animationTimer, &QTimer::timeout, this, [this] {
        if (isVisible() && m_renderCache.isOutdated(m_animationClock.elapsed()))
            update();
    });
    m_edgeScrollTimer.setInterval(16);
    connect(&m_edgeScrollTimer, &QTimer::timeout, this, &Canvas::scrollAtEdge);
    connect(&workspace, &Workspace::changed, this, &Canvas::syncWithDocument);
    connect(&workspace, &Workspace::projectsChanged, this, &Canvas::removeClosedViews);
    connect(&workspace, &Workspace::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::selectionChanged, this, &Canvas::syncWithCurrentLayer);
    connect(&workspace, &Workspace::currentLayerChanged, this, &Canvas::syncWithCurrentLayer);
    connect(&toolbox, &Toolbox::toolChanged, this, &Canvas::syncWithCurrentLayer);
    connect(&workspace, &Workspace::problemsChanged, this, qOverload<>(&QWidget::update));
    connect(&toolbox, &Toolbox::overlayChanged, this, qOverload<>(&QWidget::update));
    connect(&toolbox, &Toolbox::overlayChanged, this, &Canvas::updateCursor);
    connect(&toolbox, &Toolbox::revealRequested, this, &Canvas::revealCell);
}

QTransform Canvas::getViewTransform() const
{
    return m_viewport.getViewTransform(getDisplayedScene().getProjection(), size(),
                                       devicePixelRatioF());
}

QRectF Canvas::getVisibleArea() const
{
    return getViewTransform().inverted().mapRect(QRectF(rect()));
}

void Canvas::centerOn(QPointF position)
{
    setViewport({position, getZoom()});
}

void Canvas::revealCell(QPoint cell)
{
    setViewport({getCellCenter(cell), std::max(getZoom(), 1.0)});
}

void Canvas::zoomBy(int stepCount)
{
    setZoom(Viewport::getSteppedZoom(getZoom(), stepCount));
}

void Canvas::setZoom(double zoom)
{
    setViewport({m_viewport.center, zoom});
}

void Canvas::fitToLevel()
{
    const Scene &scene = getDisplayedScene();
    setViewport(Viewport::fitToCells(scene.getLevel().bounds, scene.getProjection(), size()));
    m_isFitted = true;
    m_fittedBounds = scene.getLevel().bounds;
}

void Canvas::setGridShown(bool isShown)
{
    m_isGridShown = isShown;
    update();
}

void Canvas::setGraphShown(bool isShown)
{
    m_isGraphShown = isShown;
    update();
}

void Canvas::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const QColor backgroundColor = palette().dark().color();
    if (m_workspace.getProjectCount() == 0) {
        painter.fillRect(rect(), backgroundColor);
        return;
    }
    const QTransform viewTransform = getViewTransform();
    const RenderContext renderContext = getRenderContext();
    // Pages that miss the deadline are rendered in the next frame, after pending input events.
    if (!m_renderCache.paint(painter, viewTransform, event->rect(), renderContext,
                             QDeadlineTimer(6, Qt::PreciseTimer)))
        QTimer::singleShot(0, this, qOverload<>(&QWidget::update));
    paintBackground(painter, event->rect());

    Overlay overlay(painter, getLayerViewTransform(), event->rect(), m_previewCache, renderContext);
    if (m_preview)
        return paintPreview(overlay);
    paintOverlay(overlay);
    m_toolbox.paint(overlay);
    if (m_isKeyboardPointer)
        overlay.drawPolyline(renderContext.projection.getCellOutline(getPointerState().getCell()),
                             Qt::white);
}

// Fills the area outside the level. The fill is translucent if the render cache draws objects,
// because a map's tiles and objects can extend beyond its bounds.
void Canvas::paintBackground(QPainter &painter, QRect exposed) const
{
    const Scene &scene = getDisplayedScene();
    const QRect displayBounds = getDisplayBounds(scene.getLevel());
    const QTransform pixelsToView =
        scene.getProjection().getPixelTransform().inverted() * getViewTransform();
    const QRect viewBounds =
        pixelsToView.mapRect(QRectF(scene.getProjection().getPixelBounds(displayBounds))).toRect();
    const bool isRotated = getViewTransform().isRotating();
    const QPolygon border = isRotated ? getViewTransform().map(QRectF(displayBounds)).toPolygon()
                                      : QPolygon(viewBounds.adjusted(-1, -1, 1, 1));
    QColor backgroundColor = palette().dark().color();
    backgroundColor.setAlpha(m_renderCache.drawsObjects() ? 150 : 255);
    if (isRotated) {
        QPainterPath outside;
        outside.addRect(exposed);
        outside.addPolygon(border);
        painter.fillPath(outside, backgroundColor);
    } else {
        for (const QRect outside : QRegion(exposed) - viewBounds)
            painter.fillRect(outside, backgroundColor);
    }
    painter.setPen(QPen(palette().midlight().color(), 0));
    painter.drawPolygon(border);
}

RenderContext Canvas::getRenderContext() const
{
    const Scene &scene = getDisplayedScene();
    const Level &level = scene.getLevel();
    RenderContext renderContext{scene.getProjection(),
                                scene.getTilesets(),
                                scene.getProjection().getPixelTransform().map(m_viewport.center),
                                {},
                                m_animationClock.elapsed()};
    if (const Layer *layer = level.findLayer(m_toolLayerId);
        layer && layer->kind != LayerKind::Image)
        renderContext.origin = renderContext.getLayerOffset(level, *layer);
    return renderContext;
}

QTransform Canvas::getLayerViewTransform() const
{
    const RenderContext renderContext = getRenderContext();
    const QPointF layerOffset =
        renderContext.projection.getPixelTransform().inverted().map(renderContext.origin);
    return QTransform::fromTranslate(layerOffset.x(), layerOffset.y()) * getViewTransform();
}

// Updates `m_toolLayerId`. Does nothing during a drag, because the pointer would jump by the
// difference between the offsets of the two layers.
void Canvas::syncWithCurrentLayer()
{
    if (m_workspace.getProjectCount() == 0 || m_toolButton != Qt::NoButton)
        return;
    const Document &document = m_workspace.getDocument();
    const std::set<ObjectId> &objects = document.getSelection().objects;
    m_toolLayerId = m_toolbox.getCurrentTool() == ToolId::Select && !objects.empty()
                        ? document.getLevel().objects[*objects.begin()].layer
                        : document.getCurrentLayer().id;
    update();
}

void Canvas::resizeEvent(QResizeEvent *)
{
    if (m_workspace.getProjectCount() == 0)
        return;
    if (m_isFitted)
        fitToLevel();
    else
        emit viewChanged();
}

void Canvas::syncWithDocument()
{
    dismissPreview();
    const Document &document = m_workspace.getDocument();
    m_renderCache.setScene(document.getScene());
    if (const ViewKey key{&document, document.getLevel().id}; key != m_currentViewKey) {
        m_savedViewports[std::exchange(m_currentViewKey, key)] = m_viewport;
        m_savedViewports.contains(key) ? setViewport(m_savedViewports[key]) : fitToLevel();
    } else if (m_isFitted && m_fittedBounds != document.getLevel().bounds) {
        fitToLevel();
    }
    update();
}

void Canvas::removeClosedViews()
{
    std::set<const Document *> openDocuments;
    for (int i = 0; i < m_workspace.getProjectCount(); ++i)
        openDocuments.insert(&m_workspace.getProject(i).document);
    std::erase_if(m_savedViewports,
                  [&](const auto &entry) { return !openDocuments.contains(entry.first.first); });
    if (openDocuments.empty())
        m_currentViewKey = {};
}

void Canvas::setViewport(Viewport viewport)
{
    viewport.center = {
        std::clamp<double>(viewport.center.x(), maxLevelBounds.left(), maxLevelBounds.right()),
        std::clamp<double>(viewport.center.y(), maxLevelBounds.top(), maxLevelBounds.bottom())};
    m_viewport = viewport;
    m_isFitted = false;
    if (underMouse() || m_toolbox.isDragging())
        m_toolbox.move(getPointerState());
    update();
    emit viewChanged();
}

void Canvas::paintOverlay(Overlay &overlay) const
{
    const Document &document = m_workspace.getDocument();
    const Level &level = document.getLevel();
    if (document.getScene().getFooting().isEmpty() && level.objects.isEmpty()
        && !level.source.isForeign && m_toolbox.getCurrentTool() == ToolId::Select) {
        overlay.drawLabel(QRectF(level.bounds).center(), tr("Generate, draw a room, or paint"));
    }
    if (m_isGridShown)
        paintGrid(overlay, document.getScene());
    if (m_isGraphShown)
        paintRoomGraph(overlay, level);
    const SimulationFrame *frame = m_toolbox.getPlayback().getFrame();
    paintObjects(overlay, document.getProject(), document.getScene(), frame != nullptr);
    paintEntityOutlines(overlay, document.getProject(), level, document.getSelection(),
                        Overlay::accentColor);
    overlay.drawOutline(document.getSelectedCells(), Overlay::highlightColor, 0.12);
    paintRoomBadges(overlay, level);
    if (!document.isInGesture())
        paintProblems(overlay, level, m_workspace.getCurrentProject().validator.getProblems());
    if (frame)
        paintFrame(overlay, document.getScene(), *frame);
}

} // namespace keepsmith::editor
