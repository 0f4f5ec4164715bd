#include "editor/window/Menus.h"

#include "editor/dialogs/ActionList.h"
#include "editor/dialogs/ManualDialog.h"
#include "editor/dialogs/theme/ThemeDialog.h"
#include "editor/document/SelectionCommands.h"
#include "editor/files/RecentProjects.h"
#include "editor/localization/Language.h"
#include "editor/panels/console/ConsolePanel.h"
#include "editor/panels/layers/LayersPanel.h"
#include "editor/panels/levels/LevelsPanel.h"
#include "editor/panels/prefabs/PrefabsPanel.h"
#include "editor/panels/simulation/SimulationPanel.h"
#include "editor/panels/tiles/TilesPanel.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Icons.h"
#include "editor/window/Appearance.h"
#include "editor/window/MainWindow.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace keepsmith::editor {

namespace {

class MenuBuilder {
public:
    explicit MenuBuilder(MainWindow &window)
        : m_window(window)
        , m_actionRegistry(window.getActionRegistry())
        , m_workspace(window.getWorkspace())
        , m_toolbox(window.getToolbox())
        , m_workbench(window.getWorkbench())
    {
    }

    void addFileMenu()
    {
        beginMenu(Tr::tr("&File"));
        ProjectController &projectController = m_window.getProjectController();
        Workspace &workspace = m_workspace;
        addAction(
            {"new", Tr::tr("&New Project"), "new", "Ctrl+N"},
            [&] { projectController.createProject(); }, Always);
        addAction(
            {"open", Tr::tr("&Open…"), "open", "Ctrl+O"},
            [&] { projectController.promptAndOpen(); }, Always);
        QMenu *recentMenu = m_currentMenu->addMenu(Tr::tr("Open &Recent"));
        QObject::connect(
            m_currentMenu, &QMenu::aboutToShow, recentMenu, [recentMenu, &projectController] {
                recentMenu->clear();
                for (const QString &path : getRecentProjects())
                    recentMenu->addAction(
                        escapeMnemonics(QDir::toNativeSeparators(path)), &projectController,
                        [&projectController, path] { projectController.openFile(path); });
                recentMenu->setEnabled(!recentMenu->isEmpty());
            });
        QMenu *examplesMenu = m_currentMenu->addMenu(Tr::tr("Open E&xample"));
        for (const ExampleProject &example : getExampleProjects())
            examplesMenu->addAction(
                example.title, &projectController,
                [&projectController, example] { projectController.openFile(example.path); });
        m_currentMenu->addSeparator();
        addAction({"save", Tr::tr("&Save"), "save", "Ctrl+S"},
                  [&] { projectController.saveFile(workspace.getCurrentProject()); });
        addAction({"save-as", Tr::tr("Save &As…"), {}, "Ctrl+Shift+S"},
                  [&] { projectController.saveFileAs(workspace.getCurrentProject()); });
        addAction({"saved-versions", Tr::tr("Saved Vers&ions…"), {}, {}},
                  [&, &recoveryController = m_window.getRecoveryController()] {
                      workspace.getCurrentProject().file.getJobQueue().waitForAll();
                      recoveryController.offerSavedVersions(
                          workspace.getCurrentProject().file.getPath());
                  });
        m_currentMenu->addSeparator();
        addAction({"export", Tr::tr("&Export"), "export", "Ctrl+E"},
                  [&] { projectController.repeatLastExport(); });
        addAction({"export-as", Tr::tr("Export As…"), {}, "Ctrl+Shift+E"},
                  [&] { projectController.promptAndExport(); });
        QAction *exportOnSaveAction =
            addAction({"export-on-save", Tr::tr("Export on Sa&ve"), {}, {}}, [&] {
                projectController.setExportsOnSave(
                    !workspace.getCurrentProject().file.getExportSettings().exportsOnSave);
            });
        exportOnSaveAction->setCheckable(true);
        const auto updateCheckState = [exportOnSaveAction, &workspace] {
            exportOnSaveAction->setChecked(
                workspace.getProjectCount() > 0
                && workspace.getCurrentProject().file.getExportSettings().exportsOnSave);
        };
        QObject::connect(&workspace, &Workspace::projectsChanged, exportOnSaveAction,
                         updateCheckState);
        QObject::connect(&projectController, &ProjectController::exportsChanged, exportOnSaveAction,
                         updateCheckState);
        m_currentMenu->addSeparator();
        addAction({"close", Tr::tr("&Close"), {}, "Ctrl+W"},
                  [&] { projectController.closeProject(workspace.getCurrentIndex()); });
        addAction(
            {"quit", Tr::tr("&Quit"), {}, "Ctrl+Q"}, [&window = m_window] { window.close(); },
            Always)
            ->setMenuRole(QAction::QuitRole);
    }

    void addEditMenu()
    {
        beginMenu(Tr::tr("&Edit"));
        Toolbox &toolbox = m_toolbox;
        const auto bindToDocument = [&toolbox](void (*command)(Document &)) {
            return [&toolbox, command] { command(toolbox.getDocument()); };
        };
        m_actionRegistry.registerAction(m_currentMenu, {"undo", Tr::tr("Undo"), "undo", "Ctrl+Z"},
                                        m_workspace.getUndoGroup().createUndoAction(&m_window));
        m_actionRegistry.registerAction(m_currentMenu,
                                        {"redo", Tr::tr("Redo"), "redo", "Ctrl+Shift+Z; Ctrl+Y"},
                                        m_workspace.getUndoGroup().createRedoAction(&m_window));
        m_currentMenu->addSeparator();
        addAction({"cut", Tr::tr("Cu&t"), {}, "Ctrl+X"}, bindToDocument(cutSelection),
                  WithEntitiesOrCells);
        addAction({"copy", Tr::tr("&Copy"), {}, "Ctrl+C"}, bindToDocument(copySelection),
                  WithEntitiesOrCells);
        addAction({"paste", Tr::tr("&Paste"), {}, "Ctrl+V"}, [&] {
            if (const Result<Project> clipboardData = readClipboardData())
                toolbox.beginPasting(*clipboardData);
            else
                emit toolbox.getDocument().editRejected(clipboardData.error().message);
        });
        addAction({"duplicate", Tr::tr("&Duplicate"), "duplicate", "Ctrl+D; Ctrl+J"},
                  bindToDocument(duplicateSelection), WithEntities);
        addAction({"delete", Tr::tr("Delete"), "delete", "Del; Backspace"},
                  bindToDocument(deleteSelection), WithEntitiesOrCells);
        m_currentMenu->addSeparator();
        addAction({"select-all", Tr::tr("Select &All"), {}, "Ctrl+A"}, [&] {
            Document &document = toolbox.getDocument();
            if (toolbox.getCurrentTool() == ToolId::SelectCells
                || toolbox.getCurrentTool() == ToolId::Wand)
                document.setSelectedCells(CellSet(document.getLevel().bounds));
            else
                document.setSelection(findSelectableEntities(document.getLevel(), maxLevelBounds));
        });
        addAction({"cancel", Tr::tr("Cancel, or Select &None"), {}, "Esc; Ctrl+Shift+A"},
                  [&toolbox, &workbench = m_workbench] {
                      workbench.canvas->setFocus();
                      toolbox.cancel();
                  });
        m_currentMenu->addSeparator();
        addAction({"flip-across", Tr::tr("Flip &Horizontally"), "flip-across", "X"},
                  [&] { toolbox.applyOrientation(flipHorizontal); });
        addAction({"flip-down", Tr::tr("Flip &Vertically"), "flip-down", "Y"},
                  [&] { toolbox.applyOrientation(flipVertical); });
        addAction({"rotate-right", Tr::tr("Rotate &Right"), "rotate-right", "Z"},
                  [&] { toolbox.applyOrientation(rotationClockwise); });
        addAction({"rotate-left", Tr::tr("Rotate Le&ft"), "rotate-left", "Shift+Z"},
                  [&] { toolbox.applyOrientation(rotationCounterclockwise); });
        m_currentMenu->addSeparator();
        addAction({"lock", Tr::tr("&Lock or Unlock Rooms"), "locked", "L"},
                  bindToDocument(toggleSelectionLock), WithEntities);
        addAction({"connect", Tr::tr("C&onnect Rooms"), "corridor", "J"},
                  bindToDocument(connectSelection), WithEntities);
        addAction(
            {"keep-prefab", Tr::tr("&Keep as Prefab"), "prefab", {}},
            [&workbench = m_workbench] {
                workbench.raisePanel("prefabs");
                workbench.prefabsPanel->saveSelectionAsPrefab();
            },
            WithEntities);
        m_currentMenu->addSeparator();
        addAction(
            {"shortcuts", Tr::tr("Keyboard &Shortcuts…"), {}, {}},
            [&window = m_window] { showShortcutEditor(window.getActionRegistry(), &window); },
            Always);
    }

    void addViewMenu()
    {
        QMenu *viewMenu = beginMenu(Tr::tr("&View"));
        Canvas &canvas = *m_workbench.canvas;
        Workspace &workspace = m_workspace;
        addAction(
            {"search", Tr::tr("Search &Actions…"), "search", "Ctrl+Shift+P"},
            [&window = m_window] { showActionSearch(window.getActionRegistry(), &window); },
            Always);
        m_currentMenu->addSeparator();
        addAction({"zoom-in", Tr::tr("Zoom &In"), "zoom-in", "Ctrl++; Ctrl+="},
                  [&] { canvas.zoomBy(1); });
        addAction({"zoom-out", Tr::tr("Zoom &Out"), "zoom-out", "Ctrl+-"},
                  [&] { canvas.zoomBy(-1); });
        addAction({"zoom-normal", Tr::tr("&Normal Size"), {}, "Ctrl+0"},
                  [&] { canvas.setZoom(1); });
        addAction({"zoom-fit", Tr::tr("&Fit Level"), "zoom-fit", "Ctrl+/"},
                  [&] { canvas.fitToLevel(); });
        m_currentMenu->addSeparator();
        addPersistentToggle({"grid", Tr::tr("Show &Grid"), "grid", "Ctrl+G"},
                            [&](bool isChecked) { canvas.setGridShown(isChecked); });
        addPersistentToggle({"graph", Tr::tr("Show &Room Graph"), "graph", "G"},
                            [&](bool isChecked) { canvas.setGraphShown(isChecked); });
        m_actionRegistry
            .addToggle(m_currentMenu, {"light", Tr::tr("&Light Look"), {}, {}},
                       [](bool isChecked) {
                           applyColorScheme(isChecked ? ColorScheme::Light : ColorScheme::Dark);
                       })
            ->setChecked(loadColorScheme() == ColorScheme::Light);
        addLanguageActions(*viewMenu->addMenu(Tr::tr("Lang&uage")));
        m_currentMenu->addSeparator();
        const auto cycleProject = [&workspace](int offset) {
            workspace.setCurrentIndex(
                (workspace.getCurrentIndex() + workspace.getProjectCount() + offset)
                % workspace.getProjectCount());
        };
        addAction({"next-project", Tr::tr("Next Project"), {}, "Ctrl+Tab"},
                  [=] { cycleProject(1); });
        addAction({"previous-project", Tr::tr("Previous Project"), {}, "Ctrl+Shift+Tab"},
                  [=] { cycleProject(-1); });

        m_currentMenu = viewMenu->addMenu(Tr::tr("&Panels"));
        const QMap<QString, QString> panelShortcuts{{"problems", "Ctrl+Shift+M"},
                                                    {"console", "Ctrl+`"}};
        for (QDockWidget *dock : m_workbench.getDocks()) {
            addAction({"panel-" + dock->objectName(),
                       dock->windowTitle(),
                       {},
                       panelShortcuts[dock->objectName()]},
                      [&workbench = m_workbench, dock] {
                          workbench.raisePanel(dock->objectName());
                          dock->widget()->setFocus();
                      });
        }
        m_currentMenu->addSeparator();
        addAction({"reset-layout", Tr::tr("&Reset Layout"), {}, {}},
                  [&workbench = m_workbench] { workbench.resetLayout(); });
    }

    void addLevelAndLayerMenus()
    {
        beginMenu(Tr::tr("&Level"));
        Workbench &workbench = m_workbench;
        Toolbox &toolbox = m_toolbox;
        addAction(
            {"generate", Tr::tr("&Generate"), "generate", "Ctrl+R"},
            [&window = m_window] { window.generateLevel(); }, Always);
        addAction({"run-script", Tr::tr("Run &Script…"), {}, {}}, [&] {
            workbench.raisePanel("console");
            workbench.consolePanel->promptAndRunScript();
        });
        m_currentMenu->addSeparator();
        addAction({"add-tileset", Tr::tr("Add &Tileset…"), {}, "Ctrl+T"},
                  [&] { workbench.tilesPanel->importTileset(); });
        addAction({"label-terrains", Tr::tr("Label T&errains…"), "labels", {}},
                  [&] { workbench.tilesPanel->editLabels(); });
        addAction({"edit-theme", Tr::tr("Edit T&heme…"), {}, "Ctrl+Shift+T"},
                  [&] { (new ThemeDialog(toolbox.getDocument(), workbench.window()))->open(); });
        addAction({"load-theme", Tr::tr("&Load Theme…"), {}, {}},
                  [&] { promptAndLoadTheme(toolbox.getDocument(), workbench.window()); });
        m_currentMenu->addSeparator();
        const auto cycleLevel = [&toolbox](int offset) {
            Document &document = toolbox.getDocument();
            const QList<Level> &levels = document.getProject().levels;
            const qsizetype index =
                document.getProject().findLevel(document.getLevel().id) - levels.data();
            document.setCurrentLevel(levels[(index + levels.size() + offset) % levels.size()].id);
        };
        addAction({"add-level", Tr::tr("&Add Level"), "add", {}},
                  [&] { workbench.levelsPanel->addLevel(); });
        addAction({"next-level", Tr::tr("&Next Level"), {}, "Ctrl+PgDown"}, [=] { cycleLevel(1); });
        addAction({"previous-level", Tr::tr("&Previous Level"), {}, "Ctrl+PgUp"},
                  [=] { cycleLevel(-1); });

        beginMenu(Tr::tr("La&yer"));
        LayersPanel &layersPanel = *workbench.layersPanel;
        addAction({"add-tile-layer", Tr::tr("Add &Tile Layer"), "layer-tiles", {}},
                  [&] { layersPanel.createLayer(LayerKind::Tiles); });
        addAction({"add-object-layer", Tr::tr("Add &Object Layer"), "layer-objects", {}},
                  [&] { layersPanel.createLayer(LayerKind::Objects); });
        addAction({"group-layer", Tr::tr("&Group Layer"), "layer-group", {}},
                  [&] { layersPanel.groupCurrentLayer(); });
        addAction({"delete-layer", Tr::tr("&Delete Layer"), "delete", {}},
                  [&] { layersPanel.removeCurrentLayer(); });
        m_currentMenu->addSeparator();
        addAction({"raise-layer", Tr::tr("&Raise Layer"), "move-up", "Ctrl+Shift+Up"},
                  [&] { layersPanel.moveCurrentLayer(1); });
        addAction({"lower-layer", Tr::tr("&Lower Layer"), "move-down", "Ctrl+Shift+Down"},
                  [&] { layersPanel.moveCurrentLayer(-1); });
        addAction({"hide-layer", Tr::tr("Show or &Hide Layer"), "visible", "Ctrl+H"}, [&] {
            layersPanel.toggleLayerVisibility(toolbox.getDocument().getCurrentLayer().id);
        });
        addAction({"lock-layer", Tr::tr("Loc&k or Unlock Layer"), "locked", "Ctrl+L"},
                  [&] { layersPanel.toggleLayerLock(toolbox.getDocument().getCurrentLayer().id); });
    }

    void addCrowdMenu()
    {
        beginMenu(Tr::tr("&Crowd"));
        Playback &playback = m_toolbox.getPlayback();
        QAction *playAction = addAction({"play", Tr::tr("&Play or Pause"), "play", "F5"}, [&] {
            commitFocusedEditor();
            playback.togglePlayPause();
        });
        addAction({"step", Tr::tr("&Step"), {}, "F6"}, [&] {
            commitFocusedEditor();
            playback.step();
        });
        addAction({"reset-play", Tr::tr("&Reset"), "stop", "Shift+F5"}, [&] { playback.reset(); });
        m_currentMenu->addSeparator();
        addToolAction(ToolId::Inspect, "inspect", Tr::tr("Inspect Agents"), "Shift+A");
        addAction({"remove-agent", Tr::tr("Remove &Agent"), {}, "Shift+Del"},
                  [&] { playback.removeInspectedAgent(); });
        m_currentMenu->addSeparator();
        addAction({"balance", Tr::tr("&Balance Report"), {}, {}}, [&workbench = m_workbench] {
            workbench.raisePanel("crowd");
            workbench.simulationPanel->getViewModel().startBalanceReport();
        });
        const auto updatePlayAction = [playAction, &playback] {
            playAction->setIcon(loadIcon(playback.isRunning() ? "pause" : "play"));
            playAction->setIconText(playback.isRunning() ? Tr::tr("Pause") : Tr::tr("Play"));
        };
        QObject::connect(&playback, &Playback::stateChanged, playAction, updatePlayAction);
        updatePlayAction();
    }

    void addToolsMenu()
    {
        beginMenu(Tr::tr("&Tools"));
        using enum ToolId;
        addToolAction(Select, "select", Tr::tr("Select and Move"), "S");
        addToolAction(Room, "room", Tr::tr("Draw Room"), "M");
        addToolAction(Corridor, "corridor", Tr::tr("Draw Corridor"), "C");
        m_currentMenu->addSeparator();
        addToolAction(Brush, "brush", Tr::tr("Brush"), "B; T");
        addToolAction(ToolId::Shape, "shape", Tr::tr("Line, Rectangle, Ellipse"), "P");
        addToolAction(Fill, "fill", Tr::tr("Fill"), "F");
        addToolAction(Eraser, "eraser", Tr::tr("Eraser"), "E");
        addToolAction(Picker, "picker", Tr::tr("Picker"), "I");
        addToolAction(Pin, "pin", Tr::tr("Pin Tile"), "N");
        m_currentMenu->addSeparator();
        addToolAction(Road, "road", Tr::tr("Road"), "D");
        addToolAction(Route, "route", Tr::tr("Route Road"), "Shift+D");
        addToolAction(Cut, "cut-link", Tr::tr("Cut Road Link"), "K");
        m_currentMenu->addSeparator();
        addToolAction(Spawner, "spawner", Tr::tr("Spawner"), "A");
        addToolAction(ToolId::Object, "object", Tr::tr("Object"), "O");
        addToolAction(Portal, "portal", Tr::tr("Portal"), "Shift+O");
        m_currentMenu->addSeparator();
        addToolAction(SelectCells, "select-cells", Tr::tr("Select Cells"), "R");
        addToolAction(Wand, "wand", Tr::tr("Magic Wand"), "W");
        m_currentMenu->addSeparator();
        const auto resizeBrush = [&toolbox = m_toolbox](int delta) {
            toolbox.setOption(&ToolOptions::brushSize,
                              std::clamp(toolbox.getOptions().brushSize + delta, 1, maxBrushSize));
        };
        addAction({"larger-brush", Tr::tr("Larger Brush"), {}, "]"}, [=] { resizeBrush(1); });
        addAction({"smaller-brush", Tr::tr("Smaller Brush"), {}, "["}, [=] { resizeBrush(-1); });
    }

    void addHelpMenu()
    {
        beginMenu(Tr::tr("&Help"));
        const auto makePageHandler = [&window = m_window](const char *name) {
            return [&window, name] { ManualDialog::openPage(window, name); };
        };
        addAction({"manual", Tr::tr("&Manual"), {}, "F1"}, makePageHandler("editor.md"), Always);
        addAction({"tutorial", Tr::tr("&Tutorial"), {}, {}}, makePageHandler("tutorial.md"),
                  Always);
        m_currentMenu->addSeparator();
        addAction({"licences", Tr::tr("&Licences"), {}, {}}, makePageHandler("licences.md"),
                  Always);
        addAction(
            {"about", Tr::tr("&About Keepsmith"), {}, {}},
            [&window = m_window] {
                QMessageBox::about(&window, Tr::tr("About Keepsmith"),
                                   Tr::tr("Keepsmith %1\n\nA level editor in which generated and "
                                          "hand-made work stay editable together.")
                                       .arg(KEEPSMITH_VERSION));
            },
            Always)
            ->setMenuRole(QAction::AboutRole);
    }

private:
    enum EnableCondition { Always, WithProject, WithEntitiesOrCells, WithEntities };

    QMenu *beginMenu(const QString &title)
    {
        return m_currentMenu = m_window.menuBar()->addMenu(title);
    }

    QAction *addAction(const ActionRegistry::Spec &spec, const std::function<void()> &handler,
                       EnableCondition condition = WithProject)
    {
        QAction *action = m_actionRegistry.addAction(m_currentMenu, spec, handler);
        const auto updateEnabled = [action, condition, &workspace = m_workspace] {
            const Document *document =
                workspace.getProjectCount() > 0 ? &workspace.getDocument() : nullptr;
            action->setEnabled(
                condition == Always
                || (document
                    && (condition == WithProject || !document->getSelection().isEmpty()
                        || (condition == WithEntitiesOrCells
                            && !document->getSelectedCells().isEmpty()))));
        };
        QObject::connect(&m_workspace, &Workspace::projectsChanged, action, updateEnabled);
        QObject::connect(&m_workspace, &Workspace::selectionChanged, action, updateEnabled);
        updateEnabled();
        return action;
    }

    void addLanguageActions(QMenu &menu)
    {
        auto *group = new QActionGroup(&menu);
        for (const QString &languageCode : QStringList{""} + getBuiltInLanguages()) {
            const auto selectLanguage = [languageCode, &window = m_window] {
                setLanguageSetting(languageCode);
                QMessageBox::information(
                    &window, Tr::tr("Language"),
                    Tr::tr("The language changes when Keepsmith next starts."));
            };
            const QString name = languageCode.isEmpty() ? Tr::tr("As the System")
                                                        : getNativeLanguageName(languageCode);
            QAction *action = group->addAction(m_actionRegistry.addAction(
                &menu, {"language-" + languageCode, name, {}, {}}, selectLanguage));
            action->setCheckable(true);
            action->setChecked(languageCode == getLanguageSetting());
        }
    }

    // Adds a checkable action whose state is saved in the settings.
    void addPersistentToggle(const ActionRegistry::Spec &spec,
                             const std::function<void(bool)> &handler)
    {
        const QString key = "view/" + spec.id;
        QAction *action = m_actionRegistry.addToggle(m_currentMenu, spec, handler);
        action->setChecked(QSettings().value(key).toBool());
        QObject::connect(action, &QAction::toggled, action,
                         [key](bool isChecked) { QSettings().setValue(key, isChecked); });
    }

    void addToolAction(ToolId tool, const QString &id, const QString &text,
                       const QString &shortcuts)
    {
        QAction *action = addAction({id, text, id, shortcuts},
                                    [&toolbox = m_toolbox, tool] { toolbox.selectTool(tool); });
        action->setCheckable(true);
        const auto updateCheckState = [action, tool, &toolbox = m_toolbox] {
            action->setChecked(toolbox.getCurrentTool() == tool);
        };
        QObject::connect(&m_toolbox, &Toolbox::toolChanged, action, updateCheckState);
        updateCheckState();
    }

    MainWindow &m_window;
    ActionRegistry &m_actionRegistry;
    Workspace &m_workspace;
    Toolbox &m_toolbox;
    Workbench &m_workbench;
    QMenu *m_currentMenu = nullptr;
};

} // namespace

void addMenus(MainWindow &window)
{
    MenuBuilder builder(window);
    builder.addFileMenu();
    builder.addEditMenu();
    builder.addViewMenu();
    builder.addLevelAndLayerMenus();
    builder.addCrowdMenu();
    builder.addToolsMenu();
    builder.addHelpMenu();
}

} // namespace keepsmith::editor
