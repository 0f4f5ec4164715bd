#include "editor/panels/console/ConsolePanel.h"

#include "editor/widgets/Controls.h"

#include <QFileDialog>
#include <QKeyEvent>
#include <QScrollBar>

namespace keepsmith::editor {

namespace {

constexpr int maxOutputLineCount = 2000;

} // namespace

// Collects output on the script's thread for display in batches, so that an infinite loop of
// print() calls cannot flood the GUI thread.
struct ConsolePanel::OutputBuffer {
    void appendLine(const QString &line)
    {
        const QMutexLocker lock(&mutex);
        lines.append(line.left(10'000));
        if (lines.size() > maxOutputLineCount)
            lines.removeFirst();
    }

    QStringList takeLines()
    {
        const QMutexLocker lock(&mutex);
        return std::exchange(lines, {});
    }

    QMutex mutex;
    QStringList lines;
};

ConsolePanel::ConsolePanel(Workspace &workspace)
    : m_workspace(workspace)
    , m_outputBuffer(std::make_shared<OutputBuffer>())
{
    const QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    m_outputEdit->setAccessibleName(tr("Console output"));
    m_outputEdit->setFont(font);
    m_outputEdit->setReadOnly(true);
    m_outputEdit->setMaximumBlockCount(maxOutputLineCount);
    m_outputEdit->setPlaceholderText(tr("JavaScript, in cells. Try: %1")
                                         .arg("level.addRoom({x: 2, y: 2, width: 8, height: 6})"));
    m_inputEdit->setObjectName("consoleInput");
    m_inputEdit->setAccessibleName(tr("Script"));
    m_inputEdit->setFont(font);
    m_inputEdit->setPlaceholderText(tr("Enter runs. Shift+Enter starts a new line."));
    m_inputEdit->setFixedHeight(QFontMetrics(font).lineSpacing() * 2 + 14);
    m_inputEdit->setTabChangesFocus(true);
    m_inputEdit->installEventFilter(this);
    setFocusProxy(m_inputEdit);

    QToolBar *buttonBar = makeButtonBar();
    addButton(buttonBar, "play", tr("Run"), [this] { executeInput(); });
    m_stopAction = addButton(buttonBar, "stop", tr("Stop"),
                             [this] { m_workspace.getDocument().getJobQueue().cancelAll(); });
    m_stopAction->setEnabled(false);
    addButton(buttonBar, "open", tr("Run Script File…"), [this] { promptAndRunScript(); });
    auto *rowLayout = new QHBoxLayout;
    rowLayout->addWidget(m_inputEdit, 1);
    rowLayout->addWidget(buttonBar);
    QVBoxLayout *columnLayout = makeColumnLayout(this);
    columnLayout->addWidget(m_outputEdit);
    columnLayout->addLayout(rowLayout);

    m_flushTimer.setInterval(100);
    connect(&m_flushTimer, &QTimer::timeout, this,
            [this] { appendOutput(m_outputBuffer->takeLines().join('\n')); });
}

void ConsolePanel::executeScript(Script script)
{
    script.print = [buffer = m_outputBuffer](const QString &text) { buffer->appendLine(text); };
    script.printNote = script.print;
    const auto runJob = [script, levelId = m_workspace.getDocument().getLevel().id](
                            const DocumentState &state, Progress &progress) -> Result<Project> {
        if (!state.project.findLevel(levelId))
            return Progress::cancellation();
        const Result<ScriptOutput> output = runScript(script, state.project, levelId, progress);
        if (!output)
            return output.error();
        if (!output->value.isEmpty())
            script.print(output->value);
        return output->project;
    };
    m_stopAction->setEnabled(true);
    m_flushTimer.start();
    m_workspace.getDocument().applyInBackground(
        tr("Run script"), runJob, [this](const Status &status) {
            m_stopAction->setEnabled(false);
            m_flushTimer.stop();
            appendOutput(m_outputBuffer->takeLines().join('\n'));
            if (!status)
                appendOutput(status.error().message, QPalette::BrightText);
        });
}

void ConsolePanel::promptAndRunScript()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Run Script"), {}, tr("Scripts (*.js)"));
    if (path.isEmpty())
        return;
    appendOutput("> " + path, QPalette::PlaceholderText);
    if (const Result<Script> script = Script::readFromFile(path))
        executeScript(*script);
    else
        appendOutput(script.error().message, QPalette::BrightText);
}

bool ConsolePanel::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *keyEvent = static_cast<QKeyEvent *>(event);
    const int lineIndex = m_inputEdit->textCursor().blockNumber();
    if ((keyEvent->key() == Qt::Key_Return || keyEvent->key() == Qt::Key_Enter)
        && !keyEvent->modifiers().testFlag(Qt::ShiftModifier))
        executeInput();
    else if (keyEvent->key() == Qt::Key_Up && lineIndex == 0)
        navigateHistory(-1);
    else if (keyEvent->key() == Qt::Key_Down && lineIndex == m_inputEdit->blockCount() - 1
             && m_historyIndex < m_history.size())
        navigateHistory(1);
    else
        return false;
    return true;
}

void ConsolePanel::executeInput()
{
    const QString source = m_inputEdit->toPlainText();
    if (source.trimmed().isEmpty())
        return;
    m_inputEdit->clear();
    m_history.append(source);
    m_historyIndex = m_history.size();
    appendOutput("> " + source, QPalette::PlaceholderText);
    const QString projectPath = m_workspace.getCurrentProject().file.getPath();
    executeScript({source, tr("Console"),
                   projectPath.isEmpty() ? QDir::currentPath() : QFileInfo(projectPath).path()});
}

void ConsolePanel::navigateHistory(int offset)
{
    if (m_history.isEmpty())
        return;
    m_historyIndex = std::clamp<qsizetype>(m_historyIndex + offset, 0, m_history.size());
    m_inputEdit->setPlainText(m_history.value(m_historyIndex));
    m_inputEdit->moveCursor(QTextCursor::End);
}

void ConsolePanel::appendOutput(const QString &text, QPalette::ColorRole role)
{
    if (text.isEmpty())
        return;
    QTextCharFormat format;
    if (role != QPalette::Text)
        format.setForeground(palette().brush(role));
    m_outputEdit->moveCursor(QTextCursor::End);
    m_outputEdit->setCurrentCharFormat(format);
    m_outputEdit->appendPlainText(text);
    m_outputEdit->verticalScrollBar()->setValue(m_outputEdit->verticalScrollBar()->maximum());
}

} // namespace keepsmith::editor
