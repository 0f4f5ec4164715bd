#pragma once

#include "model/io/Files.h"
#include "tests/support/CaseDirectory.h"
#include "tests/support/ProjectHelpers.h"

#include <QDir>

namespace keepsmith::test {

// A temporary directory with forest.tmx, its 64x64 tileset image forest.png, and an empty out/.
class ForestFixture : public CaseDirectory {
public:
    ForestFixture() : CaseDirectory("overwritten-tileset") { QDir().mkpath(getPath("out")); }

    void replaceText(const QString &name, const QByteArray &oldText,
                     const QByteArray &newText) const
    {
        writeFile(name, readFile(name).replace(oldText, newText));
    }

    void writeSolidImage(const QString &name, QColor color, QSize size = {64, 64}) const
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(color);
        writeFile(name, ImageAsset::encodeAsPng({}, image).bytes);
    }

    QColor readFirstPixel(const QString &name) const
    {
        return QImage(getPath(name)).pixelColor(0, 0);
    }

    QStringList listOutputs() const
    {
        return QDir(getPath("out")).entryList(QDir::Files | QDir::Hidden, QDir::Name);
    }

    // Runs `command` in a shell, in which $0 is keepsmith.
    ProcessResult runInShell(const QString &command) const
    {
        return runProgram("sh",
                          {"-c", command, QCoreApplication::applicationDirPath() + "/keepsmith"});
    }
};

} // namespace keepsmith::test

// Verifies that the ProcessResult `run` has exit code 0 and empty standard error.
#define VERIFY_SUCCESS(run)                                                                        \
    do {                                                                                           \
        const keepsmith::test::ProcessResult verifiedResult = run;                                 \
        QCOMPARE(verifiedResult.standardError, "");                                                \
        QCOMPARE(verifiedResult.exitCode, 0);                                                      \
    } while (false)
