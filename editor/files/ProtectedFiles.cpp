#include "editor/files/ProtectedFiles.h"

#include "editor/files/ImageReloading.h"
#include "model/base/Tr.h"
#include "model/formats/common/PropertiesJson.h"
#include "model/io/Files.h"

#include <QFileInfo>
#include <QJsonArray>

namespace keepsmith::editor {

namespace {

// Adds to `paths` the files that one map or tileset refers to, resolved relative to `baseFile`.
struct ReferenceCollector {
    QSet<QString> &paths;
    QString baseFile;

    void addPath(const QString &path) const { paths.insert(resolveAbsolutePath(baseFile, path)); }

    // File properties can be nested in classes, lists and collision shapes.
    void addJson(const QJsonValue &json) const
    {
        if (json[u"type"] == QLatin1String("file"))
            addPath(json[u"value"].toString());
        for (const QJsonValue item : json.toArray())
            addJson(item);
        for (const QJsonValue member : json.toObject())
            addJson(member);
    }

    void addProperties(const Properties &properties) const
    {
        for (const Property &property : properties) {
            if (std::holds_alternative<TypedValue>(property))
                addJson(serializeProperty(property));
        }
    }

    void addTileset(const Tileset &tileset) const
    {
        addProperties(tileset.properties);
        for (const TileInfo &tile : tileset.tiles) {
            addProperties(tile.properties);
            addJson(tile.tiled);
        }
        for (const WangSet &wangSet : tileset.wangSets) {
            addJson(wangSet.tiled);
            for (const WangColor &color : wangSet.colors)
                addJson(color.tiled);
        }
    }

    void addLevel(const Level &level) const
    {
        addProperties(level.properties);
        for (const Layer &layer : level.layers)
            addProperties(layer.properties);
        for (const Object *object : level.objects.getAll())
            addProperties(object->properties);
        for (const QString &path : level.source.templates.keys())
            addPath(path);
        addJson(level.source.templates);
    }
};

} // namespace

QStringList findUsedFiles(const Project &project, const QString &outputPath)
{
    QSet<QString> paths = findImagePaths(project);
    const auto makeCollector = [&](const QString &file) {
        return ReferenceCollector{paths, file.isEmpty() ? outputPath : file};
    };
    for (const Tileset &tileset : project.tilesets) {
        // The file of an embedded tileset is its map, which the project does not depend on.
        if (tileset.isExternal)
            paths.insert(tileset.file);
        makeCollector(tileset.file).addTileset(tileset);
    }
    for (const Level &level : project.levels + project.prefabs)
        makeCollector(level.source.file).addLevel(level);
    return paths.values();
}

ProtectedFiles::ProtectedFiles(const Project &project, QStringList inputPaths, QString outputPath)
    : m_project(project)
    , m_inputPaths(std::move(inputPaths))
    , m_outputPath(std::move(outputPath))
{
}

bool ProtectedFiles::contains(const QString &path)
{
    const QString canonicalPath = QFileInfo(path).canonicalFilePath();
    if (canonicalPath.isEmpty())
        return false;
    if (!m_canonicalPaths) {
        m_canonicalPaths.emplace();
        for (const QString &usedPath : findUsedFiles(m_project, m_outputPath) + m_inputPaths)
            m_canonicalPaths->insert(QFileInfo(usedPath).canonicalFilePath());
    }
    return m_canonicalPaths->contains(canonicalPath);
}

Status ProtectedFiles::checkOutput(const QString &path)
{
    if (!contains(path))
        return {};
    return makeWriteError(path, Tr::tr("The project or map uses that file. Choose another name."));
}

} // namespace keepsmith::editor
