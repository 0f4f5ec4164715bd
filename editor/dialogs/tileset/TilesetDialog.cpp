#include "editor/dialogs/tileset/TilesetDialog.h"

#include "editor/dialogs/tileset/TerrainList.h"
#include "editor/dialogs/tileset/WangLabelView.h"
#include "editor/widgets/Controls.h"
#include "model/edits/tilesets/TilesetDetection.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace keepsmith::editor {

namespace {

// Each item of the mode combo box has an index into getCommonLayouts(), or a WangSet::Kind for
// manual labeling, or neither if the layout is detected automatically.
enum ModeItemRole { LayoutRole = Qt::UserRole, KindRole };

} // namespace

TilesetDialog::TilesetDialog(const Tileset &tileset, const Terrain &currentTerrain, bool isNew,
                             QWidget *parent)
    : QDialog(parent)
    , m_currentSnapshot{tileset, currentTerrain}
    , m_image(tileset.image)
    , m_labelView(new WangLabelView)
    , m_terrainList(new TerrainList)
    , m_hintLabel(makeNoteLabel())
{
    setWindowTitle((isNew ? tr("Add Tileset “%1”") : tr("Terrains of “%1”")).arg(tileset.name));
    auto *buttonBox = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (isNew)
        buttonBox->button(QDialogButtonBox::Ok)->setText(tr("Add Tileset"));
    QScrollArea *scrollArea = m_labelView->wrapInScrollArea();
    scrollArea->setAlignment(Qt::AlignCenter);
    m_terrainList->setFixedWidth(300);

    auto *sideLayout = new QVBoxLayout;
    if (isNew)
        sideLayout->addWidget(makeSlicingFields());
    sideLayout->addWidget(m_terrainList, 1);
    auto *gridLayout = new QGridLayout(this);
    gridLayout->setHorizontalSpacing(14);
    gridLayout->addWidget(makeModeBar(), 0, 0);
    gridLayout->addWidget(scrollArea, 1, 0);
    gridLayout->addLayout(sideLayout, 0, 1, 2, 1);
    gridLayout->addWidget(m_hintLabel, 2, 0);
    gridLayout->addWidget(buttonBox, 2, 1, Qt::AlignBottom);
    gridLayout->setColumnStretch(0, 1);
    gridLayout->setRowStretch(1, 1);
    m_hintLabel->setMinimumHeight(2 * fontMetrics().height());
    resize(QSize(1040, 700).boundedTo(parent->window()->size()));

    connect(buttonBox, &QDialogButtonBox::accepted, this, &TilesetDialog::confirmed);
    connect(buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_labelView, &WangLabelView::blockClicked, this, &TilesetDialog::labelBlockAt);
    connect(m_labelView, &WangLabelView::labelClicked, this, &TilesetDialog::handleLabelClick);
    connect(m_terrainList, &TerrainList::terrainSelected, this, &TilesetDialog::selectTerrain);
    connect(m_terrainList, &TerrainList::edited, this,
            [this](const Tileset &editedTileset, const Terrain &terrain) {
                pushSnapshot({editedTileset, terrain});
            });
    connect(m_terrainList, &TerrainList::newSetRequested, this,
            [this] { appendWangSet(getManualKind().value_or(WangSet::Kind::Edge)); });
    // Start in manual mode for an existing set, whose labels are more likely to be corrected than
    // replaced.
    if (!isNew && currentTerrain.setIndex < tileset.wangSets.size())
        m_modeComboBox->setCurrentIndex(m_modeComboBox->findData(
            int(tileset.wangSets[currentTerrain.setIndex].kind), KindRole));
    applyMode();
    updateViews();
    buttonBox->button(QDialogButtonBox::Ok)->setFocus();
}

void TilesetDialog::showErrorMessage(const QString &message)
{
    m_hintLabel->setForegroundRole(QPalette::WindowText);
    m_hintLabel->setText(message);
}

void TilesetDialog::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    const QSizeF availableSize =
        m_labelView->parentWidget()->parentWidget()->size() - QSize(24, 24);
    const double fitScale = std::min(availableSize.width() / m_labelView->width(),
                                     availableSize.height() / m_labelView->height());
    m_labelView->setTileWidth(
        getTileset().isCollection()
            ? 96
            : std::max(24, int(m_labelView->getTileWidth() * fitScale) / 8 * 8));
}

QWidget *TilesetDialog::makeSlicingFields()
{
    const auto addSpinBox = [this](const QString &name, int minimum, int maximum) {
        auto *spinBox = m_slicingSpinBoxes.emplace_back(new QSpinBox);
        spinBox->setAccessibleName(name);
        spinBox->setRange(minimum, maximum);
        spinBox->setSuffix(tr(" px"));
        return spinBox;
    };
    const auto makePairLayout = [](QWidget *first, const QString &separatorText, QWidget *second) {
        auto *rowLayout = new QHBoxLayout;
        rowLayout->addWidget(first, 1);
        rowLayout->addWidget(makePlainLabel(separatorText));
        rowLayout->addWidget(second, 1);
        return rowLayout;
    };
    const QSize maximum = m_image.getSize();
    addSpinBox(tr("Tile width"), std::min(4, maximum.width()), maximum.width());
    addSpinBox(tr("Tile height"), std::min(4, maximum.height()), maximum.height());
    addSpinBox(tr("Margin"), 0, 256);
    addSpinBox(tr("Spacing"), 0, 256);
    m_isometricCheckBox = new QCheckBox(tr("Isometric tiles"));

    auto *container = new QWidget;
    auto *formLayout = new QFormLayout(container);
    formLayout->setContentsMargins({});
    formLayout->addRow(tr("Tile size"),
                       makePairLayout(m_slicingSpinBoxes[0], "×", m_slicingSpinBoxes[1]));
    formLayout->addRow(tr("Margin"),
                       makePairLayout(m_slicingSpinBoxes[2], tr("Spacing"), m_slicingSpinBoxes[3]));
    formLayout->addRow({}, m_isometricCheckBox);
    updateSlicingFields();
    connect(m_slicingSpinBoxes[0], &QSpinBox::valueChanged, this, [this](int width) {
        // Square tiles stay square until the user changes the height separately.
        const QSignalBlocker blocker(m_slicingSpinBoxes[1]);
        if (getTileset().tileSize.width() == getTileset().tileSize.height())
            m_slicingSpinBoxes[1]->setValue(width);
    });
    for (const QSpinBox *spinBox : std::as_const(m_slicingSpinBoxes))
        connect(spinBox, &QSpinBox::valueChanged, this, &TilesetDialog::applySlicing);
    connect(m_isometricCheckBox, &QCheckBox::clicked, this, &TilesetDialog::applySlicing);
    return container;
}

QWidget *TilesetDialog::makeModeBar()
{
    m_modeComboBox = new QComboBox;
    m_modeComboBox->setAccessibleName(tr("Label"));
    m_modeComboBox->setMaxVisibleItems(20);
    if (getTileset().hasSheetImage()) {
        m_modeComboBox->addItem(tr("A block, in the layout that fits"));
        const QList<AutotileLayout> layouts = getCommonLayouts();
        for (int index = 0; index < layouts.size(); ++index)
            m_modeComboBox->addItem(layouts[index].name, index);
        m_modeComboBox->insertSeparator(m_modeComboBox->count());
    }
    // The items are in the order of WangSet::Kind.
    const QStringList kindLabels{tr("Tile by tile: edges"), tr("Tile by tile: corners"),
                                 tr("Tile by tile: edges and corners")};
    for (int kind = 0; kind < kindLabels.size(); ++kind) {
        m_modeComboBox->addItem(kindLabels[kind]);
        m_modeComboBox->setItemData(m_modeComboBox->count() - 1, kind, KindRole);
    }
    connect(m_modeComboBox, &QComboBox::currentIndexChanged, this, &TilesetDialog::applyMode);

    QToolBar *buttonBar = makeButtonBar();
    QLabel *label = makePlainLabel(tr("Label"));
    label->setContentsMargins(0, 0, 6, 0);
    buttonBar->addWidget(label);
    buttonBar->addWidget(m_modeComboBox);
    buttonBar->addSeparator();
    addButton(buttonBar, "undo", tr("Undo"), [this] {
        navigateHistory(m_undoStack, m_redoStack);
    })->setShortcut(QKeySequence::Undo);
    addButton(buttonBar, "redo", tr("Redo"), [this] {
        navigateHistory(m_redoStack, m_undoStack);
    })->setShortcuts(QKeySequence::Redo);
    addButton(buttonBar, "zoom-out", tr("Smaller Tiles"), [this] { m_labelView->zoomBy(-1); });
    addButton(buttonBar, "zoom-in", tr("Larger Tiles"), [this] { m_labelView->zoomBy(1); });
    return buttonBar;
}

void TilesetDialog::applySlicing()
{
    Tileset tileset{getTileset().name,
                    {m_slicingSpinBoxes[0]->value(), m_slicingSpinBoxes[1]->value()},
                    m_slicingSpinBoxes[2]->value(),
                    m_slicingSpinBoxes[3]->value(),
                    m_image};
    // Different slicing invalidates the labels, so they are detected again.
    const bool isSameSlicing = tileset.tileSize == getTileset().tileSize
                               && tileset.margin == getTileset().margin
                               && tileset.spacing == getTileset().spacing;
    const int oldWidth = getTileset().tileSize.width();
    tileset = isSameSlicing ? getTileset() : applyDetectedLabels(tileset);
    tileset.tiled = {};
    if (m_isometricCheckBox->isChecked()) {
        const int width = tileset.tileSize.width();
        tileset.tiled["grid"] =
            QJsonObject{{"orientation", "isometric"},
                        {"width", width},
                        {"height", std::min(tileset.tileSize.height(), width / 2)}};
    }
    // Keep the displayed size of the image constant.
    m_labelView->setTileWidth(
        qRound(double(m_labelView->getTileWidth()) * tileset.tileSize.width() / oldWidth));
    pushSnapshot({tileset, isSameSlicing ? getTerrain() : Terrain{tileset.name}});
}

void TilesetDialog::updateSlicingFields()
{
    const QList<int> values{getTileset().tileSize.width(), getTileset().tileSize.height(),
                            getTileset().margin, getTileset().spacing};
    for (qsizetype i = 0; i < m_slicingSpinBoxes.size(); ++i) {
        const QSignalBlocker blocker(m_slicingSpinBoxes[i]);
        m_slicingSpinBoxes[i]->setValue(values[i]);
    }
    if (m_isometricCheckBox)
        m_isometricCheckBox->setChecked(getTilesetProjection(getTileset()).kind
                                        == GridProjection::Kind::Isometric);
}

void TilesetDialog::applyMode()
{
    m_hintLabel->setForegroundRole(QPalette::PlaceholderText);
    if (const std::optional<WangSet::Kind> kind = getManualKind()) {
        m_labelView->setLabelMode(*kind);
        m_hintLabel->setText(tr("Click or drag over the parts of tiles where the terrain is. Click "
                                "again, or right-click, to take a label away."));
    } else {
        m_labelView->setBlockMode([this](QPoint corner) { return findLayoutAt(corner); });
        m_hintLabel->setText(
            getTileset().wangSets.isEmpty()
                ? tr("Click the top left tile of a block of roads or terrain.")
                : tr("Check the sample on the right. For another terrain, click the "
                     "top left tile of its block."));
    }
}

std::optional<WangSet::Kind> TilesetDialog::getManualKind() const
{
    const QVariant kind = m_modeComboBox->currentData(KindRole);
    return kind.isValid() ? std::optional(WangSet::Kind(kind.toInt())) : std::nullopt;
}

std::optional<AutotileLayout> TilesetDialog::findLayoutAt(QPoint corner) const
{
    const QVariant selectedLayout = m_modeComboBox->currentData(LayoutRole);
    const std::optional<int> index =
        selectedLayout.isValid() ? selectedLayout.toInt() : detectLayout(getTileset(), corner);
    return index ? std::optional(getCommonLayouts().at(*index)) : std::nullopt;
}

void TilesetDialog::labelBlockAt(QPoint corner)
{
    const std::optional<AutotileLayout> layout = findLayoutAt(corner);
    if (!layout)
        return showErrorMessage(
            tr("No common layout was recognised there. Choose one above, or label tile by tile."));
    const Result<Tileset> labeledTileset = labelBlock(getTileset(), *layout, corner);
    if (!labeledTileset)
        return showErrorMessage(labeledTileset.error().message);
    pushSnapshot(
        {*labeledTileset, {labeledTileset->name, int(labeledTileset->wangSets.size()) - 1}});
}

void TilesetDialog::handleLabelClick(int tile, int wangIndex, bool isPress, bool clearsLabel)
{
    const QList<Tileset> tilesets{getTileset()};
    if (const WangSet *set = getTerrain().findWangSet(tilesets);
        !set || set->kind != getManualKind())
        appendWangSet(*getManualKind());
    Snapshot snapshot = m_currentSnapshot;
    WangSet &set = snapshot.tileset.wangSets[getTerrain().setIndex];
    if (isPress) {
        const WangTile *oldTile = findBy(set.tiles, &WangTile::tile, tile);
        m_dragClearsLabels =
            clearsLabel || (oldTile && oldTile->labels[wangIndex] == getTerrain().label);
    }
    set = setWangLabel(set, tile, wangIndex, m_dragClearsLabels ? 0 : getTerrain().label);
    if (isPress)
        return pushSnapshot(snapshot);
    m_currentSnapshot = snapshot;
    updateViews();
}

void TilesetDialog::appendWangSet(WangSet::Kind kind)
{
    Tileset tileset = getTileset();
    tileset.wangSets.removeIf([](const WangSet &set) { return set.tiles.isEmpty(); });
    m_modeComboBox->setCurrentIndex(m_modeComboBox->findData(int(kind), KindRole));
    pushSnapshot({addWangSet(tileset, kind), {tileset.name, int(tileset.wangSets.size())}});
}

void TilesetDialog::selectTerrain(const Terrain &terrain)
{
    m_currentSnapshot.terrain = terrain;
    m_labelView->setWangSetIndex(terrain.setIndex);
    if (getManualKind())
        m_modeComboBox->setCurrentIndex(
            m_modeComboBox->findData(int(getTileset().wangSets[terrain.setIndex].kind), KindRole));
}

void TilesetDialog::pushSnapshot(const Snapshot &snapshot)
{
    m_undoStack.append(std::exchange(m_currentSnapshot, snapshot));
    m_redoStack.clear();
    if (!getManualKind())
        applyMode();
    updateViews();
}

void TilesetDialog::navigateHistory(QList<Snapshot> &sourceStack, QList<Snapshot> &targetStack)
{
    if (sourceStack.isEmpty())
        return;
    targetStack.append(std::exchange(m_currentSnapshot, sourceStack.takeLast()));
    updateSlicingFields();
    updateViews();
}

void TilesetDialog::updateViews()
{
    m_labelView->showTileset(getTileset());
    m_labelView->setWangSetIndex(getTerrain().setIndex);
    m_terrainList->showTileset(getTileset(), getTerrain());
}

} // namespace keepsmith::editor
