#pragma once

#include "editor/widgets/ActionRegistry.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace keepsmith::editor {

// Lists actions with their shortcuts, below a search field that filters them.
class ActionList final : public QWidget {
    Q_OBJECT

public:
    explicit ActionList(QList<QAction *> actions);

    // Returns null if no action matches the filter.
    QAction *getCurrentAction() const;
    void updateShortcutColumn();

signals:
    void currentChanged();
    void activated();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void applyFilter();

    QList<QAction *> m_actions;
    QLineEdit *m_searchEdit = new QLineEdit;
    QTreeWidget *m_actionTree = new QTreeWidget;
};

// Shows a popup in which the user searches for an enabled action by name and triggers it.
void showActionSearch(const ActionRegistry &actions, QWidget *parent);
void showShortcutEditor(ActionRegistry &actions, QWidget *parent);

} // namespace keepsmith::editor
