#include "model/base/Hash.h"
#include "model/base/WorkerPool.h"
#include "model/pathfinding/ConnectedComponents.h"
#include "model/simulation/HeatMaps.h"
#include "tests/support/GeneratorHelpers.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/SimulationHelpers.h"

#include <QThreadPool>

using namespace keepsmith;
using namespace keepsmith::simulation;
using namespace keepsmith::test;

namespace {

const Properties fastElectionProperties{{"electionTime", 0.1}};

int countMembersInArea(const Crowd &crowd, int groupIndex, QRect area)
{
    return int(std::ranges::count_if(crowd.groups[groupIndex].members, [&](int id) {
        return area.contains(toCell(crowd.agents[id].position));
    }));
}

bool hasAgentOnUnwalkableCell(const Crowd &crowd, const Grid<Footing> &footing)
{
    return std::ranges::any_of(crowd.agents, [&](const Agent &agent) {
        return agent.isAlive && footing.at(toCell(agent.position)) != Footing::Walkable;
    });
}

// Returns the number of agents whose center lies inside another agent.
int countOverlappingAgents(const Crowd &crowd)
{
    return int(std::ranges::count_if(crowd.agents, [&](const Agent &agent) {
        return std::ranges::any_of(crowd.agents, [&](const Agent &otherAgent) {
            return otherAgent.id != agent.id
                   && isWithin(otherAgent.position, agent.position, agentRadius);
        });
    }));
}

// Two rooms connected by a direct corridor and by a longer detour through a third room.
struct LoopFixture : ProjectBuilder {
    LoopFixture() { addSpawner(*this, {1, 1, 4, 4}, "red", 20, fastElectionProperties); }

    QRect destinationArea{30, 0, 8, 8};
    RoomId west = addRoom({0, 0, 8, 8});
    RoomId east = addRoom(destinationArea);
    RoomId south = addRoom({15, 20, 8, 8});
    CorridorId directCorridor = connectRooms(west, east);
    CorridorId westToSouthCorridor = connectRooms(west, south);
    CorridorId southToEastCorridor = connectRooms(south, east);
    ScopedDestinationGoal destinationGoal{{Vector2(34, 4)}};

    // Simulates 90 seconds. Returns the number of agents in the destination room, and whether any
    // agent passed through the south room.
    std::pair<int, bool> simulateTraversal(Crowd &crowd) const
    {
        bool tookDetour = false;
        for (int second = 0; second < 90; ++second) {
            simulateFor(crowd, 1);
            tookDetour |= countMembersInArea(crowd, 0, {15, 20, 8, 8}) > 0;
        }
        return {countMembersInArea(crowd, 0, destinationArea), tookDetour};
    }

    std::pair<int, bool> simulateTraversal() const
    {
        Crowd crowd = startCrowd(*this);
        return simulateTraversal(crowd);
    }
};

Grid<Footing> makeRandomFooting(RandomNumberGenerator &random, QRect area, int walkablePercent)
{
    Grid<Footing> footing;
    forEachCell(area, [&](QPoint cell) {
        footing.set(cell,
                    random.drawInteger(100) < walkablePercent ? Footing::Walkable : Footing::Solid);
    });
    return footing;
}

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

private slots:
    void opposingGroupsPassThroughOneDoor_data()
    {
        QTest::addColumn<int>("corridorLength");
        QTest::addColumn<double>("speed");
        QTest::newRow("single door") << 1 << 2.0;
        QTest::newRow("corridor of width 1") << 10 << 2.0;
        QTest::newRow("low speed") << 1 << 0.5;
        QTest::newRow("high speed") << 1 << 10.0;
    }

    void opposingGroupsPassThroughOneDoor()
    {
        QFETCH(const int, corridorLength);
        QFETCH(const double, speed);
        const QRect west(0, 0, 15, 15);
        const QRect east = west.translated(15 + corridorLength, 0);
        ProjectBuilder builder;
        builder.addRoom(west | east);
        builder.paintCells("wall", {15, 0, corridorLength, 15});
        builder.paintCells("door", {15, 7, corridorLength, 1});
        for (const QRect room : {west, east})
            addSpawner(builder, expandRect(room, -2), "red", 100,
                       {{"electionTime", 0.1}, {"speed", speed}});
        const ScopedDestinationGoal destinationGoal(
            {toCellCenter(getCenterCell(east)) + Vector2(2, 0),
             toCellCenter(getCenterCell(west)) - Vector2(2, 0)});

        for (int seed = 0; seed < 5; ++seed) {
            Crowd crowd = startCrowd(builder, seed);
            HeatMaps heatMaps;
            int overlapCount = 0;
            while (countMembersInArea(crowd, 0, east) + countMembersInArea(crowd, 1, west) < 200) {
                QVERIFY(crowd.getTime() < 240 / speed);
                for (int step = 0; step < stepsPerSecond; ++step) {
                    advanceSimulation(crowd);
                    heatMaps.recordStep(crowd);
                }
                overlapCount += countOverlappingAgents(crowd);
            }
            const double overlapFraction = overlapCount / (200 * crowd.getTime());
            qInfo("Crossed in %.0f s with %.2f%% of agents overlapping", crowd.getTime(),
                  overlapFraction * 100);
            QVERIFY(overlapFraction < 0.03);
            QVERIFY(heatMaps.traffic.counts.at({15, 7}) > 0);
            QVERIFY(heatMaps.congestion.counts.at({14, 7}) > heatMaps.congestion.counts.at({3, 3}));
            simulateFor(crowd, 40 / speed);
            QCOMPARE(countOverlappingAgents(crowd), 0);
        }
    }

    void agentsAvoidWallsWaterAndLockedDoors()
    {
        QCOMPARE(LoopFixture().simulateTraversal(), std::pair(20, false));
        for (const QString material : {"wall", "water", "locked-door"}) {
            LoopFixture fixture;
            fixture.paintCells(material, {20, 0, 1, 8});
            QCOMPARE(fixture.simulateTraversal(), std::pair(20, true));
        }
        LoopFixture lockedDoorFixture;
        lockedDoorFixture.addObject(
            {.type = "door", .area = {20, 0, 1, 8}, .properties = {{"state", QString("locked")}}});
        QCOMPARE(lockedDoorFixture.simulateTraversal(), std::pair(20, true));
        LoopFixture fixture;
        fixture.setDoor(fixture.directCorridor, {DoorState::Locked, "gold"});
        QCOMPARE(fixture.simulateTraversal(), std::pair(20, true));
        fixture.setDoor(fixture.southToEastCorridor, {DoorState::Locked, "gold"});
        QCOMPARE(fixture.simulateTraversal(), std::pair(0, false));
        fixture.setDoor(fixture.directCorridor, {DoorState::Secret});
        QCOMPARE(fixture.simulateTraversal(), std::pair(20, false));
    }

    void agentsRerouteWhenCorridorIsBlocked()
    {
        LoopFixture fixture;
        Crowd crowd = startCrowd(fixture);
        simulateFor(crowd, 8);
        QVERIFY(countMembersInArea(crowd, 0, {12, 0, 2, 8}) > 0);
        fixture.paintCells("wall", {22, 0, 1, 8});
        unwrapOrAbort(updateSimulationInput(crowd, makeSimulationInput(fixture.makeScene())));
        QCOMPARE(fixture.simulateTraversal(crowd), std::pair(20, true));

        // Agents covered by a newly painted wall are moved to walkable cells.
        fixture.paintCells("wall", expandRect(fixture.destinationArea, -1));
        unwrapOrAbort(updateSimulationInput(crowd, makeSimulationInput(fixture.makeScene())));
        QVERIFY(!hasAgentOnUnwalkableCell(crowd, fixture.makeScene().getFooting()));
        QCOMPARE(crowd.factions[0].aliveCount, 20);
    }

    void simulationKeepsInvariantsUnderRandomEdits()
    {
        for (int seed = 0; seed < 30; ++seed) {
            ProjectBuilder builder;
            builder.connectRooms(builder.addRoom({-12, -6, 9, 9}), builder.addRoom({2, -6, 9, 9}));
            addSpawner(builder, {-11, -5, 4, 4}, "red", 20,
                       {{"waves", 30}, {"waveInterval", 2}, {"electionTime", 1}});
            addSpawner(builder, {3, -5, 4, 4}, "blue", 40, {{"leaders", false}, {"speed", 8}});
            Crowd crowd = startCrowd(builder, seed);
            RandomEdits edits(seed);
            SimulationInput input;
            for (int round = 0; round < 40; ++round) {
                if (const auto editResult = edits.applyEdit(edits.pickEditName(), builder.project,
                                                            builder.makeScene())) {
                    builder = {*editResult, editResult->levels.first().id};
                    input = makeSimulationInput(builder.makeScene(), input);
                    // The update fails if an edit has enclosed a spawner.
                    std::ignore = updateSimulationInput(crowd, input);
                }
                simulateFor(crowd, 0.7);
                QVERIFY(!input.navigationMesh || !hasAgentOnUnwalkableCell(crowd, input.footing));
                int aliveCountDifference =
                    int(std::ranges::count_if(crowd.agents, &Agent::isAlive));
                for (const Faction &faction : crowd.factions)
                    aliveCountDifference -= faction.aliveCount;
                QCOMPARE(aliveCountDifference, 0);
                for (const Group &group : crowd.groups) {
                    QCOMPARE(group.leader != noAgent || group.election,
                             group.getSpawner().hasLeaders && !group.members.empty());
                }
            }
        }
    }

    void agentsTraversePortalsInBothDirections()
    {
        ProjectBuilder builder;
        const QRect firstRoom(0, 0, 10, 10);
        const QRect secondRoom(-200, 90, 10, 10);
        for (const QRect room : {firstRoom, secondRoom}) {
            builder.addRoom(room);
            addSpawner(builder, room, "red", 40, fastElectionProperties);
        }
        const ObjectReference firstPortal{builder.currentLevel,
                                          builder.addObject("portal", firstRoom.topLeft())};
        const ObjectReference secondPortal{builder.currentLevel,
                                           builder.addObject("portal", secondRoom.bottomRight())};
        builder.applyEdit(linkPortals(builder.project, firstPortal, secondPortal));
        const ScopedDestinationGoal destinationGoal(
            {toCellCenter(getCenterCell(secondRoom)), toCellCenter(getCenterCell(firstRoom))});
        Crowd crowd = startCrowd(builder);
        simulateFor(crowd, 60);
        QCOMPARE(countMembersInArea(crowd, 0, secondRoom), 40);
        QCOMPARE(countMembersInArea(crowd, 1, firstRoom), 40);
    }

    void agentsNeverEnterWallsOrStallInGeneratedLevels()
    {
        for (int seed = 0; seed < 100; ++seed) {
            const QString recipeId = QStringList{"rooms",   "caves",   "walk", "maze",
                                                 "dungeon", "terrain", "lair"}[seed % 7];
            ProjectBuilder builder{unwrapOrAbort(generateLevel(
                makeBlankProject({64, 48}, recipeId == "terrain" ? "overworld" : "dungeon"),
                recipeId, seed))};
            const SimulationInput initialInput = makeSimulationInput(builder.makeScene());
            const QPoint centerCell = *initialInput.navigationMesh->findNearestWalkableCell(
                getCenterCell(builder.getLevel().bounds));
            RandomNumberGenerator random(seed);
            for (int groupIndex = 0; groupIndex < 4; ++groupIndex) {
                const int areaIndex = initialInput.navigationMesh->getAreaAt(centerCell);
                addSpawner(
                    builder,
                    makeCellRect(initialInput.navigationMesh->pickRandomCell(areaIndex, random)),
                    groupIndex == 0 ? "red" : "blue",
                    std::min(15, initialInput.navigationMesh->countReachableCells(areaIndex)),
                    {{"speed", 2 + seed % 9}, {"leaders", groupIndex != 1}, {"electionTime", 1}});
            }
            const Grid<Footing> footing = initialInput.footing;
            Crowd crowd = startCrowd(builder, seed);
            QVERIFY(!crowd.agents.empty());
            std::vector<int> blockedStepCounts(crowd.agents.size());
            while (crowd.getTime() < 40) {
                advanceSimulation(crowd);
                QVERIFY2(!hasAgentOnUnwalkableCell(crowd, footing),
                         qPrintable(QString::number(seed)));
                for (const Agent &agent : crowd.agents) {
                    int &blockedStepCount = blockedStepCounts[agent.id];
                    blockedStepCount =
                        agent.isAlive && agent.isBlocked() ? blockedStepCount + 1 : 0;
                    QVERIFY2(blockedStepCount < toStepCount(20), qPrintable(QString::number(seed)));
                }
            }
        }
    }

    void singleAgentReachesAnyConnectedCellOnRandomFooting()
    {
        RandomNumberGenerator random(7);
        for (int round = 0; round < 600; ++round) {
            const QRect area(QPoint(-20, -20) + QPoint(1, -1) * (round % 3 - 1) * 16'000,
                             QSize(40, 40));
            const Grid<Footing> footing = makeRandomFooting(random, area, 58 + round % 40);
            const ConnectedComponents components(footing);
            SimulationInput input{.navigationMesh = std::make_shared<NavigationMesh>(
                                      footing, NavigationMesh::Portals())};
            const auto pickWalkableCell = [&] {
                return *input.navigationMesh->findNearestWalkableCell(
                    area.topLeft() + QPoint{random.drawInteger(40), random.drawInteger(40)});
            };
            const QPoint from = pickWalkableCell();
            const QPoint to = pickWalkableCell();
            const Object monster{
                .id = {1}, .type = "monster", .properties = {{"speed", 2 + round % 9}}};
            input.sources = {{unwrapOrAbort(parseSpawner(monster)), {from}}};
            QCOMPARE(
                input.navigationMesh->countReachableCells(input.navigationMesh->getAreaAt(from)),
                components.findComponent(from)->cellCount);

            const ScopedDestinationGoal destinationGoal({toCellCenter(to)});
            Crowd crowd = unwrapOrAbort(startSimulation(input, round));
            while (crowd.getTime() < 120
                   && !isWithin(crowd.agents[0].position, toCellCenter(to), 1)) {
                advanceSimulation(crowd);
                QCOMPARE(components.findComponent(toCell(crowd.agents[0].position)),
                         components.findComponent(from));
            }
            if (components.findComponent(from) == components.findComponent(to))
                QVERIFY2(crowd.getTime() < 120, qPrintable(QString::number(round)));
        }
    }

    void simulationIsDeterministicForAnyThreadCount()
    {
        ProjectBuilder builder;
        builder.addRoom({0, 0, 100, 80});
        addSpawner(builder, {0, 0, 50, 80}, "red", 3000, fastElectionProperties);
        addSpawner(builder, {50, 0, 50, 80}, "blue", 3000, {{"leaders", false}});
        const auto simulatePositions = [&](int threadCount, quint32 seed) {
            getWorkerPool()->setMaxThreadCount(threadCount);
            Crowd crowd = startCrowd(builder, seed);
            simulateFor(crowd, 4);
            QList<Vector2> positions;
            for (const Agent &agent : crowd.agents)
                positions.append(agent.isAlive ? agent.position : Vector2());
            return positions;
        };
        const QList<Vector2> singleThreadPositions = simulatePositions(1, 5);
        QVERIFY(singleThreadPositions.contains(Vector2()));
        // The digest must be identical on every platform. Update it only when the simulation rules
        // change.
        quint32 digest = 0;
        for (const Vector2 position : singleThreadPositions)
            digest = hashCell((position * 1024).toPoint(), digest);
        QCOMPARE(digest, 2542997315U);
        QVERIFY(simulatePositions(2, 5) == singleThreadPositions);
        QVERIFY(simulatePositions(7, 5) == singleThreadPositions);
        QVERIFY(simulatePositions(2, 6) != singleThreadPositions);
    }
};

QTEST_GUILESS_MAIN(NavigationTest)
#include "NavigationTest.moc"
