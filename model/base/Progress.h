#pragma once

#include "model/base/Result.h"

#include <QMutex>

#include <atomic>
#include <functional>
#include <stop_token>

namespace keepsmith::model {

// The progress and cancellation state of a long job. The job updates it, and another thread polls
// it.
class Progress {
public:
    Progress() : Progress(std::stop_token()) {}
    // A stop request on `parentToken` cancels this progress. cancel() does not affect the parent.
    explicit Progress(std::stop_token parentToken)
        : m_parentCallback(std::move(parentToken), [this] { cancel(); })
    {
    }
    // Creates the progress of one of several parallel subtasks. Canceling `parent` cancels it.
    explicit Progress(const Progress *parent) : Progress(parent->getStopToken()) {}

    // Begins a stage with the translated `name`. A `stepCount` of 0 means that its length is
    // unknown.
    void beginStage(const QString &name, qint64 stepCount = 0);
    void advance(qint64 stepCount = 1) { m_completedStepCount += stepCount; }

    QString getStageName() const;
    // Returns the completion of the current stage from 0 to 100, or -1 if its length is unknown.
    int getPercent() const;

    void cancel() { m_stopSource.request_stop(); }
    bool isCancelled() const { return m_stopSource.stop_requested(); }
    std::stop_token getStopToken() const { return m_stopSource.get_token(); }
    // Returns the error with which a canceled job fails.
    static Error cancellation();

private:
    mutable QMutex m_mutex;
    QString m_stageName;
    qint64 m_stepCount = 0;
    std::atomic<qint64> m_completedStepCount = 0;
    std::stop_source m_stopSource;
    std::stop_callback<std::function<void()>> m_parentCallback; // Must follow m_stopSource.
};

} // namespace keepsmith::model
