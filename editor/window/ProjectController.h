#pragma once

#include "editor/document/Workspace.h"

#include <QWidget>

namespace keepsmith::editor {

// Creates, opens, saves, exports and closes projects, and prompts the user where necessary.
class ProjectController final : public QObject {
    Q_OBJECT

public:
    ProjectController(Workspace &workspace, QWidget &window);

    void createProject();
    void promptAndOpen();
    // An example project from the resources opens as an untitled copy.
    void openFile(const QString &path);

    // The functions in this group that return bool return false if the user cancels.
    bool saveFile(OpenProject &project);
    bool saveFileAs(OpenProject &project, bool allowsMapFormats = true);
    void repeatLastExport();
    void promptAndExport(bool enablesExportOnSave = false);
    void setExportsOnSave(bool isEnabled);
    bool closeProject(int index);
    // Returns true if every project may be closed, after prompting to save the modified ones.
    // Closes none of them.
    bool confirmCloseAll();

    OpenProject &addProject(const DocumentState &state, const QString &path, const QString &title);
    // Returns the index of the tab in which the file at `path` is open, or -1.
    int findTabIndex(const QString &path) const;
    JobQueue &getLoadingJobs() { return m_loadingJobs; }

signals:
    void operationFinished(const QString &message);
    void exportsChanged();
    void openFailed(const QString &path, const Error &error);

private:
    bool confirmClose(OpenProject &project);
    bool saveFileTo(OpenProject &project, const QString &path);

    Workspace &m_workspace;
    QWidget &m_window;
    JobQueue m_loadingJobs;
};

} // namespace keepsmith::editor
