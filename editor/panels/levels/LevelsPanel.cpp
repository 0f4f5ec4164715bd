#include "editor/panels/levels/LevelsPanel.h"

#include "editor/widgets/Controls.h"
#include "model/edits/ProjectEdits.h"

namespace keepsmith::editor {

LevelsPanel::LevelsPanel(Workspace &workspace) : m_workspace(workspace)
{
    m_levelList->setAccessibleName(tr("Levels"));
    m_levelList->setMinimumHeight(44);
    QToolBar *buttonBar = makeButtonBar();
    addButton(buttonBar, "add", tr("Add Level"), [this] { addLevel(); });
    m_removeAction = addButton(buttonBar, "delete", tr("Delete Level"), [this] {
        Document &document = m_workspace.getDocument();
        document.applyEdit(tr("Delete level"),
                           removeLevel(document.getProject(), document.getLevel().id));
    });
    QVBoxLayout *columnLayout = makeColumnLayout(this);
    columnLayout->addWidget(m_levelList);
    columnLayout->addWidget(buttonBar);

    connect(&workspace, &Workspace::committed, this, &LevelsPanel::updateList);
    connect(m_levelList, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_workspace.getDocument().setCurrentLevel(getLevelId(row));
    });
    connect(m_levelList, &QListWidget::itemChanged, this, [this](QListWidgetItem *item) {
        Document &document = m_workspace.getDocument();
        document.applyEdit(
            tr("Rename level"),
            renameLevel(document.getProject(), getLevelId(m_levelList->row(item)), item->text()));
        updateList();
    });
}

void LevelsPanel::addLevel()
{
    Document &document = m_workspace.getDocument();
    if (document.applyEdit(tr("Add level"),
                           model::addLevel(document.getProject(), {}, defaultLevelSize)))
        document.setCurrentLevel(document.getProject().levels.last().id);
}

// Updates the items in place, because this function can be called from the list's own signals.
void LevelsPanel::updateList()
{
    const QSignalBlocker blocker(m_levelList);
    const Document &document = m_workspace.getDocument();
    const QList<Level> &levels = document.getProject().levels;
    while (m_levelList->count() > levels.size())
        delete m_levelList->takeItem(m_levelList->count() - 1);
    for (int row = 0; row < levels.size(); ++row) {
        QListWidgetItem *item =
            row < m_levelList->count() ? m_levelList->item(row) : new QListWidgetItem(m_levelList);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(levels[row].name);
        if (levels[row].id == document.getLevel().id)
            m_levelList->setCurrentRow(row);
    }
    m_removeAction->setEnabled(levels.size() > 1);
}

LevelId LevelsPanel::getLevelId(int row) const
{
    return m_workspace.getDocument().getProject().levels[row].id;
}

} // namespace keepsmith::editor
