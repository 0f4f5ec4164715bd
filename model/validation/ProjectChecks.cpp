#include "model/validation/ProjectChecks.h"

#include "model/base/Tr.h"
#include "model/simulation/SimulationInput.h"
#include "model/validation/BypassedLocks.h"
#include "model/validation/MissingFiles.h"
#include "model/validation/QuickFixes.h"
#include "model/validation/ReachabilityAnalysis.h"
#include "model/validation/UnopenableLocks.h"

namespace keepsmith::model {

namespace {

// Finding a fix costs far more than finding the problem, and users do not apply hundreds of fixes.
constexpr int maxFixCount = 50;
constexpr int fixSearchRadius = 128; // In cells.

class LevelChecker {
public:
    LevelChecker(const Project &project, int levelIndex, const Scene &scene,
                 const ReachabilityAnalysis &reachability)
        : m_project(project)
        , m_levelIndex(levelIndex)
        , m_level(scene.getLevel())
        , m_scene(scene)
        , m_reachability(reachability)
    {
    }

    QList<Problem> runChecks()
    {
        for (const MissingFile &file : findMissingFiles(m_project, m_level)) {
            reportProblem(Problem::Kind::MissingFile, m_level.bounds.topLeft(),
                          file.describeCause());
            m_problems.last().file = file.path;
        }
        // Imported objects are skipped, because only the map's own game defines their types.
        for (const Object *object : m_level.objects.getAll()) {
            if (object->tiled.isEmpty())
                checkObject(*object);
        }
        checkFloor();
        checkPatterns();
        checkTiles();
        checkRoads();
        return m_problems;
    }

private:
    void checkObject(const Object &object)
    {
        const QPoint cell = getCenterCell(object.getCellBounds());
        const ObjectReference reference{m_level.id, object.id};
        if (object.type == ObjectType::portal && !m_project.findLinkedPortal(m_level, object)) {
            reportProblem(Problem::Kind::UnlinkedPortal, cell, Tr::tr("A portal has no twin."),
                          makeRemoveObjectFix(Tr::tr("Delete the portal"), reference));
        }
        if (!object.needsFloor())
            return;
        if (!m_reachability.findWalkableCell(m_levelIndex, object)) {
            const bool isInWall = m_scene.getFooting().at(cell) == Footing::Solid;
            const QString message = isInWall
                                        ? Tr::tr("The %1 is in a wall or something else solid.")
                                        : Tr::tr("The %1 has no floor under it.");
            reportProblem(Problem::Kind::ObjectOffFloor, cell, message.arg(object.type));
            if (const auto floorCell = findNearestReachedCell(cell))
                m_problems.last().fix =
                    makeMoveObjectFix(Tr::tr("Move it onto floor"), reference, *floorCell);
        } else if (object.type == ObjectType::exit
                   && !m_reachability.isReached(m_levelIndex, object)) {
            reportProblem(Problem::Kind::UnreachableExit, cell,
                          Tr::tr("The exit cannot be reached."), makeReachabilityFix(cell));
        } else if (object.type == ObjectType::spawner) {
            const int agentCount = getPropertyOr(object.properties, "count", 0);
            if (const auto spawnCells =
                    simulation::findSpawnCells(object, agentCount, m_level, m_scene.getFooting());
                !spawnCells)
                reportProblem(Problem::Kind::CrowdedSpawner, cell,
                              Tr::tr("A spawner: %1").arg(spawnCells.error().message));
        }
    }

    void checkFloor()
    {
        for (const ConnectedComponents::Component &component :
             m_reachability.getComponents(m_levelIndex).getAll()) {
            if (m_reachability.isReached(m_levelIndex, component.firstCell))
                continue;
            reportProblem(
                Problem::Kind::UnreachableFloor, component.firstCell,
                Tr::tr("Unreachable floor: %n cell(s).", nullptr, int(component.cellCount)),
                makeReachabilityFix(component.firstCell));
        }
    }

    // Reports one problem for each material, at its first cell without a matching tile.
    void checkPatterns()
    {
        std::map<QString, std::pair<QPoint, int>> occurrences;
        m_scene.getMissingPatterns().forEach([&](QPoint cell, Material material) {
            const QString name = m_scene.getPalette().getMaterialNames().getName(material);
            ++occurrences.try_emplace(name, cell, 0).first->second.second;
        });
        for (const auto &[material, firstCellAndCount] : occurrences) {
            reportProblem(Problem::Kind::MissingPattern, firstCellAndCount.first,
                          Tr::tr("The theme has no “%1” tile that fits: %n cell(s).", nullptr,
                                 firstCellAndCount.second)
                              .arg(material));
        }
    }

    // Reports tile ids that their tileset lacks, as after its image was made smaller. A tileset
    // whose file is missing is reported only as Kind::MissingFile.
    void checkTiles()
    {
        std::map<int, std::pair<QPoint, int>> occurrences;
        std::vector<int> sheetTileCounts;
        for (const Tileset &tileset : m_project.tilesets)
            sheetTileCounts.push_back(tileset.isMissing || tileset.image.isMissing() ? INT_MAX
                                      : tileset.hasSheetImage() ? tileset.getTileCount()
                                                                : 0);
        for (const Layer &layer : m_level.layers) {
            layer.paint.tiles.forEach([&](QPoint cell, Tile tile) {
                if (tile.getId() >= sheetTileCounts[tile.getTilesetIndex()]
                    && !m_project.tilesets[tile.getTilesetIndex()].hasTile(tile.getId()))
                    ++occurrences.try_emplace(tile.getTilesetIndex(), cell, 0).first->second.second;
            });
        }
        for (const auto &[tileset, firstCellAndCount] : occurrences) {
            reportProblem(Problem::Kind::MissingTile, firstCellAndCount.first,
                          Tr::tr("The tileset “%1” has no such tile: %n cell(s).", nullptr,
                                 firstCellAndCount.second)
                              .arg(m_project.tilesets[tileset].name));
        }
    }

    // Reports roads without floor, which remain when the corridor under them is rerouted.
    void checkRoads()
    {
        const Grid<Tile> floorTiles = m_scene.getTiles(m_level.getLayer(LayerKind::Floor).id);
        for (const Layer &layer : m_level.layers) {
            if (layer.kind != LayerKind::Roads || floorTiles.isEmpty())
                continue;
            QList<QPoint> cells;
            m_scene.getTiles(layer.id).forEach([&](QPoint cell, Tile) {
                // A road of a corner set also has tiles in the adjacent cells, which have no
                // material.
                if (!floorTiles.at(cell) && m_scene.getCell(layer, cell).material != Material::None)
                    cells.append(cell);
            });
            if (!cells.isEmpty()) {
                reportProblem(Problem::Kind::RoadOffFloor, cells.first(),
                              Tr::tr("A road runs through a wall or over nothing: %n cell(s).",
                                     nullptr, int(cells.size())),
                              makeEraseFix(m_level.id, layer.id, CellSet(cells)));
            }
        }
    }

    std::optional<QPoint> findNearestReachedCell(QPoint cell) const
    {
        if (m_problems.size() > maxFixCount)
            return std::nullopt;
        return findNearestCell(cell, fixSearchRadius, [this](QPoint candidateCell) {
            return m_reachability.isReached(m_levelIndex, candidateCell);
        });
    }

    // Returns a fix that makes `cell` reachable: a corridor if `cell` is in an unreachable main
    // room and a reachable one is nearby, and otherwise a tunnel of painted floor.
    std::optional<Problem::Fix> makeReachabilityFix(QPoint cell) const
    {
        const Room *room = m_level.findRoomAt(cell);
        if (room && room->isMain() && m_problems.size() <= maxFixCount
            && isRoomUnreachable(*room)) {
            const QPoint centerCell = getCenterCell(room->getBounds());
            auto reachedRooms =
                m_level.rooms.findIntersecting(expandRect(room->getBounds(), fixSearchRadius));
            std::erase_if(reachedRooms, [this](const Room *otherRoom) {
                return !otherRoom->isMain() || isRoomUnreachable(*otherRoom)
                       || !m_reachability.isReached(m_levelIndex,
                                                    getCenterCell(otherRoom->getBounds()));
            });
            if (!reachedRooms.empty()) {
                const Room *nearestRoom =
                    std::ranges::min(reachedRooms, {}, [&](const Room *otherRoom) {
                        return (getCenterCell(otherRoom->getBounds()) - centerCell)
                            .manhattanLength();
                    });
                return makeConnectRoomsFix(m_level.id, room->id, nearestRoom->id);
            }
        }
        const std::optional<QPoint> reachedCell = findNearestReachedCell(cell);
        return reachedCell ? std::optional(makeTunnelFix(m_level.id, cell, *reachedCell))
                           : std::nullopt;
    }

    bool isRoomUnreachable(const Room &room) const
    {
        bool isReached = false;
        for (const QRect floorRect : room.getFloorRects())
            forEachCell(floorRect, [&](QPoint cell) {
                isReached = isReached || m_reachability.isReached(m_levelIndex, cell);
            });
        return !isReached;
    }

    void reportProblem(Problem::Kind kind, QPoint cell, const QString &message,
                       std::optional<Problem::Fix> fix = {})
    {
        m_problems.append({kind, m_level.id, cell, message, std::move(fix)});
    }

    const Project &m_project;
    int m_levelIndex;
    const Level &m_level;
    const Scene &m_scene;
    const ReachabilityAnalysis &m_reachability;
    QList<Problem> m_problems;
};

// Each of `entranceCells` is a level index and a cell of a component that the player enters.
QList<Problem> findLockProblems(const QList<Scene> &scenes,
                                const QList<std::pair<int, QPoint>> &entranceCells)
{
    std::vector<Progression::LevelCells> levels;
    for (const Scene &scene : scenes)
        levels.push_back({scene.getLevel(), scene.getFooting(), findLockedCells(scene.getLevel())});
    if (std::ranges::all_of(levels, [](const auto &cells) { return cells.lockedCells.empty(); }))
        return {};
    const Progression progression(std::move(levels));
    std::vector<int> entrances;
    for (const auto &[levelIndex, cell] : entranceCells)
        entrances.push_back(
            progression.getNodes()[*progression.findNode(levelIndex, cell)].entrance);
    return findUnopenableLocks(progression, entrances) + findBypassedLocks(progression, entrances);
}

} // namespace

QList<Problem> findProblems(const Project &project, const QList<Scene> &scenes, Progress &progress)
{
    progress.beginStage(Tr::tr("Checking"), scenes.size());
    QList<Grid<Footing>> footings;
    for (const Scene &scene : scenes)
        footings.append(scene.getFooting());
    ReachabilityAnalysis reachability(project, footings);
    QList<Problem> problems = findLockProblems(scenes, reachability.enterAtStarts());
    for (int levelIndex = 0; levelIndex < scenes.size() && !progress.isCancelled(); ++levelIndex) {
        problems += LevelChecker(project, levelIndex, scenes[levelIndex], reachability).runChecks();
        progress.advance();
    }
    return problems;
}

} // namespace keepsmith::model
