#include "app/cli/CommandLine.h"
#include "app/cli/Startup.h"
#include "editor/window/Appearance.h"
#include "editor/window/MainWindow.h"
#include "model/base/Tr.h"

#include <QApplication>
#include <QFileOpenEvent>

using namespace keepsmith;
using namespace keepsmith::app;

namespace {

QList<Subcommand> makeAllCommands()
{
    return {makeNewCommand(),     makeGeneratorsCommand(), makeGenerateCommand(),
            makeConvertCommand(), makeCheckCommand(),      makeSimulateCommand(),
            makeScriptCommand(),  makeRecoverCommand()};
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

// Opens the files that the user opens in Finder, which macOS passes as events instead of arguments.
class FileOpenEventFilter final : public QObject {
public:
    explicit FileOpenEventFilter(editor::ProjectController &projectController)
        : m_projectController(projectController)
    {
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::FileOpen)
            m_projectController.openFile(static_cast<QFileOpenEvent *>(event)->file());
        return false;
    }

private:
    editor::ProjectController &m_projectController;
};

} // namespace

// The entry point of the editor module. It runs the editor and the subcommands that app/main.cpp
// does not handle itself.
extern "C" Q_DECL_EXPORT int runEditor(int argc, char **argv)
{
    if (argc > 1 && isCommandLineInvocation(QString::fromLocal8Bit(argv[1])))
        return runCommand(argc, argv, makeAllCommands);
    if (!hasDisplay()) {
        const QCoreApplication application(argc, argv);
        setUpApplication();
        printNote(
            Tr::tr("keepsmith: The editor needs a display, and neither DISPLAY nor WAYLAND_DISPLAY "
                   "is set.\n"
                   "Start it from a desktop or through “ssh -X”, or work without a window:\n"
                   "  keepsmith generate rooms --seed 7 -o dungeon.tmx\n"
                   "  keepsmith --help"));
        return CommandResult::Failure;
    }

    editor::configureGraphics();
    QApplication application(argc, argv);
    setUpApplication();
    QApplication::setApplicationDisplayName("Keepsmith");
    editor::applyColorScheme(editor::loadColorScheme());
    QApplication::setDesktopFileName("org.keepsmith.Keepsmith");
    editor::MainWindow window;
    FileOpenEventFilter fileOpenFilter(window.getProjectController());
    application.installEventFilter(&fileOpenFilter);
    // Show the window first, or floating panels would appear behind it.
    window.show();
    window.getRecoveryController().offerAutosaveRecovery();
    for (const QString &path : QApplication::arguments().mid(1))
        window.getProjectController().openFile(path);
    return QApplication::exec();
}
