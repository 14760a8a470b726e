#include "ui/settings/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace jobhunt::ui {
namespace {

constexpr const char* kEnglish = "en";
constexpr const char* kOwnFiles = ":/i18n/jobhunt_";

} // namespace

QStringList languages() {
    QStringList names{kEnglish};
    for (const QFileInfo& file : QDir(":/i18n").entryInfoList())
        if (file.fileName().startsWith("jobhunt_"))
            names << file.baseName().section('_', 1);
    return names;
}

QString nameOfLanguage(const QString& language) {
    //: Not "English", but the name of this file's own language, and whether the translation is model-made.
    constexpr const char* english = QT_TRANSLATE_NOOP("QObject", "English");
    QTranslator translator;
    if (!translator.load(kOwnFiles + language))
        return english;
    const QString own = translator.translate("QObject", english);
    return own.isEmpty() ? QLocale(language).nativeLanguageName() : own;
}

QString bestLanguageFor(const QStringList& wanted) {
    const QStringList known = languages();
    for (QString name : wanted)
        for (const QString& candidate : {name.replace('-', '_'), name.section('_', 0, 0)})
            if (known.contains(candidate))
                return candidate;
    return kEnglish;
}

void Translators::use(const QString& language) {
    // The desktop's own locale keeps the player's region.
    const QLocale locale(language);
    QLocale::setDefault(QLocale::system().language() == locale.language() ? QLocale::system() : locale);

    // Qt's own file, for its file dialog and standard buttons, is used where it is installed.
    const std::array<QString, 3> files{QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                       kOwnFiles, ":/i18n/catalogue_"};
    for (std::size_t index = 0; index < files.size(); ++index) {
        QCoreApplication::removeTranslator(&translators_[index]);
        if (language != kEnglish && translators_[index].load(files[index] + language))
            QCoreApplication::installTranslator(&translators_[index]);
    }
}

} // namespace jobhunt::ui
