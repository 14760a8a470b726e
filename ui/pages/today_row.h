#pragma once

#include "core/options.h"
#include "ui/services.h"

#include <QDate>
#include <QWidget>

#include <map>
#include <optional>

class QAbstractButton;
class QLabel;

namespace jobhunt::ui {

class Card;

/// The home page's row of the day's three games. It follows the calendar, and can be turned back to any
/// earlier day.
class TodayRow : public QWidget {
    Q_OBJECT

public:
    explicit TodayRow(const Services& services);

signals:
    void playWanted(const jobhunt::Options& options);

private:
    [[nodiscard]] QDate day() const;
    void turnBy(int days);
    void refresh();
    void play(GameKind game);
    void copyResult();

    Services services_;
    std::optional<QDate> pastDay_; ///< None while the row shows today, whichever day that is.
    QLabel* date_;
    QAbstractButton* later_;
    QAbstractButton* copy_;
    std::map<GameKind, Card*> games_;
};

} // namespace jobhunt::ui
