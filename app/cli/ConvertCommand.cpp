#include "app/cli/CommonOptions.h"
#include "app/cli/OutputOptions.h"
#include "model/base/Tr.h"

namespace keepsmith::app {

namespace {

CommandResult runNewCommand(const QCommandLineParser &parser, Progress &progress)
{
    const Result<QSize> size = parseSizeOption(parser);
    const Result<Project> project = size ? makeBlankProject(parser, *size) : size.error();
    if (!project)
        return makeUsageError(project.error());
    const Result<editor::ExportTarget> output = parseOutputOption(parser);
    if (!output)
        return makeUsageError(output.error());
    return writeOutput(*project, project->levels.first().id, *output, progress);
}

CommandResult runConvertCommand(const QCommandLineParser &parser, Progress &progress)
{
    const QString inputPath = parser.positionalArguments().first();
    Result<editor::ExportTarget> output =
        parseExportTarget(parser, parser.positionalArguments().last(), inputPath);
    if (!output)
        return makeUsageError(output.error());
    const editor::FileKind kind = editor::getOutputKind(output->path).value();
    if (parser.isSet("max-size")) {
        const Result<qint64> maxSize = parseIntegerOption(parser, "max-size", 1, 1 << 20);
        if (!maxSize || kind != editor::FileKind::Png)
            return makeUsageError(maxSize ? Error{Tr::tr("--max-size is only for .png files.")}
                                          : maxSize.error());
        output->maxImageSide = int(*maxSize);
    }

    const bool writesAllLevels =
        kind == editor::FileKind::Project || kind == editor::FileKind::World;
    const bool usesFirstLevel = !writesAllLevels && !parser.isSet("level");
    const bool readsRawMap = usesFirstLevel && !parser.isSet("collision");
    const InputLevelResult inputLevel = readInputLevel(parser, inputPath, progress, readsRawMap);
    if (!inputLevel)
        return inputLevel.error();
    const auto &[project, levelId] = *inputLevel;
    if (usesFirstLevel && project.levels.size() > 1) {
        printNote(Tr::tr("Writing the first level. --level picks one of: %1.")
                      .arg(joinNames(project.levels, &Level::name)));
    }
    return writeOutput(project, levelId, *output, progress);
}

} // namespace

Subcommand makeNewCommand()
{
    return {"new",
            Tr::tr("Makes an empty project or map."),
            {},
            appendExportOptions({makeOutputOption(),
                                 {"size", Tr::tr("In cells. Without it, 64x48."), "WxH"},
                                 makeThemeOption()}),
            runNewCommand};
}

Subcommand makeConvertCommand()
{
    return {"convert",
            Tr::tr("Writes a project or a map as a map, a world, a picture or a project."),
            {"IN", "OUT"},
            appendExportOptions(
                {makeLevelOption(),
                 {"max-size", Tr::tr("Shrinks a picture to this many pixels on its longer side."),
                  "PIXELS"}}),
            runConvertCommand};
}

} // namespace keepsmith::app
