#include "editor/window/ToolOptionsBar.h"

#include "editor/document/DisplayNames.h"
#include "editor/rendering/TileRenderer.h"
#include "editor/widgets/Icons.h"

#include <QSpinBox>
#include <QToolButton>

namespace keepsmith::editor {

ToolOptionsBar::ToolOptionsBar(Workspace &workspace, Toolbox &toolbox,
                               const ActionRegistry &actions)
    : ButtonBar(tr("Tool Options"))
    , m_toolbox(toolbox)
{
    setObjectName("toolOptions");
    using enum ToolId;
    const QList<QAction *> orientationActions{actions["flip-across"], actions["flip-down"],
                                              actions["rotate-left"], actions["rotate-right"]};
    addSharedActions({Select, Paste}, orientationActions);
    addSharedActions({Select}, {actions["duplicate"], actions["lock"], actions["connect"],
                                actions["keep-prefab"], actions["delete"]});

    addChoices<RoomPreset>({Room}, &ToolOptions::preset,
                           {{RoomPreset::Rectangle, "rectangle", tr("Rectangle")},
                            {RoomPreset::Round, "room-round", tr("Round")},
                            {RoomPreset::Cross, "room-cross", tr("Cross")},
                            {RoomPreset::Octagon, "room-octagon", tr("Octagon")}});
    addChoices<RoomMode>({Room}, &ToolOptions::roomMode,
                         {{RoomMode::New, {}, tr("New room")},
                          {RoomMode::Add, {}, tr("Add to room")},
                          {RoomMode::Cut, {}, tr("Cut from room")}});
    addSpinBox({Corridor}, &ToolOptions::corridorWidth, tr("Width"), maxCorridorWidth);

    addChoices<ShapeKind>({ToolId::Shape}, &ToolOptions::shapeKind,
                          {{ShapeKind::Line, "line", tr("Line")},
                           {ShapeKind::Rectangle, "rectangle", tr("Rectangle")},
                           {ShapeKind::Ellipse, "ellipse", tr("Ellipse")}});
    addToggle({ToolId::Shape}, &ToolOptions::isFilled, {}, tr("Filled"));
    addSpinBox({Brush, ToolId::Shape, Eraser}, &ToolOptions::brushSize, tr("Size"), maxBrushSize);
    addToggle({Brush, ToolId::Shape, Fill}, &ToolOptions::isRandom, "random",
              tr("Random: scatter plants, and mix a stamp's tiles"));
    addSharedActions({Brush, ToolId::Shape, Fill, Pin}, orientationActions);
    addObjectChoices(workspace);
}

template <typename T>
void ToolOptionsBar::addChoices(ToolIds tools, T ToolOptions::*option,
                                const QList<Choice<T>> &choices)
{
    for (const Choice<T> &choice : choices) {
        QAction *action = restrictToTools(tools, addAction(loadIcon(choice.icon), choice.text));
        action->setCheckable(true);
        const auto updateControl = [=, this] {
            action->setChecked(m_toolbox.getOptions().*option == choice.value);
        };
        connect(action, &QAction::triggered, this, [=, this] {
            m_toolbox.setOption(option, choice.value);
            updateControl();
        });
        subscribeToOptions(updateControl);
    }
    restrictToTools(tools, addSeparator());
}

void ToolOptionsBar::addToggle(ToolIds tools, bool ToolOptions::*option, const QString &iconName,
                               const QString &text)
{
    QAction *action = restrictToTools(tools, addAction(loadIcon(iconName), text));
    action->setCheckable(true);
    connect(action, &QAction::triggered, this,
            [=, this](bool isChecked) { m_toolbox.setOption(option, isChecked); });
    subscribeToOptions([=, this] { action->setChecked(m_toolbox.getOptions().*option); });
}

void ToolOptionsBar::addSpinBox(ToolIds tools, int ToolOptions::*option, const QString &text,
                                int maximum)
{
    QLabel *label = makePlainLabel(text);
    label->setContentsMargins(6, 0, 6, 0);
    auto *spinBox = new QSpinBox;
    spinBox->setAccessibleName(text);
    spinBox->setRange(1, maximum);
    restrictToTools(tools, addWidget(label));
    restrictToTools(tools, addWidget(spinBox));
    subscribeToOptions([=, this] { spinBox->setValue(m_toolbox.getOptions().*option); });
    connect(spinBox, &QSpinBox::valueChanged, this,
            [=, this](int value) { m_toolbox.setOption(option, value); });
}

void ToolOptionsBar::addObjectChoices(Workspace &workspace)
{
    const auto addObjectAction = [this](const QString &type, Shape shape, const QString &iconName,
                                        const QString &text) {
        QAction *action = restrictToTools({ToolId::Object}, addAction(loadIcon(iconName), text));
        action->setObjectName("object-" + (type.isEmpty() ? shapeNames.getName(shape) : type));
        action->setCheckable(true);
        const auto updateControl = [=, this] {
            action->setChecked(m_toolbox.getOptions().objectType == type
                               && m_toolbox.getOptions().objectShape == shape);
        };
        connect(action, &QAction::triggered, this, [=, this] {
            m_toolbox.cancel();
            m_toolbox.setOption(&ToolOptions::objectType, type);
            m_toolbox.setOption(&ToolOptions::objectShape, shape);
            updateControl();
        });
        subscribeToOptions(updateControl);
        return action;
    };
    using namespace ObjectType;
    for (const QString &type : {start, ObjectType::exit, monster, treasure, key, player}) {
        QAction *action = addObjectAction(type, Shape::Rectangle, "object", getDisplayName(type));
        connect(&workspace, &Workspace::committed, action, [=, this] {
            const Scene &scene = m_toolbox.getDocument().getScene();
            if (const Tile marker = scene.getMarkerTile(type);
                marker && action->data() != scene.getTheme().name)
                action->setIcon(makePixelArtIcon(renderTileImage(scene.getTilesets(), marker)));
            action->setData(scene.getTheme().name);
        });
    }
    restrictToTools({ToolId::Object}, addSeparator());
    addObjectAction({}, Shape::Rectangle, "rectangle", tr("Rectangle"));
    addObjectAction({}, Shape::Ellipse, "ellipse", tr("Ellipse"));
    addObjectAction({}, Shape::Point, "point", tr("Point"));
    addObjectAction({}, Shape::Polygon, "polygon", tr("Polygon"));
    addObjectAction({}, Shape::Polyline, "polyline", tr("Polyline"));
    addObjectAction({}, Shape::Text, "text", tr("Text"));
    addObjectAction({}, Shape::Tile, "stamp", tr("Tile"));
}

// Each action gets its own button, because hiding the action itself would also hide it in the menu.
void ToolOptionsBar::addSharedActions(ToolIds tools, const QList<QAction *> &actions)
{
    for (QAction *action : actions) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        connect(this, &QToolBar::iconSizeChanged, button, &QToolButton::setIconSize);
        restrictToTools(tools, addWidget(button));
    }
}

QAction *ToolOptionsBar::restrictToTools(ToolIds tools, QAction *action)
{
    const auto updateControl = [this, action, toolIds = QList(tools)] {
        action->setVisible(toolIds.contains(m_toolbox.getCurrentTool()));
    };
    connect(&m_toolbox, &Toolbox::toolChanged, action, updateControl);
    updateControl();
    return action;
}

void ToolOptionsBar::subscribeToOptions(const std::function<void()> &updateControl)
{
    connect(&m_toolbox, &Toolbox::optionsChanged, this, updateControl);
    updateControl();
}

} // namespace keepsmith::editor
