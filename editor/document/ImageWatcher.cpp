#include "editor/document/ImageWatcher.h"

#include "editor/files/ImageReloading.h"
#include "model/base/Tr.h"

#include <QFileInfo>

namespace keepsmith::editor {

ImageWatcher::ImageWatcher(Workspace &workspace, QObject *parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(200);
    connect(&m_debounceTimer, &QTimer::timeout, this, &ImageWatcher::checkForChanges);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this,
            [this] { m_debounceTimer.start(); });
    // The timer is not restarted, so that a busy directory cannot postpone the check indefinitely.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_debounceTimer.isActive())
            m_debounceTimer.start();
    });
    connect(&workspace, &Workspace::committed, this, &ImageWatcher::updateWatchedPaths);
    connect(&workspace, &Workspace::aboutToSwitch, this, [this] { m_imagePaths.clear(); });
}

void ImageWatcher::updateWatchedPaths()
{
    const QSet<QString> paths = findImagePaths(m_workspace.getDocument().getProject());
    if (std::exchange(m_imagePaths, paths) != paths)
        m_debounceTimer.start();
}

void ImageWatcher::checkForChanges()
{
    if (m_workspace.getProjectCount() == 0)
        return;
    const Document *document = &m_workspace.getDocument();
    if (!m_stampsByDocument.contains(document))
        connect(document, &QObject::destroyed, this,
                [this, document] { m_stampsByDocument.remove(document); });
    StampsByPath &stamps = m_stampsByDocument[document];

    // Replacing a file by renaming removes the watch on it, so its directory is watched too.
    QSet<QString> pathsToWatch;
    for (const QString &path : std::as_const(m_imagePaths)) {
        for (const QString &candidatePath : {path, QFileInfo(path).path()}) {
            if (QFileInfo::exists(candidatePath))
                pathsToWatch.insert(candidatePath);
        }
    }
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (!pathsToWatch.remove(path))
            m_watcher.removePath(path);
    }
    if (!pathsToWatch.isEmpty())
        m_watcher.addPaths(pathsToWatch.values());

    QSet<QString> changedPaths;
    for (const QString &path : std::as_const(m_imagePaths)) {
        const FileStamp stamp = getFileStamp(path);
        if (QFileInfo(path).isFile() && std::exchange(stamps[path], stamp) != stamp)
            changedPaths.insert(path);
    }
    if (!changedPaths.isEmpty())
        reloadFiles(changedPaths);
}

void ImageWatcher::reloadFiles(const QSet<QString> &paths)
{
    Document *document = &m_workspace.getDocument();
    const auto warnings = std::make_shared<QStringList>();
    document->applyInBackground(
        Tr::tr("Reload images"),
        [paths, warnings](const DocumentState &state, Progress &) -> Result<Project> {
            const ImageReload result = reloadImages(state.project, paths);
            *warnings = result.warnings;
            return result.project;
        },
        [document, warnings](const Status &status) {
            if (!status || !warnings->isEmpty())
                emit document->editRejected(status ? warnings->first() : status.error().message);
        });
}

} // namespace keepsmith::editor
