#pragma once

#include "core/quest/game.h"
#include "core/stop.h"

#include <cstdint>

namespace jobhunt::quest {

/// Which walls to break, and in what order.
struct Plan {
    std::optional<int> value; ///< The points at the end; none if the queen cannot be reached.
    bool exact = true;        ///< False if the search reached its limit, and this is the best that it found.
    std::vector<Position> walls{};
};

/// Searches are limited by work, not by time, so that every machine gives the same answer.
/// This much takes one to two seconds.
inline constexpr std::int64_t kFullEffort = 1'000'000'000;

/// The best plan from the game's present state. A board of up to 16 walls is settled whatever the effort.
Plan planWalls(const Game& game, std::int64_t effort = kFullEffort, const StopToken& stop = {});

} // namespace jobhunt::quest
