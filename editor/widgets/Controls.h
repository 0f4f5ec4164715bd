#pragma once

#include <QLabel>
#include <QToolBar>
#include <QVBoxLayout>

#include <functional>

// Small widgets and helper functions that give the panels a consistent appearance.

namespace keepsmith::editor {

// Returns a label that displays `text` literally. By default, QLabel would interpret "<b>" in user
// text as markup.
QLabel *makePlainLabel(const QString &text = {});
// Returns a word-wrapped, dimmed plain-text label for hints.
QLabel *makeNoteLabel(const QString &text = {});
// Returns rich text that displays `text` literally in a tooltip.
QString escapeToolTip(const QString &text);
// Escapes "&", which would mark a mnemonic in a menu item or a tab.
QString escapeMnemonics(QString text);

// A toolbar whose buttons, unlike those of QToolBar, are reachable with the Tab key.
class ButtonBar : public QToolBar {
public:
    using QToolBar::QToolBar;

protected:
    void actionEvent(QActionEvent *event) override;
};

// Returns a layout without margins or spacing, installed on `parent`.
QVBoxLayout *makeColumnLayout(QWidget *parent);
QToolBar *makeButtonBar();
QAction *addButton(QToolBar *buttonBar, const QString &iconName, const QString &text,
                   const std::function<void()> &handler);

// Makes the focused editor commit its text. Editors commit when they lose the focus, but shortcuts
// and tool buttons do not move the focus.
void commitFocusedEditor();

// Opens a message box and returns without waiting for it to close.
void showError(QWidget *parent, const QString &message);

} // namespace keepsmith::editor
