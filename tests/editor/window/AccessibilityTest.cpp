#include "editor/dialogs/ManualDialog.h"
#include "editor/panels/tiles/TilesPanel.h"
#include "editor/playback/FactionSymbol.h"
#include "tests/editor/window/MainWindowDriver.h"
#include "tests/support/SampleMap.h"
#include "tests/support/TemporaryDirectory.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

// Adds the path of each visible interactive control without an accessible name to `unnamedPaths`.
// Traverses the accessibility tree, which includes both widgets and QML items.
void collectUnnamedControls(QAccessibleInterface *control, const QString &parentPath,
                            QSet<QString> &unnamedPaths)
{
    using enum QAccessible::Role;
    static const QSet interactiveRoles{Button,   ButtonMenu,   CheckBox, RadioButton,
                                       ComboBox, EditableText, SpinBox,  Slider,
                                       List,     Tree,         Table};
    if (!control || !control->object() || control->state().invisible)
        return;
    const QString name = control->text(QAccessible::Name);
    const QString controlPath =
        parentPath + '/' + (name.isEmpty() ? control->object()->metaObject()->className() : name);
    if (interactiveRoles.contains(control->role())) {
        // QML buttons use their text as the accessible name only while a screen reader is running.
        const QObject *object = control->object();
        if (name.isEmpty()
            && !(object->inherits("QQuickAbstractButton") && object->property("text") != ""))
            unnamedPaths.insert(controlPath);
        return;
    }
    for (int childIndex = 0; childIndex < control->childCount(); ++childIndex)
        collectUnnamedControls(control->child(childIndex), controlPath, unnamedPaths);
}

// Returns one line for each unnamed control of `window`, or an empty string if there is none.
QString listUnnamedControls(QWidget *window)
{
    QCoreApplication::processEvents();
    QSet<QString> unnamedPaths;
    QAccessibleInterface *root = QAccessible::queryAccessibleInterface(window);
    if (!root || root->state().invisible || root->childCount() == 0)
        return "The window is hidden or has no accessible children.";
    collectUnnamedControls(root, {}, unnamedPaths);
    return unnamedPaths.values().join('\n');
}

// Presses Tab until `target` has the focus, at most 300 times.
void focusWithTabKey(MainWindowDriver &driver, const QWidget *target)
{
    for (int pressCount = 0; pressCount < 300 && QApplication::focusWidget() != target;
         ++pressCount)
        driver.pressKeys("Tab");
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { MainWindowDriver::initializeEnvironment(); }

private slots:
    void everyControlHasAccessibleName()
    {
        QAccessible::setActive(true);
        MainWindowDriver driver({1600, 1000});
        QCOMPARE(listUnnamedControls(&driver.window), "");
        driver.window.getProjectController().openFile(":/examples/three-banners.keepsmith");
        QTRY_COMPARE(driver.window.getWorkspace().getProjectCount(), 1);
        for (const QDockWidget *dock : driver.window.getWorkbench().getDocks()) {
            driver.window.getWorkbench().raisePanel(dock->objectName());
            QCOMPARE(listUnnamedControls(&driver.window), "");
        }
        for (const char *toolShortcut : {"M", "C", "B", "P", "F", "E", "D", "A", "O", "S"}) {
            driver.pressKeys(toolShortcut);
            QCOMPARE(listUnnamedControls(&driver.window), "");
        }
        const Level level = driver.getLevel();
        driver.getDocument().setSelection({.rooms = {level.rooms.getAll().front()->id},
                                           .corridors = {level.corridors.getAll().front()->id}});
        QCOMPARE(listUnnamedControls(&driver.window), "");
        for (const Object *object : level.objects.getAll()) {
            driver.getDocument().setSelection({.objects = {object->id}});
            QCOMPARE(listUnnamedControls(&driver.window), "");
        }

        const TemporaryDirectory directory;
        directory.writeFile("sheet.png", makeSheetPng({16, 16}, 16));
        ActionRegistry &actions = driver.window.getActionRegistry();
        QAction importAction;
        QObject::connect(&importAction, &QAction::triggered, [&] {
            driver.window.getWorkbench().tilesPanel->importFile(directory.getPath("sheet.png"));
        });
        for (QAction *action :
             {actions["export-as"], actions["edit-theme"], actions["label-terrains"],
              actions["shortcuts"], actions["saved-versions"], &importAction}) {
            std::optional<QString> unnamedControls;
            QTimer pollTimer;
            QObject::connect(&pollTimer, &QTimer::timeout, [&] {
                if (QWidget *dialog = QApplication::activeModalWidget()) {
                    pollTimer.stop();
                    unnamedControls = listUnnamedControls(dialog);
                    dialog->close();
                }
            });
            pollTimer.start(20);
            action->trigger();
            QTRY_VERIFY(unnamedControls);
            QCOMPARE(*unnamedControls, "");
        }
        QCOMPARE(listUnnamedControls(ManualDialog::openPage(driver.window, "editor.md")), "");
    }

    // Toolbar buttons need no focus, because their actions are also in the menus.
    void everyPanelButtonIsReachableByKeyboard()
    {
        MainWindowDriver driver({1600, 1000});
        driver.pressKeys("Ctrl+N");
        QStringList unreachableButtons;
        for (const QToolButton *button : driver.window.findChildren<QToolButton *>()) {
            const bool isQtInternal = button->objectName().startsWith("qt_")
                                      || qobject_cast<QTabBar *>(button->parent())
                                      || qobject_cast<QLineEdit *>(button->parent());
            if (!isQtInternal && !(button->focusPolicy() & Qt::TabFocus)
                && !driver.window.getActionRegistry().getActions().contains(
                    button->defaultAction()))
                unreachableButtons.append(button->text());
        }
        QCOMPARE(unreachableButtons.join(", "), "");
        focusWithTabKey(driver, driver.findVisibleWidget("Layers"));
        QCOMPARE(QApplication::focusWidget(), driver.findVisibleWidget("Layers"));
    }

    void keyboardDrawsAndPaintsRoom()
    {
        MainWindowDriver driver;
        for (const char *shortcut : {"Ctrl+N", "M", "Alt+Return", "Alt+Right", "Alt+Right",
                                     "Alt+Right", "Alt+Down", "Alt+Down", "Alt+Return"})
            driver.pressKeys(shortcut);
        QCOMPARE(driver.getLevel().rooms.size(), 1);
        QCOMPARE(driver.getLevel().rooms.getAll().front()->getBounds().size(), QSize(4, 3));
        QCOMPARE(driver.getDocument().getUndoStack().index(), 1);

        for (const char *shortcut : {"D", "Alt+Return", "Alt+Left", "Alt+Return"})
            driver.pressKeys(shortcut);
        const LayerId roadLayerId = driver.getLevel().getLayer(LayerKind::Roads).id;
        QCOMPARE(driver.getDocument().getScene().getTiles(roadLayerId).getBounds().size(),
                 QSize(2, 1));
    }

    void arrowKeysSelectMaterial()
    {
        MainWindowDriver driver;
        driver.pressKeys("Ctrl+N");
        driver.window.getToolbox().selectMaterial("water");
        driver.window.getActionRegistry()["panel-materials"]->trigger();
        driver.pressKeys("Left");
        QCOMPARE(driver.window.getToolbox().getOptions().material, "sand");
    }

    void spaceOnStartPageGeneratesLevel()
    {
        MainWindowDriver driver;
        driver.pressKeys("Space");
        QTRY_VERIFY(driver.window.getWorkspace().getProjectCount() == 1
                    && !driver.getLevel().rooms.isEmpty());
    }

    void factionSymbolsDifferInShape()
    {
        for (int firstIndex = 0; firstIndex < factionSymbolCount; ++firstIndex) {
            for (int secondIndex = 0; secondIndex < firstIndex; ++secondIndex) {
                int differenceCount = 0;
                forEachCell({-15, -15, 31, 31}, [&](QPoint sample) {
                    const QPointF position = QPointF(sample) / 10;
                    differenceCount += makeFactionSymbol(firstIndex).contains(position)
                                       != makeFactionSymbol(secondIndex).contains(position);
                });
                QVERIFY(differenceCount > 40); // For scale, a unit circle covers 314 samples.
            }
        }
    }

    void manualOpensOfflineAndFollowsLinks()
    {
        MainWindowDriver driver;
        driver.pressKeys("F1");
        auto *manualDialog = driver.window.findChild<ManualDialog *>();
        auto *textBrowser = manualDialog->findChild<QTextBrowser *>();
        QVERIFY(textBrowser->toPlainText().startsWith("The editor"));
        emit textBrowser->anchorClicked(QUrl("safety.md#limits"));
        QCOMPARE(textBrowser->cursorForPosition({30, 8}).block().text(), "Limits");
        QCOMPARE(manualDialog->findChild<QListWidget *>()->currentItem()->text(),
                 "Your work is safe");

        QTest::keyClicks(manualDialog->findChild<QLineEdit *>(), "setcollisionby");
        QCOMPARE(textBrowser->textCursor().selectedText(), "setCollisionBy");
    }
};

QTEST_MAIN(AccessibilityTest)
#include "AccessibilityTest.moc"
