#include "editor/panels/simulation/SimulationPanel.h"
#include "tests/editor/window/MainWindowDriver.h"
#include "tests/support/SimulationHelpers.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

struct SimulationDriver : MainWindowDriver {
    using MainWindowDriver::MainWindowDriver;

    Playback &getPlayback() { return window.getToolbox().getPlayback(); }
    const qml::SimulationModel &getPanelModel()
    {
        return window.getWorkbench().simulationPanel->getViewModel().getModel();
    }
    const SimulationFrame &getFrame() { return *getPlayback().getFrame(); }
    // Returns -1 if there is no frame.
    int getStepIndex() { return getPlayback().getFrame() ? getFrame().step : -1; }

    void openProject(const ProjectBuilder &builder)
    {
        window.getWorkspace().addProject(DocumentState().updateFromProject(builder.project), {},
                                         {});
    }

    // Advances the simulation by exactly `seconds`, in the 0.1 s increments of the Step button.
    void advanceBySeconds(double seconds)
    {
        const int targetStepIndex = std::max(getStepIndex(), 0) + simulation::toStepCount(seconds);
        for (int i = 0; i < qRound(seconds * 10); ++i)
            getPlayback().step();
        QTRY_COMPARE(getStepIndex(), targetStepIndex);
    }

    const SimulationFrame::AgentState *findLeader()
    {
        return findBy(getFrame().agents, &SimulationFrame::AgentState::isLeader, true);
    }

    QPoint getAgentPosition(const SimulationFrame::AgentState &agent)
    {
        return getCanvas().getViewTransform().map(agent.position.toPointF()).toPoint();
    }

    // Closes the popup before pressing End, because the pointer can move an open popup's highlight.
    void selectLastItem(const QString &comboBoxName)
    {
        clickQmlItem(comboBoxName);
        pressKeys("Return");
        pressKeys("End");
    }
};

struct TwoRoomBuilder : ProjectBuilder {
    RoomId west = addRoom({1, 1, 10, 8});
    RoomId east = addRoom({20, 1, 10, 8});
    CorridorId corridor = connectRooms(west, east);
    ObjectId redSpawner = addSpawner(*this, {2, 2, 4, 4}, "red", 12);
};

} // namespace

class SimulationPanelTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { MainWindowDriver::initializeEnvironment(); }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("qrc:")); }

    void examplePlaybackMatchesModelSimulation()
    {
        SimulationDriver driver;
        driver.clickQmlItem("Three Banners");
        QTRY_COMPARE(driver.window.getWorkspace().getProjectCount(), 1);
        const Project projectBefore = driver.getDocument().getProject();
        driver.pressKeys("F5");
        QTRY_VERIFY(driver.getStepIndex() > 0);
        QCOMPARE(driver.getFrame().elections.size(), 3);
        driver.selectLastItem("speedComboBox");
        QTRY_VERIFY_WITH_TIMEOUT(driver.getStepIndex() > simulation::toStepCount(120), 30'000);
        driver.clickQmlItem("playButton");
        QVERIFY(!driver.getPlayback().isRunning());
        driver.selectLastItem("heatMapComboBox");
        QCOMPARE(HeatKind(driver.getPanelModel().heatMapIndex), HeatKind::Deaths);
        QTRY_VERIFY(!driver.getFrame().heatImage.isNull());

        simulation::Crowd crowd = startCrowd(ProjectBuilder{projectBefore});
        while (crowd.step < driver.getStepIndex())
            advanceSimulation(crowd);
        QStringList expectedLegend;
        for (const simulation::Faction &faction : crowd.factions)
            expectedLegend.append(faction.name + ' ' + QString::number(faction.aliveCount));
        QCOMPARE(driver.getPanelModel().chart.getLegend(), expectedLegend);
        for (const SimulationFrame::AgentState &agent : driver.getFrame().agents)
            QVERIFY(agent.position == crowd.agents[agent.id].position);
        QVERIFY(driver.getFrame().agents.size() < crowd.agents.size());

        const int pausedStepIndex = driver.getStepIndex();
        driver.clickQmlItem("stepButton");
        QTRY_COMPARE(driver.getStepIndex(), pausedStepIndex + 3);
        driver.clickQmlItem("resetSimulationButton");
        QVERIFY(!driver.getPlayback().getFrame());
        QVERIFY(driver.getDocument().getProject() == projectBefore);
        QCOMPARE(driver.getDocument().getUndoStack().count(), 0);
    }

    void leaderIsDarkerAndCanBeInspectedAndRemoved()
    {
        SimulationDriver driver;
        driver.openProject(TwoRoomBuilder());
        driver.advanceBySeconds(5.5);
        const SimulationFrame::AgentState leader = *driver.findLeader();
        const QImage image = driver.getCanvas().grab().toImage();
        const auto getBrightness = [&](const SimulationFrame::AgentState &agent) {
            // Samples behind the agent's center to avoid the line that shows its direction.
            return image.pixelColor(driver.getAgentPosition(agent) - (agent.facing * 2).toPoint())
                .red();
        };
        QVERIFY(getBrightness(leader) + 60
                < getBrightness(driver.getFrame().agents[leader.id == 0]));

        driver.click(&driver.getCanvas(), driver.getAgentPosition(leader));
        QTRY_VERIFY(driver.getPanelModel().inspector.title.endsWith("leader of red"));
        QVERIFY(driver.getPanelModel().inspector.goalDescription.startsWith("Explore"));
        QCOMPARE(driver.getPanelModel().inspector.goalScores.value(
                     driver.getPanelModel().inspector.selectedGoalIndex),
                 "Explore 0.05");
        QVERIFY(driver.getFrame().inspected->path.first().size() >= 2);

        driver.clickQmlItem("removeAgentButton");
        QTRY_COMPARE(driver.getFrame().elections.size(), 1);
        QVERIFY(!driver.findLeader());
        driver.advanceBySeconds(5);
        QVERIFY(driver.findLeader() && driver.findLeader()->id != leader.id);
    }

    void draggingPlayerAffectsOnlySimulation()
    {
        TwoRoomBuilder builder;
        builder.addObject("player", {28, 7});
        SimulationDriver driver;
        driver.openProject(builder);
        driver.advanceBySeconds(5.5);
        driver.click(&driver.getCanvas(), driver.getAgentPosition(*driver.findLeader()));
        driver.dragThroughCells({{28, 7}, {15, 5}, {4, 4}});
        driver.advanceBySeconds(1);
        QCOMPARE(driver.getPanelModel().inspector.goalDescription, "Look at player");
        QVERIFY(driver.getDocument().getProject() == builder.project);
    }

    void wallPaintedDuringPlaybackBlocksAgentsUntilUndone()
    {
        SimulationDriver driver;
        driver.openProject(TwoRoomBuilder());
        const ScopedDestinationGoal destinationGoal({simulation::Vector2(25, 5)});
        const auto countArrivedAgents = [&] {
            return std::ranges::count_if(driver.getFrame().agents,
                                         [](const auto &agent) { return agent.position.x() > 16; });
        };
        driver.advanceBySeconds(7);
        driver.window.getToolbox().selectMaterial("wall");
        driver.dragThroughCells({{15, 3}, {15, 6}});
        driver.advanceBySeconds(30);
        QCOMPARE(countArrivedAgents(), 0);
        driver.getCanvas().setFocus();
        driver.pressKeys("Ctrl+Z");
        driver.advanceBySeconds(30);
        QCOMPARE(countArrivedAgents(), 12);

        // A new spawner is added to the running simulation. Switching to another project ends it.
        driver.pressKeys("A");
        driver.dragThroughCells({{2, 2}, {5, 5}});
        QTRY_COMPARE(driver.getFrame().agents.size(), 22U);
        driver.pressKeys("F5");
        driver.openProject(ProjectBuilder());
        QVERIFY(!driver.getPlayback().isActive());
        driver.pressKeys("F5");
        QTRY_VERIFY(driver.getPanelModel().error.contains("no spawner"));
        QVERIFY(!driver.getPanelModel().isRunning);
    }

    void stepCommitsFactionNameWhileCompleterIsOpen()
    {
        SimulationDriver driver;
        const TwoRoomBuilder builder;
        driver.openProject(builder);
        driver.getDocument().setSelection({.objects = {builder.redSpawner}});
        driver.fillField("Faction", "blue", Qt::Key_unknown);
        QVERIFY(QApplication::activePopupWidget());
        driver.window.getActionRegistry()["step"]->trigger();
        QCOMPARE(
            formatProperty(driver.getLevel().objects[builder.redSpawner].properties["faction"]),
            "blue");
    }

    void validatesValuesWhileTyping()
    {
        TwoRoomBuilder builder;
        SimulationDriver driver({1366, 990});
        driver.openProject(builder);
        driver.getDocument().setSelection({.objects = {builder.redSpawner}});
        const auto typeAndGetError = [&](const QString &label, const QString &text) {
            driver.fillField(label, text, Qt::Key_unknown);
            const QLabel *errorLabel = driver.findVisibleWidget<QLabel>("Problem with " + label);
            return errorLabel ? errorLabel->text() : QString();
        };
        QVERIFY(typeAndGetError("Count", "321").contains("its room holds 320"));
        QCOMPARE(typeAndGetError("Count", "320"), "");
        QVERIFY(typeAndGetError("Speed", "50") == "speed must be between 0.1 and 10, got 50.");
        driver.pressKeys("Return");
        QCOMPARE(driver.findVisibleWidget<QDoubleSpinBox>("Speed")->value(), 2);
        QVERIFY(!driver.findVisibleWidget("Problem with Speed"));

        const QWidget *speedSpinBox = driver.findVisibleWidget("Speed");
        driver.fillField("Speed", "3.5");
        QCOMPARE(QApplication::focusWidget(), speedSpinBox);
        QVERIFY((driver.getLevel().objects[builder.redSpawner].properties
                 == Properties{{"faction", QString("red")}, {"count", 320}, {"speed", 3.5}}));
        QVERIFY(typeAndGetError("Count", "999").contains("its room holds"));
        QVERIFY(driver.findVisibleWidget("Speed"));
        driver.fillField("Count", "50", Qt::Key_unknown);
        driver.pressKeys("F6");
        QCOMPARE(
            getPropertyOr(driver.getLevel().objects[builder.redSpawner].properties, "count", 0),
            50);
        QVERIFY(typeAndGetError("Faction", " ").contains("needs a name"));
    }

    void rowKeepsItsHeightAfterRejectedValue()
    {
        const TwoRoomBuilder builder;
        SimulationDriver driver({1366, 990});
        driver.openProject(builder);
        driver.getDocument().setSelection({.objects = {builder.redSpawner}});
        const QWidget *speedSpinBox = driver.findVisibleWidget("Speed");
        const int expectedHeight = speedSpinBox->height();
        driver.fillField("Speed", "99");
        driver.fillField("Count", "999");
        QVERIFY(driver.findVisibleWidget("Problem with Count"));
        QCOMPARE(speedSpinBox->height(), expectedHeight);
        QCOMPARE_GT(driver.findVisibleWidget("Kill chance")->y(),
                    speedSpinBox->geometry().bottom());
    }

    void commaIsDecimalPoint()
    {
        const TwoRoomBuilder builder;
        SimulationDriver driver({1366, 990});
        driver.openProject(builder);
        driver.getDocument().setSelection({.objects = {builder.redSpawner}});
        driver.fillField("Election time", "1,5");
        QCOMPARE(getPropertyOr(driver.getLevel().objects[builder.redSpawner].properties,
                               "electionTime", 0.0),
                 1.5);
    }

    void editsMultipleSpawnersInOneUndoStep()
    {
        TwoRoomBuilder builder;
        const ObjectId blueSpawner = addSpawner(builder, {22, 2, 4, 4}, "blue", 2);
        SimulationDriver driver({1366, 990});
        driver.openProject(builder);
        driver.getDocument().setSelection({.objects = {builder.redSpawner, blueSpawner}});
        QCOMPARE(driver.findVisibleWidget<QSpinBox>("Count")->text(), "Various");
        QCOMPARE(driver.findVisibleWidget<QDoubleSpinBox>("Speed")->value(), 2);

        driver.fillField("Count", "7");
        driver.findVisibleWidget<QCheckBox>("Leaders")->click();
        for (const ObjectId id : {builder.redSpawner, blueSpawner}) {
            QCOMPARE(getPropertyOr(driver.getLevel().objects[id].properties, "count", 0), 7);
            QCOMPARE(getPropertyOr(driver.getLevel().objects[id].properties, "leaders", true),
                     false);
        }
        QCOMPARE(driver.getDocument().getUndoStack().count(), 2);

        driver.getDocument().getUndoStack().setIndex(0);
        QVERIFY(driver.getDocument().getProject() == builder.project);
        driver.getDocument().setSelection({.objects = {builder.redSpawner, blueSpawner}});
        QCOMPARE(driver.findVisibleWidget<QSpinBox>("Count")->text(), "Various");
        QVERIFY(driver.findVisibleWidget<QCheckBox>("Leaders")->isChecked());
    }

    void balanceReportFollowsHostilitySettings()
    {
        TwoRoomBuilder builder;
        const ObjectId blueSpawner = addSpawner(builder, {22, 2, 4, 4}, "<b>&blue", 2);
        SimulationDriver driver;
        driver.openProject(builder);
        const qml::BalanceModel &report = driver.getPanelModel().balance;
        const auto toggleHostility = [&](ObjectId spawner) {
            driver.getDocument().setSelection({.objects = {spawner}});
            QMenu *menu = driver.findVisibleWidget<QPushButton>("Hostile to")->menu();
            emit menu->aboutToShow();
            QCOMPARE(menu->actions().size(), 1);
            menu->actions().first()->trigger();
        };
        toggleHostility(builder.redSpawner);
        QCOMPARE(driver.findVisibleWidget<QPushButton>("Hostile to")->text(), "None");
        driver.window.getActionRegistry()["balance"]->trigger();
        QTRY_VERIFY(report.message.contains("can reach each other"));

        toggleHostility(blueSpawner); // Hostility from either faction is sufficient.
        driver.clickQmlItem("runBalanceButton");
        QTRY_VERIFY_WITH_TIMEOUT(report.progressPercent < 0, 30'000);
        QVERIFY2(report.rows.size() >= 2, qPrintable(report.message));
        QVERIFY(report.rows[0].toMap()["winRate"].toDouble() > 0.8);
        QCOMPARE(report.rows[1].toMap()["name"], "<b>&blue");
        driver.getDocument().getUndoStack().undo();
        QCOMPARE(report.message, "Level has changed");

        driver.getDocument().getUndoStack().redo();
        driver.clickQmlItem("runCountField");
        driver.typeText("10000");
        driver.clickQmlItem("runBalanceButton");
        QVERIFY(report.progressPercent >= 0);
        driver.clickQmlItem("runBalanceButton");
        QCOMPARE(report.progressPercent, -1);
    }
};

QTEST_MAIN(SimulationPanelTest)
#include "SimulationPanelTest.moc"
