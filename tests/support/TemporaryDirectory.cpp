#include "tests/support/TemporaryDirectory.h"

#include "model/io/Files.h"
#include "tests/support/ProjectHelpers.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace keepsmith::test {

const ProcessResult &ProcessResult::expectExitCode(int expectedCode,
                                                   std::source_location location) const
{
    if (exitCode != expectedCode) {
        const QString message =
            QStringLiteral("Expected exit code %1, got %2. Standard error: %3")
                .arg(QString::number(expectedCode), QString::number(exitCode), standardError);
        QTest::qFail(qUtf8Printable(message), location.file_name(), int(location.line()));
    }
    return *this;
}

QStringList TemporaryDirectory::listFiles() const
{
    return QDir(m_directory.path()).entryList(QDir::Files | QDir::Hidden, QDir::Name);
}

QByteArray TemporaryDirectory::readFile(const QString &name) const
{
    return unwrapOrAbort(model::readFile(getPath(name)));
}

void TemporaryDirectory::writeFile(const QString &name, const QByteArray &bytes) const
{
    unwrapOrAbort(model::writeFile(getPath(name), bytes));
}

ProcessResult TemporaryDirectory::runProgram(const QString &program,
                                             const QStringList &arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("KEEPSMITH_GENERATORS");
    environment.remove("LANGUAGE");
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("LC_ALL", "C.UTF-8");
    // Isolate the program from the user's settings.
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        environment.insert(name, getPath("home"));

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_directory.path());
    process.start(program, arguments);
    const bool hasExitedNormally =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExitedNormally ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

ProcessResult TemporaryDirectory::runKeepsmith(const QString &arguments) const
{
    static const QRegularExpression progressLinePattern(R"(^[^:\n]+(…| \d+%)\n)",
                                                        QRegularExpression::MultilineOption);
    ProcessResult result = runProgram(QCoreApplication::applicationDirPath() + "/keepsmith",
                                      QProcess::splitCommand(arguments));
    result.standardError.remove(progressLinePattern);
    return result;
}

} // namespace keepsmith::test
