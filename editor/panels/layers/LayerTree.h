#pragma once

#include "model/level/Level.h"

#include <QTreeWidget>

namespace keepsmith::editor {

// Displays a level's layers, topmost first. It reports the user's edits through signals and does
// not modify the level.
class LayerTree final : public QTreeWidget {
    Q_OBJECT

public:
    LayerTree();

    void showLayers(const Level &level);
    void setCurrentLayer(LayerId id);

signals:
    void layerSelected(keepsmith::model::LayerId id);
    void layerRenamed(keepsmith::model::LayerId id, const QString &name);
    void visibilityClicked(keepsmith::model::LayerId id);
    void lockClicked(keepsmith::model::LayerId id);
    // `siblingIndex` is the new position of the layer within `group`, counted from the bottom.
    void layerDropped(keepsmith::model::LayerId id, keepsmith::model::LayerId group,
                      int siblingIndex);

protected:
    void dropEvent(QDropEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    // Emits visibilityClicked() or lockClicked() and returns true if `position` is in the
    // corresponding column.
    bool handleToggleClick(QPoint position);

    // Pairs of a layer and its parent group.
    QList<std::pair<LayerId, LayerId>> m_structure;
    QMap<LayerId, QTreeWidgetItem *> m_items;
};

} // namespace keepsmith::editor
