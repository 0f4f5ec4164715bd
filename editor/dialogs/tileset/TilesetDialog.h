#pragma once

#include "model/edits/tilesets/AutotileLayout.h"
#include "model/edits/tilesets/Terrain.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace keepsmith::editor {

class WangLabelView;
class TerrainList;

// Edits the Wang labels of a copy of a tileset. If `isNew` is true, also lets the user slice the
// tileset's image into tiles.
class TilesetDialog final : public QDialog {
    Q_OBJECT

public:
    TilesetDialog(const Tileset &tileset, const Terrain &currentTerrain, bool isNew,
                  QWidget *parent);

    const Tileset &getTileset() const { return m_currentSnapshot.tileset; }
    const Terrain &getTerrain() const { return m_currentSnapshot.terrain; }
    void showErrorMessage(const QString &message);

signals:
    // The user clicked OK. The dialog stays open until the receiver accepts it, so that no edits
    // are lost if the tileset is rejected.
    void confirmed();

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Snapshot {
        Tileset tileset;
        Terrain terrain;
    };

    QWidget *makeSlicingFields();
    QWidget *makeModeBar();
    void applySlicing();
    void updateSlicingFields();
    void applyMode();
    // Returns the kind of Wang set being labeled tile by tile, or std::nullopt in a block mode.
    std::optional<WangSet::Kind> getManualKind() const;
    std::optional<AutotileLayout> findLayoutAt(QPoint corner) const;
    void labelBlockAt(QPoint corner);
    void handleLabelClick(int tile, int wangIndex, bool isPress, bool clearsLabel);
    void appendWangSet(WangSet::Kind kind);
    void selectTerrain(const Terrain &terrain);
    void pushSnapshot(const Snapshot &snapshot);
    void navigateHistory(QList<Snapshot> &sourceStack, QList<Snapshot> &targetStack);
    void updateViews();

    Snapshot m_currentSnapshot;
    QList<Snapshot> m_undoStack;
    QList<Snapshot> m_redoStack;
    ImageAsset m_image; // The original image, without composed tiles.
    bool m_dragClearsLabels = false;
    WangLabelView *m_labelView;
    TerrainList *m_terrainList;
    QComboBox *m_modeComboBox = nullptr;
    QLabel *m_hintLabel;
    // Tile width, tile height, margin and spacing. Empty unless the tileset is new.
    QList<QSpinBox *> m_slicingSpinBoxes;
    QCheckBox *m_isometricCheckBox = nullptr;
};

} // namespace keepsmith::editor
