#pragma once

#include "editor/tools/Toolbox.h"

#include <QLabel>
#include <QListWidget>

namespace keepsmith::editor {

// Lists the project's prefabs. Clicking a prefab starts pasting a copy of it.
class PrefabsPanel final : public QWidget {
    Q_OBJECT

public:
    PrefabsPanel(Workspace &workspace, Toolbox &toolbox);

    // The prefab is named after the first selected room, if that room has a name.
    void saveSelectionAsPrefab();

private:
    void updateList();
    void renameItem(QListWidgetItem *item);

    Toolbox &m_toolbox;
    QListWidget *m_prefabList = new QListWidget;
    QLabel *m_noteLabel;
    QList<Level> m_listedPrefabs;
};

} // namespace keepsmith::editor
