#include "editor/dialogs/ExportDialog.h"

#include "editor/dialogs/FilePrompts.h"
#include "editor/widgets/Controls.h"
#include "model/formats/tiled/export/TiledExport.h"

#include <QDialogButtonBox>

namespace keepsmith::editor {

namespace {

// In the format combo box, the PNG item follows the TiledFormat items.
constexpr int imageFormatIndex = 3;

bool hasExportSuffix(const QString &path)
{
    const Result<FileKind> kind = getOutputKind(path);
    return kind && *kind != FileKind::Project;
}

void addLabeledRow(QFormLayout *formLayout, const QString &label, QWidget *field,
                   const QString &toolTip = {})
{
    field->setAccessibleName(QString(label).remove('&'));
    field->setToolTip(toolTip.isEmpty() ? toolTip : escapeToolTip(toolTip));
    formLayout->addRow(label, field);
}

} // namespace

ExportDialog::ExportDialog(QWidget *parent, const OpenProject &project, const QString &directory)
    : QDialog(parent)
    , m_project(project)
    , m_directory(directory)
    , m_summaryLabel(makeNoteLabel())
{
    setWindowTitle(tr("Export"));
    m_formLayout->setHorizontalSpacing(16);
    m_formLayout->setVerticalSpacing(8);
    addFileRows(m_formLayout);
    m_formLayout->addItem(new QSpacerItem(0, 8));
    addMapRows(m_formLayout);
    m_formLayout->addItem(new QSpacerItem(0, 8));
    m_exportOnSaveCheckBox->setText(tr("Export again on every &save"));
    m_formLayout->addRow(QString(), m_exportOnSaveCheckBox);
    m_summaryLabel->setAlignment(Qt::AlignTop);
    m_summaryLabel->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto *buttonBox = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_exportButton = buttonBox->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    auto *columnLayout = new QVBoxLayout(this);
    columnLayout->setContentsMargins(18, 18, 18, 14);
    columnLayout->setSpacing(12);
    columnLayout->addLayout(m_formLayout);
    columnLayout->addWidget(m_summaryLabel, 1);
    columnLayout->addWidget(buttonBox);
    m_exportButton->setDefault(true); // Takes effect only after the button is in the dialog.
    setMinimumWidth(96 * fontMetrics().averageCharWidth());

    setTarget(getInitialTarget());
    connect(buttonBox, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttonBox, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(m_pathEdit, &QLineEdit::textChanged, this, &ExportDialog::updateChoicesFromPath);
    for (QComboBox *comboBox : {m_formatComboBox, m_levelsComboBox})
        connect(comboBox, &QComboBox::currentIndexChanged, this,
                &ExportDialog::updatePathFromChoices);
    for (QComboBox *comboBox : {m_encodingComboBox, m_tilesetsComboBox})
        connect(comboBox, &QComboBox::currentIndexChanged, this, &ExportDialog::updateControls);
    updateChoicesFromPath();
}

ExportTarget ExportDialog::getTarget() const
{
    QString path = QDir::fromNativeSeparators(m_pathEdit->text().trimmed());
    if (path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    if (!hasExportSuffix(path))
        path += '.' + getSelectedSuffix();
    ExportTarget target{QDir::cleanPath(QDir(m_directory).absoluteFilePath(path))};
    if (m_formatComboBox->currentIndex() == imageFormatIndex)
        return target;
    target.options = {.format = TiledFormat(m_formatComboBox->currentIndex()),
                      .extrusion = m_extrusionSpinBox->value(),
                      .collision = CollisionShapes(m_collisionComboBox->currentIndex())};
    if (m_encodingComboBox->currentIndex() > 0)
        target.options.encoding = tiled::Encoding(m_encodingComboBox->currentIndex() - 1);
    if (target.options.format != TiledFormat::Lua)
        target.options.tilesets = TilesetStorage(m_tilesetsComboBox->currentIndex());
    return target;
}

void ExportDialog::accept()
{
    const QString path = getTarget().path;
    const std::optional<ExportTarget> lastTarget = m_project.file.getLastExport();
    if (!QFileInfo::exists(path) || (lastTarget && lastTarget->path == path)
        || promptToReplace(this, path))
        QDialog::accept();
}

void ExportDialog::addFileRows(QFormLayout *formLayout)
{
    m_formatComboBox->addItems(
        {tr("Tiled map (TMX)"), tr("Tiled map (JSON)"), tr("Lua for LÖVE"), tr("Picture (PNG)")});
    m_levelsComboBox->addItems({tr("Only “%1”").arg(m_project.document.getLevel().name),
                                tr("All, each in its own map, with a .world file")});
    m_levelsComboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_pathEdit->setObjectName("fileNameEdit");
    m_pathEdit->setAccessibleName(tr("File"));
    auto *browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browseForPath);
    auto *rowLayout = new QHBoxLayout;
    rowLayout->setSpacing(6);
    rowLayout->addWidget(m_pathEdit, 1);
    rowLayout->addWidget(browseButton);
    formLayout->addRow(tr("File"), rowLayout);
    addLabeledRow(formLayout, tr("&Format"), m_formatComboBox);
    addLabeledRow(formLayout, tr("&Levels"), m_levelsComboBox);
}

void ExportDialog::addMapRows(QFormLayout *formLayout)
{
    const bool hasSourceFile = !m_project.document.getLevel().source.file.isEmpty();
    m_encodingComboBox->addItems({hasSourceFile ? tr("As opened") : tr("Default (CSV)"), tr("CSV"),
                                  tr("XML elements"), tr("Base64"), tr("Base64, zlib"),
                                  tr("Base64, gzip"), tr("Base64, Zstandard")});
    m_tilesetsComboBox->addItems({hasSourceFile ? tr("As opened") : tr("Default (embedded)"),
                                  tr("Embedded in the map"), tr("In files of their own")});
    m_extrusionSpinBox->setRange(0, maxExtrusion);
    m_extrusionSpinBox->setSpecialValueText(tr("No"));
    m_extrusionSpinBox->setSuffix(tr(" px"));
    m_collisionComboBox->addItems({tr("None"), tr("Merged rectangles"), tr("Merged polygons")});
    addLabeledRow(formLayout, tr("&Encoding"), m_encodingComboBox,
                  tr("Every engine reads CSV. Compressed maps are much smaller."));
    addLabeledRow(formLayout, tr("&Tilesets"), m_tilesetsComboBox,
                  tr("Phaser and LÖVE read only embedded tilesets."));
    addLabeledRow(
        formLayout, tr("E&xtrude tiles"), m_extrusionSpinBox,
        tr("Repeats each tile's edge outwards, so that no seams show when an engine scales."));
    addLabeledRow(formLayout, tr("&Collision shapes"), m_collisionComboBox,
                  tr("Adds an object layer that covers the solid cells with few shapes."));
}

QString ExportDialog::getDefaultFileName(bool isWorld) const
{
    const Document &document = m_project.document;
    return sanitizeFileName(isWorld || document.getProject().levels.size() == 1
                                ? m_project.file.getBaseName()
                                : document.getLevel().name);
}

ExportTarget ExportDialog::getInitialTarget() const
{
    const DocumentFile &file = m_project.file;
    if (const std::optional<ExportTarget> lastTarget = file.getLastExport())
        return *lastTarget;
    // A level's first export reuses the directory, format and options of another level's export.
    const QMap<LevelId, ExportTarget> &otherTargets = file.getExportSettings().targets;
    ExportTarget target =
        otherTargets.isEmpty() ? ExportTarget{m_directory + "/.tmx"} : otherTargets.first();
    const QFileInfo templateFile(target.path);
    target.path =
        templateFile.dir().filePath(getDefaultFileName(false) + '.' + templateFile.suffix());
    if (file.isReplacedBy(target))
        target.path = templateFile.dir().filePath(getDefaultFileName(false) + "-export."
                                                  + templateFile.suffix());
    return target;
}

void ExportDialog::setTarget(const ExportTarget &target)
{
    const ExportOptions &options = target.options;
    m_pathEdit->setText(QDir::toNativeSeparators(target.path));
    m_formatComboBox->setCurrentIndex(int(options.format));
    m_encodingComboBox->setCurrentIndex(options.encoding ? int(*options.encoding) + 1 : 0);
    m_tilesetsComboBox->setCurrentIndex(int(options.tilesets));
    m_extrusionSpinBox->setValue(options.extrusion);
    m_collisionComboBox->setCurrentIndex(int(options.collision));
}

void ExportDialog::browseForPath()
{
    const QString path = promptForSavePath(
        this, tr("Export To"), getTarget().path,
        {tr("Tiled map (*.tmx)"), tr("Tiled JSON map (*.tmj *.json)"), tr("Lua for LÖVE (*.lua)"),
         tr("All levels (*.world)"), tr("Picture (*.png)")},
        QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        m_pathEdit->setText(QDir::toNativeSeparators(path));
}

QString ExportDialog::getSelectedSuffix() const
{
    if (m_formatComboBox->currentIndex() == imageFormatIndex)
        return "png";
    return m_levelsComboBox->currentIndex() > 0
               ? "world"
               : tiledFormatNames.getName(TiledFormat(m_formatComboBox->currentIndex()));
}

void ExportDialog::updatePathFromChoices()
{
    const QString path = m_pathEdit->text().trimmed();
    QString stem = hasExportSuffix(path) ? path.section('.', 0, -2) : path;
    // If the file name is still the default, switch it between the level's and the project's name.
    const bool isWorld = getSelectedSuffix() == "world";
    if (const QString oldDefaultName = getDefaultFileName(!isWorld);
        QFileInfo(stem).fileName() == oldDefaultName)
        stem = stem.chopped(oldDefaultName.size()) + getDefaultFileName(isWorld);
    m_pathEdit->setText(stem + '.' + getSelectedSuffix());
    updateControls();
}

void ExportDialog::updateChoicesFromPath()
{
    const QSignalBlocker formatBlocker(m_formatComboBox);
    const QSignalBlocker levelsBlocker(m_levelsComboBox);
    if (const ExportTarget enteredTarget{m_pathEdit->text().trimmed()};
        hasExportSuffix(enteredTarget.path)) {
        m_levelsComboBox->setCurrentIndex(enteredTarget.isWorld() ? 1 : 0);
        if (getOutputKind(enteredTarget.path) == FileKind::Png)
            m_formatComboBox->setCurrentIndex(imageFormatIndex);
        else if (!enteredTarget.isWorld() || m_formatComboBox->currentIndex() == imageFormatIndex)
            m_formatComboBox->setCurrentIndex(int(enteredTarget.getMapOptions().format));
    }
    updateControls();
}

void ExportDialog::updateControls()
{
    const ExportTarget target = getTarget();
    const bool isMap = m_formatComboBox->currentIndex() != imageFormatIndex;
    for (QWidget *field :
         std::initializer_list<QWidget *>{m_levelsComboBox, m_encodingComboBox, m_tilesetsComboBox,
                                          m_extrusionSpinBox, m_collisionComboBox}) {
        field->setEnabled(
            isMap && (field != m_tilesetsComboBox || target.options.format != TiledFormat::Lua));
        m_formLayout->labelForField(field)->setEnabled(field->isEnabled());
    }

    QStringList fileNames;
    for (const QString &path : target.getOutputPaths(m_project.document.getProject()))
        fileNames.append(QFileInfo(path).fileName());
    if (constexpr int maxNameCount = 4; fileNames.size() > maxNameCount)
        fileNames = fileNames.mid(0, maxNameCount) << "…";
    const QString summaryFormat = isMap ? tr("Writes %1, with the images in the same folder.")
                                        : tr("Writes %1, a picture of the visible layers.");
    const Status status = validateTarget(target);
    m_summaryLabel->setText(status ? summaryFormat.arg(fileNames.join(", "))
                                   : status.error().message);
    m_summaryLabel->setForegroundRole(status ? QPalette::PlaceholderText : QPalette::BrightText);
    m_exportButton->setEnabled(bool(status));
}

Status ExportDialog::validateTarget(const ExportTarget &target) const
{
    const QFileInfo file(target.path);
    if (file.completeBaseName().isEmpty())
        return Error{tr("The file name must not be empty.")};
    if (!file.dir().exists())
        return Error{tr("There is no folder “%1”.").arg(QDir::toNativeSeparators(file.path()))};
    if (m_project.file.isReplacedBy(target))
        return Error{tr("Exporting to “%1” would replace the file that you are editing. "
                        "Choose another name.")
                         .arg(file.fileName())};
    if (const Status status = checkProtectedFiles(m_project.document.getProject(), target); !status)
        return status;
    return validateExportOptions(target.getMapOptions());
}

} // namespace keepsmith::editor
