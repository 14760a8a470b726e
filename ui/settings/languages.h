#pragma once

#include <QStringList>
#include <QTranslator>

#include <array>

// A language is its files in resources/translations, and is known by its locale's name.
namespace jobhunt::ui {

/// English, and then every language that the program was built with.
QStringList languages();
/// As the language calls itself.
QString nameOfLanguage(const QString& language);
/// The first of someone's languages, such as "tr-TR", that the program has; or else English.
QString bestLanguageFor(const QStringList& wanted);

/// Keeps one language in force.
class Translators {
public:
    /// It also sets the locale of numbers and capitals. Dates keep to the desktop's.
    void use(const QString& language);

private:
    std::array<QTranslator, 3> translators_;
};

} // namespace jobhunt::ui
