#include "editor/panels/materials/MaterialsPanel.h"

#include "editor/document/DisplayNames.h"
#include "editor/rendering/SampleImages.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Icons.h"
#include "model/edits/tilesets/WangColorTraits.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace keepsmith::editor {

namespace {

enum PaletteItemRole { MaterialRole = Qt::UserRole, TerrainRole, HeadingRole };

// Lays out samples in a grid, and gives each heading a full row.
class PaletteItemDelegate final : public QStyledItemDelegate {
public:
    explicit PaletteItemDelegate(QListView *view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int lineHeight = option.fontMetrics.height();
        const int rowWidth = m_view->width() - m_view->verticalScrollBar()->sizeHint().width() - 8;
        if (index.data(HeadingRole).isNull())
            return {std::max(70, rowWidth / std::max(1, rowWidth / 70)),
                    sampleSize + 2 * lineHeight + 4};
        return {rowWidth, lineHeight + 12};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        if (index.data(HeadingRole).isNull())
            return QStyledItemDelegate::paint(painter, option, index);
        const QRect headingRect = option.rect.adjusted(6, 2, -2, -2);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, QRect(headingRect.right() - 16, headingRect.center().y() - 8, 16, 16));
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->drawText(headingRect, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data(HeadingRole).toString(),
                                                        Qt::ElideMiddle, headingRect.width() - 22));
    }

private:
    QListView *m_view;
};

} // namespace

MaterialsPanel::MaterialsPanel(Workspace &workspace, Toolbox &toolbox) : m_toolbox(toolbox)
{
    setAccessibleName(tr("Materials"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({sampleSize, sampleSize});
    setItemDelegate(new PaletteItemDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);

    connect(&workspace, &Workspace::committed, this, &MaterialsPanel::syncWithDocument);
    connect(&toolbox, &Toolbox::optionsChanged, this, &MaterialsPanel::syncSelection);
    connect(&toolbox, &Toolbox::toolChanged, this, &MaterialsPanel::syncSelection);
    connect(this, &QListWidget::itemPressed, this, &MaterialsPanel::selectItem);
    connect(this, &QListWidget::itemActivated, this, &MaterialsPanel::selectItem);
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem *item) {
        if (item->data(HeadingRole).isNull())
            return;
        if (item->data(TerrainRole).isValid()) {
            emit labelEditorRequested(m_terrains[item->data(TerrainRole).toInt()]);
        } else {
            m_showsMaterials = !m_showsMaterials;
            QMetaObject::invokeMethod(this, &MaterialsPanel::populateList, Qt::QueuedConnection);
        }
    });
}

void MaterialsPanel::keyPressEvent(QKeyEvent *event)
{
    const int previousRow = currentRow();
    QListWidget::keyPressEvent(event);
    if (currentRow() != previousRow && currentItem() && currentItem()->data(HeadingRole).isNull())
        selectItem(currentItem());
}

void MaterialsPanel::syncWithDocument()
{
    const Document &document = m_toolbox.getDocument();
    const Project &project = document.getProject();
    const Level &level = document.getLevel();
    if (m_theme == project.getTheme(level) && m_tilesets == project.tilesets
        && m_source.file == level.source.file && m_source.tilesets == level.source.tilesets)
        return;
    const bool hasSourceFileChanged = m_source.file != level.source.file;
    m_theme = project.getTheme(level);
    m_tilesets = project.tilesets;
    m_source = level.source;
    m_terrains = getAvailableTerrains(project, level);
    if (hasSourceFileChanged || m_terrains.isEmpty())
        m_showsMaterials = !level.source.isForeign || m_terrains.isEmpty();
    populateList();
}

void MaterialsPanel::populateList()
{
    clear();
    addTerrains();
    if (!m_terrains.isEmpty()) {
        addHeading(tr("Theme: %1").arg(getDisplayName(m_theme.name)),
                   m_showsMaterials ? "chevron-down" : "chevron-right",
                   tr("Shows or hides the materials that rooms and generators build with."));
    }
    if (m_showsMaterials)
        addMaterials();
    syncSelection();
}

void MaterialsPanel::addTerrains()
{
    const WangSet *previousSet = nullptr;
    for (int index = 0; index < m_terrains.size(); ++index) {
        const Terrain &terrain = m_terrains.at(index);
        const Tileset &tileset = m_tilesets.at(findTilesetIndex(m_tilesets, terrain.tileset));
        const WangSet &set = *terrain.findWangSet(m_tilesets);
        if (std::exchange(previousSet, &set) != &set) {
            const int missingPatternCount = int(findMissingPatterns(tileset, set).size());
            const QString name =
                set.name == tileset.name ? set.name : tr("%1: %2").arg(tileset.name, set.name);
            addHeading(missingPatternCount == 0
                           ? name
                           : tr("%1 (lacks %n pattern(s))", nullptr, missingPatternCount).arg(name),
                       "labels",
                       tr("Click to see the set's labels, and any patterns that it lacks."))
                ->setData(TerrainRole, index);
        }
        const QString &name = set.colors[terrain.label - 1].name;
        (new QListWidgetItem(makePixelArtIcon(renderSample(tileset, terrain)),
                             name.isEmpty() ? tr("Colour %1").arg(terrain.label) : name, this))
            ->setData(TerrainRole, index);
    }
}

void MaterialsPanel::addMaterials()
{
    const Scene blankScene = makeBlankScene(m_theme, m_tilesets);
    for (const LayerKind kind : {LayerKind::Floor, LayerKind::Roads, LayerKind::Walls,
                                 LayerKind::Plants, LayerKind::Doors}) {
        for (const MaterialStyle &style : blankScene.getTheme().materials) {
            if (style.layer == kind)
                (new QListWidgetItem(makePixelArtIcon(renderSample(blankScene, style)),
                                     getDisplayName(style.name), this))
                    ->setData(MaterialRole, style.name);
        }
    }
}

QListWidgetItem *MaterialsPanel::addHeading(const QString &text, const QString &iconName,
                                            const QString &toolTip)
{
    auto *heading = new QListWidgetItem(loadIcon(iconName), {}, this);
    heading->setData(HeadingRole, text);
    heading->setData(Qt::AccessibleTextRole, text);
    heading->setToolTip(escapeToolTip(toolTip));
    heading->setFlags(Qt::ItemIsEnabled);
    return heading;
}

void MaterialsPanel::selectItem(const QListWidgetItem *item)
{
    if (item->data(HeadingRole).isValid())
        syncSelection();
    else if (item->data(TerrainRole).isValid())
        m_toolbox.selectTerrain(m_terrains.at(item->data(TerrainRole).toInt()));
    else
        m_toolbox.selectMaterial(item->data(MaterialRole).toString());
}

void MaterialsPanel::syncSelection()
{
    const ToolOptions &options = m_toolbox.getOptions();
    const bool isRoadTool =
        m_toolbox.getCurrentTool() == ToolId::Road || m_toolbox.getCurrentTool() == ToolId::Route;
    const std::optional<Terrain> &terrain = isRoadTool ? options.roadTerrain : options.terrain;
    const QVariant selectedValue = terrain ? QVariant(int(m_terrains.indexOf(*terrain)))
                                           : QVariant(isRoadTool ? options.road : options.material);
    for (int row = 0; row < count(); ++row) {
        item(row)->setSelected(
            (isRoadTool || !options.usesStamp) && item(row)->data(HeadingRole).isNull()
            && item(row)->data(terrain ? TerrainRole : MaterialRole) == selectedValue);
        if (item(row)->isSelected())
            setCurrentRow(row, QItemSelectionModel::NoUpdate);
    }
}

} // namespace keepsmith::editor
