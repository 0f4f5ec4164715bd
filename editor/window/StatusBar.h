#pragma once

#include "editor/canvas/Canvas.h"

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QToolButton>

namespace keepsmith::editor {

// Displays the tool hint or the latest notification, job progress, the problem count, the cell
// under the pointer, and the zoom.
class StatusBar final : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace &workspace, Toolbox &toolbox, Canvas &canvas, JobQueue &loadingJobs);

    void showNotification(const QString &message, QPalette::ColorRole role = QPalette::WindowText);
    QString getText() const { return m_messageLabel->text(); }

signals:
    void problemsClicked();

protected:
    void changeEvent(QEvent *event) override;

private:
    void showHint();
    void updateProblemsButton();
    void updateProgress();
    void watchProjects();
    JobQueue *findBusyJobQueue() const;

    Workspace &m_workspace;
    Toolbox &m_toolbox;
    JobQueue &m_loadingJobs;
    QLabel *m_messageLabel;
    QLabel *m_stageLabel;
    QProgressBar *m_progressBar = new QProgressBar;
    QToolButton *m_cancelButton = new QToolButton;
    QToolButton *m_problemsButton = new QToolButton;
    QLabel *m_cellLabel;
    QLabel *m_zoomLabel;
    QTimer m_notificationTimer;
    QTimer m_progressTimer;
};

} // namespace keepsmith::editor
