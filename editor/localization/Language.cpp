#include "editor/localization/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace keepsmith::editor {

namespace {

constexpr auto translationDirectory = ":/translations";

// Returns the language of the translation that was loaded, or an empty string if there is none.
QString installTranslation(const QLocale &locale, const QString &baseName, const QString &directory)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, baseName, "_", directory))
        QCoreApplication::installTranslator(translator);
    return translator->language();
}

} // namespace

QStringList getBuiltInLanguages()
{
    QStringList codes;
    for (const QFileInfo &file : QDir(translationDirectory).entryInfoList(QDir::Files, QDir::Name))
        codes.append(file.baseName().section('_', 1));
    return codes;
}

QString getNativeLanguageName(const QString &code)
{
    // QLocale would return "American English" for "en".
    const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

QString getLanguageSetting()
{
    return QSettings().value("language").toString();
}

void setLanguageSetting(const QString &code)
{
    QSettings().setValue("language", code);
}

void installTranslations()
{
    // The English translation provides the plural forms and is the fallback for a missing language.
    installTranslation(QLocale::English, "keepsmith", translationDirectory);
    const QString requestedLanguage = getLanguageSetting();
    const QString loadedLanguage =
        installTranslation(requestedLanguage.isEmpty() ? QLocale() : QLocale(requestedLanguage),
                           "keepsmith", translationDirectory);
    if (!loadedLanguage.isEmpty() && !loadedLanguage.startsWith("en"))
        installTranslation(QLocale(loadedLanguage), "qtbase",
                           QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace keepsmith::editor
