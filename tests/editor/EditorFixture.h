#pragma once

#include "editor/tools/Toolbox.h"
#include "tests/support/Invariants.h"
#include "tests/support/ProjectBuilder.h"

namespace keepsmith::test {

// The editor without a window: a workspace, and a toolbox that receives the same calls as from the
// canvas.
struct EditorFixture {
    using Modifiers = Qt::KeyboardModifiers;

    explicit EditorFixture(const Project &project = makeBlankProject())
    {
        QObject::connect(&workspace, &editor::Workspace::editRejected, &toolbox,
                         [this](const QString &reason) { lastRejection = reason; });
        openProject(project);
    }

    void openProject(const Project &project)
    {
        workspace.addProject(editor::DocumentState().updateFromProject(project), {}, "Untitled");
    }

    editor::Document &getDocument() const { return workspace.getDocument(); }
    const Project &getProject() const { return getDocument().getProject(); }
    const Level &getLevel() const { return getDocument().getLevel(); }
    const EntitySelection &getSelection() const { return getDocument().getSelection(); }
    const Layer &getLayer(LayerKind kind) const { return getLevel().getLayer(kind); }
    QRect getRoomBounds(RoomId room) const { return getLevel().rooms[room].getBounds(); }
    QString renderAscii(QRect area) const
    {
        return test::renderAscii(getDocument().getScene(), area);
    }
    int getUndoIndex() const { return getDocument().getUndoStack().index(); }

    void undoLastEdit() { getDocument().getUndoStack().undo(); }
    void redoLastEdit() { getDocument().getUndoStack().redo(); }
    void waitForJobs() { getDocument().getJobQueue().waitForAll(); }

    void setLayerFlag(LayerKind kind, bool Layer::*flag, bool value)
    {
        Layer layer = getLayer(kind);
        layer.*flag = value;
        getDocument().applyEdit("Change layer", updateLayer(getLevel(), layer));
    }

    // Presses the button at `from` and moves to `to` without releasing. Both are in fractional
    // cells.
    void beginDragAt(QPointF from, QPointF to, Modifiers modifiers = {})
    {
        toolbox.move({from, modifiers});
        toolbox.press({from, modifiers});
        toolbox.move({to, modifiers});
    }

    void releaseButton()
    {
        toolbox.release();
        waitForJobs();
    }

    void beginDrag(QPoint from, QPoint to, Modifiers modifiers = {})
    {
        beginDragAt(editor::getCellCenter(from), editor::getCellCenter(to), modifiers);
    }

    void drag(QPoint from, QPoint to, Modifiers modifiers = {})
    {
        beginDrag(from, to, modifiers);
        releaseButton();
    }

    void click(QPoint cell, Modifiers modifiers = {}) { drag(cell, cell, modifiers); }

    void doubleClick(QPoint cell)
    {
        click(cell);
        toolbox.doubleClick({editor::getCellCenter(cell)});
        releaseButton();
    }

    // The check functions perform an edit and verify its effect on the undo history. They return a
    // description of the first failure, or an empty string on success.

    // Checks that `action` adds exactly one undo step, that undo and redo restore the project, and
    // that the invariants hold afterward.
    QString checkSingleUndoStep(const std::function<void()> &action)
    {
        const Project projectBefore = getProject();
        const int undoIndexBefore = getUndoIndex();
        action();
        waitForJobs();
        const Project projectAfter = getProject();
        if (getUndoIndex() != undoIndexBefore + 1)
            return QStringLiteral("Expected 1 undo step, got %1. Last rejection: %2")
                .arg(getUndoIndex() - undoIndexBefore)
                .arg(lastRejection);
        undoLastEdit();
        if (getProject() != projectBefore)
            return "Undo did not restore the original project.";
        redoLastEdit();
        if (getProject() != projectAfter)
            return "Redo did not restore the edited project.";
        return findBrokenInvariant(getProject(), getDocument().getScene())
               + findSceneDifference(getDocument().getScene(), {getProject(), getLevel()});
    }

    // Performs the drag twice: cancelled with Escape, which must change nothing, and then
    // completed.
    QString checkDragAt(QPointF from, QPointF to, Modifiers modifiers = {})
    {
        const Project projectBefore = getProject();
        const int undoIndexBefore = getUndoIndex();
        beginDragAt(from, to, modifiers);
        if (getProject() == projectBefore)
            return "The drag produced no preview. Last rejection: " + lastRejection;
        toolbox.cancel();
        toolbox.move({from, modifiers});
        releaseButton();
        if (getProject() != projectBefore || getUndoIndex() != undoIndexBefore)
            return "Cancelling the drag did not restore the project and the undo index.";
        return checkSingleUndoStep([&] {
            beginDragAt(from, to, modifiers);
            releaseButton();
        });
    }

    QString checkDrag(QPoint from, QPoint to, Modifiers modifiers = {})
    {
        return checkDragAt(editor::getCellCenter(from), editor::getCellCenter(to), modifiers);
    }

    QString checkClick(QPoint cell, Modifiers modifiers = {})
    {
        return checkSingleUndoStep([&] { click(cell, modifiers); });
    }

    // Runs `action` and returns the reason why it was rejected. Returns an empty string if it
    // changed the project.
    QString getRejectionReason(const std::function<void()> &action)
    {
        const Project projectBefore = getProject();
        lastRejection.clear();
        action();
        waitForJobs();
        return getProject() == projectBefore ? lastRejection : QString();
    }

    editor::Workspace workspace;
    QString lastRejection; // The reason from the last editRejected signal.
    editor::Toolbox toolbox{workspace};
};

// Returns a stamp of `width` columns. `tileIds` lists tiles of the first tileset in row-major
// order, with -1 for an empty cell.
inline Patch<Tile> makeStamp(int width, const QList<int> &tileIds)
{
    Patch<Tile> stamp({0, 0, width, int(tileIds.size()) / width});
    for (int i = 0; i < tileIds.size(); ++i)
        stamp[{i % width, i / width}] = tileIds[i] < 0 ? Tile() : Tile(0, tileIds[i]);
    return stamp;
}

} // namespace keepsmith::test
