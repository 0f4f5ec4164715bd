#pragma once

#include "editor/document/Document.h"

#include <QPointer>

namespace keepsmith::editor {

// The edit of one gesture, previewed in the document while the gesture runs. The destructor rolls
// it back unless it was committed.
class EditTransaction {
public:
    EditTransaction(EditTransaction &&other) noexcept;
    EditTransaction &operator=(EditTransaction &&) = delete;
    ~EditTransaction();

    // Returns the level as it was when the gesture began. Each preview is computed from it.
    const Level &getOriginalLevel() const { return *m_originalProject.findLevel(m_levelId); }

    // Shows the argument in the document. If it is an error, emits Document::editRejected(), keeps
    // the last valid preview and returns false.
    bool preview(const Result<Level> &level);
    bool preview(const Result<Project> &project);
    // Pushes the current preview as one undo step.
    void commit();

private:
    friend class Document;
    EditTransaction(Document &document, QString name);

    bool isActive() const { return m_document && m_document->m_gestureId == m_gestureId; }

    QPointer<Document> m_document;
    QString m_name;
    int m_gestureId;
    Project m_originalProject;
    LevelId m_levelId;
};

} // namespace keepsmith::editor
