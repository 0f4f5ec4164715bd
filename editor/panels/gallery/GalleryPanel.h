#pragma once

#include "editor/view_models/gallery/GalleryViewModel.h"
#include "editor/widgets/QuickView.h"

namespace keepsmith::editor {

// Hosts GalleryPage.qml.
class GalleryPanel final : public QuickView {
public:
    GalleryPanel(Workspace &workspace, GeneratorViewModel &generator);
    ~GalleryPanel() override { unloadPage(); }

    GalleryViewModel &getViewModel() { return m_viewModel; }
    QSize sizeHint() const override { return {600, 150}; }

protected:
    void enterEvent(QEnterEvent *event) override;

private:
    GalleryViewModel::ViewState getViewState() const;

    GalleryViewModel m_viewModel;
};

} // namespace keepsmith::editor
