#pragma once

#include "generators/script/ListSnapshot.h"
#include "generators/script/ScriptArguments.h"
#include "generators/script/ScriptEngine.h"

namespace keepsmith::generators {

// The result of a handler. The script receives null as undefined, and an error as an exception.
using ScriptResult = Result<QJsonValue>;

// A method or read-only property that is exposed to scripts. `Context` provides the arguments to
// its handler.
template <typename Context = const ScriptArguments>
struct ScriptBinding {
    QString name; // "object.member", or only "member" for the object `level`.
    std::vector<std::string_view> parameters;
    std::function<ScriptResult(Context &)> handler;
    bool isGetter = false;
    // Used instead of `handler` by a getter that returns a list.
    std::function<Result<ListSnapshot>(Context &)> listHandler;
};

template <typename Context = const ScriptArguments, typename Handler>
ScriptBinding<Context> makeListGetter(const QString &name, Handler listHandler)
{
    return {.name = name, .isGetter = true, .listHandler = listHandler};
}

struct BindingOptions {
    bool rejectsExtraArguments = false;
    // Object arguments pass through JSON.stringify, so they can contain lazy arrays and objects
    // with an id. Otherwise they are copied directly, which does not allocate JavaScript strings.
    bool stringifiesObjects = false;
};

// Returns the JavaScript function createObject(objectName, id?, mappers?), whose result has a
// member for each binding of `objectName`. Handlers receive `id` as the receiver id. The function
// mappers[member] converts the result of that method, or each item of that list.
// Call it once for each engine.
QJSValue installBindings(ScriptEngine &engine, QList<ScriptBinding<>> bindings,
                         BindingOptions options);

} // namespace keepsmith::generators
