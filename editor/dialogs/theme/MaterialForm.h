#pragma once

#include "model/edits/tilesets/Terrain.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace keepsmith::editor {

class TilePicker;

// Edits the appearance and behavior of one material of a theme.
class MaterialForm final : public QWidget {
    Q_OBJECT

public:
    MaterialForm();

    void setTilesets(const QList<Tileset> &tilesets);
    void setMaterialStyle(const MaterialStyle &style);

signals:
    void edited(const keepsmith::model::MaterialStyle &style);

private:
    const Tileset &getTileset() const;
    void selectTileset(int index);
    void selectTileSource(int index);
    void toggleTile(int tile);
    void editStyle(const std::function<void(MaterialStyle &)> &edit);

    QList<Tileset> m_tilesets;
    MaterialStyle m_style;
    QString m_listedTilesetName; // The tileset from which m_terrains was computed.
    QList<Terrain> m_terrains;   // Listed in the combo box after the "Single tiles" item.
    QFormLayout *m_formLayout = new QFormLayout;
    QComboBox *m_tilesetComboBox = new QComboBox;
    QComboBox *m_tileSourceComboBox = new QComboBox;
    QComboBox *m_outsideColorComboBox = new QComboBox;
    QComboBox *m_layerComboBox = new QComboBox;
    QSpinBox *m_prioritySpinBox = new QSpinBox;
    QCheckBox *m_solidCheckBox = new QCheckBox(tr("Solid: it cannot be walked on"));
    QCheckBox *m_walledCheckBox = new QCheckBox(tr("Walled: walls appear around it"));
    QLabel *m_hintLabel;
    TilePicker *m_tilePicker;
};

} // namespace keepsmith::editor
