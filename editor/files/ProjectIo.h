#pragma once

#include "model/autotiling/Scene.h"
#include "model/formats/project/ProjectFile.h"
#include "model/formats/tiled/export/ExportOptions.h"

// Reading and writing by file extension, shared by the editor window and the command line.

namespace keepsmith::editor {

enum class FileKind { Project, Tmx, Tmj, Lua, World, Png };

// Returns the kind of file that the extension of `path` denotes. Fails for an unknown extension.
Result<FileKind> getOutputKind(const QString &path);

// Returns whether `path` has the extension of a Tiled map or tileset.
bool isMapFile(const QString &path);
// Returns the format of a `path` for which isMapFile() is true.
TiledFormat getMapFormat(const QString &path);
// Returns whether both paths exist and refer to the same file.
bool isSameFile(const QString &firstPath, const QString &secondPath);

// Reads a project or a Tiled map. If `notes` is not null, it receives the import notes to show to
// the user.
Result<Project> readProject(const QString &path, Progress &progress, QStringList *notes = nullptr);

// Reads `backupPath`, a saved version of the file at `path`. File references in it are resolved
// relative to `path`.
Result<Project> readVersion(const QString &backupPath, const QString &path, Progress &progress);
// Reads the intact parts of the damaged project file at `path`.
Result<RecoveredProject> recoverProjectFile(const QString &path);

// An export destination. The extension of `path` selects the file format. `options.format` applies
// only to the maps of a world.
struct ExportTarget {
    QString path;
    ExportOptions options;
    std::optional<int> maxImageSide; // In pixels, for a PNG export.
    QString projectPath;             // The project or map that was read, if any.
    QStringList inputPaths;          // Other files that were read, such as a script or a theme.

    bool isWorld() const;
    // Returns whether `path` is the project or map at `projectPath`, and the same kind of file.
    bool isInPlaceSave() const;
    // Returns `options` with the format that the extension of `path` selects.
    ExportOptions getMapOptions() const;
    // Returns `path` and, for a world, the paths of its maps.
    QStringList getOutputPaths(const Project &project) const;

    bool operator==(const ExportTarget &) const = default;
};

// Fails if `target` would replace an input or a file that `project` uses, other than by an in-place
// save. saveByExtension() and exportScenes() perform this check.
Status checkProtectedFiles(const Project &project, const ExportTarget &target);

// Writes the whole project or, if `path` is a map file, the level of `scene` with its file
// references preserved. `projectPath` is the file that the project was read from or last saved to,
// if any.
Status saveByExtension(const Project &project, const Scene &scene, const QString &path,
                       const QString &projectPath, Progress &progress);

// Exports `scenes` to `target`. A world requires the scenes of all levels. A map or an image uses
// only the first scene.
Status exportScenes(const Project &project, const QList<Scene> &scenes, const ExportTarget &target,
                    Progress &progress);

} // namespace keepsmith::editor
