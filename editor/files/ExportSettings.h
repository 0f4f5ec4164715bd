#pragma once

#include "editor/files/ProjectIo.h"

namespace keepsmith::editor {

// The export targets that a project remembers for repeating an export. They are stored in the
// user's settings, never in the project, so that an untrusted project cannot cause files to be
// written.
struct ExportSettings {
    QMap<LevelId, ExportTarget> targets; // A world target has the null LevelId as its key.
    bool exportsOnSave = false;

    // If `projectPath` does not exist, as for an untitled project, load() returns the defaults and
    // save() does nothing.
    static ExportSettings load(const QString &projectPath);
    void save(const QString &projectPath) const;

    // Returns the target of `level`, or else the world target, or nullopt if neither exists.
    std::optional<ExportTarget> findTarget(LevelId level) const;
    // Remembers `target` after an export that was started from `level`.
    void recordExport(LevelId level, const ExportTarget &target);
};

} // namespace keepsmith::editor
