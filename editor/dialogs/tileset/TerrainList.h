#pragma once

#include "model/edits/tilesets/Terrain.h"

#include <QLabel>
#include <QListWidget>
#include <QTreeWidget>

namespace keepsmith::editor {

// Lists a tileset's Wang sets and their colors, with a preview of the current terrain and the
// patterns that are missing from its set.
class TerrainList final : public QWidget {
    Q_OBJECT

public:
    TerrainList();

    // `currentTerrain` does not have to exist in `tileset`.
    void showTileset(const Tileset &tileset, const Terrain &currentTerrain);

signals:
    void terrainSelected(const keepsmith::model::Terrain &terrain);
    void edited(const keepsmith::model::Tileset &tileset,
                const keepsmith::model::Terrain &currentTerrain);
    void newSetRequested();

private:
    Terrain getTerrain(QTreeWidgetItem *item) const;
    void populateTree();
    void showCurrentTerrain();
    void renameItem(QTreeWidgetItem *item);
    void addColor();
    void removeCurrentItem();

    Tileset m_tileset;
    Terrain m_currentTerrain;
    QTreeWidget *m_tree = new QTreeWidget;
    QList<QAction *> m_setActions;
    QLabel *m_sampleLabel = new QLabel;
    QLabel *m_statusLabel;
    QListWidget *m_missingPatternList = new QListWidget;
};

} // namespace keepsmith::editor
