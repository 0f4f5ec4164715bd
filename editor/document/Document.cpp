#include "editor/document/Document.h"

#include "editor/document/EditTransaction.h"
#include "editor/document/MemoryEstimate.h"
#include "model/edits/MapBounds.h"
#include "model/edits/layers/LayerEdits.h"

namespace keepsmith::editor {

namespace {

constexpr int maxUndoStepCount = 2000;

EntitySelection filterEditableEntities(const Level &level, const EntitySelection &entities)
{
    EntitySelection editableEntities = entities.filterExisting(level);
    std::erase_if(editableEntities.objects, [&](ObjectId id) {
        return !checkEditable(level, *level.findLayer(level.objects[id].layer));
    });
    return editableEntities;
}

// Returns the floor layer or, if the level does not use it, the lowest layer best suited to
// painting.
LayerId selectInitialLayer(const Level &level)
{
    const Layer &floorLayer = level.getLayer(LayerKind::Floor);
    const auto getRank = [&](const Layer &layer) {
        return std::tuple(level.isUnusedDefaultLayer(layer), layer.kind != LayerKind::Tiles,
                          layer.kind != LayerKind::Objects, !checkEditable(level, layer));
    };
    return level.isUnusedDefaultLayer(floorLayer)
               ? std::ranges::min_element(level.layers, {}, getRank)->id
               : floorLayer.id;
}

} // namespace

// An undo step that stores the document state before and after an edit.
class Document::SnapshotCommand final : public QUndoCommand {
public:
    SnapshotCommand(Document &document, const QString &name, Snapshot before, Snapshot after,
                    QString mergeKey, qint64 retainedBytes)
        : QUndoCommand(name)
        , m_document(document)
        , m_before(std::move(before))
        , m_after(std::move(after))
        , m_mergeKey(std::move(mergeKey))
        , m_retainedBytes(retainedBytes)
    {
    }

    void undo() override
    {
        // Entities that an edit creates are selected after it was pushed. Record the selection so
        // that redo restores it.
        m_document.abandonGesture();
        if (m_document.m_current.level == m_after.level)
            m_after.selection = m_document.getSelection();
        applySnapshot(m_before);
    }

    void redo() override
    {
        if (!std::exchange(m_skipsNextRedo, false))
            applySnapshot(m_after);
    }

    qint64 getRetainedBytes() const { return m_retainedBytes; }

    // Returns a new copy that never merges and that skips the redo() call made by
    // QUndoStack::push().
    SnapshotCommand *cloneAsApplied() const
    {
        auto *command =
            new SnapshotCommand(m_document, text(), m_before, m_after, {}, m_retainedBytes);
        command->m_skipsNextRedo = true;
        return command;
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto *nextCommand = static_cast<const SnapshotCommand *>(command);
        if (nextCommand->m_mergeKey != m_mergeKey || nextCommand->m_after.level != m_after.level
            || nextCommand->m_after.selection != m_after.selection)
            return false;
        m_after = nextCommand->m_after;
        m_retainedBytes = estimateRetainedBytes(m_before.state, m_after.state);
        setObsolete(m_before.state.project == m_after.state.project);
        return true;
    }

private:
    void applySnapshot(const Snapshot &snapshot)
    {
        m_document.abandonGesture();
        m_document.restoreSnapshot(snapshot);
        emit m_document.committed();
    }

    Document &m_document;
    Snapshot m_before;
    Snapshot m_after;
    QString m_mergeKey;
    qint64 m_retainedBytes;
    bool m_skipsNextRedo = false;
};

Document::Document(DocumentState state, QObject *parent)
    : QObject(parent)
    , m_current{std::move(state)}
{
    m_current.level = getProject().levels.first().id;
    m_currentLayerId = selectInitialLayer(getLevel());
}

Document::~Document()
{
    m_undoStack.blockSignals(true);
}

void Document::setCurrentLevel(LevelId id)
{
    if (id == m_current.level)
        return;
    abandonGesture();
    restoreSnapshot({getState(), id});
    emit committed();
}

void Document::setCurrentLayer(LayerId id)
{
    if (getLevel().findLayer(id) && std::exchange(m_currentLayerId, id) != id)
        emit currentLayerChanged();
}

void Document::setSelection(const EntitySelection &entities)
{
    const EntitySelection editableEntities = filterEditableEntities(getLevel(), entities);
    if (std::exchange(m_current.selection, editableEntities) != editableEntities)
        emit selectionChanged();
}

void Document::setSelectedCells(const CellSet &cells)
{
    if (std::exchange(m_selectedCells, cells) != cells)
        emit selectionChanged();
}

bool Document::applyEdit(const QString &name, const Result<Level> &level, const QString &mergeKey)
{
    return applyEdit(name,
                     level ? getCommittedState().project.replaceLevel(*level)
                           : Result<Project>(level.error()),
                     mergeKey);
}

bool Document::applyEdit(const QString &name, const Result<Project> &project,
                         const QString &mergeKey)
{
    if (!project) {
        emit editRejected(project.error().message);
        return false;
    }
    abandonGesture();
    pushCommand(name, m_current,
                {getState().updateFromProject(*project), m_current.level, getSelection()},
                mergeKey);
    return true;
}

void Document::applyInBackground(const QString &name, const ProjectEdit &edit,
                                 const CompletionCallback &onFinished)
{
    const DocumentState input = getCommittedState();
    const auto computeState = [input, edit](Progress &progress) -> Result<DocumentState> {
        const Result<Project> project = edit(input, progress);
        if (!project)
            return project.error();
        DocumentState state = input.updateFromProject(*project, &progress);
        if (progress.isCancelled())
            return Progress::cancellation();
        return state;
    };
    const BackgroundEdit request{name, edit, onFinished, input.project, m_jobQueue.getStopToken()};
    m_jobQueue.start(computeState, [request, this](const Result<DocumentState> &result) {
        finishInBackground(request, result);
    });
    m_jobQueue.waitBriefly();
}

void Document::applyInBackground(const QString &name, const LevelEdit &edit,
                                 const CompletionCallback &onFinished)
{
    const ProjectEdit projectEdit = [edit,
                                     id = m_current.level](const DocumentState &state,
                                                           Progress &progress) -> Result<Project> {
        if (!state.project.findLevel(id))
            return Progress::cancellation();
        const Result<Level> level = edit(state.project, state.getScene(id), progress);
        if (!level)
            return level.error();
        return state.project.replaceLevel(*level);
    };
    applyInBackground(name, projectEdit, onFinished);
}

void Document::warnIfOutsideMap(QRect area)
{
    if (const std::optional<QString> warning = makeOutsideAreaWarning(getLevel(), area))
        emit editRejected(*warning);
}

Document::CompletionCallback Document::makeOutsideMapReporter(QRect area)
{
    return [this, area](const Status &status) {
        if (status)
            warnIfOutsideMap(area);
        else
            emit editRejected(status.error().message);
    };
}

EditTransaction Document::beginEdit(const QString &name)
{
    abandonGesture();
    m_beforeGesture = m_current;
    return {*this, name};
}

void Document::restoreSnapshot(Snapshot snapshot)
{
    const Project &project = snapshot.state.project;
    if (!project.findLevel(snapshot.level))
        snapshot = {snapshot.state, project.levels.first().id};
    const bool isLevelChanged = snapshot.level != m_current.level;
    snapshot.selection = filterEditableEntities(*snapshot.state.project.findLevel(snapshot.level),
                                                snapshot.selection);
    const EntitySelection oldSelection = std::exchange(m_current, std::move(snapshot)).selection;
    const bool needsNewLayer = isLevelChanged || !getLevel().findLayer(m_currentLayerId);
    if (needsNewLayer)
        m_currentLayerId = selectInitialLayer(getLevel());
    if (isLevelChanged)
        m_selectedCells = {};

    emit changed();
    if (isLevelChanged || oldSelection != getSelection())
        emit selectionChanged();
    if (needsNewLayer)
        emit currentLayerChanged();
}

void Document::pushCommand(const QString &name, const Snapshot &before, const Snapshot &after,
                           const QString &mergeKey)
{
    if (before.state.project == after.state.project)
        return;
    const Level *oldLevel = before.state.project.findLevel(after.level);
    const Level *newLevel = after.state.project.findLevel(after.level);
    if (const std::optional<QString> warning =
            oldLevel && newLevel ? makeOutsideObjectWarning(*oldLevel, *newLevel) : std::nullopt) {
        // Queued, because the commit and the selection that follows it both clear the status bar.
        QMetaObject::invokeMethod(
            this, [this, warning] { emit editRejected(*warning); }, Qt::QueuedConnection);
    }
    const qint64 retainedBytes = estimateRetainedBytes(before.state, after.state);
    m_undoStack.push(new SnapshotCommand(*this, name, before, after, mergeKey, retainedBytes));
    m_historyBytes += retainedBytes;
    if (m_historyBytes > maxHistoryBytes || m_undoStack.count() > maxUndoStepCount)
        trimHistory();
}

// QUndoStack cannot drop its oldest commands, so the stack is rebuilt from the newest ones.
// Trimming to three quarters of the limits keeps rebuilds rare.
void Document::trimHistory()
{
    QList<SnapshotCommand *> retainedCommands;
    m_historyBytes = 0;
    for (int index = m_undoStack.index() - 1; index >= 0; --index) {
        const auto *command = static_cast<const SnapshotCommand *>(m_undoStack.command(index));
        if (!retainedCommands.isEmpty()
            && (m_historyBytes + command->getRetainedBytes() > maxHistoryBytes / 4 * 3
                || retainedCommands.size() >= maxUndoStepCount / 4 * 3))
            break;
        m_historyBytes += command->getRetainedBytes();
        retainedCommands.prepend(command->cloneAsApplied());
    }
    m_undoStack.clear();
    for (SnapshotCommand *command : std::as_const(retainedCommands))
        m_undoStack.push(command);
}

void Document::abandonGesture()
{
    ++m_gestureId;
    if (const std::optional<Snapshot> before = std::exchange(m_beforeGesture, std::nullopt)) {
        restoreSnapshot(*before);
        emit gestureEnded();
    }
}

void Document::finishInBackground(const BackgroundEdit &request, Result<DocumentState> result)
{
    if (result && request.stopToken.stop_requested())
        result = Progress::cancellation();
    if (result && isInGesture()) {
        // Applying the result now would abandon the drag, so wait until the gesture ends.
        connect(
            this, &Document::gestureEnded, this, [=, this] { finishInBackground(request, result); },
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    if (result && getProject() != request.inputProject) {
        applyInBackground(request.name, request.edit, request.onFinished);
        return;
    }
    if (result)
        pushCommand(request.name, m_current, {*result, m_current.level, getSelection()});
    if (request.onFinished)
        request.onFinished(result ? Status() : result.error());
    else if (!result)
        emit editRejected(result.error().message);
}

} // namespace keepsmith::editor
