#include "generators/api/Building.h"

using namespace keepsmith;

// A generator that misbehaves as selected by its "failure-mode" parameter.
class FaultyGenerator final : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEEPSMITH_GENERATOR_IID FILE "faulty.json")
    Q_INTERFACES(keepsmith::Generator)

public:
    Result<Level> generate(const Request &request, Progress &) const override
    {
        const QString failureMode = request.parameters["failure-mode"].toString();
        Level level = request.kept;
        const Room keptRoom = *level.rooms.getAll().front();
        if (failureMode == "throw")
            throw std::runtime_error("out of bricks");
        if (failureMode == "throw-number")
            throw 7;
        if (failureMode == "dangling")
            level.corridors.insertOrReplace(
                {.id = level.allocateId<Corridor>(), .route = {{0, 0}, {5, 0}}});
        if (failureMode == "remove")
            level.rooms.remove(keptRoom.id);
        if (failureMode == "overlap")
            addGeneratedRoom(level, keptRoom.getBounds(), RoomRole::Main, request.run);
        if (failureMode == "unsigned")
            addGeneratedRoom(level, {90, 90, 3, 3}, RoomRole::Main, {});
        if (failureMode == "material")
            level.findRun(request.run)->cells[level.layers.first().id].set({}, {Material(200)});
        if (failureMode == "theme")
            level.theme = "missing";
        if (failureMode == "blank")
            return Level();
        return level;
    }
};

#include "Faulty.moc"
