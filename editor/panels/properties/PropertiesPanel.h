#pragma once

#include "editor/document/Workspace.h"

#include <QScrollArea>

namespace keepsmith::editor {

class PropertyForm;

// Edits the properties of all selected entities at once, or of the level if the selection is empty.
class PropertiesPanel final : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertiesPanel(Workspace &workspace);

    QSize sizeHint() const override { return {290, 260}; }

private:
    void updateForm();
    QString findFieldToFocus(const Document &document) const;
    void removeForm();

    Workspace &m_workspace;
    PropertyForm *m_form = nullptr;
    EntitySelection m_selection;
    // The state, other than m_selection, that determines the form's rows.
    QStringList m_layoutKeys;
};

} // namespace keepsmith::editor
