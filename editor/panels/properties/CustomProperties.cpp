#include "editor/panels/properties/CustomProperties.h"

#include "model/base/Tr.h"
#include "model/formats/common/PropertiesJson.h"
#include "model/formats/tiled/elements/ValueJson.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace keepsmith::editor {

namespace {

constexpr int maxPropertyRowCount = 200; // Per class or list.

// Returns the members of a class or the items of a list, and an empty array for other types.
QJsonArray getPropertyChildren(const Property &property)
{
    const auto *typedValue = std::get_if<TypedValue>(&property);
    return typedValue ? typedValue->value.toArray() : QJsonArray();
}

Property parseChildProperty(const QJsonValue &json)
{
    return deserializeProperty(JsonReader::fromObject(json.toObject(), {}));
}

// Returns the plain value that a file, object or enum property holds, which is what the form edits.
// Returns other properties unchanged.
Property unwrapTypedValue(const Property &property)
{
    const auto *typedValue = std::get_if<TypedValue>(&property);
    if (!typedValue || typedValue->value.isArray())
        return property;
    if (!typedValue->value.isDouble())
        return formatProperty(property);
    const double number = typedValue->value.toDouble();
    return number == typedValue->value.toInt() ? Property(int(number)) : Property(number);
}

Property getNestedValue(Property property, const QList<int> &indexPath)
{
    for (const int index : indexPath)
        property = parseChildProperty(getPropertyChildren(property).at(index));
    return unwrapTypedValue(property);
}

Property replaceNestedValue(Property property, const QList<int> &indexPath, const Property &value)
{
    auto *typedValue = std::get_if<TypedValue>(&property);
    if (!typedValue || (indexPath.isEmpty() && typedValue->value.isArray()))
        return indexPath.isEmpty() ? value : property;
    if (indexPath.isEmpty()) {
        typedValue->value = serializeProperty(value).value("value");
    } else if (QJsonArray children = getPropertyChildren(property);
               indexPath.first() < children.size()) {
        const QJsonValue child = children.at(indexPath.first());
        children[indexPath.first()] = tiled::mergeObjects(
            child.toObject(), serializeProperty(replaceNestedValue(parseChildProperty(child),
                                                                   indexPath.mid(1), value)));
        typedValue->value = children;
    }
    return property;
}

class PropertyRowBuilder {
public:
    PropertyRowBuilder(PropertyForm &form, const PropertyAccessor &accessor, QString name)
        : m_form(form)
        , m_accessor(accessor)
        , m_name(std::move(name))
    {
    }

    void addRows(const QString &label, const Property &property, const QList<int> &indexPath = {})
    {
        const QString indentedLabel = QString(indexPath.size() * 2, ' ') + label;
        switch (getPropertyType(unwrapTypedValue(property))) {
        case PropertyType::String:
            m_form.addText(indentedLabel, m_accessor.makeField<QString>(m_name, indexPath));
            break;
        case PropertyType::Int:
            m_form.addInteger(indentedLabel, m_accessor.makeField<int>(m_name, indexPath), -INT_MAX,
                              INT_MAX);
            break;
        case PropertyType::Float:
            m_form.addNumber(indentedLabel, m_accessor.makeField<double>(m_name, indexPath), -1e12,
                             1e12);
            break;
        case PropertyType::Bool:
            m_form.addCheckBox(indentedLabel, m_accessor.makeField<bool>(m_name, indexPath));
            break;
        case PropertyType::Color:
            m_form.addColor(indentedLabel, m_accessor.makeField<QColor>(m_name, indexPath));
            break;
        case PropertyType::Typed:
            m_form.addReadOnlyText(indentedLabel, formatSummary(std::get<TypedValue>(property)));
        }
        if (indexPath.isEmpty()) {
            m_form.addRemoveButton([accessor = m_accessor, name = m_name] {
                accessor.update(
                    Tr::tr("Remove property"),
                    [&](Properties &properties) { properties.remove(name); }, false);
            });
        }
        const QJsonArray children = getPropertyChildren(property);
        for (int i = 0; i < std::min<qsizetype>(children.size(), maxPropertyRowCount); ++i)
            addRows(children[i]["name"].toString(QString::number(i + 1)),
                    parseChildProperty(children[i]), indexPath + QList{i});
    }

private:
    static QString formatSummary(const TypedValue &value)
    {
        if (value.type == "list")
            return Tr::tr("List of %1").arg(value.value.toArray().size());
        return value.customType.isEmpty() ? Tr::tr("Class") : value.customType;
    }

    PropertyForm &m_form;
    const PropertyAccessor &m_accessor;
    QString m_name;
};

QWidget *makeAddPropertyRow(PropertyForm &form, const PropertyAccessor &accessor)
{
    auto *nameEdit = new QLineEdit;
    nameEdit->setPlaceholderText(Tr::tr("New property"));
    nameEdit->setAccessibleName(nameEdit->placeholderText());
    auto *typeComboBox = new QComboBox;
    typeComboBox->setAccessibleName(Tr::tr("Property type"));
    typeComboBox->addItems({Tr::tr("Text"), Tr::tr("Integer"), Tr::tr("Number"), Tr::tr("Flag"),
                            Tr::tr("Colour"), Tr::tr("File"), Tr::tr("Object")});
    auto *addPropertyButton = new QPushButton(Tr::tr("Add"));
    addPropertyButton->setFixedWidth(
        addPropertyButton->fontMetrics().horizontalAdvance(addPropertyButton->text()) + 20);

    const auto addProperty = [accessor, &form, nameEdit, typeComboBox] {
        static const std::array<Property, 7> defaultValues{
            QString(),
            0,
            0.0,
            false,
            QColor(Qt::white),
            TypedValue{"file", {}, ""},
            TypedValue{"object", {}, 0},
        };
        const QString key = nameEdit->text().trimmed();
        if (key.isEmpty())
            return nameEdit->setFocus();
        form.pendingEditLabel = key;
        accessor.update(
            Tr::tr("Add property"),
            [&](Properties &properties) {
                properties[key] =
                    properties.value(key, defaultValues[typeComboBox->currentIndex()]);
            },
            false);
    };
    QObject::connect(nameEdit, &QLineEdit::returnPressed, nameEdit, addProperty);
    QObject::connect(addPropertyButton, &QPushButton::clicked, nameEdit, addProperty);

    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{nameEdit, typeComboBox, addPropertyButton})
        layout->addWidget(widget);
    return row;
}

} // namespace

template <typename T>
FieldBinding<T> PropertyAccessor::makeField(const QString &name, const QList<int> &indexPath) const
{
    const auto getValue = [*this, name, indexPath]() -> std::optional<T> {
        std::optional<T> commonValue;
        for (const Properties &properties : read()) {
            const Property value = getNestedValue(properties.value(name), indexPath);
            const T *typedValue = std::get_if<T>(&value);
            if (!properties.contains(name) || !typedValue
                || (commonValue && *commonValue != *typedValue))
                return std::nullopt;
            commonValue = *typedValue;
        }
        return commonValue;
    };
    const auto setValue = [*this, name, indexPath](const T &value) {
        const auto assignValue = [&](Properties &properties) {
            if (indexPath.isEmpty() || properties.contains(name))
                properties[name] = replaceNestedValue(properties.value(name), indexPath, value);
        };
        update(Tr::tr("Change “%1”").arg(name), assignValue, mergesUndoSteps<T>);
    };
    return {getValue, setValue};
}

template FieldBinding<QString> PropertyAccessor::makeField(const QString &,
                                                           const QList<int> &) const;

void addCustomProperties(PropertyForm &form, const PropertyAccessor &accessor,
                         const std::function<bool(const QString &)> &isShownElsewhere)
{
    Properties mergedProperties;
    for (const Properties &ownerProperties : accessor.read())
        mergedProperties.insert(ownerProperties);
    for (const auto [name, value] : std::as_const(mergedProperties).asKeyValueRange()) {
        if (!isShownElsewhere || !isShownElsewhere(name))
            PropertyRowBuilder(form, accessor, name).addRows(name, value);
    }
    form.addWidget(makeAddPropertyRow(form, accessor));
}

QString getLayoutKey(const QString &name, const Property &property)
{
    QString key = getPropertyTypeName(property) + ' ' + name;
    for (const QJsonValue child : getPropertyChildren(property))
        key += '(' + getLayoutKey(child["name"].toString(), parseChildProperty(child)) + ')';
    return key;
}

} // namespace keepsmith::editor
