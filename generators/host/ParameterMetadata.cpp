#include "generators/host/ParameterMetadata.h"

#include "model/base/Tr.h"
#include "model/level/Layer.h"

#include <QCoreApplication>

namespace keepsmith::generators {

namespace {

constexpr int maxListRowCount = 64;
constexpr EnumNames<PropertySchema::Type, 7> parameterTypeNames{
    "int", "real", "bool", "choice", "material", "text", "list"};

} // namespace

PropertySchema readParameterSchema(const JsonReader &json, const QString &generatorId)
{
    PropertySchema schema{.id = json["id"].readString(),
                          .label = translateMetadataText(generatorId, json["label"].readString()),
                          .help = translateMetadataText(generatorId, json["help"].readString("")),
                          .type = json["type"].readEnum(parameterTypeNames),
                          .isAdvanced = json["advanced"].readBool()};
    if (schema.isNumeric()) {
        schema.minimum = json["min"].readNumber();
        schema.maximum = json["max"].readNumber();
        schema.sliderMaximum = json["sliderMax"].readNumber(schema.maximum);
        schema.step = json["step"].readNumber(1);
    } else if (schema.type == PropertySchema::Type::List) {
        schema.maximum = double(json["max"].readInteger(1, maxListRowCount, maxListRowCount));
    }
    for (const JsonReader &choice : json["choices"].readItems())
        schema.choices.append({choice["id"].readString(),
                               translateMetadataText(generatorId, choice["label"].readString())});
    for (const JsonReader &layer : json["layers"].readItems())
        schema.materialLayers.append(layerKindNames.getName(layer.readEnum(layerKindNames)));
    for (const JsonReader &field : json["fields"].readItems()) {
        schema.fields.push_back(readParameterSchema(field, generatorId));
        if (schema.fields.back().type == PropertySchema::Type::List)
            field["type"].reportExpected(Tr::tr("a type other than list"));
    }

    if (const Result<QJsonValue> defaultValue = schema.validateValue(json["default"].getValue()))
        schema.defaultValue = *defaultValue;
    else
        json["default"].reportExpected(schema.describeValidValues());
    return schema;
}

QString translateMetadataText(const QString &generatorId, const QString &text)
{
    return QCoreApplication::translate(generatorId.toUtf8().constData(), text.toUtf8().constData());
}

} // namespace keepsmith::generators
