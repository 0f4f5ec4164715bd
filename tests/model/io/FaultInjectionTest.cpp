#include "model/base/Hash.h"
#include "model/formats/project/ProjectFile.h"
#include "model/io/ZipArchive.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TiledHelpers.h"

#include <QDir>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

Status saveToPath(const Project &project, const QString &path)
{
    Progress progress;
    return saveProject(project, path, progress);
}

// Returns a project with a large file size: random tiles compress poorly, and a layer with this
// many chunks is stored as a separate archive entry.
Project makeNoiseProject(quint32 seed)
{
    ProjectBuilder builder{makeSampleProject()};
    const LayerId layer = builder.addLayer(LayerKind::Tiles, "Noise");
    builder.applyEdit(
        paintTiles(builder.getLevel(), layer, CellSet(QRect(40, 0, 400, 200)),
                   [&](QPoint cell) { return Tile(0, int(hashCell(cell, seed) % 400)); }));
    return builder.project;
}

// Runs in the child process. Alternately saves two projects to the same file until it is killed.
[[noreturn]] void saveUntilKilled(const QString &directory)
{
    const std::array serializedProjects{unwrapOrAbort(readFile(directory + "/0.keepsmith")),
                                        unwrapOrAbort(readFile(directory + "/1.keepsmith"))};
    const std::array projects{unwrapOrAbort(deserializeProject(serializedProjects[0])),
                              unwrapOrAbort(deserializeProject(serializedProjects[1]))};
    std::puts("ready");
    std::fflush(stdout);
    // Every fourth iteration is a full save. The others skip serialization, so that the kill is
    // likely to interrupt a write.
    for (int iteration = 0;; ++iteration) {
        const QString path = directory + "/keep.keepsmith";
        unwrapOrAbort(iteration % 4 == 3 ? saveToPath(projects[1], path)
                                         : writeFile(path, serializedProjects[iteration % 2]));
    }
}

} // namespace

class FaultInjectionTest : public QObject {
    Q_OBJECT

    const Project m_oldProject = makeNoiseProject(1);
    const Project m_newProject = makeNoiseProject(2);
    const QByteArray m_oldBytes = unwrapOrAbort(serializeProject(m_oldProject));
    const QByteArray m_newBytes = unwrapOrAbort(serializeProject(m_newProject));

private slots:
    void killDuringSaveLeavesFileIntact()
    {
        const TemporaryDirectory directory;
        directory.writeFile("0.keepsmith", m_oldBytes);
        directory.writeFile("1.keepsmith", m_newBytes);
        directory.writeFile("keep.keepsmith", m_oldBytes);
        int newVersionCount = 0;
        for (int attempt = 0; attempt < 200; ++attempt) {
            QProcess saveProcess;
            saveProcess.start(QCoreApplication::applicationFilePath(),
                              {"--save-until-killed", directory.getPath({})});
            QVERIFY(saveProcess.waitForReadyRead());
            QThread::usleep(mixHash(attempt) % 12'000);
            QCOMPARE(saveProcess.state(), QProcess::Running);
            saveProcess.kill();
            saveProcess.waitForFinished();
            const QByteArray bytes = directory.readFile("keep.keepsmith");
            QVERIFY2(bytes == m_oldBytes || bytes == m_newBytes,
                     qPrintable(QString::number(attempt)));
            newVersionCount += bytes == m_newBytes;
        }
        QVERIFY(newVersionCount > 0 && newVersionCount < 200);
    }

    void writeFailureAtAnyOffsetIsReportedAndChangesNothing()
    {
#ifdef Q_OS_UNIX
        const TemporaryDirectory referenceDirectory;
        writeMap(m_newProject, referenceDirectory.getPath("a.tmx"),
                 {.encoding = tiled::Encoding::Zstd});
        const TemporaryDirectory directory;
        directory.writeFile("a.keepsmith", m_oldBytes);
        directory.writeFile("a.tmx", "old");
        const Scene scene(m_newProject, m_newProject.levels.first());
        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        std::signal(SIGXFSZ, SIG_IGN);
        const auto failsCleanlyAtLimit = [&](qsizetype sizeLimit, const auto &write) {
            const rlimit reducedLimit{rlim_t(sizeLimit), originalLimit.rlim_max};
            setrlimit(RLIMIT_FSIZE, &reducedLimit);
            const QString error = getErrorMessage(write());
            setrlimit(RLIMIT_FSIZE, &originalLimit);
            return error.startsWith("Cannot write")
                   && directory.readFile("a.keepsmith") == m_oldBytes
                   && directory.readFile("a.tmx") == "old" && directory.listFiles().size() == 2;
        };
        const auto saveNewProject = [&] {
            return saveToPath(m_newProject, directory.getPath("a.keepsmith"));
        };
        const auto exportNewProject = [&] {
            Progress progress;
            return exportToTiled(m_newProject, scene, {.encoding = tiled::Encoding::Zstd},
                                 directory.getPath("a.tmx"), progress);
        };
        QCOMPARE_GT(m_newBytes.size(), 30 * 4096);
        for (qsizetype sizeLimit = 0; sizeLimit < m_newBytes.size(); sizeLimit += 4096)
            QVERIFY2(failsCleanlyAtLimit(sizeLimit, saveNewProject),
                     qPrintable(QString::number(sizeLimit)));
        QVERIFY(failsCleanlyAtLimit(m_newBytes.size() - 1, saveNewProject));
        for (qsizetype sizeLimit = 0; sizeLimit < referenceDirectory.readFile("a.tmx").size();
             sizeLimit += 4096)
            QVERIFY2(failsCleanlyAtLimit(sizeLimit, exportNewProject),
                     qPrintable(QString::number(sizeLimit)));
#else
        QSKIP("Simulating a full disk requires RLIMIT_FSIZE.");
#endif
    }

    void savePreservesSymlinksAndPermissions()
    {
#ifdef Q_OS_UNIX
        const TemporaryDirectory directory;
        directory.writeFile("real.keepsmith", m_oldBytes);
        QFile::setPermissions(directory.getPath("real.keepsmith"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
        const QFile::Permissions permissions =
            QFile::permissions(directory.getPath("real.keepsmith"));
        QVERIFY(QFile::link("real.keepsmith", directory.getPath("link.keepsmith")));
        QCOMPARE(getErrorMessage(saveToPath(m_newProject, directory.getPath("link.keepsmith"))),
                 "");
        QVERIFY(QFileInfo(directory.getPath("link.keepsmith")).isSymLink());
        QVERIFY(directory.readFile("real.keepsmith") == m_newBytes);
        QCOMPARE(QFile::permissions(directory.getPath("real.keepsmith")), permissions);
#else
        QSKIP("This test requires Unix symbolic links.");
#endif
    }

    void truncatedProjectIsRejectedButPartiallyRecoverable()
    {
        int previousLevelCount = 0;
        for (qsizetype size = 0; size < m_oldBytes.size(); size += 1 + size / 12) {
            QVERIFY(!deserializeProject(m_oldBytes.left(size)));
            const Result<RecoveredProject> recovered = recoverProject(m_oldBytes.left(size));
            const int levelCount = recovered ? int(recovered->project.levels.size()) : 0;
            QCOMPARE_GE(levelCount, std::exchange(previousLevelCount, levelCount));
            if (recovered) {
                QVERIFY(!recovered->losses.isEmpty());
                QVERIFY(recovered->project.levels.first().rooms
                        == m_oldProject.levels.first().rooms);
                QCOMPARE(getErrorMessage(deserializeProject(
                             unwrapOrAbort(serializeProject(recovered->project)))),
                         "");
            }
        }
        QCOMPARE(previousLevelCount, 2);
        // Truncating only the zip central directory loses no data.
        const RecoveredProject fullRecovery = unwrapOrAbort(recoverProject(m_oldBytes.chopped(30)));
        QVERIFY(fullRecovery.losses.isEmpty() && fullRecovery.project == m_oldProject);
    }

    void recoveryReportsAndLosesOnlyCorruptedEntry()
    {
        const QStringList entryNames = unwrapOrAbort(unzipArchive(m_oldBytes)).keys();
        QVERIFY(entryNames.contains("manifest.json"));
        for (const QString &name : entryNames) {
            QByteArray bytes = m_oldBytes;
            bytes[bytes.indexOf(name.toUtf8()) + name.size() + 40] ^= 1;
            QCOMPARE(getErrorMessage(deserializeProject(bytes)),
                     "“" + name + "” in the archive is damaged.");
            const RecoveredProject recovered = unwrapOrAbort(recoverProject(bytes));
            QVERIFY2(recovered.losses.first().contains(name),
                     qPrintable(recovered.losses.join('\n')));
            QCOMPARE(recovered.project.levels.size(), name.startsWith("levels") ? 1 : 2);
            for (const Level &level : recovered.project.levels) {
                QVERIFY(level.objects == m_oldProject.findLevel(level.id)->objects);
                QVERIFY(!Scene(recovered.project, level).getFooting().isEmpty());
            }
        }
    }

    void recoversFormat1File()
    {
        const QByteArray bytes =
            unwrapOrAbort(readFile(getSourcePath("tests/data/format-1.keepsmith")));
        QVERIFY(unwrapOrAbort(recoverProject(bytes.chopped(30))).project
                == unwrapOrAbort(deserializeProject(bytes)));
    }
};

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "--save-until-killed")
        saveUntilKilled(QCoreApplication::arguments().value(2));
    FaultInjectionTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "FaultInjectionTest.moc"
