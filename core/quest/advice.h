#pragma once

#include "core/quest/game.h"
#include "core/quest/reasoning.h"
#include "core/stop.h"

namespace jobhunt::quest {

/// What a hint on a board with signs explains.
struct Advice {
    std::optional<Deduction> deduction{}; ///< While a door is unmarked, or marked wrongly.
    std::optional<Position> wall{};       ///< After that: the next one to break, if any is worth it.
    int rewardsBehind = 0;                ///< What it opens the way to at once.
    bool opensQueen = false;
    std::optional<int> endsWith{}; ///< The points that the best way from here ends with; none if it is lost.
};

Advice adviceFor(const Game& game, const StopToken& stop = {});

} // namespace jobhunt::quest
