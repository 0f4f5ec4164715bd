#pragma once

#include "editor/tools/Toolbox.h"

#include <QComboBox>

namespace keepsmith::editor {

class StampPicker;

// Displays the project's tilesets for selecting stamps, and imports and labels tilesets.
class TilesPanel final : public QWidget {
    Q_OBJECT

public:
    TilesPanel(Workspace &workspace, Toolbox &toolbox);

    // Returns true if `path` has the suffix of an image or of a Tiled tileset.
    static bool canImport(const QString &path);
    void importTileset();
    // Adds the tileset at `path`. For an image, first opens a dialog for slicing and labeling it.
    void importFile(const QString &path);
    // Opens the label editor for the displayed tileset.
    void editLabels();
    void editTerrainLabels(const Terrain &terrain);

signals:
    // A tileset was added or relabeled. `hasTerrain` is true if one of its terrains has been
    // selected for painting.
    void tilesetReady(bool hasTerrain);

private:
    void sliceAndAddTileset(const Tileset &tileset);
    void addTileset(const Tileset &tileset, const Terrain &terrain);
    void beginPainting(const QString &tilesetName, Terrain terrain);
    void syncWithDocument();

    Toolbox &m_toolbox;
    QComboBox *m_tilesetComboBox = new QComboBox;
    StampPicker *m_stampPicker;
    QString m_defaultTilesetName; // The first tileset of a foreign map, or else of the theme.
};

} // namespace keepsmith::editor
