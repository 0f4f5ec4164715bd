#pragma once

#include "editor/document/Workspace.h"

#include <QListWidget>

namespace keepsmith::editor {

class LevelsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit LevelsPanel(Workspace &workspace);

    void addLevel();

private:
    void updateList();
    LevelId getLevelId(int row) const;

    Workspace &m_workspace;
    QListWidget *m_levelList = new QListWidget;
    QAction *m_removeAction;
};

} // namespace keepsmith::editor
