#include "generators/script/ScriptGenerator.h"

#include "generators/script/ScriptLevel.h"
#include "generators/script/ScriptRandom.h"
#include "model/base/Tr.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace keepsmith::generators {

namespace {

// A JavaScript function that defines `print` and the arguments of generate().
constexpr auto preludeSource = R"js(
((global, createObject, area, parametersJson) => {
    const level = Object.assign(createObject("level"), {area});
    const random = createObject("random");
    const {between, pick: rejectPick, shuffle: rejectShuffle} = random;
    const hasLength = list => list !== null && list !== undefined && Number.isInteger(list.length);
    random.pick = list => hasLength(list) ? list[between(0, list.length - 1)] : rejectPick(list);
    random.shuffle = list => {
        if (!hasLength(list) || typeof list !== "object")
            rejectShuffle(list);
        for (let i = list.length - 1; i > 0; --i) {
            const j = between(0, i);
            [list[i], list[j]] = [list[j], list[i]];
        }
        return list;
    };
    // Math.random also uses the seed, so that third-party code is deterministic.
    const drawFraction = createObject("Math").random;
    Math.random = () => drawFraction();

    global.keepsmithArguments = [level, JSON.parse(parametersJson), random];
    global.print = (...values) => console.warn(...values);
})
)js";

} // namespace

Result<Level> ScriptGenerator::generate(const Request &request, Progress &progress) const
{
    const QJsonObject &parameters = request.parameters;
    const QSize size(parameters["width"].toInt(request.kept.bounds.width()),
                     parameters["height"].toInt(request.kept.bounds.height()));
    Result<Draft> draft =
        Draft::over(request, size.boundedTo({maxLevelSize, maxLevelSize}).expandedTo({0, 0}));
    if (!draft)
        return draft.error();

    progress.beginStage(Tr::tr("Running the script"));
    const QString scriptName = QFileInfo(m_file).fileName();
    ScriptLevel level(*draft, request, progress);
    Random random(request.seed);
    ScriptEngine engine(scriptName, progress);
    engine.installExtensions(QJSEngine::ConsoleExtension);
    const QJSValue createObject = installBindings(
        engine, level.makeBindings() + makeRandomBindings(random), {.rejectsExtraArguments = true});
    engine.evaluate(preludeSource)
        .call({engine.globalObject(), createObject,
               engine.toScriptValue(serializeRect(draft->field())),
               QString::fromUtf8(QJsonDocument(parameters).toJson())});

    if (const Result<QJSValue> loadResult = engine.runScript(m_source); !loadResult)
        return loadResult.error();
    if (engine.evaluate("typeof generate").toString() != "function" && !progress.isCancelled())
        return Error{
            Tr::tr("%1 has no function generate(level, parameters, random).").arg(scriptName)};
    const Result<QJSValue> value = engine.runHostCode("generate(...keepsmithArguments)");
    if (!value)
        return value.error();
    if (value->isString())
        return Error{value->toString()};
    return draft->result();
}

} // namespace keepsmith::generators
