#pragma once

#include "editor/document/Workspace.h"
#include "editor/tools/Tool.h"
#include "editor/tools/ToolOptions.h"

namespace keepsmith::editor {

class Playback;

// Owns the current tool and its gesture, and dispatches pointer input to them.
class Toolbox final : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Workspace &workspace);
    ~Toolbox() override;

    Document &getDocument() const { return m_workspace.getDocument(); }

    Playback &getPlayback() const { return *m_playback; }

    ToolId getCurrentTool() const { return m_currentToolId; }
    void selectTool(ToolId id);
    QString getHint() const { return m_tool->getHint(); }

    const ToolOptions &getOptions() const { return m_options; }
    template <typename T>
    void setOption(T ToolOptions::*option, const std::type_identity_t<T> &value)
    {
        if (std::exchange(m_options.*option, value) != value)
            emit optionsChanged();
    }
    // Selecting a material, terrain or stamp also switches to a tool that can paint it. Selecting a
    // material or terrain also makes a suitable layer current.
    void selectMaterial(const QString &material);
    void selectTerrain(const Terrain &terrain);
    void selectStamp(const Patch<Tile> &stamp);
    // Makes the layer `id` current and selects a material or the stamp to match its kind.
    void selectLayer(LayerId id);
    // Switches to the paste tool, where `clipboardData` follows the pointer until a click pastes
    // it.
    void beginPasting(const Project &clipboardData);

    // The right button confirms or cancels a pending operation. If there is none, it acts as the
    // picker, whichever tool is current.
    void press(const PointerState &pointer, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(const PointerState &pointer);
    void move(const PointerState &pointer);
    void release();
    void leave();
    bool isDragging() const;

    void confirm();
    // Cancels the first of these that exists: the gesture, the tool's pending operation, the
    // selection.
    void cancel();
    // Flips or rotates the stamp or the data being pasted or, if the tool has neither, the
    // selection.
    void applyOrientation(Orientation orientation);

    void paint(Overlay &overlay) const;
    Qt::CursorShape getCursor() const;

signals:
    void toolChanged();
    void optionsChanged();
    void overlayChanged();
    // Emitted by a tool to scroll `cell` into view.
    void revealRequested(QPoint cell);

private:
    void setTool(ToolId id, std::unique_ptr<Tool> tool);
    void beginGesture(std::unique_ptr<Gesture> gesture, const PointerState &pointer);
    void dropAbandonedGesture();
    void syncWithLevel();
    void clearInvalidStamp();
    void syncWithTerrains();
    void selectLayerForTerrain(const Terrain &terrain);

    Workspace &m_workspace;
    std::unique_ptr<Playback> m_playback;
    ToolOptions m_options;
    QList<Tileset> m_stampTilesets; // The tilesets that the stamp's tiles index into.
    ToolId m_currentToolId = ToolId::Select;
    std::unique_ptr<Tool> m_tool;
    std::unique_ptr<Gesture> m_gesture;
    bool m_gestureHasTransaction = false; // Whether the gesture began an EditTransaction.
    LevelId m_gestureLevelId;
    LevelId m_levelId;
    // Whether the level or project was switched since the last commit.
    bool m_hasLevelChanged = true;
    std::optional<PointerState> m_pointer;
};

} // namespace keepsmith::editor
