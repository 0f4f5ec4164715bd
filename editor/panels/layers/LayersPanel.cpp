#include "editor/panels/layers/LayersPanel.h"

#include "editor/dialogs/ImageFileDialog.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Icons.h"
#include "model/edits/ProjectEdits.h"
#include "model/edits/layers/LayerEdits.h"
#include "model/formats/tiled/import/AssetLoader.h"

#include <QFileInfo>
#include <QMenu>
#include <QToolButton>

namespace keepsmith::editor {

LayersPanel::LayersPanel(Workspace &workspace, Toolbox &toolbox) : m_toolbox(toolbox)
{
    auto *addMenu = new QMenu(tr("Add Layer"), this);
    addMenu->setIcon(loadIcon("add"));
    addMenu->addAction(loadIcon("layer-tiles"), tr("Tile Layer"), this,
                       [this] { createLayer(LayerKind::Tiles); });
    addMenu->addAction(loadIcon("layer-objects"), tr("Object Layer"), this,
                       [this] { createLayer(LayerKind::Objects); });
    addMenu->addAction(loadIcon("layer-image"), tr("Image Layer…"), this,
                       &LayersPanel::createImageLayer);
    addMenu->addAction(loadIcon("layer-material"), tr("Road Layer"), this,
                       [this] { createLayer(LayerKind::Roads); });
    addMenu->addAction(loadIcon("layer-material"), tr("Plant Layer"), this,
                       [this] { createLayer(LayerKind::Plants); });

    QToolBar *buttonBar = makeButtonBar();
    buttonBar->addAction(addMenu->menuAction());
    qobject_cast<QToolButton *>(buttonBar->widgetForAction(addMenu->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    addButton(buttonBar, "layer-group", tr("Group Layer"), [this] { groupCurrentLayer(); });
    addButton(buttonBar, "move-up", tr("Raise Layer"), [this] { moveCurrentLayer(1); });
    addButton(buttonBar, "move-down", tr("Lower Layer"), [this] { moveCurrentLayer(-1); });
    addButton(buttonBar, "delete", tr("Delete Layer"), [this] { removeCurrentLayer(); });

    m_opacitySlider->setRange(0, 100);
    m_opacitySlider->setAccessibleName(tr("Opacity"));
    auto *opacityLayout = new QHBoxLayout;
    opacityLayout->setContentsMargins(6, 4, 6, 2);
    opacityLayout->setSpacing(8);
    opacityLayout->addWidget(makePlainLabel(tr("Opacity")));
    opacityLayout->addWidget(m_opacitySlider);

    QVBoxLayout *columnLayout = makeColumnLayout(this);
    columnLayout->addWidget(m_tree);
    columnLayout->addLayout(opacityLayout);
    columnLayout->addWidget(buttonBar);

    connect(&workspace, &Workspace::committed, this, &LayersPanel::updateControls);
    connect(&workspace, &Workspace::currentLayerChanged, this, &LayersPanel::updateControls);
    connect(m_tree, &LayerTree::layerSelected, &toolbox, &Toolbox::selectLayer);
    connect(m_tree, &LayerTree::visibilityClicked, this, &LayersPanel::toggleLayerVisibility);
    connect(m_tree, &LayerTree::lockClicked, this, &LayersPanel::toggleLayerLock);
    connect(m_tree, &LayerTree::layerRenamed, this, [this](LayerId id, const QString &name) {
        setLayerField(id, &Layer::name, name, tr("Rename layer"));
    });
    // Queued, because the edit rebuilds the tree, which is still handling the drop.
    connect(
        m_tree, &LayerTree::layerDropped, this,
        [this](LayerId id, LayerId group, int siblingIndex) {
            getDocument().applyEdit(tr("Move layer"),
                                    moveLayer(getDocument().getLevel(), id, group, siblingIndex));
        },
        Qt::QueuedConnection);
    connect(m_opacitySlider, &QSlider::valueChanged, this, [this](int percent) {
        const LayerId id = getDocument().getCurrentLayer().id;
        setLayerField(id, &Layer::opacity, percent / 100.0, tr("Change opacity"),
                      "opacity" + QString::number(id.value));
    });
}

void LayersPanel::createLayer(LayerKind kind)
{
    const QMap<LayerKind, QString> defaultNames{{LayerKind::Tiles, "Tiles"},
                                                {LayerKind::Objects, "Objects"},
                                                {LayerKind::Roads, "Roads"},
                                                {LayerKind::Plants, "Plants"}};
    // User-created layers are inserted above the five default material layers.
    const Level &level = getDocument().getLevel();
    const Layer &currentLayer = getDocument().getCurrentLayer();
    const LayerId anchorLayerId = isMaterialLayer(currentLayer.kind) && !currentLayer.group
                                      ? level.getLayer(LayerKind::Plants).id
                                      : currentLayer.id;
    if (getDocument().applyEdit(
            tr("Add layer"),
            addLayer(level, kind, makeUniqueLayerName(defaultNames[kind]), anchorLayerId)))
        m_toolbox.selectLayer({getDocument().getLevel().lastId});
}

void LayersPanel::createImageLayer()
{
    const QString path = promptForImagePath(this);
    if (path.isEmpty())
        return;
    const auto addImageLayer = [path, anchorLayerId = getDocument().getCurrentLayer().id,
                                name = makeUniqueLayerName(QFileInfo(path).completeBaseName())](
                                   const Project &, const Scene &scene,
                                   Progress &) -> Result<Level> {
        const Result<ImageAsset> image = loadImageAsset(path);
        const Level &oldLevel = scene.getLevel();
        Result<Level> level =
            image ? addLayer(oldLevel, LayerKind::Image, name,
                             oldLevel.findLayer(anchorLayerId) ? anchorLayerId : LayerId())
                  : image.error();
        if (level) {
            Layer &layer = *level->findLayer({level->lastId});
            layer.image = *image;
            layer.renderSettings.offset =
                scene.getProjection().getPixelBounds(oldLevel.bounds).topLeft();
        }
        return level;
    };
    getDocument().applyInBackground(tr("Add layer"), addImageLayer, [this](const Status &status) {
        status ? m_toolbox.selectLayer({getDocument().getLevel().lastId})
               : showError(this, status.error().message);
    });
}

void LayersPanel::groupCurrentLayer()
{
    getDocument().applyEdit(tr("Group layer"),
                            groupLayer(getDocument().getLevel(), getDocument().getCurrentLayer().id,
                                       makeUniqueLayerName("Group")));
}

void LayersPanel::moveCurrentLayer(int offset)
{
    const Level &level = getDocument().getLevel();
    const Layer &layer = getDocument().getCurrentLayer();
    const QList<LayerId> siblings = getChildLayers(level, layer.group);
    LayerId group = layer.group;
    int siblingIndex = int(siblings.indexOf(layer.id)) + offset;
    while (siblings.value(siblingIndex)
           && level.isUnusedDefaultLayer(*level.findLayer(siblings[siblingIndex])))
        siblingIndex += offset;
    // Moving onto a group enters that group, and moving past the end of a group leaves it.
    if (const Layer *neighbor = level.findLayer(siblings.value(siblingIndex));
        neighbor && neighbor->kind == LayerKind::Group) {
        group = neighbor->id;
        siblingIndex = offset > 0 ? 0 : maxLayers;
    } else if (!neighbor && group) {
        group = level.findLayer(layer.group)->group;
        siblingIndex = int(getChildLayers(level, group).indexOf(layer.group)) + int(offset > 0);
    }
    getDocument().applyEdit(tr("Move layer"), moveLayer(level, layer.id, group, siblingIndex));
}

void LayersPanel::removeCurrentLayer()
{
    getDocument().applyEdit(tr("Delete layer"), removeLayer(getDocument().getLevel(),
                                                            getDocument().getCurrentLayer().id));
}

void LayersPanel::toggleLayerVisibility(LayerId id)
{
    const bool isVisible = !getDocument().getLevel().findLayer(id)->isVisible;
    setLayerField(id, &Layer::isVisible, isVisible,
                  isVisible ? tr("Show layer") : tr("Hide layer"));
}

void LayersPanel::toggleLayerLock(LayerId id)
{
    const bool isLocked = !getDocument().getLevel().findLayer(id)->isLocked;
    setLayerField(id, &Layer::isLocked, isLocked, isLocked ? tr("Lock layer") : tr("Unlock layer"));
}

void LayersPanel::updateControls()
{
    m_tree->showLayers(getDocument().getLevel());
    m_tree->setCurrentLayer(getDocument().getCurrentLayer().id);
    const QSignalBlocker blocker(m_opacitySlider);
    m_opacitySlider->setValue(qRound(getDocument().getCurrentLayer().opacity * 100));
}

template <typename T>
void LayersPanel::setLayerField(LayerId id, T Layer::*field, const T &value,
                                const QString &undoText, const QString &mergeKey)
{
    Layer layer = *getDocument().getLevel().findLayer(id);
    layer.*field = value;
    if (!getDocument().applyEdit(undoText, updateLayer(getDocument().getLevel(), layer), mergeKey))
        updateControls();
}

QString LayersPanel::makeUniqueLayerName(const QString &name) const
{
    return makeUniqueName(name, [this](const QString &candidate) {
        const Layer *existingLayer =
            findBy(getDocument().getLevel().layers, &Layer::name, candidate);
        return existingLayer && !getDocument().getLevel().isUnusedDefaultLayer(*existingLayer);
    });
}

} // namespace keepsmith::editor
