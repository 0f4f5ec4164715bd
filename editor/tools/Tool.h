#pragma once

#include "editor/document/EditTransaction.h"
#include "editor/rendering/Overlay.h"
#include "model/base/Tr.h"

namespace keepsmith::editor {

class Toolbox;
struct ToolOptions;

// The state of the pointer. Positions and distances are in cells.
struct PointerState {
    static constexpr double hitRadiusInPixels = 6;

    QPointF position;
    Qt::KeyboardModifiers modifiers;
    double hitRadius = 0.25; // The maximum distance at which a handle or a line is hit.
    RenderContext renderContext;

    QPoint getCell() const
    {
        return clampToRect(renderContext.projection.getCellAt(position), maxDrawableBounds);
    }
    // Returns `position` rounded to half cells, or unchanged while Ctrl is pressed.
    QPointF getSnappedPosition() const
    {
        return hasControl() ? position : QPointF((position * 2).toPoint()) / 2;
    }
    bool hasShift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool hasControl() const { return modifiers.testFlag(Qt::ControlModifier); }
};

// A drag from button press to release. Destroying it before finish() leaves the document unchanged.
class Gesture {
public:
    virtual ~Gesture() = default;
    virtual void move(const PointerState &pointer) = 0;
    virtual void finish() = 0;
    virtual void paint(Overlay &) const {}
};

// The base class of editing tools: small state machines that work in cell coordinates and are
// independent of widgets.
class Tool {
public:
    explicit Tool(Toolbox &toolbox) : m_toolbox(toolbox) {}
    virtual ~Tool() = default;

    // Returns the usage hint for the status bar.
    virtual QString getHint() const = 0;

    // Performs a click and returns null, or begins a drag and returns its gesture. The toolbox then
    // calls Gesture::move() with `pointer` immediately.
    virtual std::unique_ptr<Gesture> press(const PointerState &pointer) = 0;
    // The handlers that return bool return false if the tool did not handle the action.
    virtual bool doubleClick(const PointerState &) { return false; }
    virtual bool confirm() { return false; }
    virtual bool cancel() { return false; }
    virtual bool applyOrientation(Orientation) { return false; }
    // Called when another level becomes current, which invalidates any positions that the tool has
    // stored.
    virtual void leaveLevel() { cancel(); }

    // Paints the tool's overlay between gestures. `pointer` is nullopt if it is not over the level.
    virtual void paint(Overlay &overlay, const std::optional<PointerState> &pointer) const;
    virtual Qt::CursorShape getCursor(const PointerState &) const { return Qt::CrossCursor; }

protected:
    Toolbox &getToolbox() const { return m_toolbox; }
    Document &getDocument() const;
    const Level &getLevel() const { return getDocument().getLevel(); }
    const ToolOptions &getOptions() const;
    // Previews `editedLevel`, the result that a click would have. Paints nothing if it is an error.
    void paintEditPreview(Overlay &overlay, const Result<Level> &editedLevel) const;

private:
    Toolbox &m_toolbox;
};

// Returns the cells from `anchor` to `pointer`, limited to `maxSideLength` cells per side. With
// `isSquare`, the shorter side is extended to match the longer one.
QRect getDraggedArea(QPoint anchor, const PointerState &pointer, int maxSideLength,
                     bool isSquare = false);

// Returns the topmost visible layer that has a tile in `cell` and whose kind satisfies
// `acceptsKind`, or null. A null `acceptsKind` accepts every kind.
const Layer *findTopLayerAt(const Scene &scene, QPoint cell,
                            bool (*acceptsKind)(LayerKind) = nullptr);

} // namespace keepsmith::editor
