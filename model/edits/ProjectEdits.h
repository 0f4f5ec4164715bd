#pragma once

#include "model/base/Result.h"
#include "model/project/Project.h"

namespace keepsmith::model {

// A theme and the tilesets that it refers to, independent of any project.
struct ThemeBundle {
    Theme theme;
    QList<Tileset> tilesets;
};

// Returns a project with one blank level of `size` cells.
Project makeProject(const ThemeBundle &bundle, QSize size);

// Appends a blank level that uses the first level's theme. An empty `name` is replaced by an unused
// one, such as "Level 2".
Result<Project> addLevel(Project project, QString name, QSize size);
Result<Project> renameLevel(Project project, LevelId id, const QString &name);
Result<Project> removeLevel(Project project, LevelId id);

// Sets the theme of level `id`, and adds `bundle` to the project. If the project already has a
// theme of the same name, that theme is used instead.
Result<Project> useTheme(Project project, LevelId id, const ThemeBundle &bundle);

// Makes the theme of level `id` draw `material` with `color` of the Wang set `wangSet`. A material
// that the theme lacks is added: as a road for an edge set, and otherwise as floor.
Result<Project> useTerrain(Project project, LevelId id, const QString &material,
                           const Tileset &tileset, const QString &wangSet, const QString &color);

// Returns the index of `tileset` in `project`, adding it unless an equal tileset exists. If a
// different tileset has the same name, a number is appended to the name.
Result<int> findOrAddTileset(Project &project, Tileset tileset);

// Calls `visit` for each non-null image of the tilesets, their tiles, and the image layers.
void forEachImage(Project &project, const std::function<void(ImageAsset &)> &visit);

// Returns the first of `name`, "name 2", "name 3", ... for which `isTaken` is false.
QString makeUniqueName(const QString &name, const std::function<bool(const QString &)> &isTaken);

} // namespace keepsmith::model
