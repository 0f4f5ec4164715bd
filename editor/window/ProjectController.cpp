#include "editor/window/ProjectController.h"

#include "editor/dialogs/ExportDialog.h"
#include "editor/dialogs/FilePrompts.h"
#include "editor/files/ProjectIo.h"
#include "editor/files/RecentProjects.h"
#include "editor/widgets/Controls.h"
#include "model/formats/tiled/ThemeFile.h"
#include "model/io/Files.h"

#include <QFileDialog>
#include <QMessageBox>

namespace keepsmith::editor {

namespace {

QString getDialogDirectory(const DocumentFile *file)
{
    const QString referencePath =
        file && !file->getPath().isEmpty() ? file->getPath() : getRecentProjects().value(0);
    return referencePath.isEmpty() ? QDir::currentPath() : QFileInfo(referencePath).path();
}

struct LoadedProject {
    DocumentState state;
    QStringList notes;
    FileStamp stamp; // Taken before reading, so that a concurrent modification is detected.
};

} // namespace

ProjectController::ProjectController(Workspace &workspace, QWidget &window)
    : m_workspace(workspace)
    , m_window(window)
{
}

void ProjectController::createProject()
{
    const Result<ThemeBundle> bundle = loadBuiltInTheme(getBuiltInThemeNames().value(0));
    if (!bundle)
        return showError(&m_window, bundle.error().message);
    const QString title = makeUniqueName(tr("Untitled"), [this](const QString &name) {
        bool isTaken = false;
        for (int i = 0; i < m_workspace.getProjectCount(); ++i)
            isTaken |= m_workspace.getProject(i).file.getTitle() == name;
        return isTaken;
    });
    addProject(DocumentState().updateFromProject(makeProject(*bundle, defaultLevelSize)), {},
               title);
}

void ProjectController::promptAndOpen()
{
    const QString directory = getDialogDirectory(
        m_workspace.getProjectCount() > 0 ? &m_workspace.getCurrentProject().file : nullptr);
    const QStringList filters{tr("Projects and Tiled maps (*.keepsmith *.tmx *.tmj *.json)"),
                              tr("Keepsmith projects (*.keepsmith)"),
                              tr("Tiled maps (*.tmx *.tmj *.json *.xml)")};
    for (const QString &path :
         QFileDialog::getOpenFileNames(&m_window, tr("Open"), directory, filters.join(";;")))
        openFile(path);
}

void ProjectController::openFile(const QString &path)
{
    const auto loadJob = [path](Progress &progress) -> Result<LoadedProject> {
        progress.beginStage(tr("Opening"));
        LoadedProject loadedProject{.stamp = getFileStamp(path)};
        const Result<Project> project = readProject(path, progress, &loadedProject.notes);
        if (!project)
            return project.error();
        loadedProject.state = DocumentState().updateFromProject(*project, &progress);
        if (progress.isCancelled())
            return Progress::cancellation();
        return loadedProject;
    };
    m_loadingJobs.start(loadJob, [this, path](const Result<LoadedProject> &loadedProject) {
        const QList<ExampleProject> examples = getExampleProjects();
        if (const int index = findTabIndex(path); index >= 0) {
            m_workspace.setCurrentIndex(index);
        } else if (!loadedProject) {
            if (loadedProject.error().message != Progress::cancellation().message)
                emit openFailed(path, loadedProject.error());
        } else if (const ExampleProject *example = findBy(examples, &ExampleProject::path, path)) {
            addProject(loadedProject->state, {}, example->title);
        } else {
            addRecentProject(path);
            DocumentFile &file = addProject(loadedProject->state, makeAbsolutePath(path), {}).file;
            file.setStamp(loadedProject->stamp);
            if (file.isOpenInAnotherEditor(path))
                emit operationFinished(
                    tr("%1 is open in another Keepsmith too").arg(file.getTitle()));
            showImportNotes(&m_window, path, loadedProject->notes);
        }
    });
    m_loadingJobs.waitBriefly();
}

bool ProjectController::saveFile(OpenProject &project)
{
    if (project.file.getPath().isEmpty())
        return saveFileAs(project);
    commitFocusedEditor();
    project.file.getJobQueue().waitForAll();
    if (project.file.hasChangedOnDisk()) {
        const QString question = tr("Another program has changed “%1” since it was opened or saved "
                                    "here. Replacing it loses those changes.")
                                     .arg(QDir::toNativeSeparators(project.file.getPath()));
        if (const int answer = promptToSave(&m_window, question, tr("Save As…"), tr("Replace"));
            answer != QMessageBox::Discard)
            return answer == QMessageBox::Save && saveFileAs(project);
    }
    return saveFileTo(project, project.file.getPath());
}

bool ProjectController::saveFileAs(OpenProject &project, bool allowsMapFormats)
{
    commitFocusedEditor();
    QStringList filters{tr("Keepsmith project (*.keepsmith)")};
    QString suffix = "keepsmith";
    if (allowsMapFormats) {
        filters << tr("Tiled map (*.tmx)") << tr("Tiled JSON map (*.tmj *.json)");
        if (isMapFile(project.file.getPath()))
            suffix = QFileInfo(project.file.getPath()).suffix();
    }
    const QString name = sanitizeFileName(project.file.getBaseName()) + '.' + suffix;
    const bool isSavedVersion = allowsMapFormats && project.file.getPath().isEmpty()
                                && !project.file.getOriginalPath().isEmpty();
    const QString path =
        promptForSavePath(&m_window, allowsMapFormats ? tr("Save As") : tr("Save as Project"),
                          isSavedVersion ? project.file.getOriginalPath()
                                         : QDir(getDialogDirectory(&project.file)).filePath(name),
                          filters);
    if (path.isEmpty())
        return false;
    if (const int index = findTabIndex(path);
        index >= 0 && &m_workspace.getProject(index) != &project) {
        // A saved version replaces the tab of its original file.
        if (isSavedVersion && isSameFile(path, project.file.getOriginalPath()))
            return closeProject(index) && saveFileTo(project, path);
        showError(&m_window,
                  makeWriteError(path, tr("The file is open in another tab. Close that tab first."))
                      .message);
        return false;
    }
    return saveFileTo(project, path);
}

void ProjectController::repeatLastExport()
{
    DocumentFile &file = m_workspace.getCurrentProject().file;
    commitFocusedEditor();
    const std::optional<ExportTarget> lastTarget = file.getLastExport();
    if (!lastTarget || file.isReplacedBy(*lastTarget))
        return promptAndExport();
    file.getJobQueue().waitForAll();
    if (const QString modifiedPath = file.findModifiedExportFile(*lastTarget);
        !modifiedPath.isEmpty()) {
        const QString question = tr("“%1” has been changed since it was exported. "
                                    "Replacing it loses those changes.")
                                     .arg(QDir::toNativeSeparators(modifiedPath));
        if (const int answer = promptToSave(&m_window, question, tr("Export As…"), tr("Replace"));
            answer != QMessageBox::Discard)
            return answer == QMessageBox::Save ? promptAndExport() : void();
    }
    file.exportLevel(*lastTarget);
}

void ProjectController::promptAndExport(bool enablesExportOnSave)
{
    commitFocusedEditor();
    OpenProject &project = m_workspace.getCurrentProject();
    ExportDialog dialog(&m_window, project, getDialogDirectory(&project.file));
    dialog.setExportsOnSave(enablesExportOnSave || project.file.getExportSettings().exportsOnSave);
    if (dialog.exec() == QDialog::Accepted) {
        project.file.setExportsOnSave(dialog.exportsOnSave());
        project.file.exportLevel(dialog.getTarget());
    }
    emit exportsChanged();
}

void ProjectController::setExportsOnSave(bool isEnabled)
{
    DocumentFile &file = m_workspace.getCurrentProject().file;
    if (isEnabled && file.getExportSettings().targets.isEmpty())
        return promptAndExport(true);
    file.setExportsOnSave(isEnabled);
    emit exportsChanged();
}

bool ProjectController::closeProject(int index)
{
    OpenProject &project = m_workspace.getProject(index);
    if (!confirmClose(project))
        return false;
    m_workspace.closeProject(index);
    return true;
}

bool ProjectController::confirmCloseAll()
{
    for (int index = 0; index < m_workspace.getProjectCount(); ++index) {
        if (!confirmClose(m_workspace.getProject(index)))
            return false;
    }
    return true;
}

OpenProject &ProjectController::addProject(const DocumentState &state, const QString &path,
                                           const QString &title)
{
    OpenProject &project = m_workspace.addProject(state, path, title);
    DocumentFile &file = project.file;
    connect(&file, &DocumentFile::failed, this,
            [this](const QString &message) { showError(&m_window, message); });
    connect(&file, &DocumentFile::saved, this, [this, &file] {
        addRecentProject(file.getPath());
        emit operationFinished(tr("Saved %1").arg(QDir::toNativeSeparators(file.getPath())));
    });
    connect(&file, &DocumentFile::exported, this, [this](const QString &exportedPath) {
        emit operationFinished(tr("Exported %1").arg(QDir::toNativeSeparators(exportedPath)));
    });
    return project;
}

int ProjectController::findTabIndex(const QString &path) const
{
    for (int index = 0; index < m_workspace.getProjectCount(); ++index) {
        if (isSameFile(m_workspace.getProject(index).file.getPath(), path))
            return index;
    }
    return -1;
}

bool ProjectController::confirmClose(OpenProject &project)
{
    commitFocusedEditor();
    project.file.getJobQueue().waitForAll();
    if (!project.file.isModified())
        return true;
    for (int index = 0; index < m_workspace.getProjectCount(); ++index) {
        if (&m_workspace.getProject(index) == &project)
            m_workspace.setCurrentIndex(index);
    }
    const int answer = promptToSave(
        &m_window, tr("Save the changes to “%1” before closing it?").arg(project.file.getTitle()),
        tr("Save"), tr("Discard"));
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    if (!saveFile(project))
        return false;
    project.file.getJobQueue().waitForAll();
    return !project.file.isModified();
}

bool ProjectController::saveFileTo(OpenProject &project, const QString &path)
{
    if (project.file.isOpenInAnotherEditor(path)) {
        const QString question =
            tr("“%1” is open in another Keepsmith, which may have changes of its "
               "own to save.")
                .arg(QDir::toNativeSeparators(path));
        if (const int answer = promptToSave(&m_window, question, tr("Save As…"), tr("Replace"));
            answer != QMessageBox::Discard)
            return answer == QMessageBox::Save && saveFileAs(project);
    }
    const Result<QStringList> losses = project.file.findNewDataLosses(path);
    if (!losses)
        return false;
    if (!losses->isEmpty()) {
        if (const int answer = promptAboutDataLoss(&m_window, path, *losses);
            answer != QMessageBox::Discard)
            return answer == QMessageBox::Save && saveFileAs(project, false);
    }
    project.file.save(path);
    return true;
}

} // namespace keepsmith::editor
