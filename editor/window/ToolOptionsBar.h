#pragma once

#include "editor/tools/Toolbox.h"
#include "editor/widgets/ActionRegistry.h"
#include "editor/widgets/Controls.h"

namespace keepsmith::editor {

// Displays the options of the current tool.
class ToolOptionsBar final : public ButtonBar {
    Q_OBJECT

public:
    ToolOptionsBar(Workspace &workspace, Toolbox &toolbox, const ActionRegistry &actions);

private:
    using ToolIds = std::initializer_list<ToolId>;

    template <typename T>
    struct Choice {
        T value;
        QString icon;
        QString text;
    };

    template <typename T>
    void addChoices(ToolIds tools, T ToolOptions::*option, const QList<Choice<T>> &choices);
    void addToggle(ToolIds tools, bool ToolOptions::*option, const QString &iconName,
                   const QString &text);
    void addSpinBox(ToolIds tools, int ToolOptions::*option, const QString &text, int maximum);
    void addObjectChoices(Workspace &workspace);
    void addSharedActions(ToolIds tools, const QList<QAction *> &actions);
    // Makes `action` visible only while one of `tools` is current, and returns `action`.
    QAction *restrictToTools(ToolIds tools, QAction *action);
    // Calls `updateControl` now and whenever the tool options change.
    void subscribeToOptions(const std::function<void()> &updateControl);

    Toolbox &m_toolbox;
};

} // namespace keepsmith::editor
