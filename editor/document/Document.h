#pragma once

#include "editor/document/DocumentState.h"
#include "editor/document/JobQueue.h"
#include "model/edits/EntitySelection.h"
#include "model/grid/CellSet.h"

#include <QUndoStack>

namespace keepsmith::editor {

class EditTransaction;

// An open project with its undo history, current level, current layer and selection.
class Document final : public QObject {
    Q_OBJECT

public:
    explicit Document(DocumentState state, QObject *parent = nullptr);
    ~Document() override;

    // During a gesture, getState() and the accessors derived from it return the preview.
    const DocumentState &getState() const { return m_current.state; }
    const Project &getProject() const { return getState().project; }
    const Scene &getScene() const { return getState().getScene(m_current.level); }
    const Level &getLevel() const { return getScene().getLevel(); }
    // Returns the state without any gesture preview. Saving, exporting and validation use it.
    const DocumentState &getCommittedState() const
    {
        return m_beforeGesture ? m_beforeGesture->state : getState();
    }

    void setCurrentLevel(LevelId id);
    const Layer &getCurrentLayer() const { return *getLevel().findLayer(m_currentLayerId); }
    void setCurrentLayer(LayerId id);

    // The selection never contains an object on a locked or hidden layer.
    const EntitySelection &getSelection() const { return m_current.selection; }
    void setSelection(const EntitySelection &entities);
    // A non-empty cell selection restricts painting and generation to those cells.
    const CellSet &getSelectedCells() const { return m_selectedCells; }
    void setSelectedCells(const CellSet &cells);

    // Applies `level` or `project` as one undo step called `name`. If the argument is an error,
    // emits editRejected() and returns false. Consecutive steps with the same non-empty `mergeKey`
    // are merged.
    bool applyEdit(const QString &name, const Result<Level> &level, const QString &mergeKey = {});
    bool applyEdit(const QString &name, const Result<Project> &project,
                   const QString &mergeKey = {});

    // applyInBackground() runs `edit` on a worker thread and applies its result as one undo step.
    // If the project changes in the meantime, `edit` runs again on the new state. An error is
    // passed to `onFinished`, or to editRejected() if `onFinished` is empty.
    using ProjectEdit = std::function<Result<Project>(const DocumentState &, Progress &)>;
    using CompletionCallback = std::function<void(const Status &)>;
    void applyInBackground(const QString &name, const ProjectEdit &edit,
                           const CompletionCallback &onFinished = {});
    using LevelEdit = std::function<Result<Level>(const Project &, const Scene &, Progress &)>;
    void applyInBackground(const QString &name, const LevelEdit &edit,
                           const CompletionCallback &onFinished = {});

    // Emits editRejected() if the current level is a finite map that does not contain `area`.
    void warnIfOutsideMap(QRect area);
    // Returns a callback that emits editRejected() on error and calls warnIfOutsideMap(area) on
    // success.
    CompletionCallback makeOutsideMapReporter(QRect area);

    // Begins the transaction of a gesture. Any other change to the document rolls it back.
    EditTransaction beginEdit(const QString &name);
    bool isInGesture() const { return m_beforeGesture.has_value(); }

    // When the undo history exceeds this size, its oldest steps are dropped. The newest step is
    // always kept.
    qint64 maxHistoryBytes = qint64(1) << 30;
    QUndoStack &getUndoStack() { return m_undoStack; }
    JobQueue &getJobQueue() { return m_jobQueue; }

signals:
    void changed();   // Also emitted for each gesture preview.
    void committed(); // The committed state or the current level changed.
    void selectionChanged();
    void currentLayerChanged();
    void gestureEnded();
    // Reports why an edit by the user was not applied, or was applied only in part.
    void editRejected(const QString &reason);

private:
    friend class EditTransaction;
    class SnapshotCommand;

    struct Snapshot {
        DocumentState state;
        LevelId level;
        EntitySelection selection;
    };

    struct BackgroundEdit {
        QString name;
        ProjectEdit edit;
        CompletionCallback onFinished;
        Project inputProject;
        std::stop_token stopToken;
    };

    void restoreSnapshot(Snapshot snapshot);
    void pushCommand(const QString &name, const Snapshot &before, const Snapshot &after,
                     const QString &mergeKey = {});
    void trimHistory();
    void abandonGesture();
    void finishInBackground(const BackgroundEdit &request, Result<DocumentState> result);

    Snapshot m_current;
    std::optional<Snapshot> m_beforeGesture;
    // Identifies the current gesture, so that an EditTransaction can detect that it was rolled
    // back.
    int m_gestureId = 0;
    LayerId m_currentLayerId;
    CellSet m_selectedCells;
    QUndoStack m_undoStack;
    qint64 m_historyBytes = 0; // An upper bound on the estimated size of the history.
    JobQueue m_jobQueue;
};

} // namespace keepsmith::editor
