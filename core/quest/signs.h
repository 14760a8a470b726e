#pragma once

#include "core/quest/board.h"

namespace jobhunt::quest {

/// It stands on the floor of a room, and says how many of that room's doors were walled up at the start.
struct Sign {
    Position at;
    std::vector<int> doors{}; ///< Places in Signage::doors.
    int hidden = 0;
    std::vector<Position> room{};
};

/// The doors and signs of a board. On a board that has them, hidden walls stand only behind doors.
struct Signage {
    std::vector<Position> doors{};
    std::vector<Sign> signs{};
    int par = 0;

    /// Finds each sign's room and doors on a board that is yet to be played. Throws Error.
    static Signage on(const Board& board, std::vector<Position> doors, const std::vector<Position>& signs);

    [[nodiscard]] std::optional<int> doorAt(Position square) const;
    /// The sign of the room that a square is in, if it has one.
    [[nodiscard]] const Sign* signFor(Position square) const;
};

} // namespace jobhunt::quest
