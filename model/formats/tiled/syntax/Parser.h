#pragma once

#include "model/io/Json.h"

#include <variant>

namespace keepsmith::model::tiled {

// The gids of a layer or chunk as stored in the file: either encoded text or numbers. The text may
// point into the parsed bytes, which must then outlive it.
using LayerData = std::variant<QByteArray, std::vector<quint32>>;

// A map, tileset or template in the form of Tiled's JSON, with two differences: each "data" value
// is an index into `data`, and the members of a class are a list of typed properties.
struct ParsedDocument {
    QJsonObject json;
    std::vector<LayerData> data;
    int targetLine = 1; // The line of the value at the parser's `targetPath`.
};

// If `targetPath`, a JsonReader path, is not empty, these parsers also find the line of its value.
Result<ParsedDocument> parseXml(const QByteArray &bytes, const QString &targetPath = {});
Result<ParsedDocument> parseJson(const QByteArray &bytes, const QString &targetPath = {});

// Tracks a parser's position in a document, and records the line of the deepest component of
// `targetPath` that the parser visits.
class LineFinder {
public:
    explicit LineFinder(QString targetPath) : m_targetPath(std::move(targetPath)) {}

    // Descends to `component`, which is an object key or an array index.
    void enter(const std::variant<QString, qsizetype> &component,
               const std::function<int()> &getCurrentLine);
    void leave();
    int getLine() const { return m_line; }

private:
    QString m_targetPath;
    QStringList m_pathStack{QString()};
    int m_line = 1;
};

Error makeLineError(qint64 line, const QString &cause);

// Parses an XML or JSON file of any Tiled version, and passes the migrated document to `callback`.
// `expectedType` is "map", "tileset" or "template". An error that `callback` reports to the
// JsonReader is returned with its line number.
using DocumentCallback = std::function<void(const JsonReader &json, std::vector<LayerData> &data)>;
Status readTiledFile(const QByteArray &bytes, const QString &path, const QString &expectedType,
                     const DocumentCallback &callback);

} // namespace keepsmith::model::tiled
