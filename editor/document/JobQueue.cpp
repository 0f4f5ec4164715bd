#include "editor/document/JobQueue.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace keepsmith::editor {

JobQueue::JobQueue(QObject *parent) : QObject(parent)
{
    m_threadPool.setMaxThreadCount(1);
}

JobQueue::~JobQueue()
{
    cancelAll();
    m_threadPool.waitForDone();
}

void JobQueue::waitBriefly()
{
    if (m_threadPool.waitForDone(25))
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void JobQueue::waitForAll()
{
    QEventLoop loop;
    connect(this, &JobQueue::busyChanged, &loop, &QEventLoop::quit);
    while (isBusy())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
}

const Progress *JobQueue::getCurrentProgress() const
{
    return isBusy() ? m_pendingJobs.first().get() : nullptr;
}

void JobQueue::cancelAll()
{
    std::exchange(m_stopSource, {}).request_stop();
}

void JobQueue::enqueue(const std::function<std::function<void()>(Progress &)> &job)
{
    const auto progress = std::make_shared<Progress>(getStopToken());
    m_pendingJobs.append(progress);
    m_threadPool.start([this, job, progress] {
        const auto completeJob = [this, progress, deliverResult = job(*progress)] {
            m_pendingJobs.removeOne(progress);
            deliverResult();
            emit busyChanged();
        };
        QMetaObject::invokeMethod(this, completeJob, Qt::QueuedConnection);
    });
    emit busyChanged();
}

} // namespace keepsmith::editor
