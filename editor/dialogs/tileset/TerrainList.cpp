#include "editor/dialogs/tileset/TerrainList.h"

#include "editor/rendering/SampleImages.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Icons.h"
#include "model/edits/tilesets/AutotileLayout.h"
#include "model/edits/tilesets/WangColorTraits.h"

namespace keepsmith::editor {

namespace {

constexpr QSize terrainPreviewSize{288, 160};
constexpr int diagramSize = 20; // In pixels.

} // namespace

TerrainList::TerrainList() : m_statusLabel(makeNoteLabel())
{
    QToolBar *buttonBar = makeButtonBar();
    QLabel *titleLabel = makePlainLabel(tr("Terrains"));
    titleLabel->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    buttonBar->addWidget(titleLabel);
    addButton(buttonBar, "add", tr("New Set"), [this] { emit newSetRequested(); });
    m_setActions = {
        addButton(buttonBar, "fill", tr("Add a Colour to the Set"), [this] { addColor(); }),
        addButton(buttonBar, "delete", tr("Remove Terrain"), [this] { removeCurrentItem(); })};

    m_tree->setAccessibleName(tr("Terrains"));
    m_tree->setToolTip(tr("Double-click a name to change it."));
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_sampleLabel->setAccessibleName(tr("Sample"));
    m_sampleLabel->setAlignment(Qt::AlignCenter);
    m_sampleLabel->setFixedHeight(terrainPreviewSize.height());
    m_missingPatternList->setAccessibleName(tr("Missing patterns"));
    m_missingPatternList->setToolTip(
        tr("Where one of these is needed, the nearest tile stands in."));
    m_missingPatternList->setViewMode(QListView::IconMode);
    m_missingPatternList->setMovement(QListView::Static);
    m_missingPatternList->setResizeMode(QListView::Adjust);
    m_missingPatternList->setSelectionMode(QAbstractItemView::NoSelection);
    m_missingPatternList->setIconSize({diagramSize, diagramSize});
    m_missingPatternList->setGridSize({diagramSize + 8, diagramSize + 8});
    m_missingPatternList->setFixedHeight(2 * (diagramSize + 8) + 8);

    QVBoxLayout *columnLayout = makeColumnLayout(this);
    columnLayout->addWidget(buttonBar);
    columnLayout->addWidget(m_tree, 1);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_sampleLabel, m_statusLabel, m_missingPatternList}) {
        columnLayout->addSpacing(6);
        columnLayout->addWidget(widget);
    }

    connect(m_tree, &QTreeWidget::itemChanged, this, &TerrainList::renameItem);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (!item)
            return;
        m_currentTerrain = getTerrain(item);
        showCurrentTerrain();
        emit terrainSelected(m_currentTerrain);
    });
}

void TerrainList::showTileset(const Tileset &tileset, const Terrain &currentTerrain)
{
    m_tileset = tileset;
    m_currentTerrain = currentTerrain;
    populateTree();
    showCurrentTerrain();
}

Terrain TerrainList::getTerrain(QTreeWidgetItem *item) const
{
    QTreeWidgetItem *setItem = item->parent() ? item->parent() : item;
    return {m_tileset.name, m_tree->indexOfTopLevelItem(setItem),
            std::max(0, setItem->indexOfChild(item)) + 1};
}

void TerrainList::populateTree()
{
    const QSignalBlocker blocker(m_tree);
    m_tree->clear();
    for (const WangSet &set : std::as_const(m_tileset.wangSets)) {
        auto *setItem = new QTreeWidgetItem(m_tree, {set.name});
        const WangSet iconSet{.kind = set.kind, .colors = {{{}, Qt::white}}};
        setItem->setIcon(0, makePixelArtIcon(renderLabelDiagram(
                                iconSet, makeLabelsFromMask(set, 0xff, 1, 0), 16)));
        setItem->setFlags(setItem->flags() | Qt::ItemIsEditable);
        for (const WangColor &color : set.colors) {
            auto *item = new QTreeWidgetItem(setItem, {color.name});
            item->setData(0, Qt::DecorationRole, color.color);
            item->setFlags(setItem->flags());
            if (getTerrain(item) == m_currentTerrain)
                m_tree->setCurrentItem(item);
        }
    }
    m_tree->expandAll();
}

void TerrainList::showCurrentTerrain()
{
    const QList<Tileset> tilesets{m_tileset};
    const WangSet *set = m_currentTerrain.findWangSet(tilesets);
    const bool hasTiles = set && getTerrains(m_tileset).contains(m_currentTerrain);
    const QList<WangId> missingPatterns =
        hasTiles ? findMissingPatterns(m_tileset, *set) : QList<WangId>();
    for (QAction *action : std::as_const(m_setActions))
        action->setEnabled(set != nullptr);
    m_sampleLabel->setPixmap(hasTiles ? QPixmap::fromImage(renderTerrainPreview(
                                            m_tileset, m_currentTerrain, terrainPreviewSize))
                                      : QPixmap());
    m_statusLabel->setText(!hasTiles ? tr("Without labels, tiles can still be stamped.")
                           : missingPatterns.isEmpty() ? tr("The set has every pattern.")
                                                       : tr("The set lacks %n pattern(s):", nullptr,
                                                            int(missingPatterns.size())));
    m_missingPatternList->clear();
    m_missingPatternList->setVisible(!missingPatterns.isEmpty());
    for (const WangId &labels : missingPatterns.mid(0, 500))
        new QListWidgetItem(makePixelArtIcon(renderLabelDiagram(*set, labels, diagramSize)), {},
                            m_missingPatternList);
}

void TerrainList::renameItem(QTreeWidgetItem *item)
{
    const Terrain terrain = getTerrain(item);
    const QString name = item->text(0).trimmed();
    Tileset tileset = m_tileset;
    WangSet &set = tileset.wangSets[terrain.setIndex];
    // Names must be unique, because themes refer to Wang sets and colors by name.
    if (!name.isEmpty() && item->parent() && set.findLabel(name) == 0)
        set.colors[terrain.label - 1].name = name;
    else if (!name.isEmpty() && !item->parent() && !tileset.findWangSet(name))
        set.name = name;
    // Queued, because handling the signal repopulates the tree, which deletes `item` while it is in
    // use.
    QMetaObject::invokeMethod(
        this, [this, tileset, terrain] { emit edited(tileset, terrain); }, Qt::QueuedConnection);
}

void TerrainList::addColor()
{
    Tileset tileset = m_tileset;
    WangSet &set = tileset.wangSets[m_currentTerrain.setIndex];
    set = addWangColor(set);
    emit edited(tileset, {tileset.name, m_currentTerrain.setIndex, int(set.colors.size())});
}

void TerrainList::removeCurrentItem()
{
    Tileset tileset = m_tileset;
    WangSet &set = tileset.wangSets[m_currentTerrain.setIndex];
    const QTreeWidgetItem *item = m_tree->currentItem();
    if (set.colors.size() > 1 && item && item->parent()) {
        set = removeWangColor(set, m_currentTerrain.label);
        emit edited(tileset, {tileset.name, m_currentTerrain.setIndex, 1});
    } else {
        tileset.wangSets.removeAt(m_currentTerrain.setIndex);
        emit edited(tileset, {tileset.name, std::max(0, m_currentTerrain.setIndex - 1), 1});
    }
}

} // namespace keepsmith::editor
