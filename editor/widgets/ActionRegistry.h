#pragma once

#include <QAction>
#include <QMenu>

#include <functional>

namespace keepsmith::editor {

// Holds every action of the window by id, for the menus, the action search and user-defined
// shortcuts.
class ActionRegistry {
public:
    struct Spec {
        QString id;
        QString text;
        QString icon;
        QString shortcuts; // In QKeySequence::PortableText, separated by "; ".
    };

    explicit ActionRegistry(QWidget &window) : m_window(window) {}

    QAction *addAction(QMenu *menu, const Spec &spec, const std::function<void()> &handler);
    QAction *addToggle(QMenu *menu, const Spec &spec, const std::function<void(bool)> &handler);
    // Registers an existing `action`, such as one that Qt has created.
    QAction *registerAction(QMenu *menu, const Spec &spec, QAction *action);

    // `id` must be registered.
    QAction *operator[](const QString &id) const;
    // Adds the actions with `ids` to `widget`, such as a toolbar or a menu. An empty id adds a
    // separator.
    void addActionsTo(QWidget *widget, const QStringList &ids) const;
    const QList<QAction *> &getActions() const { return m_actions; }
    // Returns the names of the action's menu and of the action, for example "Edit › Undo".
    static QString getMenuPath(const QAction *action);

    // Assigns `shortcut` to `action` and saves it in the settings. If another action had that
    // shortcut, removes it from that action and returns that action; otherwise returns null.
    QAction *setShortcut(QAction *action, const QKeySequence &shortcut);
    void resetShortcuts();

private:
    static void applyShortcuts(QAction *action, const QList<QKeySequence> &shortcuts);

    QWidget &m_window;
    QList<QAction *> m_actions;
};

} // namespace keepsmith::editor
