#pragma once

#include "model/base/Result.h"
#include "model/project/Project.h"

#include <functional>

namespace keepsmith::model {

struct Problem {
    enum class Kind {
        UnreachableFloor,
        UnreachableExit,
        ObjectOffFloor,
        UnlinkedPortal,
        KeyBehindItsDoor,
        DoorWithoutKey,
        MissingPattern,
        RoadOffFloor,
        CrowdedSpawner,
        MissingFile,
        MissingTile,
        LockBypassed,
    };

    // An edit that resolves the problem. It applies only to the project in which the problem was
    // found.
    struct Fix {
        QString name;
        std::function<Result<Project>(const Project &)> apply;
    };

    Kind kind;
    LevelId level;
    QPoint cell;
    QString message;
    std::optional<Fix> fix;
    QString file;       // The path of the missing file, for Kind::MissingFile.
    QList<QPoint> path; // The cells of the path around a bypassed lock.

    // A warning does not prevent a player from completing the level.
    bool isWarning() const { return kind >= Kind::MissingPattern; }
};

inline constexpr EnumNames<Problem::Kind, 12> problemKindNames{
    "unreachable-floor",   "unreachable-exit", "object-off-floor", "portal-without-twin",
    "key-behind-its-door", "door-without-key", "missing-pattern",  "road-off-floor",
    "crowded-spawner",     "missing-file",     "missing-tile",     "lock-bypassed"};

} // namespace keepsmith::model
