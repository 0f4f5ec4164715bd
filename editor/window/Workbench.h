#pragma once

#include "editor/canvas/Canvas.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QTabBar>

namespace keepsmith::editor {

class ConsolePanel;
class SimulationPanel;
class GalleryPanel;
class GeneratorPanel;
class LayersPanel;
class LevelsPanel;
class PrefabsPanel;
class TilesPanel;
class TimelinePanel;

// The project tabs, the canvas and the docked panels, which the main window displays while a
// project is open.
class Workbench final : public QMainWindow {
    Q_OBJECT

public:
    Workbench(Workspace &workspace, Toolbox &toolbox);

    const QList<QDockWidget *> &getDocks() const { return m_docks; }
    // Shows and raises the dock whose object name is `id`.
    void raisePanel(const QString &id);
    void resetLayout();

    Canvas *const canvas;
    LevelsPanel *const levelsPanel;
    LayersPanel *const layersPanel;
    GeneratorPanel *const generatorPanel;
    GalleryPanel *const galleryPanel;
    TimelinePanel *const timelinePanel;
    SimulationPanel *const simulationPanel;
    TilesPanel *const tilesPanel;
    PrefabsPanel *const prefabsPanel;
    ConsolePanel *const consolePanel;

signals:
    void closeRequested(int index);

private:
    void addPanel(const QString &id, const QString &title, QWidget *panel);
    QDockWidget *getDock(const QString &id) const;
    void updateTabs();
    void arrangePanelsForForeignMap();
    void raisePanelForTool();

    Workspace &m_workspace;
    Toolbox &m_toolbox;
    QTabBar *m_tabBar = new QTabBar;
    QList<QDockWidget *> m_docks;
};

} // namespace keepsmith::editor
