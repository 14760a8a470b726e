#pragma once

#include "core/input.h"
#include "core/numbers.h"
#include "core/options.h"
#include "core/outcome.h"

namespace jobhunt {

/// All that is needed to play a game again. A save, a replay and a score are each one of these.
struct Record {
    int rulesVersion = kRulesVersion;
    Options options{};
    Numbers numbers{};
    std::vector<std::string> catalogue{}; ///< Without a board: the ids of the decorations on offer, in order.
    std::vector<std::string> board{};     ///< The rows as dealt or typed.
    bool typed = false;                   ///< The board came from a file, not from the seed.
    bool retried = false;                 ///< The player could have tried this game before.
    bool assisted = false;                ///< A hint or an undo was used.
    InputLog inputs{};
    Result result{};
    std::string player{};
    std::string date{};                             ///< When the game ended: ISO 8601, in UTC.
    std::vector<std::vector<std::string>> floors{}; ///< The rows of each floor that the seed drew.
    std::vector<std::string> twists{};              ///< The ids of the ladder's interviews.
    std::string signature{};       ///< The id of the card that her species begins the ladder with.
    std::vector<Position> doors{}; ///< Of a board with signs.
    std::vector<Position> signs{};
    std::vector<std::string> names{}; ///< Of two people at one board, in the order of their turns.
    std::string day{};                ///< The date that a daily game was dealt for: ISO 8601.
    std::string onTheDay{}; ///< When it was first in play on that date, if it was: local, with offset.

    /// A code holds neither a typed board nor the cards that she starts in.
    [[nodiscard]] bool hasCode() const { return !typed && options.cards.empty(); }
    [[nodiscard]] bool ranked() const { return !assisted && !retried && hasCode(); }

    /// The same game before its first input.
    [[nodiscard]] Record rewound() const {
        Record start = *this;
        start.assisted = false;
        start.inputs = {};
        start.result = {};
        start.player = start.date = "";
        return start;
    }

    bool operator==(const Record&) const = default;
};

} // namespace jobhunt
