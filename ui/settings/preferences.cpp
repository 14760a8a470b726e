#include "ui/settings/preferences.h"

#include "ui/look/theme.h"

#include <QLocale>

namespace jobhunt::ui {

Preferences::Preferences(QString file, const KeyMaps& defaultKeys)
    : file_(std::move(file)), settings_(Settings::load(file_, defaultKeys)), stored_(settings_) {
    applyLook();
    connect(&desktop_, &DesktopTheme::changed, this, &Preferences::applyLook);
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
    const Settings before = settings_;
    edit(settings_);
    if (settings_ != stored_)
        store();
    if (settings_ == before)
        return;

    if (settings_.theme != before.theme || settings_.language != before.language)
        applyLook();
    if (settings_.language != before.language || settings_.keys != before.keys)
        emit wordsChanged();
    emit changed();
}

void Preferences::store() {
    try {
        settings_.saveChanges(file_, stored_);
        stored_ = settings_;
        failing_ = false;
    } catch (const Error& error) {
        if (!std::exchange(failing_, true))
            emit notSaved(error.message());
    }
}

void Preferences::applyLook() {
    applyTheme(settings_.theme == ThemeChoice::System ? desktop_.dark()
                                                      : settings_.theme == ThemeChoice::Dark);
    translators_.use(settings_.language == Settings::kDesktopsLanguage
                         ? bestLanguageFor(QLocale::system().uiLanguages())
                         : settings_.language);
}

} // namespace jobhunt::ui
