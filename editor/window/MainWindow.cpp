#include "editor/window/MainWindow.h"

#include "editor/panels/generator/GeneratorPanel.h"
#include "editor/panels/layers/LayersPanel.h"
#include "editor/panels/tiles/TilesPanel.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Icons.h"
#include "editor/window/Menus.h"
#include "editor/window/StartPage.h"
#include "editor/window/StatusBar.h"
#include "editor/window/ToolOptionsBar.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace keepsmith::editor {

MainWindow::MainWindow()
    : m_startPage(new StartPage)
    , m_workbench(new Workbench(m_workspace, m_toolbox))
    , m_statusBar(new StatusBar(m_workspace, m_toolbox, *m_workbench->canvas,
                                m_projectController.getLoadingJobs()))
{
    setWindowIcon(loadIcon("keepsmith"));
    setAcceptDrops(true);
    m_pageStack->addWidget(m_startPage);
    m_pageStack->addWidget(m_workbench);
    setCentralWidget(m_pageStack);
    setStatusBar(m_statusBar);
    addMenus(*this);
    addToolBars();
    addContextMenus();

    connect(&m_workspace, &Workspace::projectsChanged, this, &MainWindow::showCurrentProject);
    connect(&m_projectController, &ProjectController::operationFinished, this,
            [this](const QString &message) { m_statusBar->showNotification(message); });
    connect(&m_recoveryController, &RecoveryController::warningRaised, this,
            [this](const QString &message) { showError(this, message); });
    connect(m_workbench, &Workbench::closeRequested, &m_projectController,
            &ProjectController::closeProject);
    connect(m_statusBar, &StatusBar::problemsClicked, this,
            [this] { m_workbench->raisePanel("problems"); });
    const qml::StartModel *startModel = &m_startPage->getViewModel().getModel();
    connect(&m_startPage->getViewModel(), &StartViewModel::projectSelected, &m_projectController,
            &ProjectController::openFile);
    connect(startModel, &qml::StartModel::generateRequested, this, [this] {
        m_workbench->generatorPanel->getViewModel().selectRecipe("dungeon");
        generateLevel();
    });
    connect(startModel, &qml::StartModel::tutorialRequested, m_actionRegistry["tutorial"],
            &QAction::trigger);
    connect(startModel, &qml::StartModel::newProjectRequested, &m_projectController,
            &ProjectController::createProject);
    connect(startModel, &qml::StartModel::openRequested, &m_projectController,
            &ProjectController::promptAndOpen, Qt::QueuedConnection);

    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        resize(screen()->availableSize() * 0.85);
        setWindowState(Qt::WindowMaximized);
    }
    showCurrentProject();
}

// The child widgets refer to the data members, so they must be destroyed first.
MainWindow::~MainWindow()
{
    m_workspace.disconnect();
    m_toolbox.disconnect();
    delete m_statusBar;
    delete m_pageStack;
}

void MainWindow::generateLevel()
{
    if (m_workspace.getProjectCount() == 0)
        m_projectController.createProject();
    if (m_workspace.getProjectCount() > 0)
        m_workbench->generatorPanel->getViewModel().generateLevel();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_projectController.confirmCloseAll());
    if (!event->isAccepted())
        return;
    QSettings().setValue("window/geometry", saveGeometry());
    if (m_workspace.getProjectCount() > 0)
        QSettings().setValue("window/layout", m_workbench->saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    for (const QUrl &url : event->mimeData()->urls()) {
        if (!url.isLocalFile())
            continue;
        if (!TilesPanel::canImport(url.toLocalFile())) {
            m_projectController.openFile(url.toLocalFile());
            continue;
        }
        if (m_workspace.getProjectCount() == 0)
            m_projectController.createProject();
        if (m_workspace.getProjectCount() > 0)
            m_workbench->tilesPanel->importFile(url.toLocalFile());
    }
}

void MainWindow::addToolBars()
{
    const auto installToolBar = [this](QToolBar *toolBar, Qt::ToolBarArea area,
                                       const QStringList &actionIds) {
        m_actionRegistry.addActionsTo(toolBar, actionIds);
        toolBar->setMovable(false);
        m_workbench->addToolBar(area, toolBar);
    };
    auto *mainToolBar = new QToolBar(tr("Main"));
    mainToolBar->setObjectName("main");
    installToolBar(mainToolBar, Qt::TopToolBarArea,
                   {"new",
                    "open",
                    "save",
                    "export",
                    {},
                    "undo",
                    "redo",
                    {},
                    "generate",
                    "play",
                    {},
                    "zoom-fit",
                    "grid",
                    "graph",
                    {}});
    for (const QString id : {"generate", "play"}) {
        qobject_cast<QToolButton *>(mainToolBar->widgetForAction(m_actionRegistry[id]))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    installToolBar(new ToolOptionsBar(m_workspace, m_toolbox, m_actionRegistry), Qt::TopToolBarArea,
                   {});

    auto *toolsToolBar = new QToolBar(tr("Tools"));
    toolsToolBar->setObjectName("tools");
    installToolBar(toolsToolBar, Qt::LeftToolBarArea,
                   {"select", "room",    "corridor", {},       "brush",   "shape", "fill",
                    "eraser", "picker",  "pin",      {},       "road",    "route", "cut-link",
                    {},       "spawner", "object",   "portal", "inspect", {},      "select-cells",
                    "wand"});
}

void MainWindow::addContextMenus()
{
    auto *entityMenu = new QMenu(this);
    m_actionRegistry.addActionsTo(entityMenu, {"cut",
                                               "copy",
                                               "paste",
                                               "duplicate",
                                               "delete",
                                               {},
                                               "flip-across",
                                               "flip-down",
                                               "rotate-right",
                                               "rotate-left",
                                               {},
                                               "lock",
                                               "connect",
                                               "keep-prefab"});
    connect(m_workbench->canvas, &Canvas::contextMenuRequested, entityMenu,
            [entityMenu](QPoint position) { entityMenu->popup(position); });

    m_actionRegistry.addActionsTo(m_workbench->layersPanel, {"add-tile-layer",
                                                             "add-object-layer",
                                                             "group-layer",
                                                             "delete-layer",
                                                             {},
                                                             "raise-layer",
                                                             "lower-layer",
                                                             "hide-layer",
                                                             "lock-layer"});
    m_workbench->layersPanel->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void MainWindow::showCurrentProject()
{
    const bool hasProject = m_workspace.getProjectCount() > 0;
    QString title = hasProject ? m_workspace.getCurrentProject().file.getTitle() : QString();
    setWindowTitle(hasProject ? title.replace("[*]", "[*][*]") + "[*]" : QString());
    setWindowModified(hasProject && m_workspace.getCurrentProject().file.isModified());

    QWidget *page = hasProject ? static_cast<QWidget *>(m_workbench) : m_startPage;
    if (page == m_pageStack->currentWidget())
        return;
    // Hide the floating docks, which would otherwise stay visible without a project.
    if (!hasProject) {
        QSettings().setValue("window/layout", m_workbench->saveState());
        for (QDockWidget *dock : m_workbench->getDocks())
            dock->setVisible(!dock->isFloating() && !dock->isHidden());
    }
    m_pageStack->setCurrentWidget(page);
    if (hasProject && !m_workbench->restoreState(QSettings().value("window/layout").toByteArray()))
        m_workbench->resetLayout();
    page->setFocus();
}

} // namespace keepsmith::editor
