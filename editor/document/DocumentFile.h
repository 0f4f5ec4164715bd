#pragma once

#include "editor/document/Document.h"
#include "editor/files/AdvisoryFileLock.h"
#include "editor/files/ExportSettings.h"
#include "editor/files/FileStamp.h"

namespace keepsmith::editor {

// Saves and exports a document, and tracks its path and modification state.
class DocumentFile final : public QObject {
    Q_OBJECT

public:
    // If `path` is empty, `title` is used in place of the file name.
    DocumentFile(Document &document, QString path, QString title);
    // Blocks until all running and queued writes have finished.
    ~DocumentFile() override;

    QString getPath() const { return m_path; }
    // Returns the file name of a map, or the base name of a project.
    QString getTitle() const;
    // Returns the file name without its suffix, or the title if there is no path.
    QString getBaseName() const;
    bool isModified() const;
    // For a saved version opened as a copy, returns the path of the file that it is a version of.
    const QString &getOriginalPath() const { return m_originalPath; }
    void setOriginalPath(const QString &path) { m_originalPath = path; }
    // Marks a recovered document as modified, since no file contains it even before it is edited.
    // `stamp` is the stamp that the file had when the recovered session last read or wrote it.
    void markUnsaved(const FileStamp &stamp);
    const FileStamp &getStamp() const { return m_stamp; }
    void setStamp(const FileStamp &stamp) { m_stamp = stamp; }
    // Returns whether another editor process has `path` open. `path` can be any file.
    bool isOpenInAnotherEditor(const QString &path) const;
    // Returns whether another program has written the file since this editor opened or saved it.
    bool hasChangedOnDisk() const;
    // Returns the data that saving to `path` would lose, except for losses that the last save
    // already had. Waits like JobQueue::waitForAll().
    Result<QStringList> findNewDataLosses(const QString &path);

    const ExportSettings &getExportSettings() const { return m_exportSettings; }
    // Returns the last export target of the current level, or nullopt if it was never exported.
    std::optional<ExportTarget> getLastExport() const;
    void setExportsOnSave(bool isEnabled);
    // Returns whether `target` would overwrite the document's own file. Such an export fails.
    bool isReplacedBy(const ExportTarget &target) const;

    // Returns the first output file of `target` that another program has modified since it was
    // exported, or an empty string.
    QString findModifiedExportFile(const ExportTarget &target) const;

    // Saves and exports run on a worker thread, in the order of the calls.
    void save(const QString &path);
    void exportLevel(const ExportTarget &target);
    JobQueue &getJobQueue() { return m_jobQueue; }

signals:
    void saved();
    void markedUnsaved();
    void exported(const QString &path);
    void failed(const QString &reason);

private:
    LevelId getSavedLevel(const QString &path) const;
    void startExport(const DocumentState &state, LevelId level, const ExportTarget &target);
    bool reportIfError(const Status &status);

    Document &m_document;
    QString m_path;
    QString m_title;
    QString m_originalPath;
    DocumentState m_savedState;
    LevelId m_savedLevelId; // The level that the file contains, if it is a map.
    bool m_isRecovered = false;
    FileStamp m_stamp;
    AdvisoryFileLock m_fileLock;
    ExportSettings m_exportSettings;
    // Separate from the document's queue, so that a save never waits for a script.
    JobQueue m_jobQueue;
};

} // namespace keepsmith::editor
