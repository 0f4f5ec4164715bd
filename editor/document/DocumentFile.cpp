#include "editor/document/DocumentFile.h"

#include "editor/files/DataLossReport.h"
#include "editor/files/VersionHistory.h"
#include "model/io/Files.h"

#include <QDir>

namespace keepsmith::editor {

DocumentFile::DocumentFile(Document &document, QString path, QString title)
    : m_document(document)
    , m_path(std::move(path))
    , m_title(std::move(title))
    , m_savedState(document.getCommittedState())
    , m_savedLevelId(document.getLevel().id)
    , m_stamp(getFileStamp(m_path))
    , m_fileLock(m_path)
    , m_exportSettings(ExportSettings::load(m_path))
{
}

DocumentFile::~DocumentFile()
{
    m_jobQueue.waitForWorker();
}

QString DocumentFile::getTitle() const
{
    return isMapFile(m_path) ? QFileInfo(m_path).fileName() : getBaseName();
}

QString DocumentFile::getBaseName() const
{
    return m_path.isEmpty() ? m_title : QFileInfo(m_path).completeBaseName();
}

bool DocumentFile::isModified() const
{
    return m_isRecovered || m_savedState.project != m_document.getCommittedState().project;
}

void DocumentFile::markUnsaved(const FileStamp &stamp)
{
    m_isRecovered = true;
    m_stamp = stamp;
    emit markedUnsaved();
}

bool DocumentFile::isOpenInAnotherEditor(const QString &path) const
{
    return path == m_path || isSameFile(path, m_path)
               ? m_fileLock.isHeldByOtherProcess()
               : AdvisoryFileLock(path).isHeldByOtherProcess();
}

QString DocumentFile::findModifiedExportFile(const ExportTarget &target) const
{
    const QStringList paths = target.getOutputPaths(m_document.getCommittedState().project);
    const auto modifiedPath = std::ranges::find_if(paths, hasChangedSinceExport);
    return modifiedPath == paths.end() ? QString() : *modifiedPath;
}

bool DocumentFile::hasChangedOnDisk() const
{
    return QFileInfo::exists(m_path) && getFileStamp(m_path) != m_stamp;
}

Result<QStringList> DocumentFile::findNewDataLosses(const QString &path)
{
    Result<QStringList> result = QStringList();
    if (!isMapFile(path))
        return result;
    const auto computeNewLosses =
        [path, state = m_document.getCommittedState(), level = getSavedLevel(path),
         oldPath = m_isRecovered ? QString() : m_path, oldState = m_savedState,
         oldLevel = m_savedLevelId](Progress &progress) {
            progress.beginStage(tr("Saving"));
            QStringList losses =
                findDataLosses(state.project, state.getScene(level), getMapFormat(path));
            if (!losses.isEmpty() && isMapFile(oldPath)) {
                for (const QString &acceptedLoss : findDataLosses(
                         oldState.project, oldState.getScene(oldLevel), getMapFormat(oldPath)))
                    losses.removeOne(acceptedLoss);
            }
            return losses;
        };
    m_jobQueue.start(computeNewLosses,
                     [&result](const Result<QStringList> &losses) { result = losses; });
    m_jobQueue.waitForAll();
    if (!result)
        emit failed(result.error().message);
    return result;
}

std::optional<ExportTarget> DocumentFile::getLastExport() const
{
    return m_exportSettings.findTarget(m_document.getLevel().id);
}

void DocumentFile::setExportsOnSave(bool isEnabled)
{
    m_exportSettings.exportsOnSave = isEnabled;
    m_exportSettings.save(m_path);
}

bool DocumentFile::isReplacedBy(const ExportTarget &target) const
{
    return std::ranges::any_of(target.getOutputPaths(m_document.getCommittedState().project),
                               [this](const QString &path) { return isSameFile(path, m_path); });
}

void DocumentFile::save(const QString &path)
{
    const DocumentState state = m_document.getCommittedState();
    const LevelId level = getSavedLevel(path);
    const auto writeDocument = [=, projectPath = m_path](Progress &progress) {
        // The existing file may come from another program or predate the version history.
        storeVersion(path);
        const Status saveStatus =
            saveByExtension(state.project, state.getScene(level), path, projectPath, progress);
        if (saveStatus)
            storeVersion(path);
        return saveStatus;
    };
    m_jobQueue.start(writeDocument, [=, this](const Status &status) {
        if (!reportIfError(status))
            return;
        if (std::exchange(m_path, path) != path)
            m_fileLock = AdvisoryFileLock(path);
        m_isRecovered = false;
        m_savedState = state;
        m_savedLevelId = level;
        m_stamp = getFileStamp(path);
        m_exportSettings.targets.removeIf([&](QMap<LevelId, ExportTarget>::iterator target) {
            return (target.key() && !state.project.findLevel(target.key()))
                   || isReplacedBy(*target);
        });
        m_exportSettings.save(path);
        if (m_exportSettings.exportsOnSave) {
            for (const auto [exportedLevel, target] :
                 std::as_const(m_exportSettings.targets).asKeyValueRange()) {
                if (const QString modifiedPath = findModifiedExportFile(target);
                    modifiedPath.isEmpty())
                    startExport(state, exportedLevel, target);
                else
                    emit failed(tr("The project is saved, but “%1” is not exported again, because "
                                   "another program has changed it. Export replaces it.")
                                    .arg(QDir::toNativeSeparators(modifiedPath)));
            }
        }
        emit saved();
    });
}

void DocumentFile::exportLevel(const ExportTarget &target)
{
    if (isReplacedBy(target))
        emit failed(makeWriteError(m_path, tr("An export cannot replace the open file.")).message);
    else
        startExport(m_document.getCommittedState(), m_document.getLevel().id, target);
}

// Returns the level to write to `path`. Saving over the document's own map keeps the level that the
// map contains, even if another level is current.
LevelId DocumentFile::getSavedLevel(const QString &path) const
{
    const bool isOwnFile = path == m_path || isSameFile(path, m_path);
    return isOwnFile && m_document.getCommittedState().project.findLevel(m_savedLevelId)
               ? m_savedLevelId
               : m_document.getLevel().id;
}

void DocumentFile::startExport(const DocumentState &state, LevelId level,
                               const ExportTarget &target)
{
    ExportTarget resolvedTarget = target;
    resolvedTarget.projectPath = m_path;
    const auto writeExport = [=](Progress &progress) {
        return exportScenes(state.project,
                            target.isWorld() ? state.scenes : QList{state.getScene(level)},
                            resolvedTarget, progress);
    };
    m_jobQueue.start(writeExport, [=, this](const Status &status) {
        if (!reportIfError(status))
            return;
        std::ranges::for_each(target.getOutputPaths(state.project), recordExportStamp);
        m_exportSettings.recordExport(level, target);
        m_exportSettings.save(m_path);
        emit exported(target.path);
    });
}

bool DocumentFile::reportIfError(const Status &status)
{
    if (!status)
        emit failed(status.error().message);
    return bool(status);
}

} // namespace keepsmith::editor
