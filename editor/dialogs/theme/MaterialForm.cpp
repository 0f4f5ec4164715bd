#include "editor/dialogs/theme/MaterialForm.h"

#include "editor/rendering/SampleImages.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/TilesetView.h"
#include "model/edits/tilesets/ThemeEdits.h"

#include <QGuiApplication>
#include <QMouseEvent>

namespace keepsmith::editor {

class TilePicker final : public TilesetView {
public:
    QList<int> selectedTiles;
    std::function<void(int)> onTileClicked;

protected:
    void paintTileOverlay(QPainter &painter, int tile, const QRectF &area) const override
    {
        if (selectedTiles.contains(tile))
            paintSelectionHighlight(painter, area);
    }

    void mousePressEvent(QMouseEvent *event) override
    {
        if (const int tile = getTileId(getSlotAt(event->position())); tile >= 0)
            onTileClicked(tile);
    }
};

MaterialForm::MaterialForm() : m_hintLabel(makeNoteLabel()), m_tilePicker(new TilePicker)
{
    // The items are in the order of LayerKind.
    m_layerComboBox->addItems({tr("Floor"), tr("Roads"), tr("Walls"), tr("Doors"), tr("Plants")});
    m_prioritySpinBox->setRange(-1000, 1000);
    m_prioritySpinBox->setToolTip(escapeToolTip(
        tr("A material with a corner set reaches into neighbours of lower priority.")));
    m_tileSourceComboBox->setIconSize({24, 24});
    m_tilePicker->setAccessibleName(tr("Material's tiles"));
    m_tilePicker->onTileClicked = [this](int tile) { toggleTile(tile); };
    for (const auto &[label, field] : std::initializer_list<std::pair<QString, QWidget *>>{
             {tr("Tileset"), m_tilesetComboBox},
             {tr("Drawn with"), m_tileSourceComboBox},
             {tr("Surrounded by"), m_outsideColorComboBox},
             {tr("Layer"), m_layerComboBox},
             {tr("Priority"), m_prioritySpinBox}}) {
        field->setAccessibleName(label);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_formLayout->addRow(label, field);
    }
    m_formLayout->addRow({}, m_solidCheckBox);
    m_formLayout->addRow({}, m_walledCheckBox);
    QVBoxLayout *columnLayout = makeColumnLayout(this);
    columnLayout->setSpacing(6);
    columnLayout->addLayout(m_formLayout);
    columnLayout->addWidget(m_hintLabel);
    columnLayout->addWidget(m_tilePicker->wrapInScrollArea(), 1);

    connect(m_tilesetComboBox, &QComboBox::activated, this, &MaterialForm::selectTileset);
    connect(m_tileSourceComboBox, &QComboBox::activated, this, &MaterialForm::selectTileSource);
    connect(m_outsideColorComboBox, &QComboBox::activated, this, [this] {
        editStyle([this](MaterialStyle &style) {
            style.outsideColor = m_outsideColorComboBox->currentData().toString();
        });
    });
    connect(m_layerComboBox, &QComboBox::activated, this, [this](int index) {
        editStyle([=](MaterialStyle &style) { style.layer = LayerKind(index); });
    });
    connect(m_prioritySpinBox, &QSpinBox::valueChanged, this, [this](int priority) {
        editStyle([=](MaterialStyle &style) { style.priority = priority; });
    });
    connect(m_solidCheckBox, &QCheckBox::clicked, this, [this](bool isChecked) {
        editStyle([=](MaterialStyle &style) { style.isSolid = isChecked; });
    });
    connect(m_walledCheckBox, &QCheckBox::clicked, this, [this](bool isChecked) {
        editStyle([=](MaterialStyle &style) { style.isWalled = isChecked; });
    });
}

void MaterialForm::setTilesets(const QList<Tileset> &tilesets)
{
    m_tilesets = tilesets;
    m_tilesets.removeIf([](const Tileset &tileset) { return tileset.getTileCount() == 0; });
    m_listedTilesetName.clear();
    m_tilesetComboBox->clear();
    for (const Tileset &tileset : std::as_const(m_tilesets))
        m_tilesetComboBox->addItem(tileset.name);
}

void MaterialForm::setMaterialStyle(const MaterialStyle &style)
{
    m_style = style;
    const Tileset &tileset = getTileset();
    m_tilesetComboBox->setCurrentText(tileset.name);
    if (std::exchange(m_listedTilesetName, tileset.name) != tileset.name) {
        m_terrains = getTerrains(tileset);
        m_tileSourceComboBox->clear();
        m_tileSourceComboBox->addItem(loadIcon("stamp"), tr("Single tiles"));
        for (const Terrain &terrain : std::as_const(m_terrains)) {
            const WangSet &wangSet = tileset.wangSets[terrain.setIndex];
            const QString &color = wangSet.colors[terrain.label - 1].name;
            m_tileSourceComboBox->addItem(makePixelArtIcon(renderSample(tileset, terrain)),
                                          color.compare(wangSet.name, Qt::CaseInsensitive) == 0
                                              ? wangSet.name
                                              : tr("%1 (%2)").arg(color, wangSet.name));
        }
        m_tilePicker->showTileset(tileset);
        m_tilePicker->setTileWidth(
            tileset.isCollection() ? 56 : std::clamp(tileset.tileSize.width(), 24, 32));
    }
    const WangSet *wangSet = style.wangSet.isEmpty() ? nullptr : tileset.findWangSet(style.wangSet);
    m_tileSourceComboBox->setCurrentIndex(
        wangSet ? 1
                      + int(m_terrains.indexOf(Terrain{tileset.name,
                                                       int(wangSet - tileset.wangSets.data()),
                                                       wangSet->findLabel(style.color)}))
                : 0);
    m_outsideColorComboBox->clear();
    m_outsideColorComboBox->addItem(tr("Nothing"), QString());
    for (const WangColor &color : wangSet ? wangSet->colors : QList<WangColor>())
        m_outsideColorComboBox->addItem(color.name, color.name);
    m_outsideColorComboBox->setCurrentIndex(
        std::max(0, m_outsideColorComboBox->findData(style.outsideColor)));
    m_outsideColorComboBox->setEnabled(wangSet != nullptr);

    const QSignalBlocker blocker(m_prioritySpinBox);
    m_layerComboBox->setCurrentIndex(int(style.layer));
    m_layerComboBox->setEnabled(!isRequiredMaterial(style.name));
    m_prioritySpinBox->setValue(style.priority);
    m_solidCheckBox->setChecked(style.isSolid);
    m_solidCheckBox->setEnabled(!isRequiredMaterial(style.name));
    m_walledCheckBox->setChecked(style.isWalled);
    m_walledCheckBox->setEnabled(style.layer == LayerKind::Floor);

    const bool usesSingleTiles = !wangSet || wangSet->kind != WangSet::Kind::Corner;
    m_hintLabel->setText(!wangSet ? tr("Click a tile to use it. Ctrl+click adds variants.")
                         : usesSingleTiles
                             ? tr("Click the tile for a cell that joins nothing, if there is one.")
                             : tr("The set's labels choose all of its tiles."));
    m_tilePicker->setEnabled(usesSingleTiles);
    m_tilePicker->selectedTiles = style.tiles;
    m_tilePicker->update();
}

const Tileset &MaterialForm::getTileset() const
{
    return *findBy(m_tilesets, &Tileset::name, m_style.tileset);
}

// Switches the material to the tileset at `index` and to its best-matching terrain: one with the
// material's name, or else one whose Wang set kind suits the material's layer.
void MaterialForm::selectTileset(int index)
{
    const Tileset &tileset = m_tilesets.at(index);
    if (tileset.name == m_style.tileset)
        return;
    const auto getMatchScore = [&](const Terrain &terrain) {
        const WangSet &wangSet = tileset.wangSets[terrain.setIndex];
        return std::pair(
            wangSet.colors[terrain.label - 1].name.compare(m_style.name, Qt::CaseInsensitive) == 0,
            (wangSet.kind == WangSet::Kind::Edge) == (m_style.layer == LayerKind::Roads));
    };
    const QList<Terrain> terrains = getTerrains(tileset);
    editStyle([&](MaterialStyle &style) {
        if (terrains.isEmpty() || style.layer == LayerKind::Plants
            || style.layer == LayerKind::Doors) {
            style.tileset = tileset.name;
            style.wangSet = style.color = style.outsideColor = {};
            style.tiles = {tileset.getTileIds().first()};
        } else {
            const Terrain bestTerrain = std::ranges::max(terrains, {}, getMatchScore);
            style = assignWangColor(style, tileset, tileset.wangSets[bestTerrain.setIndex],
                                    bestTerrain.label);
        }
    });
}

// `index` 0 selects single tiles, and a higher value selects m_terrains[index - 1].
void MaterialForm::selectTileSource(int index)
{
    const Tileset &tileset = getTileset();
    editStyle([&](MaterialStyle &style) {
        if (index > 0) {
            const Terrain &terrain = m_terrains.at(index - 1);
            style =
                assignWangColor(style, tileset, tileset.wangSets[terrain.setIndex], terrain.label);
            return;
        }
        style.wangSet = style.color = style.outsideColor = {};
        if (style.tiles.isEmpty())
            style.tiles = {tileset.getTileIds().first()};
    });
}

void MaterialForm::toggleTile(int tile)
{
    const bool extendsSelection =
        QGuiApplication::keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    editStyle([&](MaterialStyle &style) {
        const bool canRemoveTile = style.tiles.size() > 1 || !style.wangSet.isEmpty();
        if (style.tiles.contains(tile) && canRemoveTile
            && (extendsSelection || style.tiles.size() == 1))
            style.tiles.removeAll(tile);
        else if (extendsSelection && !style.tiles.contains(tile))
            style.tiles.append(tile);
        else
            style.tiles = {tile};
    });
}

void MaterialForm::editStyle(const std::function<void(MaterialStyle &)> &edit)
{
    MaterialStyle style = m_style;
    edit(style);
    emit edited(style);
}

} // namespace keepsmith::editor
