#include "model/base/Hash.h"
#include "model/formats/project/ProjectFile.h"
#include "model/formats/tiled/export/TiledExport.h"
#include "model/formats/tiled/import/MapReader.h"
#include "model/formats/tiled/import/TiledImport.h"
#include "model/io/Files.h"
#include "tests/fuzz/FuzzTargets.h"
#include "tests/support/SampleMap.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

// This file is compiled into one libFuzzer target per reader, selected by the READER macro. See
// docs/safety.md.

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

const QByteArray readerName = READER;

QString getSampleMapPath()
{
    static const QTemporaryDir directory;
    static const QString path = writeSampleMap(directory.path());
    return path;
}

// Returns `project` with a minimal theme that uses the first of `tilesets`. A built-in theme would
// make up most of every input.
Project applySmallTheme(Project project, const QList<Tileset> &tilesets)
{
    const QString tilesetName = tilesets.first().name;
    project.tilesets = tilesets;
    project.themes = {
        {.name = "small",
         .background = Qt::black,
         .tilesets = {tilesetName},
         .materials = {{.name = "floor", .tileset = tilesetName, .tiles = {1}, .isWalled = true},
                       {"wall", LayerKind::Walls, tilesetName, {}, {}, {}, {2}},
                       {"road", LayerKind::Roads, tilesetName, "Ways", "Way"}}}};
    for (QList<Level> *levels : {&project.levels, &project.prefabs}) {
        for (Level &level : *levels)
            level.theme = "small";
    }
    return project;
}

// Writes the initial corpus: the sample map in every encoding, and a level with rooms, corridors
// and objects.
void writeSeedCorpus(const QDir &corpusDirectory)
{
    Progress progress;
    const auto writeSeed = [&](const QByteArray &bytes) {
        (void)writeFile(corpusDirectory.filePath("seed-" + QString::number(qHash(bytes))), bytes);
    };
    const auto writeEncodedSeed = [&](const Project &project, int encoding) {
        const QString exportPath = resolveSiblingPath(getSampleMapPath(), "copy");
        const ExportOptions options{readerName == "Tmx" ? TiledFormat::Tmx : TiledFormat::Tmj,
                                    tiled::Encoding(encoding), TilesetStorage(encoding % 2), true};
        (void)exportToTiled(project, {project, project.levels.first()}, options, exportPath,
                            progress);
        writeSeed(readerName == "Project" ? flattenArchive(*serializeProject(project))
                                          : *readFile(exportPath));
    };
    const Project sampleMap = openMap(getSampleMapPath(), progress)->project;
    const QList<Tileset> tilesets = sampleMap.tilesets.first(sampleMap.tilesets.size() - 1);
    Project map = applySmallTheme(sampleMap, tilesets);
    Level &level = map.levels.first();
    for (const int encoding : {0, 1, 2, 3, 4, 5}) {
        level.source.tiled["infinite"] = encoding % 2 == 0;
        level.projection->kind = GridProjection::Kind(encoding % 5);
        writeEncodedSeed(map, encoding);
    }
    Project dungeonProject =
        applySmallTheme(*openProject(SOURCE_DIRECTORY "/tests/data/format-1.keepsmith"), tilesets);
    dungeonProject.levels.resize(1);
    writeEncodedSeed(dungeonProject, int(tiled::Encoding::Zlib));
    if (readerName == "Json")
        writeSeed(legacyJsonMap);
    if (readerName == "Project") {
        level.findLayer(level.getLayer(LayerKind::Tiles).id)
            ->paint.tiles.fill({0, 0, 2100, 1}, Tile(0, 1));
        writeSeed(*serializeProject(map));
        writeSeed(flattenArchive(*serializeProject(map)));
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argumentCount, char ***arguments)
{
    static const QCoreApplication application(*argumentCount, *arguments);
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &text) {
        if (type == QtFatalMsg)
            fprintf(stderr, "%s\n", qPrintable(text));
    });
    if (const QString lastArgument = QCoreApplication::arguments().last();
        QFileInfo(lastArgument).isDir())
        writeSeedCorpus(lastArgument);
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char *data, std::size_t size, std::size_t maxSize);

// Most byte mutations only cause syntax errors, so half of the mutations replace a number with a
// boundary value instead.
extern "C" std::size_t LLVMFuzzerCustomMutator(char *data, std::size_t size, std::size_t maxSize,
                                               unsigned seed)
{
    static const QByteArrayList boundaryValues =
        QByteArray("0 1 2 -1 -7 0.5 1e-300 1e300 255 256 1023 16383 16384 -16385 32767 262143 "
                   "268435455 536870912 2147483647 -2147483648 4294967295 99999999999")
            .split(' ');
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    QByteArray text(data, qsizetype(size));
    const auto numberBegin =
        std::find_if(text.cbegin() + mixHash(seed) % (size + 1), text.cend(), isDigit);
    const auto numberEnd = std::find_if_not(numberBegin, text.cend(), isDigit);
    const QByteArray &replacement = boundaryValues[mixHash(~seed) % boundaryValues.size()];
    if (seed % 2 == 0 || numberBegin == numberEnd || size + replacement.size() > maxSize)
        return LLVMFuzzerMutate(data, size, maxSize);
    text.replace(numberBegin - text.cbegin(), numberEnd - numberBegin, replacement);
    std::ranges::copy(text, data);
    return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, qsizetype(size));
    // The full check is many times slower than parsing, so three in four maps are only parsed.
    if (Progress progress; readerName != "Project" && qHash(bytes) % 4 != 0) {
        (void)tiled::readMap(bytes, getSampleMapPath(), true, progress);
        return 0;
    }
    const QString error = readerName == "Project" ? checkProjectInput(bytes)
                                                  : checkMapInput(bytes, getSampleMapPath());
    if (!error.isEmpty())
        qFatal("%s", qPrintable(error));
    return 0;
}
