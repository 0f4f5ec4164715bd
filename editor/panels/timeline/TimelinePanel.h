#pragma once

#include "editor/view_models/timeline/TimelineViewModel.h"
#include "editor/widgets/QuickView.h"

namespace keepsmith::editor {

// Hosts TimelinePage.qml.
class TimelinePanel final : public QuickView {
public:
    TimelinePanel(Workspace &workspace, GeneratorViewModel &generator);
    ~TimelinePanel() override { unloadPage(); }

    TimelineViewModel &getViewModel() { return m_viewModel; }
    QSize sizeHint() const override { return {600, 150}; }

private:
    TimelineViewModel m_viewModel;
};

} // namespace keepsmith::editor
