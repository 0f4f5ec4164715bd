#include "editor/view_models/generator/ScriptTemplate.h"

#include "generators/host/GeneratorRegistry.h"
#include "model/edits/ProjectEdits.h"
#include "model/io/Files.h"

#include <QDir>

namespace keepsmith::editor {

Result<QString> createScriptFromTemplate()
{
    const QDir directory(generators::GeneratorRegistry::getUserDirectory());
    const auto makeId = [](QString name) { return name.replace(' ', '-'); };
    const QString id = makeId(makeUniqueName(
        "my maze", [&](const QString &name) { return directory.exists(makeId(name) + ".js"); }));
    Result<QByteArray> source =
        readFile(generators::GeneratorRegistry::getBuiltInDirectory() + "/maze.js");
    if (!source)
        return source.error();
    const QString path = directory.filePath(id + ".js");
    if (const Status status = writeFile(path, source->replace("\"Maze\"", '"' + id.toUtf8() + '"'));
        !status)
        return status.error();
    return path;
}

} // namespace keepsmith::editor
