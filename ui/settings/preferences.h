#pragma once

#include "core/message.h"
#include "ui/look/desktop_theme.h"
#include "ui/settings/languages.h"
#include "ui/settings/settings.h"

#include <functional>

namespace jobhunt::ui {

/// Holds the settings, keeps their file up to date, and puts the theme and the language into force.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences(QString file, const KeyMaps& defaultKeys);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Also writes what could not be written before, even if `edit` changes nothing.
    void change(const std::function<void(Settings&)>& edit);

signals:
    /// The language or the keys, which pages have put into words. A theme needs no signal: pages follow the
    /// palette.
    void wordsChanged();
    void changed();
    /// Sent once for a run of failures.
    void notSaved(const jobhunt::Message& why);

private:
    void store();
    void applyLook();

    QString file_;
    Settings settings_;
    Settings stored_;
    bool failing_ = false;
    DesktopTheme desktop_;
    Translators translators_;
};

} // namespace jobhunt::ui
