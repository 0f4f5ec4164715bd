#pragma once

#include "model/level/Level.h"
#include "model/level/Theme.h"
#include "model/tileset/Tileset.h"

namespace keepsmith::model {

// All saved data of a project, as one value that is cheap to copy.
struct Project {
    QList<Level> levels;  // Never empty. The theme of each level is in `themes`.
    QList<Level> prefabs; // Reusable rooms with their contents.
    QList<Theme> themes;
    QList<Tileset> tilesets; // Append-only, because tiles refer to tilesets by index.

    explicit Project(Level level, QList<Theme> themes = {}, QList<Tileset> tilesets = {});
    // Not inline, because they are large and nearly every translation unit uses them.
    Project();
    Project(const Project &other);
    Project(Project &&other) noexcept;
    Project &operator=(const Project &other);
    Project &operator=(Project &&other) noexcept;
    ~Project();

    const Level *findLevel(LevelId id) const;
    // Returns a copy in which `level` replaces the existing level with the same id.
    [[nodiscard]] Project replaceLevel(const Level &level) const;
    const Theme *findTheme(const QString &name) const;
    const Theme &getTheme(const Level &level) const { return *findTheme(level.theme); }

    // Returns the portal that `portal` links to, or null unless the two link to each other.
    const Object *findLinkedPortal(const Level &level, const Object &portal) const;

    bool operator==(const Project &other) const;
};

} // namespace keepsmith::model
