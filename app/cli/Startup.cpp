#include "app/cli/Startup.h"

#include "app/cli/CommandLine.h"
#include "editor/localization/Language.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QScopeGuard>

#include <csignal>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

namespace keepsmith::app {

namespace {

// Returns a QGuiApplication only if an argument names a PNG file, because an exported image can
// contain text and only a QGuiApplication has fonts.
std::unique_ptr<QCoreApplication> createHeadlessApplication(int &argc, char **argv)
{
    const auto isPngPath = [](const char *argument) {
        return QByteArray(argument).toLower().endsWith(".png");
    };
    if (std::none_of(argv, argv + argc, isPngPath))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Suppress Qt's warnings about desktop services that a server lacks and that the command line
    // never uses.
    const QtMessageHandler previousHandler =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const auto handlerGuard =
        qScopeGuard([previousHandler] { qInstallMessageHandler(previousHandler); });
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

void setUpApplication()
{
#ifdef Q_OS_UNIX
    // A write past RLIMIT_FSIZE then fails with EFBIG, instead of killing the process.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    // libpng reports the color profiles of many valid images as incorrect.
    QLoggingCategory::setFilterRules("qt.gui.imageio.info=false");
    QCoreApplication::setOrganizationName("Keepsmith");
    QCoreApplication::setApplicationName("Keepsmith");
    QCoreApplication::setApplicationVersion(KEEPSMITH_VERSION);
    editor::installTranslations();
}

int runCommand(int argc, char **argv, QList<Subcommand> (*makeSubcommands)())
{
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#elif defined(__GLIBC__)
    // Grow the heap in fewer steps, and return large buffers to the system when they are freed.
    mallopt(M_TOP_PAD, 4 << 20);
#endif
    const std::unique_ptr<QCoreApplication> application = createHeadlessApplication(argc, argv);
    setUpApplication();
    return runCommandLine(makeSubcommands(), QCoreApplication::arguments());
}

} // namespace keepsmith::app
