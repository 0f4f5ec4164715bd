#include "generators/script/ScriptRandom.h"

#include "model/base/Tr.h"

namespace keepsmith::generators {

namespace {

// Converts a number, a boolean or a numeric string. Returns NaN for any other value.
double coerceToNumber(const QJsonValue &value)
{
    if (!value.isString())
        return value.isBool() ? value.toBool() : value.toDouble(qQNaN());
    bool isValid = false;
    const double number = value.toString().toDouble(&isValid);
    return isValid ? number : qQNaN();
}

qint64 readBound(const ScriptArguments &arguments, std::string_view parameter)
{
    if (const double bound = coerceToNumber(arguments.getValue(parameter));
        std::abs(bound) < 0x1p53)
        return qint64(bound);
    arguments[parameter].reportExpected(Tr::tr("a number between -2^53 and 2^53"));
    return 0;
}

// Returns an integer from `minimum` to `maximum`, inclusive, or `minimum` if that range is empty.
qint64 drawInteger(Random &random, qint64 minimum, qint64 maximum)
{
    if (maximum <= minimum)
        return minimum;
    if (minimum >= INT_MIN && maximum <= INT_MAX)
        return random.between(int(minimum), int(maximum));
    quint64 bits = 0;
    for (int i = 0; i < 4; ++i)
        bits = bits << 16 | quint64(random.between(0, 0xffff));
    return minimum + qint64(bits % quint64(maximum - minimum + 1));
}

// Returns a number in [0, 1).
double drawFraction(Random &random)
{
    return random.between(0, (1 << 30) - 1) / 0x1p30;
}

ScriptResult drawBetween(Random &random, const ScriptArguments &arguments)
{
    const qint64 minimum = readBound(arguments, "least");
    const qint64 maximum = readBound(arguments, "most");
    return QJsonValue(arguments.hasFailed() ? 0 : drawInteger(random, minimum, maximum));
}

ScriptResult drawChance(Random &random, const ScriptArguments &arguments)
{
    const double probability = coerceToNumber(arguments.getValue("share"));
    if (std::isnan(probability))
        arguments["share"].reportExpected(Tr::tr("a number"));
    return QJsonValue(!arguments.hasFailed() && drawFraction(random) < probability);
}

ScriptResult rejectListArgument(const ScriptArguments &arguments)
{
    arguments["list"].reportExpected(Tr::tr("an array"));
    return arguments.getError();
}

} // namespace

QList<ScriptBinding<>> makeRandomBindings(Random &random)
{
    return {
        {"random.between", {"least", "most"}, std::bind_front(drawBetween, std::ref(random))},
        {"random.chance", {"share"}, std::bind_front(drawChance, std::ref(random))},
        {"random.pick", {"list"}, rejectListArgument},
        {"random.shuffle", {"list"}, rejectListArgument},
        {"Math.random",
         {},
         [&](const ScriptArguments &) { return QJsonValue(drawFraction(random)); }},
    };
}

} // namespace keepsmith::generators
