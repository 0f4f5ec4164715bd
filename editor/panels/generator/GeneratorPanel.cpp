#include "editor/panels/generator/GeneratorPanel.h"

#include "editor/view_models/generator/RecipeQueries.h"
#include "editor/widgets/Controls.h"

#include <QActionGroup>
#include <QDesktopServices>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

namespace keepsmith::editor {

namespace {

QMenu *createPopupMenu(QWidget *parent)
{
    auto *menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    return menu;
}

void addMenuHeading(QMenu *menu, const QString &text)
{
    menu->addSeparator();
    menu->addAction(text)->setEnabled(false);
}

// `entry` is a GeneratorInfo or a Recipe.
template <typename Entry>
QAction *addGeneratorAction(QMenu *menu, const Entry &entry, const std::function<void()> &handler)
{
    QAction *action = menu->addAction(escapeMnemonics(entry.label), menu->parent(), handler);
    action->setToolTip(escapeToolTip(entry.help));
    return action;
}

void openUserGeneratorDirectory()
{
    QDesktopServices::openUrl(
        QUrl::fromLocalFile(generators::GeneratorRegistry::getUserDirectory()));
}

} // namespace

GeneratorPanel::GeneratorPanel(Workspace &workspace)
    : QuickView("generator/GeneratorPage")
    , m_viewModel(workspace)
{
    qml::GeneratorModel &model = m_viewModel.getModel();
    setModel(model);
    setMinimumSize(250, 150);

    // Queued, so that QML finishes handling the click before a menu or dialog takes the input.
    connect(&model, &qml::GeneratorModel::generatorMenuRequested, this,
            &GeneratorPanel::showGeneratorMenu, Qt::QueuedConnection);
    connect(&model, &qml::GeneratorModel::addStepMenuRequested, this,
            &GeneratorPanel::showAddStepMenu, Qt::QueuedConnection);
    connect(&model, &qml::GeneratorModel::saveRequested, this,
            &GeneratorPanel::showSaveRecipeDialog, Qt::QueuedConnection);
}

void GeneratorPanel::showGeneratorMenu(QPointF position)
{
    QMenu *menu = createPopupMenu(this);
    auto *actionGroup = new QActionGroup(menu);
    const auto addEntry = [&](const auto &entry) {
        QAction *action = addGeneratorAction(
            menu, entry, [this, id = entry.id] { m_viewModel.selectRecipe(id); });
        actionGroup->addAction(action)->setCheckable(true);
        action->setChecked(entry.id == m_viewModel.getSelectedId());
    };
    for (const bool furnishes : {false, true}) {
        addMenuHeading(menu, furnishes ? tr("Add to the level") : tr("Make a layout"));
        for (const generators::GeneratorInfo &info : m_viewModel.getRegistry().getGenerators()) {
            if (info.furnishes == furnishes)
                addEntry(info);
        }
    }
    addMenuHeading(menu, tr("Recipes"));
    std::ranges::for_each(m_viewModel.getRegistry().getRecipes(), addEntry);
    menu->addSeparator();
    menu->addAction(tr("New Script Generator"), this, [this] {
        if (m_viewModel.createScriptGenerator())
            openUserGeneratorDirectory();
    });
    menu->addAction(tr("Open Generators Folder"), this, openUserGeneratorDirectory);
    menu->popup(mapToGlobal(position.toPoint()));
}

void GeneratorPanel::showAddStepMenu(QPointF position)
{
    QMenu *menu = createPopupMenu(this);
    const generators::Recipe recipe = m_viewModel.getRecipe();
    for (const bool furnishes : {true, false}) {
        addMenuHeading(menu, furnishes ? tr("Add to the level") : tr("Make a layout"));
        for (const generators::GeneratorInfo &info : m_viewModel.getRegistry().getGenerators()) {
            if (info.furnishes == furnishes && !containsGenerator(recipe.steps, info.id))
                addGeneratorAction(menu, info, [this, info] { m_viewModel.appendStep(info); });
        }
    }
    menu->popup(mapToGlobal(position.toPoint()));
}

void GeneratorPanel::showSaveRecipeDialog()
{
    if (!m_viewModel.validateParameters())
        return;
    const std::optional<generators::Recipe> userRecipe = m_viewModel.findSelectedUserRecipe();
    bool isConfirmed = false;
    const QString label =
        QInputDialog::getText(
            this, tr("Save as Recipe"), tr("The name under which the menu lists this recipe:"),
            QLineEdit::Normal, userRecipe ? userRecipe->label : QString(), &isConfirmed)
            .trimmed();
    if (!isConfirmed)
        return;
    if (m_viewModel.wouldOverwriteRecipe(label)
        && QMessageBox::question(this, tr("Save as Recipe"),
                                 tr("You have a recipe of that name. Replace it?"))
               != QMessageBox::Yes)
        return;
    m_viewModel.saveRecipe(label);
}

} // namespace keepsmith::editor
