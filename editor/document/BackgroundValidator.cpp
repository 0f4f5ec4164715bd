#include "editor/document/BackgroundValidator.h"

#include "model/validation/ProjectChecks.h"

namespace keepsmith::editor {

BackgroundValidator::BackgroundValidator(Document &document) : m_document(document)
{
    // Debounced, so that holding down the undo shortcut does not start a validation per step.
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(100);
    connect(&m_debounceTimer, &QTimer::timeout, this, &BackgroundValidator::startValidation);
    connect(&document, &Document::committed, &m_debounceTimer, qOverload<>(&QTimer::start));
    m_debounceTimer.start();
}

void BackgroundValidator::applyFix(const Problem &problem)
{
    if (problem.fix && isUpToDate())
        m_document.applyEdit(problem.fix->name, problem.fix->apply(m_validatedProject));
}

void BackgroundValidator::startValidation()
{
    m_jobQueue.cancelAll();
    if (isUpToDate())
        return;
    const DocumentState state = m_document.getCommittedState();
    const auto runValidation = [state](Progress &progress) -> Result<QList<Problem>> {
        QList<Problem> problems = findProblems(state.project, state.scenes, progress);
        if (progress.isCancelled())
            return Progress::cancellation();
        return problems;
    };
    m_jobQueue.start(runValidation,
                     [this, project = state.project, stopToken = m_jobQueue.getStopToken()](
                         const Result<QList<Problem>> &problems) {
                         if (stopToken.stop_requested())
                             return;
                         if (!problems) {
                             emit m_document.editRejected(
                                 tr("The checks could not run. %1").arg(problems.error().message));
                             return;
                         }
                         m_validatedProject = project;
                         m_problems = *problems;
                         emit problemsChanged();
                     });
}

} // namespace keepsmith::editor
