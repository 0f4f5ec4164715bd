#include "generators/script/ScriptBinding.h"

#include "generators/script/LazyArray.h"
#include "model/base/Tr.h"

#include <QJsonDocument>

namespace keepsmith::generators {

namespace {

// The getters of an object with an id are not enumerable, so that its JSON is only {id}.
constexpr auto objectFactorySource = R"js(
((dispatcher, createLazyArray, members) => {
    const {invoke, getList} = dispatcher;
    return (objectName, id = 0, mappers = {}) => {
        const object = id ? {id} : {};
        members.forEach(({owner, name, isGetter, isList}, index) => {
            if (owner !== objectName)
                return;
            const mapResult = mappers[name];
            const method = (...values) => invoke(index, id, values);
            const get = isList ? () => createLazyArray(getList(index, id), mapResult) : method;
            if (isGetter)
                Object.defineProperty(object, name, {get, enumerable: !id, configurable: true});
            else
                object[name] = mapResult ? (...values) => mapResult(method(...values)) : method;
        });
        return object;
    };
})
)js";

// QJSValue::call() returns a thrown value as if it were the result, so this wraps it in {error}.
constexpr auto stringifySource =
    "(value => { try { return JSON.stringify(value); } catch (error) { return {error}; } })";

} // namespace

// Calls the handlers on behalf of the script, and throws their errors in it.
class BindingDispatcher : public QObject {
    Q_OBJECT

public:
    BindingDispatcher(QList<ScriptBinding<>> &bindings, BindingOptions options, QJSEngine &engine)
        : QObject(&engine)
        , m_bindings(std::move(bindings))
        , m_options(options)
        , m_engine(engine)
        , m_stringify(engine.evaluate(stringifySource))
    {
    }

    Q_INVOKABLE QJSValue invoke(int bindingIndex, int receiverId, const QJSValue &values) const
    {
        const ScriptBinding<> &binding = m_bindings[bindingIndex];
        const auto parameterCount = quint32(binding.parameters.size());
        if (m_options.rejectsExtraArguments && !values.property(parameterCount).isUndefined()) {
            return throwError({Tr::tr("%1: the argument count must be at most %2, got %3.")
                                   .arg(binding.name)
                                   .arg(parameterCount)
                                   .arg(values.property("length").toInt())});
        }
        // Conversion can run script code, so it finishes before the handler starts.
        ScriptArguments::Values jsonValues;
        for (quint32 index = 0; index < parameterCount; ++index)
            jsonValues.append(convertToJson(values.property(index)));
        if (m_engine.hasError())
            return {};

        const ScriptArguments arguments(binding.name, binding.parameters, std::move(jsonValues),
                                        receiverId);
        const ScriptResult result = binding.handler(arguments);
        if (arguments.hasFailed())
            return throwError(arguments.getError());
        return result ? convertFromJson(*result) : throwError(result.error());
    }

    // Calls the list handler of a binding, and returns its ListSnapshot in a QVariant.
    Q_INVOKABLE QVariant getList(int bindingIndex, int receiverId) const
    {
        const ScriptBinding<> &binding = m_bindings[bindingIndex];
        const Result<ListSnapshot> list = binding.listHandler({binding.name, {}, {}, receiverId});
        return list ? QVariant::fromValue(*list) : throwError(list.error()).toVariant();
    }

private:
    QJSValue throwError(const Error &error) const
    {
        m_engine.throwError(error.message);
        return {};
    }

    QJsonValue convertToJson(const QJSValue &value) const
    {
        if (value.isNumber())
            return value.toNumber();
        if (value.isString())
            return value.toString();
        if (value.isBool())
            return value.toBool();
        if (!value.isObject() || m_engine.hasError())
            return value.isNull() ? QJsonValue::Null : QJsonValue::Undefined;
        if (!m_options.stringifiesObjects)
            return QJsonValue::fromVariant(value.toVariant());
        const QJSValue text = m_stringify.call({value});
        if (text.isObject()) {
            m_engine.throwError(text.property("error"));
            return {};
        }
        return QJsonDocument::fromJson('[' + text.toString().toUtf8() + ']')[0];
    }

    QJSValue convertFromJson(const QJsonValue &value) const
    {
        if (value.isNull())
            return {};
        if (value.isBool())
            return value.toBool();
        return value.isDouble() ? QJSValue(value.toDouble()) : m_engine.toScriptValue(value);
    }

    const QList<ScriptBinding<>> m_bindings;
    BindingOptions m_options;
    QJSEngine &m_engine;
    QJSValue m_stringify;
};

QJSValue installBindings(ScriptEngine &engine, QList<ScriptBinding<>> bindings,
                         BindingOptions options)
{
    const QJsonArray members = toJsonArray(bindings, [](const ScriptBinding<> &binding) {
        const QString &name = binding.name;
        return QJsonObject{{"owner", name.contains('.') ? name.section('.', 0, 0) : "level"},
                           {"name", name.section('.', -1)},
                           {"isGetter", binding.isGetter},
                           {"isList", bool(binding.listHandler)}};
    });
    return engine.evaluate(objectFactorySource)
        .call({engine.newQObject(engine.createHost<BindingDispatcher>(bindings, options)),
               makeLazyArrayFactory(engine), engine.toScriptValue(members)});
}

} // namespace keepsmith::generators

#include "ScriptBinding.moc"
