#include "generators/host/GeneratorInfo.h"

#include "generators/api/Generator.h"
#include "generators/host/PluginCompatibility.h"
#include "model/base/Tr.h"
#include "model/io/Files.h"

#include <QFileInfo>
#include <QPluginLoader>
#include <QRegularExpression>
#include <QTextStream>

namespace keepsmith::generators {

namespace {

// Returns `info` completed with the members of the metadata `json`.
Result<GeneratorInfo> readMetadata(GeneratorInfo info, const JsonReader &json)
{
    if (const qint64 version = json["api"].readInteger(0, INT_MAX);
        !json.hasFailed() && version != generatorApiVersion) {
        return makeOpenError(
            info.file,
            Tr::tr("The generator requires API version %1, but Keepsmith provides version %2.")
                .arg(version)
                .arg(generatorApiVersion));
    }
    info.label = translateMetadataText(info.id, json["label"].readString());
    info.help = translateMetadataText(info.id, json["help"].readString(""));
    info.furnishes = json["furnishes"].readBool();
    info.theme = json["theme"].readString("");
    for (const JsonReader &parameter : json["parameters"].readItems()) {
        if (info.findParameter(parameter["id"].readString()))
            parameter["id"].reportExpected(Tr::tr("a name that no other has"));
        info.parameters.append(readParameterSchema(parameter, info.id));
    }
    for (const JsonReader &preset : json["presets"].readItems()) {
        const Result<QJsonObject> values =
            info.mergeValues(info.getDefaultValues(), preset["values"].readObject());
        if (!values)
            return json.hasFailed() ? json.getError()
                                    : makeOpenError(info.file, values.error().message);
        info.presets.append({preset["id"].readString(),
                             translateMetadataText(info.id, preset["label"].readString()),
                             *values});
    }
    return json.toResult(info);
}

Result<GeneratorInfo> readPluginInfo(const QString &file)
{
    const QJsonObject metadata = QPluginLoader(file).metaData();
    if (const Status status = checkPluginCompatibility(metadata, file); !status)
        return status.error();
    const JsonReader json = JsonReader::fromObject(metadata["MetaData"].toObject(), file);
    return readMetadata({.id = json["id"].readString(), .file = file}, json);
}

Result<GeneratorInfo> readScriptInfo(const QString &file)
{
    const Result<QByteArray> bytes = readFile(file);
    if (!bytes)
        return bytes.error();
    const QString source = QTextStream(*bytes).readAll();
    static const QRegularExpression commentPattern(R"(/\*+\s*(\{.*?)\*/)",
                                                   QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = commentPattern.match(source);
    if (!match.hasMatch())
        return makeOpenError(file,
                             Tr::tr("The script has no metadata comment, such as /* {\"api\": 1, "
                                    "\"label\": \"Mine\"} */."));
    // Pad the JSON with blank lines, so that parse errors report line numbers of the script file.
    const QByteArray padding(source.first(match.capturedStart(1)).count('\n'), '\n');
    const Result<JsonReader> json = JsonReader::parse(padding + match.captured(1).toUtf8(), file);
    if (!json)
        return json.error();
    json->rejectUnknownKeys("api id label help parameters presets furnishes theme");
    return readMetadata({.id = QFileInfo(file).completeBaseName(), .file = file, .script = source},
                        *json);
}

} // namespace

Result<GeneratorInfo> GeneratorInfo::readFromFile(const QString &file)
{
    return QLibrary::isLibrary(file) ? readPluginInfo(file) : readScriptInfo(file);
}

Result<const PropertySchema *> GeneratorInfo::findParameter(const QString &parameterId) const
{
    if (const PropertySchema *parameter = findBy(parameters, &PropertySchema::id, parameterId))
        return parameter;
    return Error{Tr::tr("The generator “%1” has no parameter “%2”. Valid parameters: %3.")
                     .arg(id, parameterId, joinNames(parameters, &PropertySchema::id))};
}

Result<QJsonObject> GeneratorInfo::findPreset(const QString &presetId) const
{
    if (const Preset *preset = findBy(presets, &Preset::id, presetId))
        return preset->values;
    return Error{Tr::tr("The generator “%1” has no preset “%2”. Valid presets: %3.")
                     .arg(id, presetId, joinNames(presets, &Preset::id))};
}

QJsonObject GeneratorInfo::getDefaultValues() const
{
    QJsonObject values;
    for (const PropertySchema &parameter : parameters)
        values[parameter.id] = parameter.defaultValue;
    return values;
}

Result<QJsonObject> GeneratorInfo::mergeValues(QJsonObject baseValues,
                                               const QJsonObject &overrides) const
{
    for (auto it = overrides.begin(); it != overrides.end(); ++it) {
        const Result<const PropertySchema *> schema = findParameter(it.key());
        const Result<QJsonValue> validValue =
            schema ? (*schema)->validateValue(*it) : schema.error();
        if (!validValue)
            return validValue.error();
        baseValues[it.key()] = *validValue;
    }
    return baseValues;
}

} // namespace keepsmith::generators
