#include "model/base/Tr.h"
#include "model/io/Files.h"

#include <QDir>
#include <QSaveFile>
#include <QUuid>

#include <filesystem>
#include <list>
#include <ranges>

namespace keepsmith::model {

namespace {

namespace fs = std::filesystem;

// The errors of the file-local functions state only the cause. writeFiles() adds the path.
Status toStatus(const std::error_code &errorCode)
{
    return errorCode ? Error{QString::fromLocal8Bit(errorCode.message())} : Status();
}

// Returns the file that a write to `path` replaces or creates, with symbolic links resolved.
Result<QFileInfo> resolveDestination(const QString &path)
{
    constexpr int maxLinkDepth = 40;
    QFileInfo file(path);
    for (int depth = 0; file.isSymbolicLink(); ++depth) {
        if (depth == maxLinkDepth)
            return toStatus(make_error_code(std::errc::too_many_symbolic_link_levels)).error();
        // symLinkTarget() removes ".." lexically, so the link's directory must be canonical.
        const QDir directory(file.dir().canonicalPath());
        file.setFile(QFileInfo(directory, file.fileName()).symLinkTarget());
    }
    if (!QFileInfo::exists(file.path()))
        return Error{Tr::tr("There is no folder “%1”.").arg(QDir::toNativeSeparators(file.path()))};
    if (QFileInfo::exists(path) && !file.isFile())
        return Error{Tr::tr("The path is not a regular file.")};
    if (file.exists() && !file.isWritable())
        return toStatus(make_error_code(std::errc::permission_denied)).error();
    return file;
}

// Opens `file` and writes `bytes`, without committing. Every write is checked, because commit()
// reports success after a short write. Only the write that follows a short write reports the cause.
Status writeUncommitted(QSaveFile &file, QByteArrayView bytes)
{
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return Error{file.errorString()};
    while (!bytes.isEmpty()) {
        const qint64 writtenCount = file.write(bytes.data(), bytes.size());
        if (writtenCount <= 0)
            return Error{file.errorString()};
        bytes = bytes.sliced(writtenCount);
    }
    return {};
}

// An atomic replacement of one file that can be rolled back, and holds no file descriptor.
class StagedFile {
public:
    explicit StagedFile(const QFileInfo &destination)
        : m_destinationPath(destination.filesystemFilePath())
    {
        const fs::path stem =
            m_destinationPath.parent_path()
            / (".keepsmith-" + QUuid::createUuid().toString(QUuid::Id128).toStdString());
        m_stagedPath = fs::path(stem) += ".new";
        if (destination.exists())
            m_backupPath = fs::path(stem) += ".old";
    }

    ~StagedFile()
    {
        std::error_code ignoredError;
        fs::remove(m_stagedPath, ignoredError);
        fs::remove(m_backupPath, ignoredError);
    }

    Q_DISABLE_COPY_MOVE(StagedFile)

    // Writes `bytes` and a backup of the destination to temporary files in the destination's
    // directory.
    Status stage(const QByteArray &bytes) const
    {
        QSaveFile file(QFileInfo(m_stagedPath).filePath());
        if (const Status status = writeUncommitted(file, bytes); !status)
            return status;
        if (!m_backupPath.empty())
            file.setPermissions(QFile::permissions(m_destinationPath));
        if (!file.commit())
            return Error{file.errorString()};
        std::error_code errorCode;
        if (!m_backupPath.empty() && fs::copy_file(m_destinationPath, m_backupPath, errorCode))
            fs::last_write_time(m_backupPath, fs::last_write_time(m_destinationPath, errorCode),
                                errorCode);
        return toStatus(errorCode);
    }

    Status commit()
    {
        std::error_code errorCode;
        fs::rename(m_stagedPath, m_destinationPath, errorCode);
        m_isCommitted = !errorCode;
        return toStatus(errorCode);
    }

    // Undoes commit(). A backup that cannot be restored stays on disk, and the error names it.
    Status rollBack()
    {
        if (!m_isCommitted)
            return {};
        std::error_code errorCode;
        const fs::path backupPath = std::exchange(m_backupPath, {});
        if (backupPath.empty())
            fs::remove(m_destinationPath, errorCode);
        else
            fs::rename(backupPath, m_destinationPath, errorCode);
        const Status rollbackStatus = toStatus(errorCode);
        if (rollbackStatus)
            return rollbackStatus;
        const QString path = QDir::toNativeSeparators(QFileInfo(m_destinationPath).filePath());
        if (backupPath.empty())
            return Error{
                Tr::tr("Cannot remove “%1”: %2").arg(path, rollbackStatus.error().message)};
        return Error{
            Tr::tr("Cannot restore “%1” from “%2”: %3")
                .arg(path, QFileInfo(backupPath).fileName(), rollbackStatus.error().message)};
    }

private:
    fs::path m_destinationPath;
    fs::path m_stagedPath;
    fs::path m_backupPath; // Empty if the destination does not exist.
    bool m_isCommitted = false;
};

} // namespace

Status writeFiles(const QList<OutputFile> &files)
{
    QSaveFile firstFile; // Committed last, so it needs no backup.
    std::list<StagedFile> otherFiles;
    for (const auto &[index, output] : std::views::enumerate(files)) {
        const Result<QFileInfo> destination = resolveDestination(output.path);
        if (!destination)
            return makeWriteError(output.path, destination.error().message);
        if (index == 0)
            firstFile.setFileName(destination->filePath());
        const Status status = index == 0
                                  ? writeUncommitted(firstFile, output.bytes)
                                  : otherFiles.emplace_back(*destination).stage(output.bytes);
        if (!status)
            return makeWriteError(output.path, status.error().message);
    }

    const auto rollBackAfter = [&](Error error) {
        for (StagedFile &file : otherFiles) {
            if (const Status rollbackStatus = file.rollBack(); !rollbackStatus)
                error.message += '\n' + rollbackStatus.error().message;
        }
        return error;
    };
    // A file refers only to files after it in the list, so those are committed before it.
    qsizetype index = files.size();
    for (StagedFile &file : otherFiles | std::views::reverse) {
        --index;
        if (const Status commitStatus = file.commit(); !commitStatus)
            return rollBackAfter(makeWriteError(files[index].path, commitStatus.error().message));
    }
    if (!files.isEmpty() && !firstFile.commit())
        return rollBackAfter(makeWriteError(files.first().path, firstFile.errorString()));
    return {};
}

} // namespace keepsmith::model
