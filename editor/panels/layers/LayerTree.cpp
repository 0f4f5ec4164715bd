#include "editor/panels/layers/LayerTree.h"

#include "editor/widgets/Icons.h"

#include <QDropEvent>
#include <QHeaderView>

namespace keepsmith::editor {

namespace {

enum LayerColumn { NameColumn, VisibleColumn, LockColumn };

QString getLayerIconName(LayerKind kind)
{
    if (isMaterialLayer(kind))
        return "layer-material";
    return "layer-" + layerKindNames.getName(kind);
}

} // namespace

LayerTree::LayerTree()
{
    setAccessibleName(tr("Layers"));
    setColumnCount(3);
    setHeaderHidden(true);
    setIndentation(12);
    setDragDropMode(InternalMove);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(24);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (item)
            emit layerSelected(m_items.key(item));
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
        emit layerRenamed(m_items.key(item), item->text(NameColumn));
    });
}

void LayerTree::showLayers(const Level &level)
{
    const QSignalBlocker blocker(this);
    QList<std::pair<LayerId, LayerId>> structure;
    QList<Layer> layers = level.layers;
    layers.removeIf([&](const Layer &layer) { return level.isUnusedDefaultLayer(layer); });
    for (const Layer &layer : std::as_const(layers))
        structure.append({layer.id, layer.group});
    if (std::exchange(m_structure, structure) != structure) {
        clear();
        m_items.clear();
        for (const auto &[id, group] : structure)
            m_items.value(group, invisibleRootItem())
                ->insertChild(0, m_items[id] = new QTreeWidgetItem);
        expandAll();
    }
    setRootIsDecorated(findBy(level.layers, &Layer::kind, LayerKind::Group) != nullptr);

    // The unlocked icon is dimmed, so that locked layers stand out.
    QIcon unlockedIcon =
        loadIcon("unlocked").pixmap({16, 16}, devicePixelRatioF(), QIcon::Disabled);
    unlockedIcon.addPixmap(
        loadIcon("unlocked").pixmap({16, 16}, devicePixelRatioF(), QIcon::Selected),
        QIcon::Selected);
    for (const Layer &layer : std::as_const(layers)) {
        QTreeWidgetItem *item = m_items[layer.id];
        item->setFlags((item->flags() | Qt::ItemIsEditable)
                           .setFlag(Qt::ItemIsDropEnabled, layer.kind == LayerKind::Group));
        item->setText(NameColumn, layer.name);
        item->setIcon(NameColumn, loadIcon(getLayerIconName(layer.kind)));
        item->setIcon(VisibleColumn, loadIcon(layer.isVisible ? "visible" : "hidden"));
        item->setIcon(LockColumn, layer.isLocked ? loadIcon("locked") : unlockedIcon);
        item->setToolTip(VisibleColumn, layer.isVisible ? tr("Hide") : tr("Show"));
        item->setToolTip(LockColumn, layer.isLocked ? tr("Unlock") : tr("Lock"));
    }
}

void LayerTree::setCurrentLayer(LayerId id)
{
    const QSignalBlocker blocker(this);
    setCurrentItem(m_items.value(id));
}

// Ignores the drop and only reports it. The tree is updated after the level has changed.
void LayerTree::dropEvent(QDropEvent *event)
{
    QTreeWidgetItem *movedItem = currentItem();
    QTreeWidgetItem *targetItem = itemAt(event->position().toPoint());
    const DropIndicatorPosition position = dropIndicatorPosition();
    event->setDropAction(Qt::IgnoreAction);
    QDragLeaveEvent leaveDragEvent; // Hides the drop indicator.
    dragLeaveEvent(&leaveDragEvent);
    if (!movedItem || movedItem == targetItem)
        return;

    QTreeWidgetItem *groupItem = position == OnItem ? targetItem
                                 : targetItem       ? targetItem->parent()
                                                    : nullptr;
    const QTreeWidgetItem *parentItem = groupItem ? groupItem : invisibleRootItem();
    int firstRowBelow = position == OnItem ? 0 : parentItem->childCount();
    if (targetItem && position != OnItem)
        firstRowBelow = parentItem->indexOfChild(targetItem) + int(position == BelowItem);
    const int siblingIndex = parentItem->childCount() - firstRowBelow
                             - int(parentItem->indexOfChild(movedItem) >= firstRowBelow);
    emit layerDropped(m_items.key(movedItem), m_items.key(groupItem), siblingIndex);
}

void LayerTree::mousePressEvent(QMouseEvent *event)
{
    if (!handleToggleClick(event->pos()))
        QTreeWidget::mousePressEvent(event);
}

void LayerTree::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!handleToggleClick(event->pos()))
        QTreeWidget::mouseDoubleClickEvent(event);
}

bool LayerTree::handleToggleClick(QPoint position)
{
    const QModelIndex index = indexAt(position);
    if (index.column() == VisibleColumn)
        emit visibilityClicked(m_items.key(itemFromIndex(index)));
    else if (index.column() == LockColumn)
        emit lockClicked(m_items.key(itemFromIndex(index)));
    return index.column() > NameColumn;
}

} // namespace keepsmith::editor
