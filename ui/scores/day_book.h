#pragma once

#include "ui/game_ui.h"

#include <QDateTime>

namespace jobhunt::ui {

/// Each day's three games and how they went, worked out from ScoreFolder::dailyGames.
class DayBook {
public:
    explicit DayBook(const Services& services) : services_(services) {}

    /// At the player's own pace.
    [[nodiscard]] Options gameOf(GameKind game, QDate day) const;
    [[nodiscard]] QString nameOf(GameKind game) const;
    /// How the first attempt went; none if there has been none.
    [[nodiscard]] std::optional<QString> firstAttempt(GameKind game, QDate day) const;
    /// The days in a row that were earned: one of the day's games was in play on that day, and was finished.
    /// Today does not break the streak until it is over, and nor does a day that a journey east cut short.
    [[nodiscard]] int streak() const;
    /// A few lines for a chat, with the codes and no spoiler.
    [[nodiscard]] QString textToShare(QDate day) const;

private:
    [[nodiscard]] bool earnsTick(const ScoreEntry& entry) const;
    /// `--daily` can also deal other games than these three.
    [[nodiscard]] bool isOfTodayRow(const ScoreEntry& entry) const;

    const Services& services_;
};

} // namespace jobhunt::ui
