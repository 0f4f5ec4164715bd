#pragma once

#include "editor/panels/layers/LayerTree.h"
#include "editor/tools/Toolbox.h"

#include <QSlider>

namespace keepsmith::editor {

class LayersPanel final : public QWidget {
    Q_OBJECT

public:
    LayersPanel(Workspace &workspace, Toolbox &toolbox);

    // New layers are inserted above the current layer.
    void createLayer(LayerKind kind);
    void createImageLayer();
    void groupCurrentLayer();
    // `offset` is 1 to raise the layer and -1 to lower it.
    void moveCurrentLayer(int offset);
    void removeCurrentLayer();
    void toggleLayerVisibility(LayerId id);
    void toggleLayerLock(LayerId id);

private:
    void updateControls();
    // Consecutive edits with the same non-empty `mergeKey` form one undo step.
    template <typename T>
    void setLayerField(LayerId id, T Layer::*field, const T &value, const QString &undoText,
                       const QString &mergeKey = {});
    QString makeUniqueLayerName(const QString &name) const;
    Document &getDocument() const { return m_toolbox.getDocument(); }

    Toolbox &m_toolbox;
    LayerTree *m_tree = new LayerTree;
    QSlider *m_opacitySlider = new QSlider(Qt::Horizontal);
};

} // namespace keepsmith::editor
