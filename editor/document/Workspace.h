#pragma once

#include "editor/document/BackgroundValidator.h"
#include "editor/document/DocumentFile.h"

#include <QUndoGroup>

namespace keepsmith::editor {

// One tab of the editor.
struct OpenProject {
    OpenProject(DocumentState state, const QString &path, const QString &title)
        : document(std::move(state))
        , file(document, path, title)
        , validator(document)
    {
    }

    Document document;
    DocumentFile file;
    BackgroundValidator validator;
};

// Owns the open projects and forwards the signals of the current one. Tools and panels therefore
// connect once, and handle a tab switch like any other change.
class Workspace final : public QObject {
    Q_OBJECT

public:
    ~Workspace() override;

    int getProjectCount() const { return int(m_projects.size()); }
    OpenProject &getProject(int index) const { return *m_projects[index]; }
    // Returns -1 if no project is open.
    int getCurrentIndex() const { return m_currentIndex; }

    // getCurrentProject() and getDocument() require an open project. The forwarded signals are
    // emitted only while there is one.
    OpenProject &getCurrentProject() const { return getProject(m_currentIndex); }
    Document &getDocument() const { return getCurrentProject().document; }

    OpenProject &addProject(DocumentState state, const QString &path, const QString &title);
    void setCurrentIndex(int index);
    void closeProject(int index);

    QUndoGroup &getUndoGroup() { return m_undoGroup; }

signals:
    void aboutToSwitch();
    // The list of projects, the current index, a title or a modified flag may have changed.
    void projectsChanged();

    // Forwarded from the current project.
    void changed();
    void committed();
    void selectionChanged();
    void currentLayerChanged();
    void problemsChanged();
    void editRejected(const QString &reason);

private:
    void forwardSignals(int index);

    std::vector<std::unique_ptr<OpenProject>> m_projects;
    int m_currentIndex = -1;
    QList<QMetaObject::Connection> m_connections;
    QUndoGroup m_undoGroup;
};

} // namespace keepsmith::editor
