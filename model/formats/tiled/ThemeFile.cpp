#include "model/formats/tiled/ThemeFile.h"

#include "model/base/Tr.h"
#include "model/formats/tiled/export/ExportAssetCollector.h"
#include "model/formats/tiled/import/AssetLoader.h"
#include "model/formats/tiled/syntax/Writer.h"

#include <QDir>

namespace keepsmith::model {

Result<ThemeBundle> loadTheme(const QString &path)
{
    const Result<Theme> theme = readThemeDefinition(path);
    if (!theme)
        return theme.error();
    ThemeBundle bundle{*theme};
    for (QString &tilesetEntry : bundle.theme.tilesets) {
        const Result<Tileset> tileset = readTileset(resolveSiblingPath(path, tilesetEntry));
        if (!tileset)
            return tileset.error();
        tilesetEntry = tileset->name;
        bundle.tilesets.append(path.startsWith(':') ? clearSourcePaths(*tileset) : *tileset);
    }
    if (const Status status = bundle.theme.validateReferences(bundle.tilesets); !status)
        return makeOpenError(path, status.error().message);
    return bundle;
}

Status saveTheme(const ThemeBundle &bundle, const QString &directory)
{
    const auto getOutputPath = [&](const QString &name) {
        return QDir(directory).filePath(sanitizeFileName(name));
    };
    Theme theme = bundle.theme;
    for (QString &tilesetEntry : theme.tilesets)
        tilesetEntry = sanitizeFileName(tilesetEntry + ".tsx");
    QList<OutputFile> files{
        {getOutputPath(theme.name + ".json"), formatReadableJson(serializeTheme(theme))}};
    for (const Tileset &tileset : bundle.tilesets) {
        QJsonObject json = tiled::serializeTileset(tileset, [&](const ImageAsset &image) {
            files.append({getOutputPath(image.fileName), image.getFileContent()});
            return sanitizeFileName(image.fileName);
        });
        json["type"] = "tileset";
        Progress progress;
        files.append({getOutputPath(tileset.name + ".tsx"), tiled::writeXml({json}, progress)});
    }
    return writeFiles(files);
}

Status saveThemeAs(const ThemeBundle &bundle, const QString &path)
{
    if (QFileInfo::exists(path) && !readThemeDefinition(path))
        return makeWriteError(path, Tr::tr("The file already exists and is not a theme."));
    tiled::ExportAssetCollector assets(path, {});
    Theme theme = bundle.theme;
    for (QString &tilesetEntry : theme.tilesets) {
        // Always write a new tileset file, because materials refer to the tileset by its name in
        // the project.
        Tileset tileset = *findBy(bundle.tilesets, &Tileset::name, tilesetEntry);
        tileset.isExternal = false;
        tileset.tiled.remove("nameinmaps");
        tilesetEntry = assets.addAsset(tileset);
    }
    return writeFiles(QList<OutputFile>{{path, formatReadableJson(serializeTheme(theme))}}
                      + assets.getFilesToWrite());
}

Result<ThemeBundle> loadBuiltInTheme(const QString &name)
{
    if (!getBuiltInThemeNames().contains(name))
        return Error{Tr::tr("There is no theme “%1”. The themes are: %2.")
                         .arg(name, getBuiltInThemeNames().join(", "))};
    return loadTheme(":/themes/" + name + ".json");
}

bool isThemePath(const QString &name)
{
    return name.endsWith(".json", Qt::CaseInsensitive);
}

Result<ThemeBundle> loadThemeByNameOrPath(const QString &name)
{
    if (!isThemePath(name))
        return loadBuiltInTheme(name);
    Result<ThemeBundle> bundle = loadTheme(makeAbsolutePath(name));
    if (bundle) {
        bundle->theme.name = makeUniqueName(bundle->theme.name, [](const QString &existingName) {
            return getBuiltInThemeNames().contains(existingName);
        });
    }
    return bundle;
}

Result<Project> switchTheme(const Project &project, LevelId level, const QString &name)
{
    if (const Theme *projectTheme = project.findTheme(name))
        return useTheme(project, level, {*projectTheme});
    Result<ThemeBundle> bundle = loadThemeByNameOrPath(name);
    if (!bundle)
        return bundle.error();
    // If the project has a different theme of the same name, rename the loaded one. An identical
    // theme is reused.
    bundle->theme.name = makeUniqueName(bundle->theme.name, [&](const QString &candidateName) {
        const Theme *existingTheme = project.findTheme(candidateName);
        if (!existingTheme)
            return false;
        Project trialProject = project;
        trialProject.themes = {};
        trialProject.levels = {Level::makeBlank({1, 1}, candidateName)};
        ThemeBundle renamedBundle = *bundle;
        renamedBundle.theme.name = candidateName;
        const Result<Project> trialResult =
            useTheme(trialProject, trialProject.levels.first().id, renamedBundle);
        return !trialResult || trialResult->themes.first() != *existingTheme;
    });
    return useTheme(project, level, *bundle);
}

} // namespace keepsmith::model
