#pragma once

#include "ui/game_ui.h"

#include <QDate>

namespace jobhunt::ui {

/// Each day's three games and how they went, worked out from the finished games alone.
class DayBook {
public:
    DayBook(const Services& services, const std::vector<ScoreEntry>& entries)
        : services_(services), entries_(entries) {}

    /// At the player's own pace.
    [[nodiscard]] Options gameOf(GameKind game, QDate day) const;
    [[nodiscard]] QString nameOf(GameKind game) const;
    /// How the first attempt went; none if there has been none.
    [[nodiscard]] std::optional<QString> firstAttempt(GameKind game, QDate day) const;
    /// The days in a row on which one of that day's games was finished. Today does not break it until it is
    /// over.
    [[nodiscard]] int streak(QDate today) const;
    /// A few lines for a chat, with the codes and no spoiler.
    [[nodiscard]] QString textToShare(QDate day, QDate today) const;

private:
    [[nodiscard]] bool isOf(const ScoreEntry& entry, QDate day) const;

    const Services& services_;
    const std::vector<ScoreEntry>& entries_;
};

} // namespace jobhunt::ui
