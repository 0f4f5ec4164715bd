#pragma once

#include "editor/tools/Toolbox.h"

#include <QListWidget>

namespace keepsmith::editor {

// Lists the terrains of the tilesets and the materials of the theme, each with a rendered sample.
class MaterialsPanel final : public QListWidget {
    Q_OBJECT

public:
    MaterialsPanel(Workspace &workspace, Toolbox &toolbox);

signals:
    // The user clicked the heading of the Wang set that contains `terrain`.
    void labelEditorRequested(const keepsmith::model::Terrain &terrain);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void syncWithDocument();
    void populateList();
    void addTerrains();
    void addMaterials();
    QListWidgetItem *addHeading(const QString &text, const QString &iconName,
                                const QString &toolTip);
    void selectItem(const QListWidgetItem *item);
    void syncSelection();

    Toolbox &m_toolbox;
    // The inputs from which the list was last populated.
    Theme m_theme;
    QList<Tileset> m_tilesets;
    MapSource m_source;
    QList<Terrain> m_terrains;
    bool m_showsMaterials = true;
};

} // namespace keepsmith::editor
