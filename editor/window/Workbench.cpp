#include "editor/window/Workbench.h"

#include "editor/canvas/Minimap.h"
#include "editor/document/ImageWatcher.h"
#include "editor/panels/console/ConsolePanel.h"
#include "editor/panels/gallery/GalleryPanel.h"
#include "editor/panels/generator/GeneratorPanel.h"
#include "editor/panels/layers/LayersPanel.h"
#include "editor/panels/levels/LevelsPanel.h"
#include "editor/panels/materials/MaterialsPanel.h"
#include "editor/panels/prefabs/PrefabsPanel.h"
#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/panels/properties/PropertiesPanel.h"
#include "editor/panels/simulation/SimulationPanel.h"
#include "editor/panels/tiles/TilesPanel.h"
#include "editor/panels/timeline/TimelinePanel.h"
#include "editor/widgets/Controls.h"
#include "model/validation/MissingFiles.h"

#include <QUndoView>

namespace keepsmith::editor {

Workbench::Workbench(Workspace &workspace, Toolbox &toolbox)
    : canvas(new Canvas(workspace, toolbox))
    , levelsPanel(new LevelsPanel(workspace))
    , layersPanel(new LayersPanel(workspace, toolbox))
    , generatorPanel(new GeneratorPanel(workspace))
    , galleryPanel(new GalleryPanel(workspace, generatorPanel->getViewModel()))
    , timelinePanel(new TimelinePanel(workspace, generatorPanel->getViewModel()))
    , simulationPanel(new SimulationPanel(workspace, toolbox.getPlayback()))
    , tilesPanel(new TilesPanel(workspace, toolbox))
    , prefabsPanel(new PrefabsPanel(workspace, toolbox))
    , consolePanel(new ConsolePanel(workspace))
    , m_workspace(workspace)
    , m_toolbox(toolbox)
{
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setIconSize({22, 22});
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    m_tabBar->setAccessibleName(tr("Projects"));
    m_tabBar->setDocumentMode(true);
    m_tabBar->setTabsClosable(true);
    m_tabBar->setExpanding(false);
    m_tabBar->setFocusPolicy(Qt::NoFocus);
    auto *container = new QWidget;
    QVBoxLayout *columnLayout = makeColumnLayout(container);
    columnLayout->addWidget(m_tabBar);
    columnLayout->addWidget(canvas, 1);
    setCentralWidget(container);
    setFocusProxy(canvas);

    auto *historyView = new QUndoView(&workspace.getUndoGroup());
    historyView->setAccessibleName(tr("History"));
    historyView->setUniformItemSizes(true);
    historyView->setEmptyLabel(tr("Beginning"));
    auto *problemsPanel = new ProblemsPanel(workspace);
    auto *materialsPanel = new MaterialsPanel(workspace, toolbox);
    addPanel("levels", tr("Levels"), levelsPanel);
    addPanel("layers", tr("Layers"), layersPanel);
    addPanel("history", tr("History"), historyView);
    addPanel("minimap", tr("Minimap"), new Minimap(workspace, *canvas));
    addPanel("generate", tr("Generate"), generatorPanel);
    addPanel("materials", tr("Materials"), materialsPanel);
    addPanel("tiles", tr("Tiles"), tilesPanel);
    addPanel("prefabs", tr("Prefabs"), prefabsPanel);
    addPanel("properties", tr("Properties"), new PropertiesPanel(workspace));
    addPanel("gallery", tr("Gallery"), galleryPanel);
    addPanel("timeline", tr("Timeline"), timelinePanel);
    addPanel("crowd", tr("Crowd"), simulationPanel);
    addPanel("problems", tr("Problems"), problemsPanel);
    addPanel("console", tr("Console"), consolePanel);
    resetLayout();
    new ImageWatcher(workspace, this);

    connect(&workspace, &Workspace::projectsChanged, this, &Workbench::updateTabs);
    connect(m_tabBar, &QTabBar::currentChanged, &workspace, &Workspace::setCurrentIndex);
    connect(m_tabBar, &QTabBar::tabCloseRequested, this, &Workbench::closeRequested);
    // Queued, because selecting a stamp switches to the brush before it sets the stamp.
    connect(&toolbox, &Toolbox::toolChanged, this, &Workbench::raisePanelForTool,
            Qt::QueuedConnection);
    for (const auto signal : {&Playback::started, &Playback::agentSelected})
        connect(&toolbox.getPlayback(), signal, this, [this] { raisePanel("crowd"); });
    connect(materialsPanel, &MaterialsPanel::labelEditorRequested, tilesPanel,
            &TilesPanel::editTerrainLabels);
    connect(tilesPanel, &TilesPanel::tilesetReady, this,
            [this](bool hasTerrain) { raisePanel(hasTerrain ? "materials" : "tiles"); });
    connect(problemsPanel, &ProblemsPanel::revealRequested, canvas, &Canvas::revealCell);
    GeneratorViewModel *generatorViewModel = &generatorPanel->getViewModel();
    GalleryViewModel *galleryViewModel = &galleryPanel->getViewModel();
    TimelineViewModel *timelineViewModel = &timelinePanel->getViewModel();
    connect(generatorViewModel, &GeneratorViewModel::levelGenerated, canvas, &Canvas::fitToLevel);
    connect(generatorViewModel, &GeneratorViewModel::errorOccurred, this,
            [this] { raisePanel("generate"); });
    connect(&generatorViewModel->getModel(), &qml::GeneratorModel::galleryRequested, this, [this] {
        galleryPanel->getViewModel().isActive() ? getDock("gallery")->hide()
                                                : raisePanel("gallery");
    });
    connect(&generatorViewModel->getModel(), &qml::GeneratorModel::timelineRequested, this, [this] {
        raisePanel("timeline");
        timelinePanel->getViewModel().recordAndPlay();
    });
    connect(galleryViewModel, &GalleryViewModel::previewChanged, canvas, &Canvas::showPreview);
    connect(timelineViewModel, &TimelineViewModel::previewChanged, canvas, &Canvas::showPreview);
    connect(canvas, &Canvas::previewDismissed, timelineViewModel, &TimelineViewModel::closePreview);
    // A dock behind another tab is moved off screen rather than hidden, so its widget receives no
    // hide event.
    connect(getDock("gallery"), &QDockWidget::visibilityChanged, galleryViewModel,
            &GalleryViewModel::setActive);
    connect(getDock("timeline"), &QDockWidget::visibilityChanged, timelinePanel,
            [this](bool isInView) {
                if (!isInView)
                    timelinePanel->getViewModel().closePreview();
            });
}

void Workbench::raisePanel(const QString &id)
{
    getDock(id)->show();
    getDock(id)->raise();
}

void Workbench::resetLayout()
{
    const auto addTabbedDocks = [this](Qt::DockWidgetArea area, const QStringList &ids) {
        for (const QString &id : ids) {
            getDock(id)->setFloating(false);
            addDockWidget(area, getDock(id));
            getDock(id)->setVisible(area != Qt::BottomDockWidgetArea);
            if (id != ids.first())
                tabifyDockWidget(getDock(ids.first()), getDock(id));
        }
        getDock(ids.first())->raise();
    };
    addTabbedDocks(Qt::LeftDockWidgetArea, {"levels"});
    addTabbedDocks(Qt::LeftDockWidgetArea, {"layers", "history"});
    addTabbedDocks(Qt::LeftDockWidgetArea, {"minimap"});
    addTabbedDocks(Qt::RightDockWidgetArea, {"generate", "materials", "tiles", "prefabs"});
    addTabbedDocks(Qt::RightDockWidgetArea, {"properties"});
    addTabbedDocks(Qt::BottomDockWidgetArea,
                   {"gallery", "timeline", "crowd", "problems", "console"});
    raisePanel("gallery");
    // The right column is made wide enough for its tabs, whose width also estimates the length of
    // other labels in the current language.
    int tabsWidth = 0;
    for (const char *id : {"generate", "materials", "tiles", "prefabs"})
        tabsWidth += fontMetrics().horizontalAdvance(getDock(id)->windowTitle()) + 28;
    resizeDocks({getDock("layers"), getDock("properties")}, {190, std::max(300, tabsWidth)},
                Qt::Horizontal);
    resizeDocks({getDock("levels"), getDock("layers"), getDock("minimap")}, {140, 330, 170},
                Qt::Vertical);
    resizeDocks({getDock("generate"), getDock("properties"), getDock("gallery")}, {430, 230, 170},
                Qt::Vertical);
}

void Workbench::addPanel(const QString &id, const QString &title, QWidget *panel)
{
    auto *dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setWidget(panel);
    m_docks.append(dock);
}

QDockWidget *Workbench::getDock(const QString &id) const
{
    return *std::ranges::find(m_docks, id, &QObject::objectName);
}

void Workbench::updateTabs()
{
    if (m_tabBar->count() < m_workspace.getProjectCount())
        arrangePanelsForForeignMap();
    const QSignalBlocker blocker(m_tabBar);
    while (m_tabBar->count() > m_workspace.getProjectCount())
        m_tabBar->removeTab(0);
    for (int index = 0; index < m_workspace.getProjectCount(); ++index) {
        const DocumentFile &file = m_workspace.getProject(index).file;
        if (index == m_tabBar->count())
            m_tabBar->addTab({});
        m_tabBar->setTabText(index,
                             escapeMnemonics(file.getTitle()) + (file.isModified() ? " •" : ""));
        m_tabBar->setTabToolTip(index, file.getPath().isEmpty() ? QString()
                                                                : escapeToolTip(file.getPath()));
    }
    m_tabBar->setCurrentIndex(m_workspace.getCurrentIndex());
}

// A user who opens a map from another editor is more likely to paint than to generate, so the
// painting panels are raised. Deferred, because opening the first project also restores the saved
// layout.
void Workbench::arrangePanelsForForeignMap()
{
    const Document &document = m_workspace.getDocument();
    if (!document.getLevel().source.isForeign)
        return;
    const bool hasTerrain =
        std::ranges::any_of(document.getLevel().source.tilesets, [&](int index) {
            return !document.getProject().tilesets[index].wangSets.isEmpty();
        });
    const bool hasMissingFiles =
        !findMissingFilePaths(document.getProject(), document.getLevel()).isEmpty();
    QTimer::singleShot(0, this, [=, this] {
        getDock("gallery")->hide();
        getDock(hasTerrain ? "materials" : "tiles")->raise();
        resizeDocks({getDock(hasTerrain ? "materials" : "tiles"), getDock("properties")},
                    {1000, 1000}, Qt::Vertical);
        if (hasMissingFiles)
            raisePanel("problems");
    });
}

// Raises the panel that the current tool paints from, but does not reopen a panel that the user has
// closed.
void Workbench::raisePanelForTool()
{
    const ToolId tool = m_toolbox.getCurrentTool();
    const bool isPaintTool = tool == ToolId::Brush || tool == ToolId::Shape || tool == ToolId::Fill;
    if (tool == ToolId::Pin || (isPaintTool && m_toolbox.getOptions().usesStamp))
        getDock("tiles")->raise();
    else if (isPaintTool || tool == ToolId::Road || tool == ToolId::Route)
        getDock("materials")->raise();
}

} // namespace keepsmith::editor
