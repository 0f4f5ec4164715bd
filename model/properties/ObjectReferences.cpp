#include "model/properties/ObjectReferences.h"

#include <QJsonArray>
#include <QJsonObject>

namespace keepsmith::model {

namespace {

QJsonValue remapValue(const QString &type, const QJsonValue &value,
                      const std::function<int(int)> &mapId)
{
    if (type == "object")
        return value.toInt() == 0 ? value : mapId(value.toInt());
    if (!value.isArray())
        return value;
    QJsonArray members = value.toArray();
    for (QJsonValueRef item : members) {
        QJsonObject member = item.toObject();
        member["value"] = remapValue(member.value("type").toString(), member.value("value"), mapId);
        item = member;
    }
    return members;
}

} // namespace

bool remapObjectReferences(Properties &properties, const std::function<int(int)> &mapId)
{
    bool hasChanged = false;
    for (Property &property : properties) {
        if (auto *typedValue = std::get_if<TypedValue>(&property)) {
            const QJsonValue value = remapValue(typedValue->type, typedValue->value, mapId);
            hasChanged |= std::exchange(typedValue->value, value) != value;
        }
    }
    return hasChanged;
}

} // namespace keepsmith::model
