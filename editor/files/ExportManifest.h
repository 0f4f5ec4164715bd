#pragma once

#include "model/base/Result.h"
#include "model/formats/tiled/export/ExportAsset.h"

#include <QJsonObject>

namespace keepsmith::editor {

// Records the assets that the export to one path uses and has written. The manifest is stored in
// the user's data directory, so that no project or map can claim ownership of a file.
class ExportManifest {
public:
    // Loads the manifest of the map or world at `exportPath`. It is empty before the first export.
    explicit ExportManifest(const QString &exportPath);

    // Returns whether this export may replace the asset at `path` with one made from `origin`. The
    // file must belong to this export, be unchanged since an export wrote it, and have the same
    // origin in every other export that uses it.
    bool canReplace(const QString &path, const QString &origin);

    // Returns the name of an existing export that uses the file at `exportPath` as an asset, if
    // any.
    std::optional<QString> findDependentExport();

    // Records a finished export. Set `keepsPreviousAssets` for a saved map, which still refers to
    // the previous assets although `assets` does not list them.
    Status save(const QList<tiled::ExportAsset> &assets, bool keepsPreviousAssets) const;

private:
    const QList<QJsonObject> &loadOtherManifests();

    QString m_exportPath;
    QString m_manifestPath;
    QJsonObject m_manifest;
    // The other exports to the same directory. Loaded on first use.
    std::optional<QList<QJsonObject>> m_otherManifests;
};

} // namespace keepsmith::editor
