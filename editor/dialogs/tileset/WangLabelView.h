#pragma once

#include "editor/widgets/TilesetView.h"
#include "model/edits/tilesets/AutotileLayout.h"

namespace keepsmith::editor {

// Displays a tileset with its tile grid and the labels of one Wang set. Reports clicks on blocks of
// tiles in block mode, and on individual edges and corners in label mode.
class WangLabelView final : public TilesetView {
    Q_OBJECT

public:
    WangLabelView();

    void setWangSetIndex(int setIndex);
    // Returns the layout that a click on `slot` would apply, if any. The view previews that layout
    // under the pointer.
    using LayoutLookup = std::function<std::optional<AutotileLayout>(QPoint slot)>;
    void setBlockMode(const LayoutLookup &layoutLookup);
    void setLabelMode(WangSet::Kind kind);

signals:
    void blockClicked(QPoint corner);
    // Emitted on a mouse press, and then for each edge or corner that the drag enters.
    // `clearsLabel` is true for the right button.
    void labelClicked(int tile, int wangIndex, bool isPress, bool clearsLabel);

protected:
    void paintEvent(QPaintEvent *event) override;
    void paintTileOverlay(QPainter &painter, int tile, const QRectF &area) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    struct HoverTarget {
        QPoint slot;
        int wangIndex = -1; // -1 in block mode.

        bool operator==(const HoverTarget &) const = default;
    };

    // Returns the transform from the unit square to the cell within the tile at `area`: the whole
    // tile, or a diamond for an isometric tileset.
    QTransform getCellTransform(const QRectF &area) const;
    // Returns true if the hover target changed.
    bool updateHoverTarget(QPointF position);

    int m_setIndex = -1;
    LayoutLookup m_layoutLookup; // Empty in label mode.
    WangSet::Kind m_kind = WangSet::Kind::Edge;
    std::optional<HoverTarget> m_hoverTarget;
    std::optional<AutotileLayout> m_hoverLayout; // The layout at m_hoverTarget.
};

} // namespace keepsmith::editor
