#include "model/simulation/Spawner.h"

#include "model/base/Hash.h"
#include "model/base/Lookup.h"
#include "model/base/Tr.h"
#include "model/simulation/Goal.h"
#include "model/simulation/SpawnerSchema.h"

namespace keepsmith::model::simulation {

namespace {

// Returns an invalid color if the `colour` property is missing or cannot be parsed.
QColor parseColorProperty(const Object &object)
{
    return QColor::fromString(formatProperty(object.properties.value("colour")));
}

QStringList splitCommaList(const QString &list)
{
    QStringList items = list.split(',');
    for (QString &item : items)
        item = item.trimmed();
    items.removeAll(QString());
    return items;
}

} // namespace

Result<Spawner> parseSpawner(const Object &object)
{
    const QString faction = getFaction(object);
    if (faction.isEmpty())
        return Error{Tr::tr("A spawner's faction needs a name.")};
    const QString colorText = formatProperty(object.properties.value("colour"));
    if (!colorText.isEmpty() && !parseColorProperty(object).isValid())
        return Error{Tr::tr("colour must be a colour such as #ff8800, got “%1”.").arg(colorText)};
    const QList<PropertySchema> &schemas = getSpawnerSchemas();
    QVarLengthArray<QJsonValue, 16> values;
    for (const PropertySchema &schema : schemas) {
        Result<QJsonValue> value =
            schema.validateValue(getSpawnerSetting(schema, object.properties));
        if (!value)
            return value.error();
        values.append(std::move(*value));
    }
    const auto getValue = [&](const char *id) -> const QJsonValue & {
        return values[findBy(schemas, &PropertySchema::id, QLatin1String(id)) - schemas.data()];
    };

    const bool isSingleAgent = object.type == ObjectType::monster;
    Spawner spawner{.id = object.id,
                    .isSingleAgent = isSingleAgent,
                    .faction = faction,
                    .allies = getAllies(object),
                    .color = getSpawnerColor(object),
                    .hasExplicitColor =
                        parseColorProperty(object).isValid() || QColor::isValidColorName(faction),
                    .agentCount = isSingleAgent ? 1 : getValue("count").toInt(),
                    .speed = float(getValue("speed").toDouble()),
                    .hasLeaders = !isSingleAgent && getValue("leaders").toBool(),
                    .electionDurationSteps = toStepCount(getValue("electionTime").toDouble()),
                    .killChance = float(getValue("killChance").toDouble()),
                    .waveCount = getValue("waves").toInt(),
                    .waveIntervalSteps = toStepCount(getValue("waveInterval").toDouble())};
    for (auto score = values.end() - getGoalKinds().size(); score != values.end(); ++score)
        spawner.goalScores.append(float(score->toDouble()));
    return spawner;
}

Properties completeProperties(const Object &spawner)
{
    Properties properties = spawner.properties;
    for (const PropertySchema &schema : getSpawnerSchemas()) {
        if (const auto value = schema.validateValue(getSpawnerSetting(schema, properties)))
            properties[schema.id] = makeSpawnerProperty(schema, *value);
    }
    properties["colour"] = getSpawnerColor(spawner).name();
    properties["allies"] = getAllies(spawner);
    return properties;
}

bool isSpawnerProperty(const QString &name)
{
    return name == "faction" || name == "colour" || name == "allies"
           || findBy(getSpawnerSchemas(), &PropertySchema::id, name);
}

bool spawnsAgents(const Object &object)
{
    return object.type == ObjectType::spawner || object.type == ObjectType::monster;
}

QString getFaction(const Object &object)
{
    const QString name = getPropertyOr(object.properties, "faction", QString()).trimmed();
    return name.isEmpty() && object.type == ObjectType::monster ? "monsters" : name;
}

QString getAllies(const Object &object)
{
    return formatProperty(object.properties.value("allies"));
}

QColor getSpawnerColor(const Object &object)
{
    if (const QColor explicitColor = parseColorProperty(object); explicitColor.isValid())
        return explicitColor.rgb();
    const QString faction = getFaction(object);
    const QColor namedColor = QColor::fromString(faction == "monsters" ? "silver" : faction);
    if (namedColor.isValid() && namedColor.hslHue() < 0)
        return namedColor.rgb();
    quint32 hash = 0;
    for (const QChar character : faction)
        hash = mixHash(hash + character.unicode());
    return QColor::fromHsl(namedColor.isValid() ? namedColor.hslHue() : int(hash % 360), 230, 165)
        .rgb();
}

// A faction name that contains commas matches several consecutive list items.
bool isListedAlly(const QString &allies, const QString &faction)
{
    const QStringList items = splitCommaList(allies);
    return !std::ranges::search(items, splitCommaList(faction)).empty();
}

QString updateAllyList(const QString &allies, const QString &faction, bool isAlly)
{
    QStringList items = splitCommaList(allies);
    while (const auto match = std::ranges::search(std::as_const(items), splitCommaList(faction)))
        items.erase(match.begin(), match.end());
    return (isAlly ? items + splitCommaList(faction) : items).join(',');
}

} // namespace keepsmith::model::simulation
