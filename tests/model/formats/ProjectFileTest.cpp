#include "model/formats/project/ProjectFile.h"
#include "model/edits/tilesets/RpgMakerAutotile.h"
#include "model/formats/tiled/export/TiledExport.h"
#include "model/io/Files.h"
#include "model/io/ZipArchive.h"
#include "tests/support/Invariants.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/SampleMap.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TemporaryDirectory.h"
#include "tests/support/TiledHelpers.h"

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

Result<Project> deserializeArchive(const Archive &archive)
{
    return deserializeProject(unwrapOrAbort(zipArchive(archive)));
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

    const Project m_sampleProject = makeSampleProject();
    const QByteArray m_bytes = unwrapOrAbort(serializeProject(m_sampleProject));
    const Archive m_archive = unwrapOrAbort(unzipArchive(m_bytes));

    QString getErrorAfterReplacing(const QString &entryName, const QByteArray &oldText,
                                   const QByteArray &newText) const
    {
        Archive archive = m_archive;
        archive[entryName].replace(oldText, newText);
        return getErrorMessage(deserializeArchive(archive));
    }

private slots:
    void roundTripPreservesAllFeaturesAndSpecialCharacters()
    {
        const TemporaryDirectory directory;
        Project project = m_sampleProject;
        project.levels.last().name = specialCharacterText + QChar(0) + "\r\n../";
        const QString path = directory.getPath("Замок 🏰 'one' %2.keepsmith");
        QCOMPARE(getErrorMessage(saveToPath(project, path)), "");
        QVERIFY(unwrapOrAbort(openProject(path)) == project);
    }

    void opensFormat2File()
    {
        const QString path = getSourcePath("tests/data/format-2.keepsmith");
        const Result<Project> openResult = openProject(path);
        QCOMPARE(getErrorMessage(openResult), "");
        QCOMPARE(joinNames(openResult->levels, &Level::name), "all, Keep, Caves");
        QVERIFY(openResult->levels[1].objects == m_sampleProject.levels[0].objects);
        QVERIFY(openResult->levels[1].rooms == m_sampleProject.levels[0].rooms);

        // The stored map must export identically to the map opened from its source files.
        const TemporaryDirectory directory;
        const Project map = test::openMapOrAbort(writeSampleMap(directory.getPath({})));
        directory.writeFile("in.keepsmith", unwrapOrAbort(readFile(path)));
        writeMap(map, directory.getPath("expected.tmx"), {.tilesets = TilesetStorage::Embedded});
        writeMap(unwrapOrAbort(openProject(directory.getPath("in.keepsmith"))),
                 directory.getPath("kept.tmx"), {.tilesets = TilesetStorage::Embedded});
        QCOMPARE(directory.readFile("kept.tmx"), directory.readFile("expected.tmx"));

        // These grids are large enough to be stored as separate archive entries.
        const Level &cavesLevel = openResult->levels[2];
        const Paint &paint = cavesLevel.getLayer(LayerKind::Floor).paint;
        QCOMPARE(paint.cells.getBounds(), QRect(-1100, 900, 2200, 1));
        QVERIFY((paint.cells.at({7, 900}) == Cell{Material::Wall, 5}));
        QVERIFY((paint.pins.at({7, 900})
                 == Pin{Tile(1, 2, rotationCounterclockwise),
                        {Material::Wall, {1, 2, 3, 4, 5, 6, 7, 8}}}));
        QVERIFY(cavesLevel.getLayer(LayerKind::Tiles).paint.tiles.at({-1100, 900})
                == Tile(1, 70000).copyWithFlags(Tile::flagBits));
    }

    void opensFileWithComposedTiles()
    {
        const Tileset tileset =
            unwrapOrAbort(openProject(getSourcePath("tests/data/format-2-composed.keepsmith")))
                .tilesets.last();
        QCOMPARE(tileset.autotileSource.original.path, getSourcePath("tests/data/a2.png"));
        QCOMPARE(tileset.autotileSource.blockOrigins, QList{QPoint(0, 0)});
        QCOMPARE(recomposeSheetImage(tileset).value_or(ImageAsset()).pixels, tileset.image.pixels);
    }

    void opensFormat1File()
    {
        const Result<Project> openResult =
            openProject(getSourcePath("tests/data/format-1.keepsmith"));
        QCOMPARE(getErrorMessage(openResult), "");
        QCOMPARE(joinNames(openResult->levels, &Level::name), "Keep, Caves");
        QCOMPARE(joinNames(openResult->themes, &Theme::name), "dungeon, blueprint");
        QCOMPARE(openResult->prefabs.first().rooms.getAll().front()->getBounds().size(),
                 QSize(7, 7));
        QVERIFY(collectProblems(*openResult).isEmpty());

        const Level &keepLevel = openResult->levels.first();
        const Scene scene(*openResult, keepLevel);
        // clang-format off
        QCOMPARE(renderAscii(scene, {-7, -6, 29, 23}),
                 joinRows({"----------------------#####--",
                          "##########-----------##...##-",
                          "#......#.#############.....##",
                          "#........#..........#.......#",
                          "#........+..........L.......#",
                          "#........#..........L.......#",
                          "#........#############.....##",
                          "#**......#-----------##...##-",
                          "####S#####------------#####--",
                          "---#.#-----------------------",
                          "---#.#-----------------------",
                          "---#.#-----------------------",
                          "---#.#-----------------------",
                          "---#.#-----------------------",
                          "---#.#-----------------------",
                          "---#.#-----------------------",
                          "---#.#------------###########",
                          "---#.#--------#####,,,,~,,,,#",
                          "---#.##########....,,,,~,,,,#",
                          "---#...............,===B===,#",
                          "---############....,==,~,,,,#",
                          "--------------#####,,,,~,,,,#",
                          "------------------###########"}));
        // clang-format on
        QCOMPARE(keepLevel.rooms.getAll().front()->name, specialCharacterText);
        QCOMPARE(keepLevel.rooms.getAll().front()->tags, (QStringList{"boss", "dark"}));
        QVERIFY(
            (keepLevel.corridors.getAll().front()->to.door == Door{DoorState::Locked, "gold", 2}));
        QCOMPARE(keepLevel.corridors.getAll().back()->waypoints, QList{QPoint(-3, 13)});
        QVERIFY(scene.getTiles(keepLevel.layers.first().id).at({-3, -2})
                == Tile(0, 5, rotationClockwise));
        QVERIFY(isLinkCut(scene, keepLevel.getLayer(LayerKind::Roads), {13, 13}, 2));
        const Layer &decalsLayer = keepLevel.getLayer(LayerKind::Tiles);
        QVERIFY(decalsLayer.group
                && decalsLayer.paint.tiles.at({3, 18}).getOrientation() == rotationClockwise);
        const Layer &draftLayer = keepLevel.layers.last();
        QVERIFY(!draftLayer.isVisible && draftLayer.isLocked && draftLayer.opacity == 0.25);
        QVERIFY(keepLevel.objects == m_sampleProject.levels.first().objects);

        const Level &cavesLevel = openResult->levels.last();
        QVERIFY(openResult->findLinkedPortal(cavesLevel, *cavesLevel.objects.getAll().back()));
        QCOMPARE(cavesLevel.runs.first().seed, 7U);
        QCOMPARE(cavesLevel.runs.first().parameters["count"].toInt(), 20);
        QVERIFY(cavesLevel.rooms.getAll().back()->origin == cavesLevel.runs.first().id);
    }

    void rejectsTruncatedFile()
    {
        for (qsizetype size = 0; size < m_bytes.size() - 2; size += m_bytes.size() / 97)
            QVERIFY(getErrorMessage(deserializeProject(m_bytes.left(size))).contains("truncated"));
    }

    void corruptedByteIsRejectedOrHasNoEffect()
    {
        int rejectedCount = 0;
        // Sample more densely near the end, which holds the zip central directory.
        for (qsizetype offset = 0; offset < m_bytes.size();
             offset += offset < m_bytes.size() - 800 ? 499 : 5) {
            QByteArray corruptedBytes = m_bytes;
            corruptedBytes[offset] = char(corruptedBytes[offset] ^ 0x10);
            const Result<Project> openResult = deserializeProject(corruptedBytes);
            QVERIFY2(!openResult || *openResult == m_sampleProject,
                     qPrintable(QString::number(offset)));
            rejectedCount += openResult ? 0 : 1;
        }
        QCOMPARE_GT(rejectedCount, 50);
    }

    void modifiedNumberIsRejectedOrYieldsUsableProject()
    {
        static const QRegularExpression numberPattern("-?[0-9]+");
        static const std::array replacements{"-1", "0", "7", "300", "99999999999", "null", "[]"};
        const QString text = QString::fromLatin1(m_archive["levels/1.json"]);
        int matchCount = 0;
        int rejectedCount = 0;
        for (const QRegularExpressionMatch &match : numberPattern.globalMatch(text)) {
            if (++matchCount % 2 == 0)
                continue;
            Archive archive = m_archive;
            archive["levels/1.json"].replace(match.capturedStart(), match.capturedLength(),
                                             replacements[matchCount % replacements.size()]);
            const Result<Project> openResult = deserializeArchive(archive);
            rejectedCount += openResult ? 0 : 1;
            if (openResult)
                QVERIFY(!Scene(*openResult, openResult->levels.first()).getFooting().isEmpty());
        }
        QCOMPARE_GT(rejectedCount, 50);
    }

    void errorIdentifiesInvalidOrMissingEntry()
    {
        QCOMPARE(getErrorAfterReplacing("manifest.json", "\"version\": 2", "\"version\": 3"),
                 "The project was saved by a newer Keepsmith in format 3. This version reads up to "
                 "format 2.");
        QCOMPARE(
            getErrorAfterReplacing("levels/1.json", "\"role\":\"passage\"", "\"role\":\"attic\""),
            "levels/1.json: rooms[2].role must be main | passage, got \"attic\".");
        QVERIFY(getErrorAfterReplacing("levels/2.json", "\"bounds\":", "bounds:")
                    .startsWith("levels/2.json, line 2:"));
        QVERIFY(getErrorMessage(deserializeArchive({{"notes.txt", "hello"}}))
                    .contains("not a Keepsmith project"));
        for (const QString &name : m_archive.keys()) {
            Archive archive = m_archive;
            archive.remove(name);
            QVERIFY(getErrorMessage(deserializeArchive(archive)).contains(name));
        }
    }

    void opensManuallyRepackedArchive()
    {
        for (const char *separator : {"/", "\\"}) {
            Archive archive{{"My keep/", ""}, {"__MACOSX/My keep/._manifest.json", "junk"}};
            for (const QString &name : m_archive.keys()) {
                QByteArray bytes = m_archive[name];
                if (!name.endsWith(".png"))
                    bytes.replace("\n", "\r\n").prepend("\xef\xbb\xbf");
                archive[QString("My keep/" + name).replace("/", separator)] = bytes;
            }
            const Result<Project> openResult = deserializeArchive(archive);
            QCOMPARE(getErrorMessage(openResult), "");
            QVERIFY(*openResult == m_sampleProject);
        }
    }

    void fullDiskLeavesExistingFilesIntact()
    {
#ifdef Q_OS_UNIX
        const TemporaryDirectory directory;
        const QStringList fileNames{"a.keepsmith", "a.tmx", "small"};
        for (const QString &name : fileNames)
            directory.writeFile(name, "old");
        const Scene scene(m_sampleProject, m_sampleProject.levels.first());
        Progress progress;

        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        const rlimit reducedLimit{100, originalLimit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &reducedLimit);
        const QStringList errors{
            getErrorMessage(saveToPath(m_sampleProject, directory.getPath("a.keepsmith"))),
            getErrorMessage(
                exportToTiled(m_sampleProject, scene, {}, directory.getPath("a.tmx"), progress)),
            // The first file fits. The second fails only when it is flushed.
            getErrorMessage(writeFiles({{directory.getPath("small"), "new"},
                                        { directory.getPath("b"),
                                          QByteArray(200, 'x') }}))};
        setrlimit(RLIMIT_FSIZE, &originalLimit);

        QCOMPARE(errors.filter("Cannot write").size(), 3);
        QCOMPARE(directory.listFiles(), fileNames);
        for (const QString &name : fileNames)
            QCOMPARE(directory.readFile(name), "old");
#else
        QSKIP("Simulating a full disk requires RLIMIT_FSIZE.");
#endif
    }

    void missingDirectoryOrInvalidProjectWritesNothing()
    {
        const TemporaryDirectory directory;
        QVERIFY(
            getErrorMessage(saveToPath(m_sampleProject, directory.getPath("absent/a.keepsmith")))
                .contains("absent"));
        directory.writeFile("a.keepsmith", "old");
        Project invalidProject = m_sampleProject;
        invalidProject.themes.clear();
        QVERIFY(getErrorMessage(saveToPath(invalidProject, directory.getPath("a.keepsmith")))
                    .contains("theme"));
        QCOMPARE(directory.readFile("a.keepsmith"), "old");
        QCOMPARE(directory.listFiles(), QStringList{"a.keepsmith"});
    }
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "ProjectFileTest.moc"
