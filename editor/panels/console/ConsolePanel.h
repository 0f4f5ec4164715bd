#pragma once

#include "editor/document/Workspace.h"
#include "editor/scripting/Script.h"

#include <QPlainTextEdit>

namespace keepsmith::editor {

// Runs JavaScript on the current level. Each run is one undo step.
class ConsolePanel final : public QWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(Workspace &workspace);

    void executeScript(Script script);
    void promptAndRunScript();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void executeInput();
    void navigateHistory(int offset);
    void appendOutput(const QString &text, QPalette::ColorRole role = QPalette::Text);

    Workspace &m_workspace;
    QPlainTextEdit *m_outputEdit = new QPlainTextEdit;
    QPlainTextEdit *m_inputEdit = new QPlainTextEdit;
    QAction *m_stopAction;
    QStringList m_history;
    qsizetype m_historyIndex = 0;
    QTimer m_flushTimer;
    struct OutputBuffer;
    std::shared_ptr<OutputBuffer> m_outputBuffer;
};

} // namespace keepsmith::editor
