#pragma once

#include "editor/widgets/ActionRegistry.h"
#include "editor/window/ProjectController.h"
#include "editor/window/RecoveryController.h"
#include "editor/window/Workbench.h"

#include <QStackedWidget>

namespace keepsmith::editor {

class StartPage;
class StatusBar;

// Owns and connects the components of the editor. The menus are built in Menus.cpp.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace &getWorkspace() { return m_workspace; }
    Toolbox &getToolbox() { return m_toolbox; }
    ProjectController &getProjectController() { return m_projectController; }
    RecoveryController &getRecoveryController() { return m_recoveryController; }
    Workbench &getWorkbench() { return *m_workbench; }
    ActionRegistry &getActionRegistry() { return m_actionRegistry; }

    // Runs the selected generator, after creating a project if none is open.
    void generateLevel();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addToolBars();
    void addContextMenus();
    void showCurrentProject();

    Workspace m_workspace;
    Toolbox m_toolbox{m_workspace};
    ProjectController m_projectController{m_workspace, *this};
    RecoveryController m_recoveryController{m_workspace, m_projectController, *this};
    ActionRegistry m_actionRegistry{*this};
    QStackedWidget *m_pageStack = new QStackedWidget;
    StartPage *m_startPage;
    Workbench *m_workbench;
    StatusBar *m_statusBar;
};

} // namespace keepsmith::editor
