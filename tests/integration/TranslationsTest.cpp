#include "model/io/Files.h"
#include "tests/support/ProjectHelpers.h"
#include "tests/support/TemporaryDirectory.h"

#include <QProcess>
#include <QXmlStreamReader>

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

struct Message {
    QString source;
    bool isPlural = false;
    bool isFinished = true;
    QStringList forms;
};

// Returns the messages of the .ts file at `path`, keyed by context, source text and comment.
QMap<QString, Message> readMessages(const QString &path)
{
    QMap<QString, Message> messages;
    QXmlStreamReader xml(unwrapOrAbort(readFile(path)));
    QString context;
    QString comment;
    Message message;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement && xml.name() == u"message")
            messages[context + ": " + message.source + std::exchange(comment, {})] = message;
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message")
            message = {.isPlural = xml.attributes().hasAttribute("numerus")};
        else if (xml.name() == u"source")
            message.source = xml.readElementText();
        else if (xml.name() == u"comment")
            comment = xml.readElementText();
        else if (xml.name() == u"translation")
            message.isFinished = !xml.attributes().hasAttribute("type");
        if (xml.isStartElement()
            && xml.name() == (message.isPlural ? u"numerusform" : u"translation"))
            message.forms.append(xml.readElementText());
    }
    return messages;
}

// Returns the tokens of `text` that a translation must preserve: placeholders, file patterns,
// command-line options and mnemonic markers.
QSet<QString> extractTokens(const QString &text)
{
    static const QRegularExpression tokenPattern(R"(%L?[1-9n]|\*\.\w+|--[a-z-]+|&(?=\S))");
    QSet<QString> tokens;
    for (const QRegularExpressionMatch &match : tokenPattern.globalMatch(text))
        tokens.insert(match.captured());
    return tokens;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    const TemporaryDirectory m_directory;
    QMap<QString, Message> m_sourceMessages;

    ProcessResult runInLanguage(const QString &language, const QString &arguments) const
    {
        return m_directory.runProgram(
            "env", QStringList{"LANGUAGE=" + language,
                               QCoreApplication::applicationDirPath() + "/keepsmith"}
                       + QProcess::splitCommand(arguments));
    }

private slots:
    void initTestCase()
    {
        QStringList arguments{"-I", getSourcePath({}), BUILD_DIRECTORY "/strings"};
        for (const char *directory : {"app", "editor", "generators", "model", "qml"})
            arguments.append(getSourcePath(directory));
        QCOMPARE(m_directory
                     .runProgram(LUPDATE, arguments << "-ts"
                                                    << "all.ts")
                     .exitCode,
                 0);
        m_sourceMessages = readMessages(m_directory.getPath("all.ts"));
        QVERIFY(m_sourceMessages.size() > 1000);
    }

    // In a file that does not include Tr.h, lupdate records the context "Tr". The program looks
    // for "keepsmith::Tr", so it would show those strings untranslated.
    void everyContextIsQualified()
    {
        QVERIFY(!m_sourceMessages.isEmpty());
        QCOMPARE(QStringList(m_sourceMessages.keys()).filter(QRegularExpression("^Tr: ")),
                 QStringList());
    }

    void everyStringIsTranslated_data()
    {
        QTest::addColumn<int>("pluralFormCount");
        QTest::newRow("de") << 2;
        QTest::newRow("en") << 2;
        QTest::newRow("ru") << 3;
    }

    void everyStringIsTranslated()
    {
        QFETCH(const int, pluralFormCount);
        const QString language = QTest::currentDataTag();
        const QMap<QString, Message> messages =
            readMessages(getSourcePath("translations/keepsmith_" + language + ".ts"));
        QStringList invalidKeys;
        for (const auto [key, sourceMessage] : m_sourceMessages.asKeyValueRange()) {
            if (language == "en" && !sourceMessage.isPlural)
                continue;
            const Message message = messages.value(key);
            const auto isValidForm = [&, &source = sourceMessage.source](const QString &form) {
                // A singular form may omit the count.
                const QSet<QString> countPlaceholders{"%n", "%Ln"};
                return !form.isEmpty()
                       && extractTokens(form) - countPlaceholders
                              == extractTokens(source) - countPlaceholders;
            };
            if (!message.isFinished
                || message.forms.size() != (sourceMessage.isPlural ? pluralFormCount : 1)
                || !std::ranges::all_of(message.forms, isValidForm))
                invalidKeys.append(key);
        }
        QVERIFY2(invalidKeys.isEmpty(),
                 qPrintable("Build update_ts, and translate:\n" + invalidKeys.join('\n')));
    }

    void messagesAndPluginsUseSystemLanguage()
    {
        static const QRegularExpression cyrillicPattern("[а-я]");
        QVERIFY(runInLanguage("ru", "check none.tmx")
                    .expectExitCode(1)
                    .standardError.startsWith("keepsmith: Не удалось открыть"));
        QVERIFY(runInLanguage("ru", "generators rooms")
                    .expectExitCode(0)
                    .standardOutput.contains(cyrillicPattern));
        QVERIFY(
            runInLanguage("de", "--help").expectExitCode(0).standardOutput.contains("Befehle:"));
        QVERIFY(
            runInLanguage("fr", "--help").expectExitCode(0).standardOutput.contains("Commands:"));
    }

    void settingOverridesSystemLanguage()
    {
        const QString fileName = "home/Keepsmith/Keepsmith.conf";
        QDir().mkpath(QFileInfo(m_directory.getPath(fileName)).path());
        m_directory.writeFile(fileName, "language=de\n");
        const QString help = runInLanguage("ru", "--help").expectExitCode(0).standardOutput;
        QFile::remove(m_directory.getPath(fileName));
        QVERIFY(help.contains("Befehle:"));
    }

    void outputFilesAreIndependentOfLanguage()
    {
        for (const QString generator : {"dungeon", "lair", "countryside"}) {
            for (const QString fileName : {"a.keepsmith", "a.tmx"}) {
                QSet<QByteArray> fileContents;
                for (const char *language : {"en", "de", "ru"}) {
                    QCOMPARE(runInLanguage(language,
                                           "generate " + generator + " --seed 5 -o " + fileName)
                                 .exitCode,
                             0);
                    fileContents.insert(m_directory.readFile(fileName));
                }
                QCOMPARE(fileContents.size(), 1);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "TranslationsTest.moc"
