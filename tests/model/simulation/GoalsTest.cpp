#include "model/simulation/BalanceAnalysis.h"
#include "model/simulation/Elections.h"
#include "model/simulation/GoalSelection.h"
#include "tests/support/SimulationHelpers.h"

using namespace keepsmith;
using namespace keepsmith::simulation;
using namespace keepsmith::test;

namespace {

struct SingleRoomFixture : ProjectBuilder {
    RoomId room = addRoom({0, 0, 30, 20});
};

struct TwoRoomFixture : ProjectBuilder {
    RoomId west = addRoom({0, 0, 12, 10});
    RoomId east = addRoom({20, 0, 12, 10});
    CorridorId corridor = connectRooms(west, east, 3);
};

bool hasLivingLeader(const Crowd &crowd, int groupIndex = 0)
{
    const Group &group = crowd.groups[groupIndex];
    return group.leader != noAgent && crowd.agents[group.leader].isAlive
           && crowd.agents[group.leader].groupIndex == groupIndex && !group.election;
}

QString getAgentGoalName(const Crowd &crowd, int agentId)
{
    return getGoalName(crowd.agents[agentId]);
}

// Returns the mean distance of the agents from their centroid, in cells.
float computeSpread(const Crowd &crowd)
{
    Vector2 centroid;
    for (const Agent &agent : crowd.agents)
        centroid += agent.position / float(crowd.agents.size());
    float spread = 0;
    for (const Agent &agent : crowd.agents)
        spread += getLength(agent.position - centroid) / float(crowd.agents.size());
    return spread;
}

const Properties nonLethalProperties{{"killChance", 0}};

} // namespace

class GoalsTest : public QObject {
    Q_OBJECT

private slots:
    void electsNewLeaderAfterEachLeaderDeath()
    {
        SingleRoomFixture fixture;
        addSpawner(fixture, {2, 2, 5, 5}, "red", 20);
        Crowd crowd = startCrowd(fixture);
        for (int electionId = 1; electionId <= 6; ++electionId) {
            QCOMPARE(crowd.groups[0].election->id, electionId);
            simulateFor(crowd, 4.9);
            QCOMPARE(crowd.groups[0].leader, noAgent);
            QCOMPARE(crowd.groups[0].election->votes.size(), crowd.groups[0].members.size());
            for (const int member : crowd.groups[0].members)
                QVERIFY(!crowd.agents[member].navigation.isMoving);

            const std::vector<int> votes = crowd.groups[0].election->votes;
            simulateFor(crowd, 3);
            QVERIFY(hasLivingLeader(crowd));
            const int leader = crowd.groups[0].leader;
            for (const int member : crowd.groups[0].members) {
                QVERIFY(std::ranges::count(votes, member) <= std::ranges::count(votes, leader));
                QCOMPARE(getAgentGoalName(crowd, member) == "follow", member != leader);
            }
            QCOMPARE(crowd.factions[0].electionCount, electionId);
            removeAgent(crowd, leader);
        }
        QCOMPARE(crowd.factions[0].aliveCount, 14);
    }

    void electionPrefersOldestOnTieAndSkipsDeadWinner()
    {
        const Group group{.members = {2, 3, 5, 8}};
        QCOMPARE(findElectionWinner({.votes = {8, 5, 3, 8, 5}}, group), 5);
        QCOMPARE(findElectionWinner({.votes = {7, 7, 7, 8, 8, 3}}, group), 8);
        QCOMPARE(findElectionWinner({.votes = {7, 7}}, group), 2);

        SingleRoomFixture fixture;
        addSpawner(fixture, {2, 2, 5, 5}, "red", 12);
        Crowd crowd = startCrowd(fixture);
        simulateFor(crowd, 4.9);
        removeAgent(crowd, findElectionWinner(*crowd.groups[0].election, crowd.groups[0]));
        simulateFor(crowd, 0.1);
        QVERIFY(hasLivingLeader(crowd));
        QCOMPARE(crowd.factions[0].electionCount, 1);
    }

    void electsLeaderWithNoVotesOrSingleSurvivor()
    {
        SingleRoomFixture fixture;
        addSpawner(fixture, {2, 2, 2, 1}, "red", 2);
        Crowd crowd = startCrowd(fixture);
        crowd.agents[1].position = {25.5F, 15.5F}; // Out of voting range.
        simulateFor(crowd, 4.9);
        QVERIFY(crowd.groups[0].election->votes.empty());
        simulateFor(crowd, 0.1);
        QVERIFY(hasLivingLeader(crowd));

        removeAgent(crowd, crowd.groups[0].leader);
        simulateFor(crowd, 5);
        QVERIFY(hasLivingLeader(crowd));
        removeAgent(crowd, crowd.groups[0].leader);
        simulateFor(crowd, 6);
        QVERIFY(!crowd.groups[0].election);
        QCOMPARE(findWinningFaction(crowd), nullptr);
    }

    void groupEliminatedDuringElectionElectsInNextWave()
    {
        SingleRoomFixture fixture;
        addSpawner(fixture, {2, 2, 2, 1}, "red", 2, {{"waves", 2}, {"waveInterval", 8}});
        Crowd crowd = startCrowd(fixture);
        simulateFor(crowd, 2);
        removeAgent(crowd, 0);
        removeAgent(crowd, 1);
        simulateFor(crowd, 5.9);
        QCOMPARE(crowd.factions[0].aliveCount, 0);
        simulateFor(crowd, 60);
        QCOMPARE(crowd.factions[0].spawnedCount, 4);
        QVERIFY(hasLivingLeader(crowd));
    }

    void agentAttackedDuringElectionVotesAfterCombat()
    {
        SingleRoomFixture fixture;
        addSpawner(fixture, {2, 2, 1, 1}, "red", 3, nonLethalProperties);
        fixture.addObject("monster", {2, 2}, nonLethalProperties);
        Crowd crowd = startCrowd(fixture);
        simulateFor(crowd, 2);
        QCOMPARE(getAgentGoalName(crowd, 0), "attack");
        QVERIFY(crowd.groups[0].election->votes.empty());
        removeAgent(crowd, 3);
        simulateFor(crowd, 2.9);
        QCOMPARE(crowd.groups[0].election->votes.size(), 3U);
        simulateFor(crowd, 0.1);
        QVERIFY(hasLivingLeader(crowd));

        Crowd crowdUnderAttack = startCrowd(fixture);
        simulateFor(crowdUnderAttack, 5);
        QCOMPARE(getAgentGoalName(crowdUnderAttack, 0), "attack");
        QVERIFY(hasLivingLeader(crowdUnderAttack));
    }

    void oneThirdOfAttacksKill()
    {
        SingleRoomFixture fixture;
        addSpawner(fixture, {0, 0, 30, 20}, "red", 500);
        addSpawner(fixture, {0, 0, 30, 20}, "blue", 500);
        int attackCount = 0;
        int killCount = 0;
        for (int seed = 0; seed < 10; ++seed) {
            Crowd crowd = startCrowd(fixture, seed);
            simulateFor(crowd, 3);
            attackCount += crowd.factions[0].attackCount + crowd.factions[1].attackCount;
            killCount += crowd.factions[0].killCount + crowd.factions[1].killCount;
            QCOMPARE(crowd.factions[0].killCount, 500 - crowd.factions[1].aliveCount);
        }
        QVERIFY(attackCount > 10'000);
        QVERIFY(std::abs(double(killCount) / attackCount - 1.0 / 3) < 0.015);
    }

    void attacksTwicePerSecondExceptAlliesOrThroughWalls()
    {
        const auto countAttacks = [](const QString &allies, bool hasWalls) {
            SingleRoomFixture fixture;
            const Properties stationaryProperties{
                {"killChance", 0}, {"exploreScore", 0}, {"allies", allies}};
            addSpawner(fixture, {2, 2, 1, 1}, "red", 1, stationaryProperties);
            addSpawner(fixture, {3, 3, 1, 1}, "blue, dark", 1,
                       {{"killChance", 0}, {"exploreScore", 0}});
            if (hasWalls) {
                fixture.paintCells("wall", {3, 2, 1, 1});
                fixture.paintCells("wall", {2, 3, 1, 1});
            }
            Crowd crowd = startCrowd(fixture);
            crowd.agents[0].position = {2.75F, 2.75F};
            crowd.agents[1].position = {3.25F, 3.25F};
            simulateFor(crowd, 10);
            return crowd.factions[0].attackCount + crowd.factions[1].attackCount;
        };
        QCOMPARE(countAttacks("", false), 40);
        QCOMPARE(countAttacks("blue", false), 40);
        QCOMPARE(countAttacks("", true), 0);
        QCOMPARE(countAttacks(updateAllyList("green", "blue, dark", true), false), 0);
        QCOMPARE(updateAllyList("a, blue,dark ,b", "blue, dark", false), "a,b");
    }

    void largerFactionWinsAndEqualFactionsWinEqually()
    {
        const auto runBalanceAnalysis = [](int redCount, int blueCount, int runCount) {
            TwoRoomFixture fixture;
            addSpawner(fixture, {2, 2, 8, 6}, "red", redCount);
            addSpawner(fixture, {22, 2, 8, 6}, "blue", blueCount);
            Progress progress;
            return unwrapOrAbort(analyzeBalance(makeSimulationInput(fixture.makeScene()), 1,
                                                runCount, 600, progress));
        };
        const BalanceResult unevenResult = runBalanceAnalysis(30, 10, 100);
        qInfo("30 agents won against 10 in %d of 100 runs", unevenResult.factions[0].winCount);
        QVERIFY(unevenResult.factions[0].winCount >= 90);

        const BalanceResult evenResult = runBalanceAnalysis(8, 8, 300);
        QCOMPARE(evenResult.factions[0].winCount + evenResult.factions[1].winCount
                     + evenResult.undecidedCount,
                 300);
        QVERIFY(std::abs(evenResult.factions[0].winCount - evenResult.factions[1].winCount)
                < 52); // Three standard deviations.
    }

    void alliesShareWinAndUnreachableFactionsAreIgnored()
    {
        TwoRoomFixture fixture;
        addSpawner(fixture, {2, 2, 4, 6}, "red", 20, {{"allies", QString("green")}});
        addSpawner(fixture, {6, 2, 4, 6}, "green", 20);
        addSpawner(fixture, {22, 2, 8, 6}, "blue", 2);
        fixture.addRoom({2, 40, 4, 4});
        fixture.addObject("monster", {3, 41});
        Progress progress;
        const BalanceResult balance = unwrapOrAbort(
            analyzeBalance(makeSimulationInput(fixture.makeScene()), 1, 10, 600, progress));
        QList<int> winCounts;
        for (const BalanceResult::FactionResult &faction : balance.factions)
            winCounts.append(faction.winCount);
        QCOMPARE(winCounts, QList({10, 10, 0, 0}));
    }

    void agentsSpawnInsideEllipticalSpawner()
    {
        ProjectBuilder builder;
        builder.addRoom({0, 0, 14, 14});
        builder.addObject({.type = "spawner",
                           .shape = Shape::Ellipse,
                           .area = {2, 2, 10, 10},
                           .properties = {{"count", 200}}});
        const Crowd crowd = startCrowd(builder);
        QCOMPARE(std::ssize(crowd.agents), 200);
        for (const Agent &agent : crowd.agents)
            QVERIFY(isWithin(agent.position, {7, 7}, 5.5));
    }

    void factionsWithCollidingHuesGetDistinctColors()
    {
        TwoRoomFixture fixture;
        addSpawner(fixture, {2, 2, 8, 6}, "goblins", 1);
        addSpawner(fixture, {22, 2, 8, 6}, "skeletons", 1);
        const Crowd crowd = startCrowd(fixture);
        const int hueDifference =
            std::abs(crowd.factions[0].color.hslHue() - crowd.factions[1].color.hslHue());
        QVERIFY(hueDifference > 40 && hueDifference < 320);
    }

    void leadersReduceGroupSpread()
    {
        for (int seed = 0; seed < 5; ++seed) {
            const auto measureSpread = [&](bool hasLeaders) {
                ProjectBuilder builder{makeGeneratedProject(seed, {{"count", 60}})};
                const auto rooms = builder.getLevel().rooms.getAll();
                addSpawner(builder, (*std::ranges::find_if(rooms, &Room::isMain))->getBounds(),
                           "red", 30, {{"leaders", hasLeaders}});
                Crowd crowd = startCrowd(builder, seed);
                float meanSpread = 0;
                for (int sample = 0; sample < 12; ++sample) {
                    simulateFor(crowd, 10);
                    meanSpread += computeSpread(crowd) / 12;
                }
                return std::pair(meanSpread, crowd.factions[0].electionCount);
            };
            const auto [spreadWithLeaders, electionCountWithLeaders] = measureSpread(true);
            const auto [spreadWithoutLeaders, electionCountWithoutLeaders] = measureSpread(false);
            QVERIFY2(spreadWithLeaders < spreadWithoutLeaders / 2,
                     qPrintable(QStringLiteral("spread with leaders %1, without %2")
                                    .arg(spreadWithLeaders)
                                    .arg(spreadWithoutLeaders)));
            QCOMPARE(electionCountWithLeaders, 1);
            QCOMPARE(electionCountWithoutLeaders, 0);
        }
    }

    void leaderIdlesAfterExploringAndFacesPlayer()
    {
        SingleRoomFixture fixture;
        fixture.addObject("monster", {2, 2});
        Crowd crowd = startCrowd(fixture);
        QCOMPARE(crowd.factions[0].name, "monsters");
        while (getAgentGoalName(crowd, 0) != "idle" && crowd.getTime() < 30)
            advanceSimulation(crowd);
        const Vector2 idlePosition = crowd.agents[0].position;
        simulateFor(crowd, 9.5);
        QCOMPARE(getAgentGoalName(crowd, 0), "idle");
        QVERIFY(isWithin(crowd.agents[0].position, idlePosition, 0.1F));

        const Vector2 playerDirection(idlePosition.x() < 15 ? 1 : -1, 0);
        crowd.players.append({{}, idlePosition + playerDirection * 3});
        simulateFor(crowd, 0.2);
        QCOMPARE(getAgentGoalName(crowd, 0), "look"); // The look goal wins a tie with idle.
        QVERIFY(dot(crowd.agents[0].facing, playerDirection) > 0.99F);
        simulateFor(crowd, 5);
        crowd.players.clear();
        simulateFor(crowd, 0.2);
        QCOMPARE(getAgentGoalName(crowd, 0), "explore");
        QCOMPARE(crowd.factions[0].electionCount, 0);
    }

    void spawnerEditsApplyToRunningSimulation()
    {
        SingleRoomFixture fixture;
        const ObjectId spawnerId = addSpawner(fixture, {2, 2, 4, 4}, "red", 10);
        Crowd crowd = startCrowd(fixture);
        simulateFor(crowd, 6);
        const auto setSpawnerProperty = [&](const QString &name, const Property &value) {
            Object spawner = fixture.getLevel().objects[spawnerId];
            spawner.properties[name] = value;
            fixture.applyEdit(updateObject(fixture.getLevel(), spawner));
            return getErrorMessage(
                updateSimulationInput(crowd, makeSimulationInput(fixture.makeScene())));
        };
        QCOMPARE(setSpawnerProperty("speed", 5), "");
        QCOMPARE(crowd.agents[3].speed, 5);
        QVERIFY(hasLivingLeader(crowd));
        setSpawnerProperty("leaders", false);
        simulateFor(crowd, 1);
        QCOMPARE(crowd.groups[0].leader, noAgent);
        QVERIFY(getAgentGoalName(crowd, 3) != "follow");
        setSpawnerProperty("count", 25);
        QCOMPARE(crowd.factions[0].aliveCount, 25);
        QCOMPARE(crowd.factions[0].spawnedCount, 25);
        QVERIFY(setSpawnerProperty("count", 5000).contains("its room holds 2400"));
        simulateFor(crowd, 1);
        setSpawnerProperty("count", 7);
        QCOMPARE(crowd.factions[0].aliveCount, 7);
    }

    void reportsInvalidSpawners()
    {
        const auto getStartError = [](QRect area, int agentCount,
                                      const Properties &properties = {}) {
            TwoRoomFixture fixture;
            addSpawner(fixture, area, "red", agentCount, properties);
            return getErrorMessage(startSimulation(makeSimulationInput(fixture.makeScene()), 1));
        };
        QCOMPARE(getStartError({1, 1, 1, 1}, 480), "");
        QVERIFY(getStartError({1, 1, 1, 1}, 481).contains("481 agents, but its room holds 480"));
        QVERIFY(
            getStartError({0, 15, 3, 3}, 1)
                .endsWith("0, 15: The object covers no walkable cell. Move it onto the floor."));
        QVERIFY(getStartError({1, 1, 1, 1}, 400, {{"waves", 501}}).contains("every wave"));
        QVERIFY(getErrorMessage(
                    startSimulation(makeSimulationInput(SingleRoomFixture().makeScene()), 1))
                    .contains("no spawner"));

        const auto getPropertyError = [](const QString &name, const Property &value) {
            return getErrorMessage(addObject(SingleRoomFixture().getLevel(),
                                             {.type = "spawner", .properties = {{name, value}}}));
        };
        QCOMPARE(getPropertyError("speed", 11),
                 "Invalid spawner: speed must be between 0.1 and 10, got 11.");
        QCOMPARE(getPropertyError("waves", 1.5),
                 "Invalid spawner: waves must be a whole number from 1 to 1000, got “1.5”.");
        QCOMPARE(getPropertyError("waves", 2.0),
                 "Invalid spawner: waves must be a whole number from 1 to 1000, got “2.0”.");
        QCOMPARE(getPropertyError("leaders", QString("no")),
                 "Invalid spawner: leaders must be true or false, got “no”.");
        QCOMPARE(getPropertyError("idleScore", -1),
                 "Invalid spawner: idleScore must be between 0 and 1, got -1.");
        QVERIFY(getPropertyError("colour", QString("reddish")).contains("#ff8800"));
    }
};

QTEST_GUILESS_MAIN(GoalsTest)
#include "GoalsTest.moc"
