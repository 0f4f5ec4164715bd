#include "app/cli/CommonOptions.h"
#include "app/cli/OutputOptions.h"
#include "editor/files/VersionHistory.h"
#include "model/base/Tr.h"
#include "model/formats/project/ProjectFile.h"
#include "model/io/Files.h"

#include <QFileInfo>

namespace keepsmith::app {

namespace {

CommandResult printVersions(const QString &path)
{
    const QList<editor::FileVersion> versions = editor::listVersions(path);
    if (versions.isEmpty())
        printNote(Tr::tr("No saved version of “%1” is kept.").arg(path));
    for (qsizetype i = 0; i < versions.size(); ++i) {
        printResult(QString::number(i + 1) + '\t' + versions[i].saveTime.toString(Qt::ISODate)
                    + '\t' + QString::number(versions[i].size));
    }
    return {};
}

Result<Project> recoverDamagedProject(const QString &path)
{
    const Result<RecoveredProject> recovery = editor::recoverProjectFile(path);
    if (!recovery)
        return recovery.error();
    for (const QString &loss : recovery->losses)
        printWarning(loss);
    return recovery->project;
}

// Lua maps and worlds cannot be opened, so a saved version of one is copied byte for byte.
CommandResult copyVersion(const editor::FileVersion &version, const QString &outputPath)
{
    const Result<QByteArray> bytes = readFile(version.backupPath);
    if (!bytes)
        return bytes.error();
    editor::storeVersion(outputPath);
    const Status status = writeFile(outputPath, *bytes);
    return status ? CommandResult() : status.error();
}

CommandResult runRecoverCommand(const QCommandLineParser &parser, Progress &progress)
{
    const QString path = parser.positionalArguments().first();
    const QString outputPath = parser.value("output");
    if (!parser.isSet("output") && !parser.isSet("saved"))
        return printVersions(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool isByteCopy = parser.isSet("saved") && (suffix == "lua" || suffix == "world");
    const QString outputSuffix = isByteCopy ? suffix : "keepsmith";
    if (QFileInfo(outputPath).suffix().toLower() != outputSuffix
        || editor::isSameFile(path, outputPath))
        return makeUsageError(
            {Tr::tr("Name another .%1 file for the copy with -o.").arg(outputSuffix)});

    Result<Project> project = Project();
    if (parser.isSet("saved")) {
        const QList<editor::FileVersion> versions = editor::listVersions(path);
        const Result<qint64> versionNumber =
            parseIntegerOption(parser, "saved", 1, editor::maxVersionCount);
        if (!versionNumber)
            return makeUsageError(versionNumber.error());
        if (*versionNumber > versions.size())
            return Error{
                Tr::tr("“%1” has no saved version %2. The number of saved versions is %3.")
                    .arg(path, QString::number(*versionNumber), QString::number(versions.size()))};
        if (isByteCopy)
            return copyVersion(versions[*versionNumber - 1], outputPath);
        project = editor::readVersion(versions[*versionNumber - 1].backupPath, path, progress);
    } else {
        project = recoverDamagedProject(path);
    }
    if (!project)
        return project.error();
    return writeOutput(*project, project->levels.first().id, {.path = outputPath}, progress);
}

} // namespace

Subcommand makeRecoverCommand()
{
    return {"recover",
            Tr::tr("Lists a file's saved versions, or copies one, or what is left of a damaged "
                   "project."),
            {"FILE"},
            {{{"o", "output"}, Tr::tr("The project to write the copy to."), "OUT"},
             {"saved", Tr::tr("Takes this saved version. 1 is the newest."), "N"}},
            runRecoverCommand};
}

} // namespace keepsmith::app
