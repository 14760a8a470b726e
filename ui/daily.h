#pragma once

#include "core/share_code.h"

#include <QDate>

namespace jobhunt::ui {

inline Options challengeOf(const Options& wanted, QDate day, const Games& games) {
    return dailyChallenge(wanted, std::chrono::year(day.year()) / day.month() / day.day(), games);
}

/// The daily challenge of the local date. The core has no clock to ask.
inline Options todaysChallenge(const Options& wanted, const Games& games) {
    return challengeOf(wanted, QDate::currentDate(), games);
}

inline bool isChallengeOf(const Options& options, QDate day, const Games& games) {
    const Options daily = challengeOf(options, day, games);
    return daily.seed == options.seed && games[options.game].completed(daily.normalised()) == options;
}

inline bool isTodaysChallenge(const Options& options, const Games& games) {
    return isChallengeOf(options, QDate::currentDate(), games);
}

} // namespace jobhunt::ui
