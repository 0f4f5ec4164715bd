#include "model/formats/tiled/syntax/Parser.h"

#include "model/base/Tr.h"
#include "model/formats/tiled/syntax/FormatMigration.h"
#include "model/io/Files.h"

namespace keepsmith::model::tiled {

namespace {

// Detects the syntax from the content, because Tiled's files have many suffixes and users choose
// others.
bool isXml(const QByteArray &bytes)
{
    const auto it = std::ranges::find_if(bytes, [](char c) { return c == '<' || c == '{'; });
    return it != bytes.end() && *it == '<';
}

// Before Tiled 1.0, JSON files had no "type" key.
QString detectDocumentType(const QJsonObject &json)
{
    if (json["type"].isString())
        return json["type"].toString();
    if (json.contains("layers"))
        return "map";
    return json.contains("tilewidth") ? "tileset" : json.contains("object") ? "template" : "";
}

QString describeTypeMismatch(const QString &expectedType, const QString &actualType)
{
    if (expectedType == "map") {
        return actualType == "tileset"
                   ? Tr::tr("The file is a tileset, not a map. Add it to a project "
                            "with Level › Add Tileset.")
                   : Tr::tr("The file is not a Tiled map.");
    }
    return expectedType == "tileset" ? Tr::tr("The file is not a Tiled tileset.")
                                     : Tr::tr("The file is not a Tiled template.");
}

} // namespace

void LineFinder::enter(const std::variant<QString, qsizetype> &component,
                       const std::function<int()> &getCurrentLine)
{
    if (m_targetPath.isEmpty())
        return;
    QString path = m_pathStack.last();
    if (const auto *key = std::get_if<QString>(&component))
        path += (path.isEmpty() ? "" : ".") + *key;
    else
        path += '[' + QString::number(std::get<qsizetype>(component)) + ']';
    if (m_targetPath == path || m_targetPath.startsWith(path + '.')
        || (m_targetPath.startsWith(path + '[') && path.endsWith(']')))
        m_line = getCurrentLine();
    m_pathStack.append(path);
}

void LineFinder::leave()
{
    if (!m_targetPath.isEmpty())
        m_pathStack.removeLast();
}

Error makeLineError(qint64 line, const QString &cause)
{
    return {Tr::tr("Line %1: %2").arg(QString::number(line), cause)};
}

Status readTiledFile(const QByteArray &bytes, const QString &path, const QString &expectedType,
                     const DocumentCallback &callback)
{
    if (bytes.isEmpty())
        return makeOpenError(path, Tr::tr("The file is empty."));
    const auto parse = isXml(bytes) ? parseXml : parseJson;
    Result<ParsedDocument> document = parse(bytes, {});
    if (!document)
        return makeOpenError(path, document.error().message);
    if (const QString actualType = detectDocumentType(document->json); actualType != expectedType)
        return makeOpenError(path, describeTypeMismatch(expectedType, actualType));

    const JsonReader json =
        JsonReader::fromObject(migrateElement(std::move(document->json), expectedType), {});
    callback(json, document->data);
    if (!json.hasFailed())
        return {};
    const int line = parse(bytes, json.getErrorPath())->targetLine;
    return makeOpenError(path, makeLineError(line, json.getError().message).message);
}

} // namespace keepsmith::model::tiled
