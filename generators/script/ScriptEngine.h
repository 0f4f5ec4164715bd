#pragma once

#include "model/base/Progress.h"

#include <QJSEngine>

#include <exception>

namespace keepsmith::generators {

// A JavaScript engine for user scripts that supports cancellation and reports errors with line
// numbers.
class ScriptEngine final : public QJSEngine {
public:
    // `scriptName` identifies the script in error messages. Canceling `progress` interrupts the
    // script.
    ScriptEngine(QString scriptName, const Progress &progress);

    // Evaluates the user's script, and returns the value of its last statement.
    Result<QJSValue> runScript(const QString &source) { return runSource(source, "script.js"); }
    // Evaluates application code that calls into the script. Errors report the script's line
    // number.
    Result<QJSValue> runHostCode(const QString &source) { return runSource(source, "host"); }

    // Creates Host(arguments..., *this), a child of the engine whose methods a script calls. A C++
    // exception cannot unwind through JavaScript frames, so an exception from such a method
    // interrupts the script, and runScript() or runHostCode() rethrows it.
    template <typename Host, typename... Arguments>
    Host *createHost(Arguments &...arguments)
    {
        return new GuardedHost<Host>(*this, arguments...);
    }
    // Rethrows the exception of a host method, if any. Call it after a QJSValue::call() that may
    // have invoked one.
    void rethrowHostException() const;

private:
    template <typename Host>
    class GuardedHost final : public Host {
    public:
        template <typename... Arguments>
        explicit GuardedHost(ScriptEngine &engine, Arguments &...arguments)
            : Host(arguments..., engine)
            , m_scriptEngine(engine)
        {
        }

        int qt_metacall(QMetaObject::Call call, int id, void **arguments) override
        {
            try {
                if (!m_scriptEngine.m_hostException)
                    return Host::qt_metacall(call, id, arguments);
            } catch (...) {
                m_scriptEngine.m_hostException = std::current_exception();
                m_scriptEngine.setInterrupted(true);
            }
            return -1;
        }

    private:
        ScriptEngine &m_scriptEngine;
    };

    Result<QJSValue> runSource(const QString &source, const QString &fileName);

    QString m_scriptName;
    const Progress &m_progress;
    std::exception_ptr m_hostException;
    std::stop_callback<std::function<void()>> m_interruptCallback;
};

} // namespace keepsmith::generators
