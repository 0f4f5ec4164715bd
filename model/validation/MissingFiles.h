#pragma once

#include "model/project/Project.h"

namespace keepsmith::model {

// A tileset, image or template that a level's map refers to, and that could not be loaded.
struct MissingFile {
    QString path; // Absolute.
    bool isImage = false;

    // Returns a message with the cause: the file is absent, unreadable or cannot be decoded.
    QString describeCause() const;
};

QList<MissingFile> findMissingFiles(const Project &project, const Level &level);
// Returns the paths of the files that findMissingFiles() returns.
QStringList findMissingFilePaths(const Project &project, const Level &level);

} // namespace keepsmith::model
