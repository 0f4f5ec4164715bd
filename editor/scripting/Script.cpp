#include "editor/scripting/Script.h"

#include "editor/scripting/CommandCall.h"
#include "model/base/Tr.h"
#include "model/io/Files.h"

#include <QFileInfo>
#include <QTextStream>

namespace keepsmith::editor {

namespace {

// A JavaScript function that defines the globals `level`, `project`, `print` and `console`, and
// returns the function that formats the script's final value.
constexpr auto preludeSource = R"js(
((global, createObject, currentLevelId) => {
    const createLevel = id => Object.freeze(createObject("level", id));
    global.level = createLevel(currentLevelId);
    global.project = Object.freeze(createObject("project", 0,
        {levels: createLevel, level: createLevel, addLevel: createLevel}));
    const {log} = createObject("console");
    const formatValue = value =>
        typeof value === "string" ? value : String(JSON.stringify(value));
    global.print = (...values) => log(values.map(formatValue).join(" "));
    global.console = {log: global.print};
    return value => { try { return JSON.stringify(value) || ""; } catch (error) { return ""; } };
})
)js";

ScriptResult runPrint(CommandCall &call)
{
    if (const auto &print = call.getSession().script.print)
        print(call["text"].readString());
    return QJsonValue();
}

QList<ScriptCommand> makeAllCommands()
{
    return makeRoomCommands() + makePaintCommands() + makeObjectCommands() + makeLevelCommands()
           + QList<ScriptCommand>{{"console.log", {"text"}, runPrint}};
}

} // namespace

Result<Script> Script::readFromFile(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    return Script{QTextStream(*bytes).readAll(), path, QFileInfo(path).path()};
}

Result<ScriptOutput> runScript(const Script &script, const Project &project, LevelId levelId,
                               Progress &progress)
{
    progress.beginStage(Tr::tr("Running the script"));
    ScriptSession session{script, project, progress};
    generators::ScriptEngine engine(script.name, progress);
    QList<generators::ScriptBinding<>> bindings;
    for (const ScriptCommand &command : makeAllCommands())
        bindings.append(session.bindCommand(command));
    const QJSValue createObject =
        generators::installBindings(engine, std::move(bindings), {.stringifiesObjects = true});
    const QJSValue formatValue =
        engine.evaluate(preludeSource).call({engine.globalObject(), createObject, levelId.value});

    const Result<QJSValue> value = engine.runScript(script.source);
    if (!value)
        return value.error();
    const QString valueText = formatValue.call({*value}).toString();
    engine.rethrowHostException();
    if (progress.isCancelled())
        return Progress::cancellation();
    return ScriptOutput{session.project, valueText};
}

} // namespace keepsmith::editor
