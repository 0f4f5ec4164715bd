#include "model/simulation/SpawnerSchema.h"

#include "model/base/Tr.h"
#include "model/simulation/Goal.h"
#include "model/simulation/Spawner.h"

namespace keepsmith::model {

namespace {

QList<PropertySchema> createSpawnerSchemas()
{
    using enum PropertySchema::Type;
    QList<PropertySchema> schemas{
        {.id = "count",
         .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Count"),
         .help = QT_TRANSLATE_NOOP("keepsmith::Tr", "Agents in each wave"),
         .type = Int,
         .defaultValue = 10,
         .minimum = 1,
         .maximum = simulation::maxSpawnerCount},
        {.id = "speed",
         .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Speed"),
         .help = QT_TRANSLATE_NOOP("keepsmith::Tr", "Cells a second"),
         .type = Real,
         .defaultValue = 2,
         .minimum = 0.1,
         .maximum = 10,
         .step = 0.5},
        {.id = "killChance",
         .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Kill chance"),
         .help = QT_TRANSLATE_NOOP("keepsmith::Tr", "The share of its agents' blows that kill"),
         .type = Real,
         .defaultValue = 1.0 / 3,
         .maximum = 1,
         .step = 0.01},
        {.id = "leaders",
         .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Leaders"),
         .help =
             QT_TRANSLATE_NOOP("keepsmith::Tr", "Without leaders, every agent thinks for itself"),
         .type = Bool,
         .defaultValue = true},
        {.id = "electionTime",
         .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Election time"),
         .help = QT_TRANSLATE_NOOP("keepsmith::Tr", "Seconds that an election lasts"),
         .type = Real,
         .defaultValue = 5,
         .minimum = 0.1,
         .maximum = 600,
         .step = 0.5},
        {.id = "waves",
         .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Waves"),
         .help = QT_TRANSLATE_NOOP("keepsmith::Tr", "How many times its agents appear"),
         .type = Int,
         .defaultValue = 1,
         .minimum = 1,
         .maximum = 1000},
        {.id = "waveInterval",
         .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Wave interval"),
         .help = QT_TRANSLATE_NOOP("keepsmith::Tr", "Seconds from one wave to the next"),
         .type = Real,
         .defaultValue = 30,
         .minimum = 1,
         .maximum = 3600,
         .step = 0.5},
    };
    for (const simulation::GoalKind &kind : simulation::getGoalKinds()) {
        schemas.append({.id = QLatin1String(kind.name) + "Score",
                        .label = kind.label,
                        .help = kind.help,
                        .type = Real,
                        .defaultValue = kind.defaultScore,
                        .maximum = 1,
                        .step = 0.01});
    }
    return schemas;
}

} // namespace

// Cached, because every edit reads the settings of up to thousands of monsters.
const QList<PropertySchema> &getSpawnerSchemas()
{
    static const QList<PropertySchema> schemas = createSpawnerSchemas();
    return schemas;
}

QList<PropertySchema> getTranslatedSpawnerSchemas()
{
    QList<PropertySchema> schemas = getSpawnerSchemas();
    for (PropertySchema &schema : schemas) {
        schema.label = Tr::tr(schema.label.toUtf8().constData());
        schema.help = Tr::tr(schema.help.toUtf8().constData());
    }
    return schemas;
}

QJsonValue getSpawnerSetting(const PropertySchema &schema, const Properties &properties)
{
    const auto property = properties.constFind(schema.id);
    if (property == properties.constEnd())
        return schema.defaultValue;
    if (const auto *flag = std::get_if<bool>(&*property))
        return *flag;
    // An int is valid for a Real setting, because scripts cannot distinguish 3 from 3.0.
    if (const auto *integer = std::get_if<int>(&*property))
        return *integer;
    const auto *number = std::get_if<double>(&*property);
    if (!number)
        return formatProperty(*property);
    if (schema.type != PropertySchema::Type::Int)
        return *number;
    // A float is invalid for an Int setting even if it has no fractional part.
    return *number == std::trunc(*number) ? QString::number(*number, 'f', 1)
                                          : formatProperty(*property);
}

Property makeSpawnerProperty(const PropertySchema &schema, const QJsonValue &value)
{
    if (schema.type == PropertySchema::Type::Bool)
        return value.toBool();
    if (schema.type == PropertySchema::Type::Int)
        return value.toInt();
    return value.toDouble();
}

} // namespace keepsmith::model
