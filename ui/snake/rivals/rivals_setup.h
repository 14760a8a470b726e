#pragma once

#include "core/snake/catalogue.h"
#include "ui/settings/seat_keys.h"
#include "ui/settings/settings.h"

#include <QDialog>

class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;

namespace jobhunt::ui {

/// Picks each seat's player, snake and keys for a match.
class RivalsSetup : public QDialog {
    Q_OBJECT

public:
    RivalsSetup(const snake::Catalogue& catalogue, const Settings& settings, QWidget* parent);

    void applyTo(Settings& settings) const;

private:
    struct Row {
        QComboBox* driver;
        QComboBox* snake;
    };

    void addRow(QGridLayout& grid, int seat, const std::optional<Rival>& rival,
                const snake::Catalogue& catalogue);
    [[nodiscard]] std::optional<Driver> driverOf(int seat) const;
    void bind(SeatKeys::Use use, const QKeyEvent& event);
    void refresh();

    SeatKeys keys_;
    KeyMap gameKeys_;
    std::vector<Row> rows_;
    std::map<QPushButton*, SeatKeys::Use> keyButtons_;
    QLabel* notice_;
};

/// The match that was last set up. A snake that the catalogue no longer has gives way to its first.
Options matchOptions(const Settings& settings, const snake::Catalogue& catalogue);

} // namespace jobhunt::ui
