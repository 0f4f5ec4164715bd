#include "editor/panels/prefabs/PrefabsPanel.h"

#include "editor/rendering/LevelImage.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Icons.h"
#include "model/edits/ProjectEdits.h"
#include "model/edits/clipboard/ClipboardData.h"

namespace keepsmith::editor {

PrefabsPanel::PrefabsPanel(Workspace &workspace, Toolbox &toolbox)
    : m_toolbox(toolbox)
    , m_noteLabel(
          makeNoteLabel(tr("Select a room and press + to keep it, with all that it holds. Then "
                           "click it here to place copies.")))
{
    m_prefabList->setAccessibleName(tr("Prefabs"));
    m_prefabList->setIconSize({64, 64});
    m_prefabList->setEditTriggers(QListWidget::DoubleClicked | QListWidget::EditKeyPressed);
    m_prefabList->hide();
    m_noteLabel->setMargin(12);
    m_noteLabel->setAlignment(Qt::AlignCenter);
    QToolBar *buttonBar = makeButtonBar();
    addButton(buttonBar, "add", tr("Keep Selection as Prefab"),
              [this] { saveSelectionAsPrefab(); });
    addButton(buttonBar, "delete", tr("Delete Prefab"), [this] {
        if (const QListWidgetItem *item = m_prefabList->currentItem())
            m_toolbox.getDocument().applyEdit(
                tr("Delete prefab"),
                removePrefab(m_toolbox.getDocument().getProject(), item->text()));
    });
    QVBoxLayout *columnLayout = makeColumnLayout(this);
    columnLayout->addWidget(m_prefabList, 1);
    columnLayout->addWidget(m_noteLabel, 1);
    columnLayout->addWidget(buttonBar);

    connect(&workspace, &Workspace::committed, this, &PrefabsPanel::updateList);
    connect(m_prefabList, &QListWidget::itemChanged, this, &PrefabsPanel::renameItem);
    const auto beginPlacing = [this](const QListWidgetItem *item) {
        m_toolbox.beginPasting(copyPrefab(m_toolbox.getDocument().getProject(),
                                          m_listedPrefabs[m_prefabList->row(item)]));
    };
    connect(m_prefabList, &QListWidget::itemClicked, this, beginPlacing);
    connect(m_prefabList, &QListWidget::itemActivated, this, beginPlacing);
}

void PrefabsPanel::saveSelectionAsPrefab()
{
    Document &document = m_toolbox.getDocument();
    const EntitySelection &entities = document.getSelection();
    const QString roomName = entities.rooms.empty()
                                 ? QString()
                                 : document.getLevel().rooms[*entities.rooms.begin()].name;
    const QString name = makeUniqueName(
        roomName.trimmed().isEmpty() ? tr("Prefab") : roomName, [this](const QString &candidate) {
            return findBy(std::as_const(m_listedPrefabs), &Level::name, candidate) != nullptr;
        });
    if (document.applyEdit(tr("Keep prefab"),
                           savePrefab(document.getProject(), document.getLevel(), entities, name))
        && roomName.isEmpty())
        m_prefabList->editItem(m_prefabList->item(m_prefabList->count() - 1));
}

void PrefabsPanel::updateList()
{
    const Project &project = m_toolbox.getDocument().getProject();
    if (std::exchange(m_listedPrefabs, project.prefabs) == project.prefabs)
        return;
    const QSignalBlocker blocker(m_prefabList);
    while (m_prefabList->count() > m_listedPrefabs.size())
        delete m_prefabList->takeItem(m_prefabList->count() - 1);
    for (int row = 0; row < m_listedPrefabs.size(); ++row) {
        Level prefab = m_listedPrefabs.at(row);
        prefab.bounds =
            prefab.getContentBounds() | makeCellRect(prefab.getContentBounds().topLeft());
        QListWidgetItem *item = row < m_prefabList->count() ? m_prefabList->item(row)
                                                            : new QListWidgetItem(m_prefabList);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(prefab.name);
        item->setIcon(makePixelArtIcon(renderThumbnail(Scene(project, prefab), 128)));
    }
    m_prefabList->setVisible(!m_listedPrefabs.isEmpty());
    m_noteLabel->setVisible(m_listedPrefabs.isEmpty());
}

void PrefabsPanel::renameItem(QListWidgetItem *item)
{
    Document &document = m_toolbox.getDocument();
    const QString oldName = m_listedPrefabs.at(m_prefabList->row(item)).name;
    if (!document.applyEdit(tr("Rename prefab"),
                            renamePrefab(document.getProject(), oldName, item->text()))) {
        const QSignalBlocker blocker(m_prefabList);
        item->setText(oldName);
    }
}

} // namespace keepsmith::editor
