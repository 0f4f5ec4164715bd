#pragma once

#include "editor/view_models/generator/GeneratorViewModel.h"
#include "editor/widgets/QuickView.h"

namespace keepsmith::editor {

// Hosts GeneratorPage.qml, and opens its menus and dialogs.
class GeneratorPanel final : public QuickView {
    Q_OBJECT

public:
    explicit GeneratorPanel(Workspace &workspace);
    ~GeneratorPanel() override { unloadPage(); }

    GeneratorViewModel &getViewModel() { return m_viewModel; }
    QSize sizeHint() const override { return {290, 430}; }

private:
    void showGeneratorMenu(QPointF position);
    void showAddStepMenu(QPointF position);
    void showSaveRecipeDialog();

    GeneratorViewModel m_viewModel;
};

} // namespace keepsmith::editor
