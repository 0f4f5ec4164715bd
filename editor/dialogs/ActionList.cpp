#include "editor/dialogs/ActionList.h"

#include "editor/widgets/Controls.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QPushButton>

namespace keepsmith::editor {

ActionList::ActionList(QList<QAction *> actions) : m_actions(std::move(actions))
{
    m_searchEdit->setPlaceholderText(tr("Search actions"));
    m_searchEdit->setAccessibleName(m_searchEdit->placeholderText());
    m_searchEdit->installEventFilter(this);
    setFocusProxy(m_searchEdit);
    m_actionTree->setAccessibleName(tr("Actions"));
    m_actionTree->setColumnCount(2);
    m_actionTree->setHeaderHidden(true);
    m_actionTree->setRootIsDecorated(false);
    m_actionTree->setFocusPolicy(Qt::NoFocus);
    m_actionTree->header()->setStretchLastSection(false);
    m_actionTree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_actionTree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QVBoxLayout *columnLayout = makeColumnLayout(this);
    columnLayout->setSpacing(6);
    columnLayout->addWidget(m_searchEdit);
    columnLayout->addWidget(m_actionTree);

    QPixmap blankIcon(16, 16);
    blankIcon.fill(Qt::transparent);
    for (const QAction *action : std::as_const(m_actions))
        (new QTreeWidgetItem(m_actionTree, {ActionRegistry::getMenuPath(action)}))
            ->setIcon(0, action->icon().isNull() ? blankIcon : action->icon());
    updateShortcutColumn();
    applyFilter();
    connect(m_searchEdit, &QLineEdit::textChanged, this, &ActionList::applyFilter);
    connect(m_searchEdit, &QLineEdit::returnPressed, this, &ActionList::activated);
    connect(m_actionTree, &QTreeWidget::itemClicked, this, &ActionList::activated);
    connect(m_actionTree, &QTreeWidget::currentItemChanged, this, &ActionList::currentChanged);
}

QAction *ActionList::getCurrentAction() const
{
    return m_actions.value(m_actionTree->indexOfTopLevelItem(m_actionTree->currentItem()));
}

void ActionList::updateShortcutColumn()
{
    for (int row = 0; row < m_actions.size(); ++row)
        m_actionTree->topLevelItem(row)->setText(
            1, QKeySequence::listToString(m_actions[row]->shortcuts(), QKeySequence::NativeText));
}

bool ActionList::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool isNavigationKey = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp
                                 || key == Qt::Key_PageDown;
    return isNavigationKey && QCoreApplication::sendEvent(m_actionTree, event);
}

// Hides the actions that do not contain every word of the search text, and selects the shortest
// match, which is the most likely to be intended.
void ActionList::applyFilter()
{
    const QStringList words = m_searchEdit->text().split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem *bestMatch = nullptr;
    for (int row = 0; row < m_actions.size(); ++row) {
        QTreeWidgetItem *item = m_actionTree->topLevelItem(row);
        item->setHidden(!std::ranges::all_of(words, [&](const QString &word) {
            return item->text(0).contains(word, Qt::CaseInsensitive);
        }));
        if (!item->isHidden()
            && (!bestMatch
                || (!words.isEmpty() && item->text(0).size() < bestMatch->text(0).size())))
            bestMatch = item;
    }
    m_actionTree->setCurrentItem(bestMatch);
}

void showActionSearch(const ActionRegistry &actions, QWidget *parent)
{
    QList<QAction *> enabledActions = actions.getActions();
    enabledActions.removeIf([](const QAction *action) { return !action->isEnabled(); });
    auto *popup = new QFrame(parent, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto *actionList = new ActionList(enabledActions);
    (new QVBoxLayout(popup))->addWidget(actionList);
    QObject::connect(actionList, &ActionList::activated, popup, [=] {
        popup->close();
        if (QAction *action = actionList->getCurrentAction())
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    });
    popup->setGeometry(
        {parent->mapToGlobal(QPoint(parent->width() / 2 - 250, 70)), QSize(500, 380)});
    popup->show();
    actionList->setFocus();
}

void showShortcutEditor(ActionRegistry &actions, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ActionList::tr("Keyboard Shortcuts"));
    dialog->resize(520, 540);
    auto *actionList = new ActionList(actions.getActions());
    auto *shortcutEdit = new QKeySequenceEdit;
    shortcutEdit->setAccessibleName(ActionList::tr("Shortcut"));
    for (QWidget *child : shortcutEdit->findChildren<QWidget *>())
        child->setAccessibleName(shortcutEdit->accessibleName());
    auto *clearButton = new QPushButton(ActionList::tr("Clear"));
    QLabel *noteLabel =
        makeNoteLabel(ActionList::tr("Click an action, then press its new shortcut."));
    auto *buttonBox =
        new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);

    auto *rowLayout = new QHBoxLayout;
    rowLayout->addWidget(shortcutEdit, 1);
    rowLayout->addWidget(clearButton);
    auto *columnLayout = new QVBoxLayout(dialog);
    columnLayout->addWidget(actionList, 1);
    columnLayout->addLayout(rowLayout);
    columnLayout->addWidget(noteLabel);
    columnLayout->addWidget(buttonBox);
    for (QPushButton *button : dialog->findChildren<QPushButton *>())
        button->setAutoDefault(false);

    const auto updateControls = [=] {
        const QSignalBlocker blocker(shortcutEdit);
        shortcutEdit->setKeySequence(actionList->getCurrentAction()
                                         ? actionList->getCurrentAction()->shortcut()
                                         : QKeySequence());
        actionList->updateShortcutColumn();
    };
    const auto assignShortcut = [=, &actions](const QKeySequence &sequence) {
        const QAction *previousOwner =
            actionList->getCurrentAction()
                ? actions.setShortcut(actionList->getCurrentAction(), sequence)
                : nullptr;
        noteLabel->setText(
            previousOwner
                ? ActionList::tr("Taken from %1.").arg(ActionRegistry::getMenuPath(previousOwner))
                : QString());
        updateControls();
    };
    QObject::connect(actionList, &ActionList::currentChanged, dialog, updateControls);
    QObject::connect(actionList, &ActionList::activated, shortcutEdit,
                     qOverload<>(&QWidget::setFocus));
    QObject::connect(shortcutEdit, &QKeySequenceEdit::editingFinished, dialog, [=] {
        if (!shortcutEdit->keySequence().isEmpty() && actionList->getCurrentAction()
            && shortcutEdit->keySequence() != actionList->getCurrentAction()->shortcut())
            assignShortcut(shortcutEdit->keySequence());
    });
    QObject::connect(clearButton, &QPushButton::clicked, dialog, [=] { assignShortcut({}); });
    QObject::connect(buttonBox, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    QObject::connect(buttonBox->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked,
                     dialog, [=, &actions] {
                         actions.resetShortcuts();
                         updateControls();
                     });
    updateControls();
    dialog->open();
}

} // namespace keepsmith::editor
