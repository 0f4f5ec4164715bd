#include "editor/window/RecoveryController.h"

#include "editor/files/ProjectIo.h"
#include "editor/files/VersionHistory.h"
#include "editor/widgets/Controls.h"
#include "editor/window/ProjectController.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace keepsmith::editor {

namespace {

constexpr int maxListedLineCount = 8;

QString formatTimestamp(const QDateTime &time)
{
    const QLocale locale;
    return locale.toString(time.date(), QLocale::LongFormat) + ", " + time.toString("HH:mm:ss");
}

QString formatTruncatedList(const QStringList &lines)
{
    QStringList visibleLines = lines.mid(0, maxListedLineCount);
    if (lines.size() > maxListedLineCount)
        visibleLines.append("…");
    return "• " + visibleLines.join("\n• ");
}

void configureWarningBox(QMessageBox &messageBox, const QString &text)
{
    messageBox.setIcon(QMessageBox::Warning);
    messageBox.setWindowTitle(QApplication::applicationDisplayName());
    messageBox.setTextFormat(Qt::PlainText);
    messageBox.setText(text);
}

} // namespace

RecoveryController::RecoveryController(Workspace &workspace, ProjectController &projectController,
                                       QWidget &window)
    : m_projectController(projectController)
    , m_window(window)
    , m_autosaver(workspace)
{
    connect(&m_autosaver, &Autosaver::failed, this, &RecoveryController::warningRaised);
    connect(&projectController, &ProjectController::openFailed, this,
            &RecoveryController::offerPartialRecovery);
}

void RecoveryController::offerAutosaveRecovery()
{
    const QList<RecoveryDirectory::Orphan> orphans = m_autosaver.getDirectory().claimOrphans();
    if (orphans.isEmpty())
        return;
    QStringList lines;
    for (const auto &orphan : orphans)
        lines.append(tr("%1, as of %2")
                         .arg(orphan.metadata.title, formatTimestamp(orphan.modificationTime)));
    QMessageBox messageBox(&m_window);
    configureWarningBox(messageBox, tr("Keepsmith was stopped before this work was saved:") + "\n\n"
                                        + formatTruncatedList(lines));
    messageBox.setStandardButtons(QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
    messageBox.button(QMessageBox::Open)->setText(tr("Recover"));
    messageBox.button(QMessageBox::Discard)->setText(tr("Discard"));
    messageBox.button(QMessageBox::Cancel)->setText(tr("Ask Next Time"));
    messageBox.setDefaultButton(QMessageBox::Open);
    const int answer = messageBox.exec();
    for (const auto &orphan : orphans) {
        if (answer == QMessageBox::Open)
            recoverOrphan(orphan);
        else if (answer == QMessageBox::Discard)
            RecoveryDirectory::discardFile(orphan.filePath);
    }
}

void RecoveryController::offerPartialRecovery(const QString &path, const Error &error)
{
    const auto promptForRecovery = [=, this](const Result<RecoveredProject> &recoveredProject) {
        const bool hasVersions = !listVersions(path).isEmpty();
        if (!recoveredProject && !hasVersions)
            return showError(&m_window, error.message);
        QString text = error.message;
        if (recoveredProject && recoveredProject->losses.isEmpty())
            text += "\n\n" + tr("All that it holds can still be read.");
        else if (recoveredProject)
            text += "\n\n" + tr("The rest can be read, without these:") + '\n'
                    + formatTruncatedList(recoveredProject->losses);
        QMessageBox messageBox(&m_window);
        configureWarningBox(messageBox,
                            text + "\n\n" + tr("A copy opens, and the file stays as it is."));
        messageBox.addButton(QMessageBox::Cancel);
        if (recoveredProject)
            messageBox.addButton(QMessageBox::Open)->setText(tr("Open What Is Left"));
        if (hasVersions)
            messageBox.addButton(QMessageBox::Retry)->setText(tr("Saved Versions…"));
        const int answer = messageBox.exec();
        if (answer == QMessageBox::Retry)
            offerSavedVersions(path);
        if (answer == QMessageBox::Open) {
            openCopy(tr("%1 (rescued)").arg(QFileInfo(path).completeBaseName()),
                     [project = recoveredProject->project](Progress &) { return project; });
        }
    };
    m_projectController.getLoadingJobs().start(
        [path](Progress &) { return recoverProjectFile(path); }, promptForRecovery);
    m_projectController.getLoadingJobs().waitBriefly();
}

void RecoveryController::offerSavedVersions(const QString &path)
{
    const QList<FileVersion> versions = path.isEmpty() ? QList<FileVersion>() : listVersions(path);
    QDialog dialog(&m_window);
    dialog.setWindowTitle(tr("Saved Versions"));
    auto *versionList = new QListWidget;
    versionList->setAccessibleName(dialog.windowTitle());
    versionList->setMinimumSize(420, 220);
    for (const FileVersion &version : versions)
        versionList->addItem(tr("%1 (%2)").arg(
            formatTimestamp(version.saveTime),
            QLocale().formattedDataSize(version.size, 0, QLocale::DataSizeSIFormat)));
    versionList->setCurrentRow(0);
    auto *buttonBox = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    buttonBox->button(QDialogButtonBox::Open)->setText(tr("Open as Copy"));
    buttonBox->button(QDialogButtonBox::Open)->setEnabled(!versions.isEmpty());
    auto *columnLayout = new QVBoxLayout(&dialog);
    columnLayout->addWidget(makeNoteLabel(
        versions.isEmpty() ? tr("There are none yet. Each save keeps one.")
                           : tr("The last saves of %1, the newest first. To go back to one, open "
                                "it and save it over the file.")
                                 .arg(QFileInfo(path).fileName())));
    columnLayout->addWidget(versionList);
    columnLayout->addWidget(buttonBox);
    connect(versionList, &QListWidget::itemActivated, &dialog, &QDialog::accept);
    connect(buttonBox, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttonBox, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const FileVersion &selectedVersion = versions[versionList->currentRow()];
    openCopy(
        QFileInfo(path).completeBaseName()
            + selectedVersion.saveTime.toString(" yyyy-MM-dd HH.mm.ss"),
        [path, backupPath = selectedVersion.backupPath](Progress &progress) {
            return readVersion(backupPath, path, progress);
        },
        {},
        [path](OpenProject &project) {
            project.file.markUnsaved({});
            project.file.setOriginalPath(path);
        });
}

void RecoveryController::recoverOrphan(const RecoveryDirectory::Orphan &orphan)
{
    openCopy(
        orphan.metadata.title,
        [file = orphan.filePath](Progress &) { return RecoveryDirectory::readRecoveryFile(file); },
        orphan.metadata.path,
        [this, orphan](OpenProject &project) {
            project.file.markUnsaved(orphan.metadata.stamp);
            m_autosaver.adoptOrphan(project, orphan.filePath);
        });
}

void RecoveryController::openCopy(const QString &title,
                                  const std::function<Result<Project>(Progress &)> &loadProject,
                                  const QString &path,
                                  const std::function<void(OpenProject &)> &onOpened)
{
    const auto loadJob = [loadProject](Progress &progress) -> Result<DocumentState> {
        progress.beginStage(tr("Opening"));
        const Result<Project> project = loadProject(progress);
        const Result<DocumentState> state =
            project ? Result<DocumentState>(DocumentState().updateFromProject(*project, &progress))
                    : project.error();
        return progress.isCancelled() ? Progress::cancellation() : state;
    };
    m_projectController.getLoadingJobs().start(
        loadJob, [=, this](const Result<DocumentState> &state) {
            if (!state) {
                if (state.error().message != Progress::cancellation().message)
                    showError(&m_window, state.error().message);
                return;
            }
            // Two editors can have left autosaves of the same file, but only one tab can have its
            // path.
            OpenProject &project = m_projectController.addProject(
                *state, m_projectController.findTabIndex(path) < 0 ? path : QString(), title);
            onOpened ? onOpened(project) : project.file.markUnsaved({});
        });
    m_projectController.getLoadingJobs().waitBriefly();
}

} // namespace keepsmith::editor
