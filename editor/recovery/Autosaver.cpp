#include "editor/recovery/Autosaver.h"

namespace keepsmith::editor {

Autosaver::Autosaver(Workspace &workspace) : m_workspace(workspace)
{
    // The interval starts at the first edit and is not restarted, or continuous editing would
    // postpone the write indefinitely.
    m_writeTimer.setSingleShot(true);
    m_writeTimer.setInterval(1000);
    connect(&m_writeTimer, &QTimer::timeout, this, &Autosaver::writeEntries);
    connect(&workspace, &Workspace::projectsChanged, this, &Autosaver::scheduleWrite);
}

// By this point, the user has saved or discarded every project that is still open.
Autosaver::~Autosaver()
{
    m_jobQueue.waitForWorker();
    for (const Entry &entry : m_entries) {
        if (!entry.orphanPath.isEmpty())
            RecoveryDirectory::discardFile(entry.orphanPath);
    }
}

void Autosaver::adoptOrphan(const OpenProject &project, const QString &orphanPath)
{
    getEntry(project).orphanPath = orphanPath;
    writeEntries();
}

Autosaver::Entry &Autosaver::getEntry(const OpenProject &project)
{
    const auto it = std::ranges::find_if(
        m_entries, [&](const Entry &entry) { return entry.document == &project.document; });
    return it != m_entries.end()
               ? *it
               : m_entries.emplace_back(Entry{&project.document, ++m_lastFileNumber});
}

void Autosaver::scheduleWrite()
{
    std::set<const Document *> unsavedDocuments;
    for (int i = 0; i < m_workspace.getProjectCount(); ++i) {
        if (m_workspace.getProject(i).file.isModified())
            unsavedDocuments.insert(&m_workspace.getProject(i).document);
    }
    std::erase_if(m_entries, [&](const Entry &entry) {
        if (unsavedDocuments.contains(entry.document))
            return false;
        // Queued, so that the removal runs after any pending write.
        m_jobQueue.start(
            [this, fileNumber = entry.fileNumber,
             orphanPath = entry.orphanPath](Progress &) -> Status {
                m_directory.removeProject(fileNumber);
                if (!orphanPath.isEmpty())
                    RecoveryDirectory::discardFile(orphanPath);
                return {};
            },
            [](const Status &) {});
        return true;
    });
    if (!unsavedDocuments.empty() && !m_writeTimer.isActive())
        m_writeTimer.start();
}

void Autosaver::writeEntries()
{
    if (m_jobQueue.isBusy())
        return m_writeTimer.start();
    for (int i = 0; i < m_workspace.getProjectCount(); ++i) {
        const OpenProject &openProject = m_workspace.getProject(i);
        if (!openProject.file.isModified())
            continue;
        const Project &project = openProject.document.getCommittedState().project;
        const RecoveryMetadata metadata{openProject.file.getPath(), openProject.file.getTitle(),
                                        openProject.file.getStamp()};
        Entry &entry = getEntry(openProject);
        if (entry.writtenProject == project && entry.stamp == metadata.stamp)
            continue;
        entry.writtenProject = project;
        entry.stamp = metadata.stamp;
        const auto writeRecoveryFile = [=, this, fileNumber = entry.fileNumber,
                                        orphanPath = entry.orphanPath](Progress &) {
            const Status writeStatus = m_directory.writeProject(fileNumber, metadata, project);
            if (writeStatus && !orphanPath.isEmpty())
                RecoveryDirectory::discardFile(orphanPath);
            return writeStatus;
        };
        m_jobQueue.start(writeRecoveryFile, [this](const Status &status) {
            if (!std::exchange(m_hasFailed, !status) && !status)
                emit failed(
                    tr("Unsaved work cannot be kept for recovery. %1").arg(status.error().message));
        });
    }
}

} // namespace keepsmith::editor
