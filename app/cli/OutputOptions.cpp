#include "app/cli/OutputOptions.h"

#include "app/cli/CommonOptions.h"
#include "editor/files/AdvisoryFileLock.h"
#include "editor/files/DataLossReport.h"
#include "editor/files/VersionHistory.h"
#include "model/base/Tr.h"
#include "model/formats/project/ProjectFile.h"
#include "model/formats/tiled/export/TiledExport.h"

#include <QFileInfo>

namespace keepsmith::app {

namespace {

// Leaves `value` unchanged if `option` is not set.
template <typename Enum, std::size_t Count, typename Value>
Status parseEnumOption(const QCommandLineParser &parser, const QString &option,
                       const EnumNames<Enum, Count> &names, Value &value)
{
    if (!parser.isSet(option))
        return {};
    const std::optional<Enum> parsedValue = names.findValue(parser.value(option));
    if (!parsedValue) {
        return Error{Tr::tr("--%1 must be one of %2, not “%3”.")
                         .arg(option, names.getNames().join(", "), parser.value(option))};
    }
    const Enum enumValue = *parsedValue;
    value = enumValue;
    return {};
}

Result<ExportOptions> parseExportOptions(const QCommandLineParser &parser)
{
    const Result<qint64> extrusion = parseOptionalInteger(parser, "extrude", 0, maxExtrusion, 0);
    if (!extrusion)
        return extrusion.error();
    ExportOptions options{.keepsLinks = parser.isSet("keep-links"), .extrusion = int(*extrusion)};
    for (const Status &status :
         {parseEnumOption(parser, "encoding", tiled::encodingNames, options.encoding),
          parseEnumOption(parser, "tilesets", tilesetStorageNames, options.tilesets),
          parseEnumOption(parser, "collision", collisionShapeNames, options.collision),
          parseEnumOption(parser, "maps", tiledFormatNames, options.format)}) {
        if (!status)
            return status.error();
    }
    return options;
}

} // namespace

QCommandLineOption makeOutputOption()
{
    return {{"o", "output"},
            Tr::tr("The file to write: .keepsmith, .tmx, .tmj, .json, .lua, .png, or .world for "
                   "all levels."),
            "OUT"};
}

QList<QCommandLineOption> appendExportOptions(const QList<QCommandLineOption> &commandOptions)
{
    const auto formatNames = [](const auto &names) { return names.getNames().join(", "); };
    const QList<QCommandLineOption> options{
        {"encoding",
         Tr::tr("How a map's tiles are written: %1.").arg(formatNames(tiled::encodingNames)),
         "NAME"},
        {"tilesets", Tr::tr("Where a map's tilesets go: %1.").arg(formatNames(tilesetStorageNames)),
         "PLACE"},
        {"extrude", Tr::tr("Repeats each tile's edge outwards, against seams in engines."),
         "PIXELS"},
        {"collision",
         Tr::tr("Merges the solid cells into shapes: %1.").arg(formatNames(collisionShapeNames)),
         "SHAPES"},
        {"maps", Tr::tr("The format of a world's maps: %1.").arg(formatNames(tiledFormatNames)),
         "FORMAT"},
        {"keep-links", Tr::tr("Refers to tilesets and images where they are, instead of copying "
                              "them beside the map.")}};
    return commandOptions + options;
}

Result<editor::ExportTarget> parseExportTarget(const QCommandLineParser &parser,
                                               const QString &path, const QString &inputPath)
{
    const Result<editor::FileKind> kind = editor::getOutputKind(path);
    const Result<ExportOptions> options = kind ? parseExportOptions(parser) : kind.error();
    if (!options)
        return options.error();
    for (const QCommandLineOption &option : appendExportOptions({})) {
        if (parser.isSet(option)
            && (*kind == editor::FileKind::Project || *kind == editor::FileKind::Png))
            return Error{Tr::tr("--%1 is only for maps.").arg(option.names().first())};
    }
    if (parser.isSet("maps") && *kind != editor::FileKind::World)
        return Error{Tr::tr("--maps is only for .world files.")};

    editor::ExportTarget target{.path = path, .options = *options, .projectPath = inputPath};
    target.options.keepsLinks |= editor::isMapFile(path) && target.isInPlaceSave();
    if (const Status status = validateExportOptions(target.getMapOptions()); !status)
        return status.error();
    return target;
}

Result<editor::ExportTarget> parseOutputOption(const QCommandLineParser &parser,
                                               const QString &inputPath)
{
    if (!parser.isSet("output"))
        return Error{Tr::tr("Name the file to write with -o.")};
    Result<editor::ExportTarget> target =
        parseExportTarget(parser, parser.value("output"), inputPath);
    if (target) {
        // Protect the script, recipe and theme files from being overwritten.
        target->inputPaths = parser.positionalArguments();
        if (parser.optionNames().contains("theme"))
            target->inputPaths.append(parser.value("theme"));
    }
    return target;
}

CommandResult writeOutput(const Project &project, LevelId level, const editor::ExportTarget &target,
                          Progress &progress)
{
    if (const Status status = editor::checkProtectedFiles(project, target); !status)
        return status.error();
    const editor::FileKind kind = editor::getOutputKind(target.path).value();
    const bool isProject = kind == editor::FileKind::Project;
    if (kind != editor::FileKind::Png)
        std::ranges::for_each(target.getOutputPaths(project), editor::storeVersion);
    if (QFileInfo::exists(target.path) && (isProject || target.options.keepsLinks)
        && editor::AdvisoryFileLock(target.path).isHeldByOtherProcess())
        printWarning(Tr::tr("“%1” is open in the editor.").arg(target.path));
    if (isProject) {
        const Status status = saveProject(project, target.path, progress);
        return status ? CommandResult() : status.error();
    }
    QList<Scene> scenes;
    for (const Level &projectLevel : project.levels) {
        if (target.isWorld() || projectLevel.id == level)
            scenes.append(Scene(project, projectLevel, &progress));
    }
    if (const Status status = editor::exportScenes(project, scenes, target, progress); !status)
        return status.error();
    if (target.options.keepsLinks && editor::isMapFile(target.path)) {
        for (const QString &loss :
             editor::findDataLosses(project, scenes.first(), editor::getMapFormat(target.path)))
            printNote(Tr::tr("Warning: only a project can hold this: %1").arg(loss));
    } else if (std::ranges::any_of(scenes, [&](const Scene &scene) {
                   return editor::losesMemberTypes(scene, target.getMapOptions(), target.path);
               })) {
        printWarning(Tr::tr("JSON does not store the types of class members, such as file, color "
                            "or float. Export as TMX to keep them."));
    }
    return {};
}

} // namespace keepsmith::app
