#include "editor/document/Workspace.h"

namespace keepsmith::editor {

Workspace::~Workspace()
{
    m_undoGroup.blockSignals(true);
}

OpenProject &Workspace::addProject(DocumentState state, const QString &path, const QString &title)
{
    OpenProject &project =
        *m_projects.emplace_back(std::make_unique<OpenProject>(std::move(state), path, title));
    m_undoGroup.addStack(&project.document.getUndoStack());
    connect(&project.document, &Document::committed, this, &Workspace::projectsChanged);
    connect(&project.file, &DocumentFile::saved, this, &Workspace::projectsChanged);
    connect(&project.file, &DocumentFile::markedUnsaved, this, &Workspace::projectsChanged);
    setCurrentIndex(getProjectCount() - 1);
    return project;
}

void Workspace::setCurrentIndex(int index)
{
    if (index == m_currentIndex || index < 0 || index >= getProjectCount())
        return;
    emit aboutToSwitch();
    forwardSignals(index);
}

void Workspace::closeProject(int index)
{
    emit aboutToSwitch();
    // Keep the project alive until the switch is complete, so that no observer holds a dangling
    // reference.
    const std::unique_ptr<OpenProject> closedProject = std::move(m_projects[index]);
    m_projects.erase(m_projects.begin() + index);
    forwardSignals(std::min(m_currentIndex - int(index < m_currentIndex), getProjectCount() - 1));
}

void Workspace::forwardSignals(int index)
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    m_currentIndex = index;
    m_undoGroup.setActiveStack(index < 0 ? nullptr : &getDocument().getUndoStack());
    if (index >= 0) {
        m_connections = {
            connect(&getDocument(), &Document::changed, this, &Workspace::changed),
            connect(&getDocument(), &Document::committed, this, &Workspace::committed),
            connect(&getDocument(), &Document::selectionChanged, this,
                    &Workspace::selectionChanged),
            connect(&getDocument(), &Document::currentLayerChanged, this,
                    &Workspace::currentLayerChanged),
            connect(&getDocument(), &Document::editRejected, this, &Workspace::editRejected),
            connect(&getCurrentProject().validator, &BackgroundValidator::problemsChanged, this,
                    &Workspace::problemsChanged)};
        emit changed();
        emit committed();
        emit selectionChanged();
        emit currentLayerChanged();
        emit problemsChanged();
    }
    emit projectsChanged();
}

} // namespace keepsmith::editor
