#include "editor/widgets/ActionRegistry.h"

#include "editor/widgets/Icons.h"

#include <QSettings>

namespace keepsmith::editor {

namespace {

QString getShortcutSettingKey(const QAction *action)
{
    return "shortcuts/" + action->objectName();
}

QList<QKeySequence> parseShortcuts(const QVariant &text)
{
    return text.toString().isEmpty() ? QList<QKeySequence>()
                                     : QKeySequence::listFromString(text.toString());
}

} // namespace

QAction *ActionRegistry::addAction(QMenu *menu, const Spec &spec,
                                   const std::function<void()> &handler)
{
    QAction *action = registerAction(menu, spec, new QAction(spec.text, &m_window));
    QObject::connect(action, &QAction::triggered, &m_window, handler);
    return action;
}

QAction *ActionRegistry::addToggle(QMenu *menu, const Spec &spec,
                                   const std::function<void(bool)> &handler)
{
    QAction *action = registerAction(menu, spec, new QAction(spec.text, &m_window));
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, &m_window, handler);
    return action;
}

QAction *ActionRegistry::registerAction(QMenu *menu, const Spec &spec, QAction *action)
{
    action->setObjectName(spec.id);
    action->setIcon(loadIcon(spec.icon));
    action->setProperty("name", QAction(spec.text).iconText());
    action->setProperty("menu", menu->menuAction()->iconText());
    action->setProperty("defaultShortcuts", spec.shortcuts);
    applyShortcuts(
        action, parseShortcuts(QSettings().value(getShortcutSettingKey(action), spec.shortcuts)));
    menu->addAction(action);
    m_window.addAction(action);
    m_actions.append(action);
    return action;
}

QAction *ActionRegistry::operator[](const QString &id) const
{
    return *std::ranges::find(m_actions, id, &QObject::objectName);
}

void ActionRegistry::addActionsTo(QWidget *widget, const QStringList &ids) const
{
    for (const QString &id : ids) {
        QAction *action = id.isEmpty() ? new QAction(widget) : (*this)[id];
        action->setSeparator(id.isEmpty());
        widget->addAction(action);
    }
}

QString ActionRegistry::getMenuPath(const QAction *action)
{
    return action->property("menu").toString() + " › " + action->property("name").toString();
}

QAction *ActionRegistry::setShortcut(QAction *action, const QKeySequence &shortcut)
{
    QAction *previousOwner = nullptr;
    for (QAction *candidate : std::as_const(m_actions)) {
        QList<QKeySequence> newShortcuts = candidate->shortcuts();
        if (candidate == action)
            newShortcuts = shortcut.isEmpty() ? QList<QKeySequence>() : QList{shortcut};
        else if (newShortcuts.removeAll(shortcut) > 0)
            previousOwner = candidate;
        else
            continue;
        applyShortcuts(candidate, newShortcuts);
        QSettings().setValue(getShortcutSettingKey(candidate),
                             QKeySequence::listToString(newShortcuts));
    }
    return previousOwner;
}

void ActionRegistry::resetShortcuts()
{
    QSettings().remove("shortcuts");
    for (QAction *action : std::as_const(m_actions))
        applyShortcuts(action, parseShortcuts(action->property("defaultShortcuts")));
}

void ActionRegistry::applyShortcuts(QAction *action, const QList<QKeySequence> &shortcuts)
{
    action->setShortcuts(shortcuts);
    const QString name = action->property("name").toString();
    action->setToolTip(shortcuts.isEmpty()
                           ? name
                           : name + " (" + shortcuts.first().toString(QKeySequence::NativeText)
                                 + ')');
}

} // namespace keepsmith::editor
