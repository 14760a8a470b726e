#pragma once

#include "core/games.h"

#include <QDateTime>

// Which game is a day's, and which day is a game's. The core has no clock, so these are told the time.
namespace jobhunt::ui {

/// See dailyChallenge().
Options challengeOf(const Options& wanted, QDate day, const Games& games);

/// An older JobHunt deals a day's game from its own edition, and that counts too.
bool isSameChallenge(const Options& challenge, Options played);

/// Fills in `day` if the record is a daily game, and `onTheDay` if `now` is the first time that it is in play
/// on that day. Neither changes afterwards, whatever the clock does.
Record withItsDay(Record record, const QDateTime& now, const Games& games);

/// The same for a score that was filed before records held their day. It does not say in which time zone it
/// ended, so it was on the day if that was the date anywhere on Earth.
Record withDayOfOldScore(Record record, const Games& games);

/// Clocks on Earth are up to 26 hours apart, so one place's date may be two days ahead of another's.
inline constexpr int kMostDaysAhead = 2;

} // namespace jobhunt::ui
