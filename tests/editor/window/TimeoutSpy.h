#pragma once

#include <QCoreApplication>
#include <QTimer>

#include <chrono>

namespace keepsmith::test {

// Counts the timeouts of the GUI thread's single-shot QTimers that have a given interval. Lets a
// test wait for a private debounce timer whose handler is expected to have no observable effect.
class TimeoutSpy final : public QObject {
public:
    explicit TimeoutSpy(std::chrono::milliseconds interval) : m_interval(interval)
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

    [[nodiscard]] int getTimeoutCount() const { return m_timeoutCount; }

    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        const auto *timer =
            event->type() == QEvent::Timer ? qobject_cast<QTimer *>(receiver) : nullptr;
        if (timer && timer->isSingleShot() && timer->intervalAsDuration() == m_interval)
            ++m_timeoutCount;
        return false;
    }

private:
    std::chrono::milliseconds m_interval;
    int m_timeoutCount = 0;
};

} // namespace keepsmith::test
