#pragma once

#include "ui/services.h"
#include "ui/settings/settings.h"

#include <QDialog>

#include <functional>

namespace jobhunt::ui {

class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(const Services& services, QWidget* parent);

    /// Writes what the dialog shows into `settings`, and leaves the rest alone.
    void applyTo(Settings& settings) const;

private:
    QWidget* generalTab(const Settings& settings);

    std::vector<std::function<void(Settings&)>> readers_;
};

} // namespace jobhunt::ui
