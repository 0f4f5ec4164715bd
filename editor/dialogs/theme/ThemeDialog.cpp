#include "editor/dialogs/theme/ThemeDialog.h"

#include "editor/dialogs/theme/MaterialForm.h"
#include "editor/document/DisplayNames.h"
#include "editor/rendering/SampleImages.h"
#include "editor/widgets/Controls.h"
#include "editor/widgets/Icons.h"
#include "model/edits/tilesets/ThemeEdits.h"
#include "model/formats/tiled/ThemeFile.h"
#include "model/io/Files.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QPointer>
#include <QPushButton>

namespace keepsmith::editor {

namespace {

constexpr QSize themePreviewSize{336, 384};

} // namespace

ThemeDialog::ThemeDialog(Document &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_tilesets(document.getProject().tilesets)
    , m_backgroundButton(new QPushButton(tr("Background…")))
    , m_materialForm(new MaterialForm)
    , m_noteLabel(makeNoteLabel())
{
    setWindowTitle(tr("Edit Theme"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Theme theme = document.getScene().getTheme();
    m_nameEdit->setAccessibleName(tr("Theme's name"));
    if (getBuiltInThemeNames().contains(theme.name)) {
        m_nameEdit->setText(makeUniqueName("My " + theme.name, [&](const QString &name) {
            return document.getProject().findTheme(name);
        }));
        m_noteLabel->setText(tr("This is a copy. The built-in theme stays as it is."));
    } else {
        m_nameEdit->setText(m_replacedName = theme.name);
    }
    m_backgroundButton->setAutoDefault(false);
    m_sampleLabel->setAccessibleName(tr("Sample"));
    m_sampleLabel->setAlignment(Qt::AlignTop | Qt::AlignHCenter);
    m_sampleLabel->setMinimumSize(themePreviewSize);
    auto *buttonBox = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton *saveButton =
        buttonBox->addButton(tr("Save to File…"), QDialogButtonBox::ActionRole);

    auto *headerLayout = new QHBoxLayout;
    headerLayout->addWidget(makePlainLabel(tr("Name")));
    headerLayout->addWidget(m_nameEdit, 1);
    headerLayout->addWidget(m_backgroundButton);
    auto *gridLayout = new QGridLayout(this);
    gridLayout->setSpacing(12);
    gridLayout->addLayout(headerLayout, 0, 0, 1, 3);
    gridLayout->addWidget(makeMaterialListPanel(), 1, 0);
    gridLayout->addWidget(m_materialForm, 1, 1);
    gridLayout->addWidget(m_sampleLabel, 1, 2);
    gridLayout->addWidget(m_noteLabel, 2, 0, 1, 2);
    gridLayout->addWidget(buttonBox, 2, 2);
    gridLayout->setColumnStretch(1, 1);
    gridLayout->setRowStretch(1, 1);
    resize(QSize(1040, 680).boundedTo(parent->window()->size()));

    connect(buttonBox, &QDialogButtonBox::accepted, this, &ThemeDialog::accept);
    connect(buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(saveButton, &QPushButton::clicked, this, &ThemeDialog::saveThemeToFile);
    connect(m_backgroundButton, &QPushButton::clicked, this,
            &ThemeDialog::promptForBackgroundColor);
    connect(m_materialList, &QListWidget::currentRowChanged, this,
            &ThemeDialog::showCurrentMaterial);
    connect(m_materialForm, &MaterialForm::edited, this, [this](const MaterialStyle &style) {
        Theme newTheme = m_theme;
        newTheme.materials[getCurrentRow()] = style;
        setTheme(newTheme, getCurrentRow());
    });
    m_materialForm->setTilesets(m_tilesets);
    setTheme(theme, 0);
}

void ThemeDialog::accept()
{
    const Theme theme = getEditedTheme();
    if (getBuiltInThemeNames().contains(theme.name))
        return showError(this,
                         tr("“%1” is a built-in theme. Choose another name.").arg(theme.name));
    const auto applyTheme = [theme, replacedName = m_replacedName,
                             levelId = m_document.getLevel().id](const DocumentState &state,
                                                                 Progress &) {
        return replaceTheme(state.project, levelId, theme, replacedName);
    };
    m_document.applyInBackground(tr("Edit theme"), applyTheme,
                                 [self = QPointer(this)](const Status &status) {
                                     if (self && status)
                                         self->done(Accepted);
                                     else if (self)
                                         showError(self, status.error().message);
                                 });
}

QWidget *ThemeDialog::makeMaterialListPanel()
{
    m_materialList->setAccessibleName(tr("Theme's materials"));
    m_materialList->setIconSize({28, 28});
    QToolBar *buttonBar = makeButtonBar();
    addButton(buttonBar, "add", tr("Add Material…"), [this] { addMaterial(); });
    m_removeAction = addButton(buttonBar, "delete", tr("Remove Material"), [this] {
        setTheme(removeMaterial(m_theme, m_theme.materials[getCurrentRow()].name),
                 std::max(0, getCurrentRow() - 1));
    });
    auto *panel = new QWidget;
    panel->setFixedWidth(180);
    QVBoxLayout *columnLayout = makeColumnLayout(panel);
    columnLayout->addWidget(m_materialList);
    columnLayout->addWidget(buttonBar);
    return panel;
}

Theme ThemeDialog::getEditedTheme() const
{
    Theme theme = m_theme;
    theme.name = m_nameEdit->text().trimmed();
    return theme;
}

void ThemeDialog::setTheme(const Theme &theme, int row)
{
    const Theme newTheme = makeThemeBundle(theme, m_tilesets).theme;
    if (const Status status = newTheme.validateReferences(m_tilesets); !status) {
        showError(this, status.error().message);
        return showCurrentMaterial();
    }
    m_theme = newTheme;
    m_blankScene = makeBlankScene(m_theme, m_tilesets);
    QPixmap swatch(16, 16);
    swatch.fill(m_theme.background);
    m_backgroundButton->setIcon(swatch);

    const QSignalBlocker blocker(m_materialList);
    while (m_materialList->count() > m_theme.materials.size())
        delete m_materialList->takeItem(0);
    for (int index = 0; index < m_theme.materials.size(); ++index) {
        const MaterialStyle &style = m_theme.materials.at(index);
        QListWidgetItem *item = index < m_materialList->count()
                                    ? m_materialList->item(index)
                                    : new QListWidgetItem(m_materialList);
        item->setText(getDisplayName(style.name));
        item->setIcon(makePixelArtIcon(renderSample(*m_blankScene, style)));
    }
    m_materialList->setCurrentRow(row);
    showCurrentMaterial();
}

void ThemeDialog::showCurrentMaterial()
{
    m_materialForm->setEnabled(getCurrentRow() >= 0);
    if (getCurrentRow() < 0)
        return;
    const MaterialStyle &style = m_theme.materials.at(getCurrentRow());
    m_materialForm->setMaterialStyle(style);
    m_removeAction->setEnabled(!isRequiredMaterial(style.name) && m_theme.materials.size() > 1);
    m_sampleLabel->setPixmap(
        QPixmap::fromImage(renderRoomsSample(*m_blankScene, style, themePreviewSize)));
}

// The new material starts as a copy of the current material.
void ThemeDialog::addMaterial()
{
    const QString name = QInputDialog::getText(this, tr("Add Material"), tr("Name:")).trimmed();
    if (name.isEmpty() || getCurrentRow() < 0)
        return;
    if (m_theme.findMaterial(name))
        return showError(this, tr("The theme already has a material “%1”.").arg(name));
    Theme newTheme = m_theme;
    MaterialStyle style = newTheme.materials[getCurrentRow()];
    style.name = name;
    newTheme.materials.append(style);
    setTheme(newTheme, int(newTheme.materials.size()) - 1);
}

void ThemeDialog::promptForBackgroundColor()
{
    Theme newTheme = m_theme;
    newTheme.background = QColorDialog::getColor(m_theme.background, this);
    if (newTheme.background.isValid())
        setTheme(newTheme, getCurrentRow());
}

void ThemeDialog::saveThemeToFile()
{
    const ThemeBundle bundle = makeThemeBundle(getEditedTheme(), m_tilesets);
    if (bundle.theme.name.isEmpty())
        return showError(this, tr("The theme name must not be empty."));
    QFileDialog dialog(this, tr("Save Theme"), sanitizeFileName(bundle.theme.name + ".json"),
                       tr("Themes (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    if (dialog.exec() != Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    m_document.getJobQueue().start(
        [bundle, path](Progress &) { return saveThemeAs(bundle, path); },
        [self = QPointer(this), path](const Status &status) {
            if (self && status)
                self->m_noteLabel->setText(tr("Saved “%1”, with its tilesets and images beside it.")
                                               .arg(QFileInfo(path).fileName()));
            else if (!status)
                showError(self, status.error().message);
        });
}

void promptAndLoadTheme(Document &document, QWidget *parent)
{
    const QString path = QFileDialog::getOpenFileName(parent, ThemeDialog::tr("Load Theme"), {},
                                                      ThemeDialog::tr("Themes (*.json)"));
    if (path.isEmpty())
        return;
    const auto loadAndSwitchTheme =
        [path, levelId = document.getLevel().id](const DocumentState &state, Progress &) {
            return state.project.findLevel(levelId) ? switchTheme(state.project, levelId, path)
                                                    : Progress::cancellation();
        };
    document.applyInBackground(ThemeDialog::tr("Load theme"), loadAndSwitchTheme,
                               [parent](const Status &status) {
                                   if (!status)
                                       showError(parent, status.error().message);
                               });
}

} // namespace keepsmith::editor
