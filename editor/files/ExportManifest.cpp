#include "editor/files/ExportManifest.h"

#include "editor/files/VersionHistory.h"
#include "model/io/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

// A manifest is exports/<key of the directory>/<key of the map>.json:
// {"export": "a.tmx", "origins": {"art.png": "/art/art.png"}, "hashes": {"art.png": "<SHA-256>"}}
// `origins` has the files that the export uses now, and `hashes` every file that it has written.

namespace keepsmith::editor {

namespace {

QString getManifestRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/exports";
}

QJsonObject readManifest(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
}

QString hashContent(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace

ExportManifest::ExportManifest(const QString &exportPath)
    : m_exportPath(makeAbsolutePath(exportPath))
    , m_manifestPath(getManifestRoot() + '/' + hashFilePath(QFileInfo(m_exportPath).path()) + '/'
                     + hashFilePath(m_exportPath) + ".json")
    , m_manifest(readManifest(m_manifestPath))
{
}

bool ExportManifest::canReplace(const QString &path, const QString &origin)
{
    const QFileInfo file(path);
    const auto getEntry = [name = file.fileName()](const QJsonObject &manifest, QStringView table) {
        return manifest[table][name];
    };
    if (file.isSymLink() || getEntry(m_manifest, u"origins").isUndefined())
        return false;
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return false;
    const QJsonValue hash = hashContent(*bytes);
    bool isUnchanged = getEntry(m_manifest, u"hashes") == hash;
    for (const QJsonObject &otherManifest : loadOtherManifests()) {
        isUnchanged |= getEntry(otherManifest, u"hashes") == hash;
        const QJsonValue otherOrigin = getEntry(otherManifest, u"origins");
        if (!otherOrigin.isUndefined() && (origin.isEmpty() || otherOrigin != origin)
            && file.dir().exists(otherManifest["export"].toString()))
            return false;
    }
    return isUnchanged;
}

std::optional<QString> ExportManifest::findDependentExport()
{
    const QFileInfo file(m_exportPath);
    // A file with a manifest of its own is a map, and not an asset.
    if (!m_manifest.isEmpty() || !file.exists())
        return std::nullopt;
    for (const QJsonObject &otherManifest : loadOtherManifests()) {
        const QString name = otherManifest["export"].toString();
        if (otherManifest["origins"].toObject().contains(file.fileName())
            && file.dir().exists(name))
            return name;
    }
    return std::nullopt;
}

Status ExportManifest::save(const QList<tiled::ExportAsset> &assets, bool keepsPreviousAssets) const
{
    QJsonObject origins = keepsPreviousAssets ? m_manifest["origins"].toObject() : QJsonObject();
    QJsonObject hashes = m_manifest["hashes"].toObject();
    for (const tiled::ExportAsset &asset : assets) {
        const QString name = QFileInfo(asset.path).fileName();
        origins[name] = asset.origin;
        if (!asset.isUpToDate)
            hashes[name] = hashContent(asset.bytes);
    }
    const QJsonObject manifest{
        {"export", QFileInfo(m_exportPath).fileName()}, {"origins", origins}, {"hashes", hashes}};
    if (manifest == m_manifest || (m_manifest.isEmpty() && origins.isEmpty()))
        return {};
    createPrivateDirectory(getManifestRoot());
    QDir().mkpath(QFileInfo(m_manifestPath).path());
    return writeFile(m_manifestPath, QJsonDocument(manifest).toJson(QJsonDocument::Compact));
}

const QList<QJsonObject> &ExportManifest::loadOtherManifests()
{
    if (!m_otherManifests) {
        m_otherManifests.emplace();
        const QFileInfo ownFile(m_manifestPath);
        for (const QFileInfo &file : ownFile.dir().entryInfoList({"*.json"}, QDir::Files)) {
            if (file.fileName() != ownFile.fileName())
                m_otherManifests->append(readManifest(file.filePath()));
        }
    }
    return *m_otherManifests;
}

} // namespace keepsmith::editor
