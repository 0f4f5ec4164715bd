#include "editor/window/StatusBar.h"

#include "editor/widgets/Controls.h"
#include "editor/widgets/Icons.h"

namespace keepsmith::editor {

StatusBar::StatusBar(Workspace &workspace, Toolbox &toolbox, Canvas &canvas, JobQueue &loadingJobs)
    : m_workspace(workspace)
    , m_toolbox(toolbox)
    , m_loadingJobs(loadingJobs)
    , m_messageLabel(makePlainLabel())
    , m_stageLabel(makePlainLabel())
    , m_cellLabel(makePlainLabel())
    , m_zoomLabel(makePlainLabel())
{
    setSizeGripEnabled(false);
    m_messageLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_messageLabel->setIndent(6);
    m_progressBar->setFixedSize(130, 14);
    m_progressBar->setTextVisible(false);
    m_cancelButton->setText(tr("Cancel"));
    m_problemsButton->setObjectName("problemsButton");
    m_problemsButton->setAutoRaise(true);
    m_problemsButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_cellLabel->setMinimumWidth(fontMetrics().horizontalAdvance("-0000, -0000"));
    m_zoomLabel->setMinimumWidth(fontMetrics().horizontalAdvance("1600%") + 8);
    for (QLabel *label : {m_cellLabel, m_zoomLabel})
        label->setAlignment(Qt::AlignCenter);
    addWidget(m_messageLabel, 1);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_stageLabel, m_progressBar, m_cancelButton,
                                          m_problemsButton, m_cellLabel, m_zoomLabel})
        addPermanentWidget(widget);

    m_notificationTimer.setSingleShot(true);
    m_notificationTimer.setInterval(4000);
    m_progressTimer.setInterval(100); // Also the delay before the progress bar appears.
    connect(&m_notificationTimer, &QTimer::timeout, this, &StatusBar::showHint);
    connect(&m_progressTimer, &QTimer::timeout, this, &StatusBar::updateProgress);
    connect(&loadingJobs, &JobQueue::busyChanged, &m_progressTimer, qOverload<>(&QTimer::start));
    connect(m_cancelButton, &QToolButton::clicked, this, [this] {
        if (JobQueue *jobs = findBusyJobQueue())
            jobs->cancelAll();
    });
    connect(m_problemsButton, &QToolButton::clicked, this, &StatusBar::problemsClicked);

    connect(&toolbox, &Toolbox::overlayChanged, this, &StatusBar::showHint);
    const auto dismissNotification = [this] {
        m_notificationTimer.stop();
        showHint();
    };
    connect(&toolbox, &Toolbox::toolChanged, this, dismissNotification);
    connect(&workspace, &Workspace::committed, this, dismissNotification);
    connect(&workspace, &Workspace::selectionChanged, this, dismissNotification);
    connect(&workspace, &Workspace::currentLayerChanged, this, &StatusBar::showHint);
    connect(&workspace, &Workspace::problemsChanged, this, &StatusBar::updateProblemsButton);
    connect(&workspace, &Workspace::projectsChanged, this, &StatusBar::watchProjects);
    connect(&workspace, &Workspace::editRejected, this,
            [this](const QString &reason) { showNotification(reason, QPalette::BrightText); });
    connect(&canvas, &Canvas::hovered, this, [this](QPoint cell) {
        m_cellLabel->setText(QStringLiteral("%1, %2").arg(cell.x()).arg(cell.y()));
    });
    connect(&canvas, &Canvas::viewChanged, this, [this, &canvas] {
        if (!canvas.underMouse())
            m_cellLabel->clear();
        const double percent = canvas.getZoom() * 100;
        m_zoomLabel->setText(tr("%1%").arg(locale().toString(percent, 'f', percent < 5 ? 1 : 0)));
    });
    updateProgress();
    watchProjects();
}

void StatusBar::showNotification(const QString &message, QPalette::ColorRole role)
{
    m_messageLabel->setForegroundRole(role);
    m_messageLabel->setText(message);
    m_messageLabel->setToolTip(escapeToolTip(message));
    m_notificationTimer.start();
}

void StatusBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && m_workspace.getProjectCount() > 0)
        updateProblemsButton();
    QStatusBar::changeEvent(event);
}

void StatusBar::showHint()
{
    if (m_notificationTimer.isActive())
        return;
    m_messageLabel->setForegroundRole(QPalette::WindowText);
    m_messageLabel->setText(m_workspace.getProjectCount() > 0 ? m_toolbox.getHint() : QString());
    m_messageLabel->setToolTip({});
}

void StatusBar::updateProblemsButton()
{
    const QList<Problem> &problems = m_workspace.getCurrentProject().validator.getProblems();
    const bool hasOnlyWarnings = std::ranges::all_of(problems, &Problem::isWarning);
    m_problemsButton->setIcon(loadIcon(problems.isEmpty() ? "check"
                                       : hasOnlyWarnings  ? "warning"
                                                          : "error"));
    m_problemsButton->setText(problems.isEmpty()
                                  ? tr("No problems")
                                  : tr("%n problem(s)", nullptr, int(problems.size())));
    QPalette buttonPalette;
    if (!hasOnlyWarnings) {
        for (const auto role : {QPalette::ButtonText, QPalette::WindowText})
            buttonPalette.setColor(role, palette().brightText().color());
    }
    m_problemsButton->setPalette(buttonPalette);
}

void StatusBar::updateProgress()
{
    const JobQueue *jobs = findBusyJobQueue();
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_stageLabel, m_progressBar, m_cancelButton})
        widget->setVisible(jobs != nullptr);
    if (!jobs)
        return m_progressTimer.stop();
    const int percent = jobs->getCurrentProgress()->getPercent();
    m_stageLabel->setText(jobs->getCurrentProgress()->getStageName());
    m_progressBar->setRange(0, percent < 0 ? 0 : 100);
    m_progressBar->setValue(percent);
}

void StatusBar::watchProjects()
{
    for (int index = 0; index < m_workspace.getProjectCount(); ++index) {
        for (const JobQueue *jobs : {&m_workspace.getProject(index).document.getJobQueue(),
                                     &m_workspace.getProject(index).file.getJobQueue()})
            connect(jobs, &JobQueue::busyChanged, &m_progressTimer, qOverload<>(&QTimer::start),
                    Qt::UniqueConnection);
    }
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_problemsButton, m_cellLabel, m_zoomLabel})
        widget->setVisible(m_workspace.getProjectCount() > 0);
    showHint();
}

JobQueue *StatusBar::findBusyJobQueue() const
{
    QList<JobQueue *> queues{&m_loadingJobs};
    for (int index = 0; index < m_workspace.getProjectCount(); ++index)
        queues << &m_workspace.getProject(index).document.getJobQueue()
               << &m_workspace.getProject(index).file.getJobQueue();
    const auto busyQueue = std::ranges::find_if(queues, &JobQueue::isBusy);
    return busyQueue == queues.end() ? nullptr : *busyQueue;
}

} // namespace keepsmith::editor
