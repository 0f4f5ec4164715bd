#include "app/cli/Startup.h"
#include "model/base/Lookup.h"

#include <QCoreApplication>
#include <QLibrary>

// Loading the GUI and JavaScript libraries takes longer than converting a map, so the code that
// needs them is in a module that is loaded on demand.

using namespace keepsmith;
using namespace keepsmith::app;

namespace {

QList<Subcommand> makeCoreCommands()
{
    return {makeNewCommand(), makeConvertCommand(), makeCheckCommand(), makeSimulateCommand(),
            makeRecoverCommand()};
}

QString getEditorModulePath(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return QCoreApplication::applicationDirPath() + "/../lib/keepsmith/editor";
}

} // namespace

int main(int argc, char *argv[])
{
    const QList<Subcommand> coreCommands = makeCoreCommands();
    if (argc > 1 && findBy(coreCommands, &Subcommand::name, QString(argv[1])))
        return runCommand(argc, argv, makeCoreCommands);

    QLibrary module(getEditorModulePath(1, argv));
    module.setLoadHints(QLibrary::PreventUnloadHint);
    if (const QFunctionPointer entryPoint = module.resolve("runEditor"))
        return reinterpret_cast<int (*)(int, char **)>(entryPoint)(argc, argv);
    printNote("keepsmith: " + module.errorString());
    return CommandResult::Failure;
}
