#include "editor/document/EditTransaction.h"
#include "editor/panels/gallery/GalleryPanel.h"
#include "editor/panels/generator/GeneratorPanel.h"
#include "editor/panels/timeline/TimelinePanel.h"
#include "model/io/Files.h"
#include "tests/editor/window/MainWindowDriver.h"
#include "tests/editor/window/TimeoutSpy.h"
#include "tests/support/GeneratorHelpers.h"

#include <QSignalSpy>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::generators;
using namespace keepsmith::test;

class GeneratorPanelsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { MainWindowDriver::initializeEnvironment(); }

private slots:
    void init()
    {
        QTest::failOnWarning(QRegularExpression("qml|QML|QObject"));
        QDir(GeneratorRegistry::getUserDirectory()).removeRecursively();
        m_driver.emplace(QSize(1500, 960));
        m_driver->window.getWorkspace().addProject(
            DocumentState().updateFromProject(makeGeneratedProject(5, {{"count", 40}})), {}, {});
        QTRY_VERIFY(getGallery().isActive());
    }

    void cleanup() { m_driver.reset(); }

    void cardIsPreviewedThenAppliedAsOneUndoStep()
    {
        const Project projectBefore = m_driver->getDocument().getProject();
        const quint32 seed = waitForCards()[2]->seed.toUInt();
        const ProjectBuilder expected{makeGeneratedProject(seed, {{"count", 40}})};
        QTest::mouseMove(m_driver->window.windowHandle(), *m_driver->findQmlItemPosition("card2"));
        QTRY_VERIFY(m_driver->getCanvas().getPreview());
        QCOMPARE(ProjectBuilder{m_driver->getCanvas().getPreview()->project}.renderAscii(),
                 expected.renderAscii());
        QVERIFY(m_driver->getDocument().getProject() == projectBefore);
        QTest::mouseMove(m_driver->window.windowHandle(), QPoint(600, 300));
        QTRY_VERIFY(!m_driver->getCanvas().getPreview());

        m_driver->clickQmlItem("card2");
        QTRY_COMPARE(m_driver->getDocument().getUndoStack().count(), 1);
        QCOMPARE(ProjectBuilder{m_driver->getDocument().getProject()}.renderAscii(),
                 expected.renderAscii());
        QVERIFY(!m_driver->getCanvas().getPreview());
        m_driver->pressKeys("Ctrl+Z");
        QVERIFY(m_driver->getDocument().getProject() == projectBefore);
    }

    void staleCardsAreNeitherPreviewedNorApplied_data()
    {
        QTest::addColumn<bool>("editsLevel");
        QTest::newRow("level") << true;
        QTest::newRow("form") << false;
    }

    void staleCardsAreNeitherPreviewedNorApplied()
    {
        QFETCH(const bool, editsLevel);
        qml::SeedCard *card = waitForCards().first();
        emit card->activeChanged(true);
        QTRY_VERIFY(m_driver->getCanvas().getPreview());
        if (editsLevel)
            m_driver->getDocument().applyEdit("Paint", paintWater({3, 3}));
        else
            m_driver->window.getWorkbench().generatorPanel->getViewModel().selectRecipe("caves");
        QVERIFY(std::ranges::all_of(getGallery().getModel().cards, &qml::SeedCard::isStale));
        QVERIFY(!m_driver->getCanvas().getPreview());
        const int undoStepCount = m_driver->getDocument().getUndoStack().count();
        emit card->clicked();
        QVERIFY(!m_driver->getDocument().getJobQueue().isBusy());
        QCOMPARE(m_driver->getDocument().getUndoStack().count(), undoStepCount);
        QVERIFY(!waitForCards().first()->isStale);
    }

    void galleryWaitsForPauseAndFillsVisibleCards()
    {
        QTest::mouseMove(m_driver->window.windowHandle(), QPoint(600, 300));
        m_driver->getCanvas().setFocus();
        QCOMPARE(countCurrentCards(), 24);
        m_driver->getDocument().applyEdit("Paint", paintWater({3, 3}));
        EditTransaction stroke = m_driver->getDocument().beginEdit("Paint");
        stroke.preview(paintWater({4, 3}));
        // No search starts during a gesture, even after the debounce timer has expired.
        const TimeoutSpy debounceSpy(std::chrono::seconds(2));
        QTRY_VERIFY_WITH_TIMEOUT(debounceSpy.getTimeoutCount() >= 2, 20'000);
        QVERIFY(std::ranges::all_of(getGallery().getModel().cards, &qml::SeedCard::isStale));
        stroke.commit();
        const int visibleCount = getGallery().getModel().visibleCardCount;
        QVERIFY(visibleCount > 1 && visibleCount < 24);
        QCOMPARE(countCurrentCards(), visibleCount);

        const qint64 firstImageKey = waitForCards().first()->thumbnail.value<QImage>().cacheKey();
        QTest::mouseMove(m_driver->window.windowHandle(), *m_driver->findQmlItemPosition("card0"));
        QTRY_COMPARE(countCurrentCards(), 24);
        QCOMPARE(waitForCards().first()->thumbnail.value<QImage>().cacheKey(), firstImageKey);
        QCOMPARE(waitForCards().last()->seed.toUInt(), waitForCards().first()->seed.toUInt() + 23);
    }

    void hiddenGalleryWaitsUntilShown()
    {
        QCOMPARE(countCurrentCards(), 24);
        m_driver->window.getWorkbench().raisePanel("console");
        QTRY_VERIFY(!getGallery().isActive());
        m_driver->getDocument().applyEdit("Paint", paintWater({3, 3}));
        QCOMPARE(countCurrentCards(), 0);
        m_driver->window.getWorkbench().raisePanel("gallery");
        QTRY_COMPARE(countCurrentCards(), 24);
    }

    void defaultCountIsReducedAndTypedCountIsRejected()
    {
        m_driver->window.getWorkspace().addProject(
            DocumentState().updateFromProject(
                unwrapOrAbort(generateLevel(makeBlankProject(), "terrain", 1, {{"towns", 0}}))),
            {}, {});
        selectMenuEntry("generatorMenuButton", "Populate");
        generateAndWait();
        QTRY_COMPARE(getFormModel().warning, "Populate: “Keys” was reduced from 2 to 0 to fit.");
        m_driver->pressKeys("Ctrl+Z");
        QCOMPARE(getFormModel().warning, "");

        m_driver->clickQmlItem("Keys");
        m_driver->pressKeys("Ctrl+A");
        m_driver->typeText("3", Qt::Key_Tab);
        m_driver->clickQmlItem("generateButton");
        QTRY_VERIFY(getFormModel().error.endsWith("for 3 keys. It has enough for 0."));
    }

    void galleryFollowsSliderAndSearchesSeeds()
    {
        const QString summary = waitForCards().first()->metricsSummary;
        m_driver->clickQmlItem("Count slider");
        QVERIFY(waitForCards().first()->metricsSummary != summary);

        m_driver->clickQmlItem("searchCheckBox");
        m_driver->clickQmlItem("Rooms from");
        m_driver->typeText("30");
        m_driver->clickQmlItem("Rooms to");
        m_driver->typeText("31");
        for (const qml::SeedCard *card : waitForCards())
            QVERIFY2(card->metricsSummary.startsWith("30 rooms")
                         || card->metricsSummary.startsWith("31 rooms"),
                     qPrintable(card->metricsSummary));
        const quint32 lastSeed = waitForCards().last()->seed.toUInt();
        m_driver->clickQmlItem("nextSeedsButton");
        QVERIFY(waitForCards().first()->seed.toUInt() > lastSeed);
    }

    void timelinePlaysStagesWithoutEditingLevel()
    {
        const Project projectBefore = m_driver->getDocument().getProject();
        const qml::TimelineModel &timeline =
            m_driver->window.getWorkbench().timelinePanel->getViewModel().getModel();
        selectMenuEntry("generatorMenuButton", "Whole dungeon");
        m_driver->clickQmlItem("timelineButton");
        QTRY_VERIFY(timeline.stageIndex > 1);
        m_driver->clickQmlItem("Spanning tree");
        QTRY_COMPARE(m_driver->getCanvas().getPreview()->caption, "Seed 5: Spanning tree");
        QVERIFY(!timeline.isPlaying);
        QCOMPARE(timeline.chart.series.size(), 2);
        QCOMPARE(timeline.chart.series.first().values.size(), 91);
        m_driver->pressKeys("Esc");
        QVERIFY(!m_driver->getCanvas().getPreview()
                && m_driver->getDocument().getProject() == projectBefore);

        m_driver->clickQmlItem("applyStagesButton");
        QTRY_COMPARE(m_driver->getLevel().runs.size(), 3);
        QCOMPARE(m_driver->getDocument().getUndoStack().count(), 1);
    }

    void newLayoutReplacesPreviousUnlessDisabled()
    {
        selectMenuEntry("generatorMenuButton", "Terrain");
        generateAndWait();
        QCOMPARE(m_driver->getLevel().theme, "overworld");
        selectMenuEntry("generatorMenuButton", "Caves");
        generateAndWait();
        QCOMPARE(m_driver->getLevel().theme, "dungeon");
        selectMenuEntry("generatorMenuButton", "Random walk");
        m_driver->clickQmlItem("replaceCheckBox");
        generateAndWait();
        QCOMPARE(joinNames(m_driver->getLevel().runs, &GeneratorRun::generator), "caves, walk");
    }

    void panelShowsGeneratorsOfCurrentLevel()
    {
        Workspace &workspace = m_driver->window.getWorkspace();
        const Project lair = unwrapOrAbort(generateLevel(makeBlankProject(), "lair", 3));
        workspace.addProject(DocumentState().updateFromProject(lair), {}, {});
        QCOMPARE(getFormModel().title, "Cave lair");
        workspace.addProject(DocumentState().updateFromProject(
                                 unwrapOrAbort(generateLevel(makeGeneratedProject(1), "roads", 1))),
                             {}, {});
        QCOMPARE(getFormModel().title, "Scattered rooms + Roads");
        workspace.setCurrentIndex(0);
        QCOMPARE(getFormModel().title, "Scattered rooms");
        workspace.setCurrentIndex(1);
        m_driver->window.getWorkbench().generatorPanel->getViewModel().applySeed(3);
        QTRY_COMPARE(m_driver->getDocument().getUndoStack().count(), 1);
        QCOMPARE(ProjectBuilder{m_driver->getDocument().getProject()}.renderAscii(),
                 ProjectBuilder{lair}.renderAscii());
    }

    void addsStepsAndSavesRecipe()
    {
        selectMenuEntry("generatorMenuButton", "Plant colony");
        m_driver->clickQmlItem("addRowButton");
        generateAndWait();
        QCOMPARE(m_driver->getLevel().runs.last().parameters["species"].toArray().size(), 3);

        selectMenuEntry("generatorMenuButton", "Random walk");
        selectMenuEntry("addStepButton", "Roads");
        m_driver->clickQmlItem("generateButton");
        QTRY_VERIFY(getFormModel().warning.startsWith("No roads were added"));
        m_driver->clickQmlItem("Remove step");
        QTRY_COMPARE(getFormModel().title, "Roads");

        QTimer pollTimer;
        connect(&pollTimer, &QTimer::timeout, this, [] {
            auto *dialog = qobject_cast<QInputDialog *>(QApplication::activeModalWidget());
            if (!dialog)
                return;
            dialog->setTextValue("<b>My</b> ways");
            dialog->accept();
        });
        pollTimer.start(5);
        m_driver->clickQmlItem("saveRecipeButton");
        QTRY_COMPARE(getFormModel().title, "<b>My</b> ways");
        const Recipe savedRecipe = *findBy(GeneratorRegistry::loadInstalled().getRecipes(),
                                           &Recipe::label, getFormModel().title);
        QCOMPARE(savedRecipe.steps.first().generator.id, "roads");
    }

    void scriptReloadsOnSaveAndCanBeCancelled()
    {
        const auto saveScript = [](const QByteArray &label, const QByteArray &body) {
            unwrapOrAbort(writeFiles({{GeneratorRegistry::getUserDirectory() + "/mine.js",
                                       "/* {\"api\": 1, \"label\": \"" + label
                                           + "\"} */\nfunction generate(level) {" + body + "}"}}));
        };
        saveScript("First", "level.paint('floor', 2, 2, 4, 4)");
        // Reloading the generators rebuilds the form, which emits planChanged.
        QVERIFY(QSignalSpy(&m_driver->window.getWorkbench().generatorPanel->getViewModel(),
                           &GeneratorViewModel::planChanged)
                    .wait());
        selectMenuEntry("generatorMenuButton", "First");
        QVERIFY(waitForCards().first()->metricsSummary.endsWith("floor 16"));
        saveScript("Second", "level.paint('floor', 2, 2, 5, 5)");
        QTRY_COMPARE(getFormModel().title, "Second");
        QVERIFY(waitForCards().first()->metricsSummary.endsWith("floor 25"));
        saveScript("\"", "");
        QTRY_VERIFY(getFormModel().error.contains("mine.js, line 1"));

        saveScript("Endless", "for (;;) try { for (;;); } catch (error) {}");
        QTRY_VERIFY(getFormModel().title == "Endless" && getGallery().getModel().isBusy);
        m_driver->clickQmlItem("stopGalleryButton");
        QTRY_VERIFY(getGallery().isUpToDate());
        m_driver->clickQmlItem("generateButton");
        QTRY_VERIFY(m_driver->findVisibleWidget<QAbstractButton>("Cancel"));
        m_driver->click(m_driver->findVisibleWidget<QAbstractButton>("Cancel"));
        QTRY_VERIFY(!m_driver->getDocument().getJobQueue().isBusy());
        QCOMPARE(m_driver->getDocument().getUndoStack().count(), 0);
    }

    // If KEEPSMITH_PICTURES is set, the test saves the manual's images to that directory.
    void canvasRendersEveryGenerator()
    {
        const QList<std::tuple<QString, QString, int, QJsonObject>> examples{
            {"rooms", "", 7, {{"stretch", 1.5}}},
            {"walk",
             "",
             3,
             {{"cells", 110}, {"floors", 3}, {"apart", true}, {"monsters", 14}, {"rows", 11}}},
            {"caves", "", 7, {}},
            {"terrain", "", 11, {}},
            {"maze", "", 7, {}},
            {"roads", "terrain", 11, {{"loops", 0.4}}},
            {"colony", "", 7, {{"species", "mushroom,bush:outward"}}},
            {"populate", "rooms", 12, {}}};
        const QString outputDirectory = qEnvironmentVariable("KEEPSMITH_PICTURES");
        Canvas &canvas = m_driver->getCanvas();
        for (const auto &[id, baseGeneratorId, seed, parameters] : examples) {
            Project project = makeBlankProject(defaultLevelSize);
            if (!baseGeneratorId.isEmpty())
                project = unwrapOrAbort(generateLevel(
                    project, baseGeneratorId, seed,
                    baseGeneratorId == "rooms"
                        ? QJsonObject{{"count", 50}, {"min-main", 9}, {"stretch", 1.6}}
                        : QJsonObject(),
                    {.picksTheme = true}));
            m_driver->getDocument().applyEdit(
                id, generateLevel(project, id, seed, parameters, {.picksTheme = true}));
            canvas.fitToLevel();
            const QImage image =
                canvas.grab(canvas.getViewTransform().mapRect(m_driver->getLevel().bounds))
                    .toImage();
            QVERIFY(image.convertToFormat(QImage::Format_Indexed8).colorCount() > 10);
            QVERIFY(outputDirectory.isEmpty()
                    || image.save(outputDirectory + '/' + id + ".png", nullptr, 0));
        }
    }

private:
    GalleryViewModel &getGallery()
    {
        return m_driver->window.getWorkbench().galleryPanel->getViewModel();
    }
    qml::GeneratorModel &getFormModel()
    {
        return m_driver->window.getWorkbench().generatorPanel->getViewModel().getModel();
    }

    const QList<qml::SeedCard *> &waitForCards()
    {
        [&] { QTRY_VERIFY_WITH_TIMEOUT(getGallery().isUpToDate(), 120'000); }();
        return getGallery().getModel().cards;
    }

    // Waits until the gallery is idle and returns the number of cards that are not stale.
    int countCurrentCards()
    {
        return int(std::ranges::count(waitForCards(), false, &qml::SeedCard::isStale));
    }

    Result<Level> paintWater(QPoint cell)
    {
        return paintMaterial(m_driver->getLevel(), m_driver->getDocument().getScene().getTheme(),
                             "water", CellSet(makeCellRect(cell)));
    }

    void selectMenuEntry(const QString &buttonName, const QString &entryText)
    {
        m_driver->clickQmlItem(buttonName);
        QTRY_VERIFY(QApplication::activePopupWidget());
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        const QList<QAction *> actions = menu->actions();
        QAction *const *action = findBy(actions, &QAction::text, entryText);
        QVERIFY2(action, qPrintable(entryText));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
        QCoreApplication::processEvents();
    }

    void generateAndWait()
    {
        const int undoStepCount = m_driver->getDocument().getUndoStack().count();
        m_driver->clickQmlItem("generateButton");
        QTRY_COMPARE(m_driver->getDocument().getUndoStack().count(), undoStepCount + 1);
    }

    std::optional<MainWindowDriver> m_driver;
};

QTEST_MAIN(GeneratorPanelsTest)
#include "GeneratorPanelsTest.moc"
