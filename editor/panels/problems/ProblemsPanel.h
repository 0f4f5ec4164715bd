#pragma once

#include "editor/document/Workspace.h"

#include <QLabel>
#include <QTreeWidget>

namespace keepsmith::editor {

// Lists the validation problems of the current project, with buttons that fix them.
class ProblemsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace &workspace);

signals:
    // Emitted after the level that contains `cell` has become the current level.
    void revealRequested(QPoint cell);

private:
    void updateList();
    void promptForMissingFile(const QString &missingPath);
    void revealProblem(QTreeWidgetItem *item);

    Workspace &m_workspace;
    QTreeWidget *m_problemTree = new QTreeWidget;
    QLabel *m_noteLabel;
};

} // namespace keepsmith::editor
