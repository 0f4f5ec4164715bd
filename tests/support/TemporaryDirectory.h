#pragma once

#include <QTemporaryDir>

#include <source_location>

namespace keepsmith::test {

struct [[nodiscard]] ProcessResult {
    int exitCode = -1; // -1 if the process failed to start, crashed or timed out.
    QString standardOutput;
    QString standardError;

    // Fails the current test at `location`, without returning from the test, unless `exitCode`
    // equals `expectedCode`. Returns this object, so that the caller can read the output.
    const ProcessResult &
    expectExitCode(int expectedCode,
                   std::source_location location = std::source_location::current()) const;
};

// A temporary directory for test files, and the working directory of programs run headless.
class TemporaryDirectory {
public:
    QString getPath(const QString &name) const { return m_directory.filePath(name); }
    QStringList listFiles() const;
    QByteArray readFile(const QString &name) const;
    void writeFile(const QString &name, const QByteArray &bytes) const;

    ProcessResult runProgram(const QString &program, const QStringList &arguments) const;
    // Splits `arguments` at spaces outside double quotes. Removes progress lines from standard
    // error, because they appear only on slow machines.
    ProcessResult runKeepsmith(const QString &arguments) const;

private:
    QTemporaryDir m_directory;
};

} // namespace keepsmith::test
