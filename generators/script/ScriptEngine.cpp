#include "generators/script/ScriptEngine.h"

#include "model/base/Tr.h"

namespace keepsmith::generators {

namespace {

// Returns the line number of the innermost frame in the user's script. Each of `frames` has the
// format "name:line:column:file".
QString findErrorLine(const QJSValue &exception, const QStringList &frames)
{
    // Skip the frame of the call that overflowed the stack: it never started, so Qt reports line 1.
    const bool hasOverflowed = exception.errorType() == QJSValue::RangeError
                               && exception.toString().contains("call stack");
    for (const QString &frame : frames.mid(hasOverflowed ? 1 : 0)) {
        if (frame.endsWith("script.js"))
            return frame.section(':', 1, 1).remove('-');
    }
    return exception.property("lineNumber").toString();
}

} // namespace

// The callback runs on the thread that cancels `progress`. setInterrupted() is thread-safe.
ScriptEngine::ScriptEngine(QString scriptName, const Progress &progress)
    : m_scriptName(std::move(scriptName))
    , m_progress(progress)
    , m_interruptCallback(progress.getStopToken(), [this] { setInterrupted(true); })
{
}

void ScriptEngine::rethrowHostException() const
{
    if (m_hostException)
        std::rethrow_exception(m_hostException);
}

Result<QJSValue> ScriptEngine::runSource(const QString &source, const QString &fileName)
{
    QStringList frames;
    const QJSValue value = evaluate(source, fileName, 1, &frames);
    rethrowHostException();
    const QString exceptionText = frames.isEmpty() ? QString() : value.toString();
    if (m_progress.isCancelled())
        return Progress::cancellation();
    if (!frames.isEmpty())
        return Error{Tr::tr("%1, line %2: %3")
                         .arg(m_scriptName, findErrorLine(value, frames), exceptionText)};
    return value;
}

} // namespace keepsmith::generators
