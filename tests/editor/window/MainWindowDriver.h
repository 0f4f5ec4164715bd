#pragma once

#include "editor/window/Appearance.h"
#include "editor/window/MainWindow.h"
#include "tests/support/ProjectHelpers.h"

#include <QQuickItem>
#include <QQuickWidget>
#include <QtWidgets>

namespace keepsmith::test {

// Drives a MainWindow with synthetic mouse and keyboard events.
class MainWindowDriver {
public:
    // Isolates the settings and data directories from the user's, and disables native dialogs,
    // which tests cannot drive. Call it from the test's initMain().
    static void initializeEnvironment()
    {
        static const QTemporaryDir settingsDirectory;
        qputenv("KEEPSMITH_GENERATORS", settingsDirectory.filePath("generators").toUtf8());
        qputenv("XDG_DATA_HOME", settingsDirectory.filePath("data").toUtf8());
        QCoreApplication::setOrganizationName("KeepsmithTest");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settingsDirectory.path());
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        editor::configureGraphics();
    }

    explicit MainWindowDriver(QSize size = {1366, 740})
    {
        static QTranslator englishTranslator;
        if (englishTranslator.isEmpty() && englishTranslator.load(":/translations/keepsmith_en.qm"))
            QCoreApplication::installTranslator(&englishTranslator);
        editor::applyColorScheme(editor::loadColorScheme());
        window.showNormal();
        window.setGeometry({QPoint(), size});
        activateWindow();
    }

    editor::Document &getDocument() { return window.getWorkspace().getDocument(); }
    const Level &getLevel() { return getDocument().getLevel(); }
    editor::Canvas &getCanvas() { return *window.getWorkbench().canvas; }

    // Without a window manager, the focus does not return to the window after a dialog closes.
    void activateWindow()
    {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    void pressKeys(const char *shortcut)
    {
        QTest::keySequence(window.windowHandle(), QKeySequence(shortcut));
        QCoreApplication::processEvents();
    }

    // Returns the center of `cell` in window coordinates.
    QPoint getCellPosition(QPoint cell)
    {
        return getCanvas().mapTo(
            &window, getCanvas().getViewTransform().map(editor::getCellCenter(cell)).toPoint());
    }

    void dragThroughCells(const QList<QPoint> &cells, Qt::KeyboardModifiers modifiers = {})
    {
        // The 600 ms delay only advances the event timestamps. It prevents two clicks from becoming
        // a double click.
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, modifiers,
                          getCellPosition(cells.first()), 600);
        for (const QPoint cell : cells)
            QTest::mouseMove(window.windowHandle(), getCellPosition(cell));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, modifiers,
                            getCellPosition(cells.last()));
        QCoreApplication::processEvents();
    }

    void click(QWidget *widget, std::optional<QPoint> position = {})
    {
        QCoreApplication::processEvents();
        QVERIFY(widget && widget->isVisible());
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          widget->mapTo(&window, position.value_or(widget->rect().center())), 600);
        QCoreApplication::processEvents();
    }

    void clickRow(QAbstractItemView *view, const QString &text, int column = 0)
    {
        QCoreApplication::processEvents();
        const QAbstractItemModel *model = view->model();
        const QModelIndexList matches = model->match(model->index(0, 0), Qt::DisplayRole, text, 1,
                                                     Qt::MatchExactly | Qt::MatchRecursive);
        QVERIFY2(!matches.isEmpty(), qPrintable(text));
        view->scrollTo(matches.first());
        click(view->viewport(), view->visualRect(matches.first().siblingAtColumn(column)).center());
    }

    // Returns the center, in window coordinates, of the visible QML item whose object name is
    // `name`, or nullopt if there is none.
    std::optional<QPoint> findQmlItemPosition(const QString &name)
    {
        QCoreApplication::processEvents();
        for (QQuickWidget *quickWidget : window.findChildren<QQuickWidget *>()) {
            if (quickWidget->visibleRegion().isEmpty()
                || quickWidget->status() != QQuickWidget::Ready)
                continue;
            // Positioners and their enclosing layouts need two frames to reach their final
            // geometry.
            for (int frameIndex = 0; frameIndex < 2; ++frameIndex) {
                quickWidget->grabFramebuffer();
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
            if (const QQuickItem *item = findItemByName(quickWidget->rootObject(), name))
                return quickWidget->mapTo(
                    &window,
                    item->mapToScene(QPointF(item->width(), item->height()) / 2).toPoint());
        }
        return std::nullopt;
    }

    void clickQmlItem(const QString &name)
    {
        const std::optional<QPoint> position = findQmlItemPosition(name);
        QVERIFY2(position, qPrintable(name));
        click(&window, position);
    }

    // Replaces the text of the focused control, then presses `finalKey` unless it is
    // Qt::Key_unknown.
    void typeText(const QString &text, Qt::Key finalKey = Qt::Key_Return)
    {
        pressKeys("Ctrl+A");
        for (const QChar character : text)
            QTest::sendKeyEvent(QTest::Click, window.windowHandle(),
                                Qt::Key(character.toUpper().unicode()), QString(character), {});
        if (finalKey != Qt::Key_unknown)
            QTest::keyClick(window.windowHandle(), finalKey);
        QCoreApplication::processEvents();
    }

    void fillField(const QString &label, const QString &text, Qt::Key finalKey = Qt::Key_Return)
    {
        click(findVisibleWidget(label));
        typeText(text, finalKey);
    }

    // Returns the first visible widget of type `T` whose accessible name or button text is `name`,
    // or null. An empty `name` matches any widget.
    template <typename T = QWidget>
    T *findVisibleWidget(const QString &name = {})
    {
        QCoreApplication::processEvents();
        for (T *widget : window.findChildren<T *>()) {
            // Newer Qt versions strip the ellipsis from a tool button's text.
            const auto *button = qobject_cast<QAbstractButton *>(widget);
            if (widget->isVisible()
                && (name.isEmpty() || widget->accessibleName() == name
                    || (button && (button->text() == name || button->text() + "…" == name))))
                return widget;
        }
        return nullptr;
    }

    using DialogHandler = std::function<void(QWidget *)>;
    // Presses `shortcut`, then passes each modal dialog that opens to the next of `handlers`.
    void pressAndHandleDialogs(const char *shortcut, QList<DialogHandler> handlers)
    {
        QTimer pollTimer;
        QObject::connect(&pollTimer, &QTimer::timeout, [&] {
            if (QWidget *dialog = QApplication::activeModalWidget(); dialog && !handlers.isEmpty())
                handlers.takeFirst()(dialog);
        });
        pollTimer.start(5);
        pressKeys(shortcut);
        QTRY_VERIFY(handlers.isEmpty());
        if (window.isVisible())
            activateWindow();
    }

    // Returns a handler that enters `path` in a file dialog and accepts it.
    static DialogHandler makeFileHandler(const QString &path)
    {
        return [path](QWidget *dialog) {
            auto *nameEdit = dialog->findChild<QLineEdit *>("fileNameEdit");
            nameEdit->setText(path);
            QTest::keyClick(nameEdit, Qt::Key_Return);
        };
    }

    // Returns a handler that clicks `button` in a message box. It stores the box's text in
    // `messageText` unless that is null.
    static DialogHandler makeButtonHandler(QMessageBox::StandardButton button,
                                           QString *messageText = nullptr)
    {
        return [=](QWidget *dialog) {
            auto *messageBox = qobject_cast<QMessageBox *>(dialog);
            if (messageText)
                *messageText = messageBox->text();
            messageBox->button(button)->click();
        };
    }

    editor::MainWindow window;

private:
    static const QQuickItem *findItemByName(const QQuickItem *item, const QString &name)
    {
        if (!item->isVisible())
            return nullptr;
        if (item->objectName() == name)
            return item;
        for (const QQuickItem *child : item->childItems()) {
            if (const QQuickItem *match = findItemByName(child, name))
                return match;
        }
        return nullptr;
    }
};

} // namespace keepsmith::test
