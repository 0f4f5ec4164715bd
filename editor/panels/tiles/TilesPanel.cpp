#include "editor/panels/tiles/TilesPanel.h"

#include "editor/dialogs/ImageFileDialog.h"
#include "editor/dialogs/tileset/TilesetDialog.h"
#include "editor/panels/tiles/StampPicker.h"
#include "editor/widgets/Controls.h"
#include "model/edits/tilesets/ThemeEdits.h"
#include "model/edits/tilesets/TilesetDetection.h"
#include "model/formats/tiled/import/AssetLoader.h"

#include <QFileDialog>
#include <QImageReader>
#include <QPointer>

namespace keepsmith::editor {

namespace {

bool hasImageSuffix(const QString &path)
{
    return QImageReader::supportedImageFormats().contains(
        QFileInfo(path).suffix().toLower().toLatin1());
}

Result<Tileset> readOrDetectTileset(const QString &path)
{
    if (!hasImageSuffix(path))
        return readTileset(path);
    const Result<ImageAsset> image = loadImageAsset(path);
    if (!image)
        return image.error();
    return detectTileset(*image);
}

// Returns `project` with the projection of level `levelId` set to that of `tileset`, so that its
// tiles are not scaled. Applies only to an empty level that has no projection yet.
Project adoptTilesetProjection(const Tileset &tileset, const DocumentState &state,
                               const Project &project, LevelId levelId)
{
    const Level *level = project.findLevel(levelId);
    if (!level || level->projection || !level->getContentBounds().isNull() || tileset.isCollection()
        || getTilesetProjection(tileset) == state.getScene(levelId).getProjection())
        return project;
    Level editedLevel = *level;
    editedLevel.projection = getTilesetProjection(tileset);
    return project.replaceLevel(editedLevel);
}

} // namespace

TilesPanel::TilesPanel(Workspace &workspace, Toolbox &toolbox)
    : m_toolbox(toolbox)
    , m_stampPicker(new StampPicker(toolbox))
{
    m_tilesetComboBox->setAccessibleName(tr("Tileset"));
    m_tilesetComboBox->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_tilesetComboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QToolBar *buttonBar = makeButtonBar();
    buttonBar->addWidget(m_tilesetComboBox);
    addButton(buttonBar, "zoom-out", tr("Smaller Tiles"), [this] { m_stampPicker->zoomBy(-1); });
    addButton(buttonBar, "zoom-in", tr("Larger Tiles"), [this] { m_stampPicker->zoomBy(1); });
    addButton(buttonBar, "labels", tr("Label Terrains…"), [this] { editLabels(); });
    addButton(buttonBar, "add", tr("Add Tileset…"), [this] { importTileset(); });
    QVBoxLayout *columnLayout = makeColumnLayout(this);
    columnLayout->addWidget(buttonBar);
    columnLayout->addWidget(m_stampPicker->wrapInScrollArea());

    connect(&workspace, &Workspace::committed, this, &TilesPanel::syncWithDocument);
    connect(m_tilesetComboBox, &QComboBox::activated, this, &TilesPanel::syncWithDocument);
}

bool TilesPanel::canImport(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return hasImageSuffix(path) || suffix == "tsx" || suffix == "tsj";
}

void TilesPanel::importTileset()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Add Tileset"), {},
        tr("Images and Tiled tilesets (%1)")
            .arg(getImageNamePatterns() + " *.tsx *.tsj *.json *.xml"));
    if (!path.isEmpty())
        importFile(path);
}

void TilesPanel::importFile(const QString &path)
{
    Document &document = m_toolbox.getDocument();
    document.getJobQueue().start([path](Progress &) { return readOrDetectTileset(path); },
                                 [this, path](const Result<Tileset> &tileset) {
                                     if (!tileset)
                                         showError(this, tileset.error().message);
                                     else if (hasImageSuffix(path))
                                         sliceAndAddTileset(*tileset);
                                     else
                                         addTileset(*tileset, {});
                                 });
    document.getJobQueue().waitBriefly();
}

void TilesPanel::editLabels()
{
    editTerrainLabels({m_tilesetComboBox->currentText()});
}

void TilesPanel::editTerrainLabels(const Terrain &terrain)
{
    const Tileset *tileset =
        findBy(m_toolbox.getDocument().getProject().tilesets, &Tileset::name, terrain.tileset);
    if (tileset->getTileCount() == 0)
        return showError(this, tr("“%1” has no tiles to label.").arg(tileset->name));
    const QPointer dialog = new TilesetDialog(*tileset, terrain, false, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &TilesetDialog::confirmed, this, [this, dialog, image = tileset->image] {
        const Tileset editedTileset = dialog->getTileset();
        const auto applyLabels = [editedTileset, image](const DocumentState &state, Progress &) {
            Tileset newTileset = editedTileset;
            // The image may have been reloaded while the dialog was open.
            const Tileset *currentTileset =
                findBy(state.project.tilesets, &Tileset::name, editedTileset.name);
            if (currentTileset && editedTileset.image == image
                && currentTileset->getColumnCount() == editedTileset.getColumnCount()) {
                newTileset.image = currentTileset->image;
                newTileset.autotileSource = currentTileset->autotileSource;
            }
            return relabelTileset(state.project, newTileset);
        };
        m_toolbox.getDocument().applyInBackground(
            tr("Label terrains"), applyLabels, [this, dialog](const Status &status) {
                if (!dialog)
                    return;
                if (!status)
                    return dialog->showErrorMessage(status.error().message);
                beginPainting(dialog->getTileset().name, dialog->getTerrain());
                dialog->accept();
            });
    });
    dialog->open();
}

void TilesPanel::sliceAndAddTileset(const Tileset &tileset)
{
    const QPointer dialog = new TilesetDialog(tileset, {tileset.name}, true, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &TilesetDialog::confirmed, this, [this, dialog] {
        const int tileCount = dialog->getTileset().getTileCount();
        if (tileCount == 0 || tileCount > Tile::maxTiles)
            return dialog->showErrorMessage(tr("The tile count must be between 1 and %1, got %2.")
                                                .arg(Tile::maxTiles)
                                                .arg(tileCount));
        addTileset(dialog->getTileset(), dialog->getTerrain());
        dialog->accept();
    });
    dialog->open();
}

void TilesPanel::addTileset(const Tileset &tileset, const Terrain &terrain)
{
    const QPointer document = &m_toolbox.getDocument();
    const auto addToProject = [tileset, levelId = document->getLevel().id](
                                  const DocumentState &state, Progress &) -> Result<Project> {
        Project project = state.project;
        if (const Result<int> index = findOrAddTileset(project, tileset); !index)
            return index.error();
        return adoptTilesetProjection(tileset, state, project, levelId);
    };
    document->applyInBackground(
        tr("Add tileset"), addToProject, [this, document, tileset, terrain](const Status &status) {
            if (!status)
                return showError(this, status.error().message);
            // The tileset is already in the project, so this call only finds it, even if it was
            // renamed.
            Project project = document->getProject();
            if (const Result<int> index = findOrAddTileset(project, tileset);
                index && document == &m_toolbox.getDocument())
                beginPainting(project.tilesets[*index].name, terrain);
        });
}

// Displays the tileset and selects `terrain` if that has labeled tiles, or else the tileset's first
// terrain.
void TilesPanel::beginPainting(const QString &tilesetName, Terrain terrain)
{
    m_tilesetComboBox->setCurrentText(tilesetName);
    syncWithDocument();
    const QList<Terrain> terrains = getTerrains(m_stampPicker->getTileset());
    terrain.tileset = tilesetName;
    if (!terrains.isEmpty())
        m_toolbox.selectTerrain(terrains.contains(terrain) ? terrain : terrains.first());
    emit tilesetReady(!terrains.isEmpty());
}

void TilesPanel::syncWithDocument()
{
    const Scene &scene = m_toolbox.getDocument().getScene();
    const QList<Tileset> &tilesets = m_toolbox.getDocument().getProject().tilesets;
    const MapSource &source = scene.getLevel().source;
    const QString defaultName = source.isForeign && !source.tilesets.isEmpty()
                                    ? tilesets[source.tilesets.first()].name
                                    : scene.getTheme().tilesets.first();
    int index = std::exchange(m_defaultTilesetName, defaultName) == defaultName
                    ? findTilesetIndex(tilesets, m_tilesetComboBox->currentText())
                    : -1;
    if (index < 0)
        index = findTilesetIndex(tilesets, defaultName);
    m_tilesetComboBox->clear();
    for (const Tileset &tileset : tilesets)
        m_tilesetComboBox->addItem(tileset.name);
    m_tilesetComboBox->setCurrentIndex(index);
    m_stampPicker->showTileset(tilesets[index], index);
}

} // namespace keepsmith::editor
