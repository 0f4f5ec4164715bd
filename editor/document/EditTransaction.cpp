#include "editor/document/EditTransaction.h"

namespace keepsmith::editor {

EditTransaction::EditTransaction(Document &document, QString name)
    : m_document(&document)
    , m_name(std::move(name))
    , m_gestureId(document.m_gestureId)
    , m_originalProject(document.getProject())
    , m_levelId(document.getLevel().id)
{
}

EditTransaction::EditTransaction(EditTransaction &&other) noexcept
    : m_document(std::exchange(other.m_document, nullptr))
    , m_name(std::move(other.m_name))
    , m_gestureId(other.m_gestureId)
    , m_originalProject(std::move(other.m_originalProject))
    , m_levelId(other.m_levelId)
{
}

EditTransaction::~EditTransaction()
{
    if (isActive())
        m_document->abandonGesture();
}

bool EditTransaction::preview(const Result<Level> &level)
{
    return preview(level ? m_originalProject.replaceLevel(*level) : Result<Project>(level.error()));
}

bool EditTransaction::preview(const Result<Project> &project)
{
    if (!isActive())
        return false;
    if (project)
        m_document->restoreSnapshot({m_document->getState().updateFromProject(*project), m_levelId,
                                     m_document->getSelection()});
    else
        emit m_document->editRejected(project.error().message);
    return bool(project);
}

void EditTransaction::commit()
{
    if (!isActive())
        return;
    Document &document = *std::exchange(m_document, nullptr);
    if (const auto before = std::exchange(document.m_beforeGesture, std::nullopt))
        document.pushCommand(m_name, *before, document.m_current);
    emit document.gestureEnded();
}

} // namespace keepsmith::editor
