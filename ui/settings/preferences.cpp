#include "ui/settings/preferences.h"

#include "ui/look/theme.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace jobhunt::ui {
namespace {

bool systemIsTurkish() {
    for (const QString& language : QLocale::system().uiLanguages())
        if (language.startsWith("tr") || language.startsWith("en"))
            return language.startsWith("tr");
    return false;
}

} // namespace

Preferences::Preferences(QString file)
    : file_(std::move(file)), settings_(Settings::load(file_)), stored_(settings_) {
    applyLook();
    connect(&desktop_, &DesktopTheme::changed, this, [this] {
        if (settings_.theme == ThemeChoice::System) {
            applyLook();
            emit lookChanged();
        }
    });
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
    const Settings before = settings_;
    edit(settings_);
    if (settings_ == before)
        return;

    const bool saved = settings_.saveChanges(file_, stored_);
    if (saved)
        stored_ = settings_;
    if (!std::exchange(failing_, !saved) && !saved)
        emit notSaved(file_);

    if (settings_.theme != before.theme || settings_.language != before.language ||
        settings_.keys != before.keys || settings_.reduceMotion != before.reduceMotion) {
        applyLook();
        emit lookChanged();
    }
    emit changed();
}

void Preferences::applyLook() {
    applyTheme(settings_.theme == ThemeChoice::System ? desktop_.dark()
                                                      : settings_.theme == ThemeChoice::Dark);

    const bool turkish =
        settings_.language == Language::System ? systemIsTurkish() : settings_.language == Language::Turkish;
    const bool systemAgrees = turkish == (QLocale::system().language() == QLocale::Turkish);
    const QLocale fallback(turkish ? QLocale::Turkish : QLocale::English);
    QLocale::setDefault(systemAgrees && QLocale::system().language() != QLocale::C ? QLocale::system()
                                                                                   : fallback);

    // Qt's own file, for its file dialog and standard buttons, is used where it is installed.
    const std::array<QString, 3> files{QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_tr",
                                       ":/i18n/jobhunt_tr", ":/i18n/catalogue_tr"};
    for (std::size_t index = 0; index < files.size(); ++index) {
        QCoreApplication::removeTranslator(&translators_[index]);
        if (turkish && translators_[index].load(files[index]))
            QCoreApplication::installTranslator(&translators_[index]);
    }
}

} // namespace jobhunt::ui
