#include "editor/panels/properties/SchemaRows.h"
#include "editor/panels/properties/Sections.h"
#include "editor/view_models/forms/SchemaForm.h"
#include "model/edits/objects/ObjectEdits.h"
#include "model/simulation/Goal.h"
#include "model/simulation/SimulationInput.h"
#include "model/simulation/SpawnerSchema.h"

namespace keepsmith::editor {

namespace {

using namespace simulation;

Result<Level> setSpawnerProperty(const Level &level, Object spawner, const QString &name,
                                 const Property &value)
{
    spawner.properties[name] = value;
    return updateObject(level, spawner);
}

// Sets whether the faction of `spawner` and `otherFaction` are hostile. An alliance is recorded
// only in `spawner`, whereas hostility removes the alliance from every spawner of both factions.
Result<Level> setHostility(const Level &level, const Object &spawner, const QString &otherFaction,
                           bool isHostile)
{
    Result<Level> editedLevel = level;
    for (const Object *object : level.objects.getAll()) {
        const QString allies = getAllies(*object);
        const QString newAllies = updateAllyList(
            allies, getFaction(*object) == otherFaction ? getFaction(spawner) : otherFaction,
            !isHostile);
        const bool isInEitherFaction =
            getFaction(*object) == otherFaction || getFaction(*object) == getFaction(spawner);
        if (editedLevel && spawnsAgents(*object) && newAllies != allies
            && (isHostile ? isInEitherFaction : object->id == spawner.id)) {
            editedLevel = setSpawnerProperty(*editedLevel, *object, "allies", newAllies);
        }
    }
    return editedLevel;
}

// Returns the other factions of `level`, each mapped to whether it is hostile to `faction`.
QMap<QString, bool> computeHostilities(const Level &level, const QString &faction)
{
    QSet<std::pair<QString, QString>> alliances;
    QMap<QString, bool> hostilities;
    for (const Object *object : level.objects.getAll()) {
        if (spawnsAgents(*object)) {
            alliances.insert({getFaction(*object), getAllies(*object)});
            hostilities[getFaction(*object)] = true;
        }
    }
    hostilities.remove(faction);
    for (const auto &[declaringFaction, allies] : std::as_const(alliances)) {
        for (auto it = hostilities.begin(); it != hostilities.end(); ++it) {
            if (declaringFaction == faction
                    ? isListedAlly(allies, it.key())
                    : declaringFaction == it.key() && isListedAlly(allies, faction))
                *it = false;
        }
    }
    return hostilities;
}

// Returns std::nullopt if `spawners` is empty or their values differ.
std::optional<QJsonValue> findCommonSetting(const PropertySchema &schema,
                                            const std::vector<const Object *> &spawners)
{
    std::optional<QJsonValue> commonValue;
    for (const Object *spawner : spawners) {
        const QJsonValue value = getSpawnerSetting(schema, spawner->properties);
        if (commonValue && *commonValue != value)
            return std::nullopt;
        commonValue = value;
    }
    return commonValue;
}

class SpawnerRowBuilder {
public:
    SpawnerRowBuilder(PropertyForm &form, Document &document)
        : m_form(form)
        , m_document(document)
        , m_editor(document, &Level::objects, document.getSelection().objects)
        , m_settingsForm(new SchemaForm(getTranslatedSpawnerSchemas(), {}, &form))
    {
    }

    void addAllRows()
    {
        bindSettings();
        m_form.addText(Tr::tr("Faction"), createFactionField(),
                       {"red", "blue", "green", "yellow", "purple", "orange"});
        m_form.setLastRowValidator(Tr::tr("Spawners with the same faction are on one side"),
                                   createValidator("faction"));
        addSettingRow(0);
        m_form.addColor(Tr::tr("Colour"),
                        m_editor.makeField(
                            Tr::tr("Colour"), getSpawnerColor,
                            [](const Level &level, const Object &spawner, QColor color) {
                                return setSpawnerProperty(level, spawner, "colour", color.name());
                            }));
        addHostilityRow();
        const qsizetype settingCount = m_settingsForm->getSchemas().size();
        for (qsizetype index = 1; index < settingCount; ++index) {
            if (index == settingCount - std::ssize(getGoalKinds()))
                m_form.addHeading(Tr::tr("Goal scores"));
            addSettingRow(index);
        }
        m_form.addHeading(Tr::tr("Object"));
    }

private:
    FieldBinding<QString> createFactionField() const
    {
        return m_editor.makeField(
            Tr::tr("Faction"),
            [](const Object &spawner) {
                return getPropertyOr(spawner.properties, "faction", QString());
            },
            [](const Level &level, const Object &spawner, const QString &faction) {
                return setSpawnerProperty(level, spawner, "faction", faction);
            });
    }

    // The validator returns an error message if setting the property `name` to its argument would
    // be rejected or would prevent the simulation from starting.
    std::function<QString(const Property &)> createValidator(const QString &name) const
    {
        return [=, editor = m_editor, &document = m_document](const Property &value) {
            for (const Object *original : editor.getEntities()) {
                Object object = *original;
                object.properties[name] = value;
                const Result<Spawner> spawner = parseSpawner(object);
                if (!spawner)
                    return spawner.error().message;
                if (name != "count")
                    continue;
                const auto cells = findSpawnCells(object, spawner->agentCount, document.getLevel(),
                                                  document.getScene().getFooting());
                if (!cells)
                    return cells.error().message;
            }
            return QString();
        };
    }

    // Reads the settings from the selected spawners on each refresh, and applies edits to them.
    void bindSettings()
    {
        m_form.addRefreshCallback([settings = m_settingsForm, editor = m_editor] {
            const std::vector<const Object *> objects = editor.getEntities();
            for (qsizetype index = 0; index < settings->getSchemas().size(); ++index)
                settings->setValue(index,
                                   findCommonSetting(settings->getSchemas().at(index), objects));
        });
        QObject::connect(
            m_settingsForm, &SchemaForm::valueEdited, m_settingsForm,
            [settings = m_settingsForm, editor = m_editor](qsizetype index) {
                const PropertySchema &schema = settings->getSchemas().at(index);
                const Property value = makeSpawnerProperty(schema, settings->getValue(index));
                const auto setSetting = [&](const Level &level, const Object &spawner) {
                    return setSpawnerProperty(level, spawner, schema.id, value);
                };
                editor.applyToAll(Tr::tr("Change “%1”").arg(schema.label), setSetting,
                                  schema.isNumeric());
            });
    }

    void addSettingRow(qsizetype index)
    {
        const PropertySchema &schema = m_settingsForm->getSchemas().at(index);
        addSchemaRow(m_form, *m_settingsForm->fields.at(index),
                     [schema, validate = createValidator(schema.id)](const QString &text) {
                         const Result<QJsonValue> value = schema.parseValue(text);
                         return value ? validate(makeSpawnerProperty(schema, *value))
                                      : value.error().message;
                     });
    }

    void addHostilityRow()
    {
        m_form.addChecklist(
            Tr::tr("Hostile to"),
            [editor = m_editor, &document = m_document] {
                const auto objects = editor.getEntities();
                return objects.empty()
                           ? QMap<QString, bool>()
                           : computeHostilities(document.getLevel(), getFaction(*objects.front()));
            },
            [editor = m_editor](const QString &otherFaction, bool isHostile) {
                editor.applyToAll(
                    Tr::tr("Change hostility"), [&](const Level &level, const Object &spawner) {
                        return getFaction(spawner) == otherFaction
                                   ? level
                                   : setHostility(level, spawner, otherFaction, isHostile);
                    });
            });
    }

    PropertyForm &m_form;
    Document &m_document;
    MultiEntityEditor<Object> m_editor;
    SchemaForm *m_settingsForm; // Owned by m_form.
};

} // namespace

void addSpawnerRows(PropertyForm &form, Document &document)
{
    SpawnerRowBuilder(form, document).addAllRows();
}

} // namespace keepsmith::editor
