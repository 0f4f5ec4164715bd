#pragma once

#include "editor/document/Document.h"
#include "model/validation/Problem.h"

#include <QTimer>

namespace keepsmith::editor {

// Validates a document on a worker thread after each committed change.
class BackgroundValidator final : public QObject {
    Q_OBJECT

public:
    explicit BackgroundValidator(Document &document);

    const QList<Problem> &getProblems() const { return m_problems; }
    // Returns false while the problems belong to an earlier version of the project. Their fixes may
    // no longer apply.
    bool isUpToDate() const { return m_validatedProject == m_document.getCommittedState().project; }

    // Applies the fix of `problem` as one undo step. Does nothing if it has no fix or the problems
    // are out of date.
    void applyFix(const Problem &problem);

signals:
    void problemsChanged();

private:
    void startValidation();

    Document &m_document;
    Project m_validatedProject;
    QList<Problem> m_problems;
    QTimer m_debounceTimer;
    JobQueue m_jobQueue;
};

} // namespace keepsmith::editor
