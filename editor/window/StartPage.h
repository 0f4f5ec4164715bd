#pragma once

#include "editor/view_models/start/StartViewModel.h"
#include "editor/widgets/QuickView.h"

namespace keepsmith::editor {

// Hosts StartPage.qml, which the window displays while no project is open.
class StartPage final : public QuickView {
public:
    StartPage();
    ~StartPage() override { unloadPage(); }

    StartViewModel &getViewModel() { return m_viewModel; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    StartViewModel m_viewModel;
};

} // namespace keepsmith::editor
