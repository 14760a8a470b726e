#pragma once

#include "core/share_code.h"

#include <QDate>

namespace jobhunt::ui {

/// The daily challenge of the local date. The core has no clock to ask.
inline Options todaysChallenge(const Options& wanted) {
    const QDate today = QDate::currentDate();
    return dailyChallenge(wanted, std::chrono::year(today.year()) / today.month() / today.day());
}

inline bool isTodaysChallenge(const Options& options, const Games& games) {
    return games[options.game].completed(todaysChallenge(options).normalised()) == options;
}

} // namespace jobhunt::ui
