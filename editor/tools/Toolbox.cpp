#include "editor/tools/Toolbox.h"

#include "editor/document/SelectionCommands.h"
#include "editor/playback/Playback.h"
#include "editor/tools/ToolFactories.h"
#include "model/edits/painting/PaintEdits.h"
#include "model/edits/painting/TerrainBrush.h"

namespace keepsmith::editor {

namespace {

std::unique_ptr<Tool> makeTool(Toolbox &toolbox, ToolId id)
{
    switch (id) {
    case ToolId::Room:
        return makeRoomTool(toolbox);
    case ToolId::Corridor:
        return makeCorridorTool(toolbox);
    case ToolId::Brush:
    case ToolId::Road:
    case ToolId::Eraser:
        return makeBrushTool(toolbox, id);
    case ToolId::Shape:
        return makeShapeTool(toolbox);
    case ToolId::Fill:
        return makeFillTool(toolbox);
    case ToolId::Picker:
        return makePickerTool(toolbox);
    case ToolId::Pin:
        return makePinTool(toolbox);
    case ToolId::Route:
        return makeRouteTool(toolbox);
    case ToolId::Cut:
        return makeCutTool(toolbox);
    case ToolId::Spawner:
    case ToolId::Object:
        return makeObjectTool(toolbox, id);
    case ToolId::Portal:
        return makePortalTool(toolbox);
    case ToolId::Inspect:
        return makeInspectTool(toolbox);
    case ToolId::SelectCells:
    case ToolId::Wand:
        return makeCellSelectionTool(toolbox, id);
    case ToolId::Select:
    case ToolId::Paste:
        break;
    }
    return makeSelectTool(toolbox);
}

bool isGeneralPaintTool(ToolId id)
{
    return id == ToolId::Brush || id == ToolId::Shape || id == ToolId::Fill;
}

bool isRoadTool(ToolId id)
{
    return id == ToolId::Road || id == ToolId::Route;
}

bool isRoadTerrain(const Project &project, const Terrain &terrain)
{
    const TerrainBrush brush(project.tilesets, terrain);
    return brush.getWangSet().kind == WangSet::Kind::Edge && brush.getTraits().connectsCells;
}

// A tileset keeps its tile ids when its image is reloaded or its Wang labels are edited.
bool hasSameTileIds(const Tileset &a, const Tileset &b)
{
    return a == b
           || (a.name == b.name && !a.image.path.isEmpty() && a.image.path == b.image.path
               && a.getColumnCount() == b.getColumnCount());
}

Patch<Tile> transformStamp(const Patch<Tile> &stamp, Orientation orientation)
{
    const GridTransform transform = GridTransform{orientation}.translateBy(
        -GridTransform{orientation}.map(stamp.getArea()).topLeft());
    Patch<Tile> result(transform.map(stamp.getArea()));
    forEachCell(stamp.getArea(), [&](QPoint cell) {
        result[transform.map(cell)] = stamp[cell].applyOrientation(orientation);
    });
    return result;
}

} // namespace

Toolbox::Toolbox(Workspace &workspace)
    : m_workspace(workspace)
    , m_playback(std::make_unique<Playback>(workspace))
    , m_tool(makeTool(*this, m_currentToolId))
{
    if (workspace.getProjectCount() > 0)
        m_levelId = getDocument().getLevel().id;
    connect(&workspace, &Workspace::aboutToSwitch, this, [this] {
        m_gesture.reset();
        m_pointer.reset();
        m_hasLevelChanged = true;
        m_tool->cancel();
        m_tool->leaveLevel();
    });
    connect(&workspace, &Workspace::committed, this, &Toolbox::syncWithLevel);
    connect(&workspace, &Workspace::changed, this, &Toolbox::clearInvalidStamp);
    connect(&getPlayback(), &Playback::frameChanged, this, &Toolbox::overlayChanged);
    connect(&getPlayback(), &Playback::started, this, [this] { selectTool(ToolId::Inspect); });
    connect(&getPlayback(), &Playback::stateChanged, this, [this] {
        if (!getPlayback().isActive() && m_currentToolId == ToolId::Inspect)
            selectTool(ToolId::Select);
    });
    connect(this, &Toolbox::optionsChanged, this, &Toolbox::overlayChanged);
}

Toolbox::~Toolbox() = default;

void Toolbox::selectTool(ToolId id)
{
    setTool(id, makeTool(*this, id));
}

void Toolbox::selectMaterial(const QString &material)
{
    const MaterialStyle *style = getDocument().getScene().getTheme().findMaterial(material);
    if (!style)
        return;
    const bool isRoad = style->layer == LayerKind::Roads;
    if (!isGeneralPaintTool(m_currentToolId) && !(isRoad && isRoadTool(m_currentToolId))
        && m_currentToolId != ToolId::Eraser)
        selectTool(isRoad ? ToolId::Road : ToolId::Brush);
    if (isRoad) {
        m_options.road = material;
        m_options.roadTerrain.reset();
    }
    if (!isRoad || isGeneralPaintTool(m_currentToolId)) {
        m_options.material = material;
        m_options.terrain.reset();
        m_options.usesStamp = false;
    }
    getDocument().setCurrentLayer(
        getLayerForMaterial(getDocument().getLevel(), *style, getDocument().getCurrentLayer().id)
            .id);
    emit optionsChanged();
}

void Toolbox::selectTerrain(const Terrain &terrain)
{
    if (!terrain.findWangSet(getDocument().getProject().tilesets))
        return;
    const bool isRoad = isRoadTerrain(getDocument().getProject(), terrain);
    const bool keepsTool = isGeneralPaintTool(m_currentToolId) || m_currentToolId == ToolId::Route;
    if (!keepsTool)
        selectTool(isRoad ? ToolId::Road : ToolId::Brush);
    // Any terrain becomes the road terrain if the Route tool is current, or in a foreign map for
    // which no proper road terrain is selected.
    const std::optional<Terrain> &roadTerrain = m_options.roadTerrain;
    const bool lacksRoadTerrain =
        getDocument().getLevel().source.isForeign
        && (!roadTerrain || !isRoadTerrain(getDocument().getProject(), *roadTerrain));
    if (isRoad || m_currentToolId == ToolId::Route || lacksRoadTerrain)
        m_options.roadTerrain = terrain;
    m_options.terrain = terrain;
    m_options.usesStamp = false;
    selectLayerForTerrain(terrain);
    emit optionsChanged();
}

void Toolbox::selectStamp(const Patch<Tile> &stamp)
{
    const bool placesTiles =
        m_currentToolId == ToolId::Object && m_options.objectShape == Shape::Tile;
    if (!isGeneralPaintTool(m_currentToolId) && m_currentToolId != ToolId::Pin && !placesTiles)
        selectTool(ToolId::Brush);
    m_options.stamp = stamp;
    m_options.usesStamp = true;
    m_stampTilesets = getDocument().getProject().tilesets;
    emit optionsChanged();
}

void Toolbox::selectLayer(LayerId id)
{
    getDocument().setCurrentLayer(id);
    const LayerKind kind = getDocument().getCurrentLayer().kind;
    const Theme &theme = getDocument().getScene().getTheme();
    const MaterialStyle *currentStyle = theme.findMaterial(m_options.material);
    const MaterialStyle *firstLayerStyle = findBy(theme.materials, &MaterialStyle::layer, kind);
    if (firstLayerStyle && !(currentStyle && currentStyle->layer == kind))
        m_options.material = firstLayerStyle->name;
    if (isMaterialLayer(kind)) {
        m_options.usesStamp = false;
        m_options.terrain.reset();
    } else if (kind == LayerKind::Tiles && !m_options.terrain) {
        m_options.usesStamp = true;
    }
    if (kind == LayerKind::Roads)
        m_options.roadTerrain.reset();
    emit optionsChanged();
}

void Toolbox::beginPasting(const Project &clipboardData)
{
    setTool(ToolId::Paste, makePasteTool(*this, clipboardData));
}

void Toolbox::press(const PointerState &pointer, Qt::MouseButton button)
{
    dropAbandonedGesture();
    if (button == Qt::LeftButton && !m_gesture)
        beginGesture(m_tool->press(pointer), pointer);
    else if (m_gesture || m_currentToolId == ToolId::Paste)
        cancel();
    else if (!m_tool->confirm() && !m_tool->cancel())
        beginGesture(makePickerTool(*this)->press(pointer), pointer);
    emit overlayChanged();
}

void Toolbox::doubleClick(const PointerState &pointer)
{
    if (isDragging() || !m_tool->doubleClick(pointer))
        press(pointer);
    emit overlayChanged();
}

void Toolbox::move(const PointerState &pointer)
{
    m_pointer = pointer;
    dropAbandonedGesture();
    if (m_gesture)
        m_gesture->move(pointer);
    emit overlayChanged();
}

void Toolbox::release()
{
    dropAbandonedGesture();
    // Move the gesture out first, because finish() may select another tool, which resets
    // `m_gesture`.
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture))
        gesture->finish();
    emit overlayChanged();
}

void Toolbox::leave()
{
    m_pointer.reset();
    emit overlayChanged();
}

bool Toolbox::isDragging() const
{
    return m_gesture && m_gestureLevelId == m_levelId
           && m_gestureHasTransaction == getDocument().isInGesture();
}

void Toolbox::confirm()
{
    if (!isDragging())
        m_tool->confirm();
    emit overlayChanged();
}

void Toolbox::cancel()
{
    if (m_gesture) {
        m_gesture.reset();
    } else if (m_currentToolId == ToolId::Paste) {
        selectTool(ToolId::Select);
    } else if (!m_tool->cancel()) {
        getDocument().setSelection({});
        getDocument().setSelectedCells({});
    }
    emit overlayChanged();
}

void Toolbox::applyOrientation(Orientation orientation)
{
    const bool usesStamp = m_currentToolId == ToolId::Pin
                           || (isGeneralPaintTool(m_currentToolId) && m_options.usesStamp);
    if (usesStamp && m_options.getFirstTile())
        setOption(&ToolOptions::stamp, transformStamp(m_options.stamp, orientation));
    else if (!m_tool->applyOrientation(orientation))
        rotateSelection(getDocument(), orientation);
    emit overlayChanged();
}

void Toolbox::paint(Overlay &overlay) const
{
    if (isDragging())
        m_gesture->paint(overlay);
    else
        m_tool->paint(overlay, m_pointer);
}

Qt::CursorShape Toolbox::getCursor() const
{
    return m_pointer ? m_tool->getCursor(*m_pointer) : Qt::ArrowCursor;
}

void Toolbox::setTool(ToolId id, std::unique_ptr<Tool> tool)
{
    m_gesture.reset();
    m_currentToolId = id;
    m_tool = std::move(tool);
    emit toolChanged();
    emit overlayChanged();
}

void Toolbox::beginGesture(std::unique_ptr<Gesture> gesture, const PointerState &pointer)
{
    m_gesture = std::move(gesture);
    m_gestureHasTransaction = getDocument().isInGesture();
    m_gestureLevelId = m_levelId;
    move(pointer);
}

// An undo, another edit or a level switch ends a drag while the button is still pressed. The
// gesture is destroyed here rather than at that moment, because it may itself be the caller of the
// document.
void Toolbox::dropAbandonedGesture()
{
    if (!isDragging())
        m_gesture.reset();
}

void Toolbox::syncWithLevel()
{
    if (const LevelId id = getDocument().getLevel().id; std::exchange(m_levelId, id) != id) {
        m_tool->leaveLevel();
        m_hasLevelChanged = true;
    }
    syncWithTerrains();
}

// Clears the selected terrains that the project does not contain. After a switch to a foreign map,
// fills the unset terrain options from the terrains of that map.
void Toolbox::syncWithTerrains()
{
    const Project &project = getDocument().getProject();
    const Level &level = getDocument().getLevel();
    const ToolOptions previousOptions = m_options;
    const bool hasEnteredForeignMap =
        std::exchange(m_hasLevelChanged, false) && level.source.isForeign;
    for (std::optional<Terrain> *terrainOption : {&m_options.terrain, &m_options.roadTerrain}) {
        if (*terrainOption && !(*terrainOption)->findWangSet(project.tilesets))
            terrainOption->reset();
    }
    if (const QList<Terrain> terrains =
            hasEnteredForeignMap ? getAvailableTerrains(project, level) : QList<Terrain>();
        !terrains.isEmpty()) {
        const auto roadTerrain = std::ranges::find_if(
            terrains, [&](const Terrain &terrain) { return isRoadTerrain(project, terrain); });
        if (!m_options.roadTerrain)
            m_options.roadTerrain = roadTerrain == terrains.end() ? terrains.first() : *roadTerrain;
        if (!m_options.terrain) {
            m_options.terrain = terrains.first();
            m_options.usesStamp = false;
        }
        if (getDocument().getCurrentLayer().kind != LayerKind::Tiles)
            selectLayerForTerrain(*m_options.terrain);
    }
    if (m_options != previousOptions)
        emit optionsChanged();
}

// Makes the best layer for `terrain` current. The user's current tile layer is kept if it is empty
// or already has tiles of the terrain's Wang set.
void Toolbox::selectLayerForTerrain(const Terrain &terrain)
{
    const TerrainBrush brush(getDocument().getProject().tilesets, terrain);
    const Layer &currentLayer = getDocument().getCurrentLayer();
    Level singleLayerLevel;
    singleLayerLevel.layers = {currentLayer};
    if (currentLayer.kind == LayerKind::Tiles
        && (currentLayer.paint.isEmpty() || brush.findBestLayer(singleLayerLevel)))
        return;
    getDocument().setCurrentLayer(brush.findBestLayer(getDocument().getLevel()));
}

// Clears the stamp if a tab switch or an undo has replaced or removed a tileset that it refers to.
void Toolbox::clearInvalidStamp()
{
    const QList<Tileset> &tilesets = getDocument().getProject().tilesets;
    const auto isInvalidTile = [&](Tile tile) {
        return tile
               && (tile.getTilesetIndex() >= tilesets.size()
                   || !hasSameTileIds(tilesets[tile.getTilesetIndex()],
                                      m_stampTilesets.at(tile.getTilesetIndex())));
    };
    if (tilesets.constData() == m_stampTilesets.constData())
        return;
    if (std::ranges::any_of(m_options.stamp.getValues(), isInvalidTile)) {
        m_options.stamp = {};
        m_options.usesStamp = false;
        emit optionsChanged();
    }
    m_stampTilesets = tilesets;
}

} // namespace keepsmith::editor
