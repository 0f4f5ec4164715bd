#pragma once

#include "model/base/OutOfMemory.h"
#include "model/base/Progress.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace keepsmith::editor {

// Runs jobs sequentially on a worker thread and delivers each result on the GUI thread.
class JobQueue final : public QObject {
    Q_OBJECT

public:
    explicit JobQueue(QObject *parent = nullptr);
    // Cancels the remaining jobs and waits for the worker thread. No result is delivered.
    ~JobQueue() override;

    // Queues a job. `task` takes a Progress and must access only its own copies of data.
    // `onFinished` receives the return value of `task` as a Result, which is an error if memory ran
    // out.
    template <typename Task, typename Callback>
    void start(const Task &task, const Callback &onFinished)
    {
        enqueue([task, onFinished](Progress &progress) -> std::function<void()> {
            return [onFinished, result = catchOutOfMemory([&] { return task(progress); })] {
                onFinished(result);
            };
        });
    }

    // Waits up to 25 ms and delivers the results if all jobs finish, so that short jobs appear
    // synchronous.
    void waitBriefly();
    // Runs an event loop without user input until all results have been delivered.
    void waitForAll();
    // Blocks until the worker thread is idle, without delivering results.
    void waitForWorker() { m_threadPool.waitForDone(); }

    bool isBusy() const { return !m_pendingJobs.isEmpty(); }
    // Returns the progress of the oldest pending job, or null if there is none.
    const Progress *getCurrentProgress() const;
    void cancelAll();
    // Returns a token that the next cancelAll() stops. `onFinished` is also called after a
    // cancellation, so a caller that must discard the result takes the token when it starts the
    // job.
    std::stop_token getStopToken() const { return m_stopSource.get_token(); }

signals:
    void busyChanged();

private:
    void enqueue(const std::function<std::function<void()>(Progress &)> &job);

    QList<std::shared_ptr<Progress>> m_pendingJobs;
    std::stop_source m_stopSource;
    QThreadPool m_threadPool;
};

} // namespace keepsmith::editor
