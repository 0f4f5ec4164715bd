#pragma once

#include <QStringList>

namespace keepsmith::editor {

// Returns the codes of the built-in languages, such as "de".
QStringList getBuiltInLanguages();
// Returns the name of the language `code` in that language, such as "Deutsch".
QString getNativeLanguageName(const QString &code);

// Returns the configured language code, or an empty string for the system language.
QString getLanguageSetting();
void setLanguageSetting(const QString &code);

// Call once, after the application and organization names are set.
void installTranslations();

} // namespace keepsmith::editor
