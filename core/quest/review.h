#pragma once

#include "core/quest/game.h"
#include "core/solution.h"
#include "core/stop.h"

namespace jobhunt::quest {

/// A game beside a way to its board's par.
struct Review {
    struct CostlyBreak {
        Position wall;
        int cost; ///< By how much it lowered the best that the game could still end with.

        bool operator==(const CostlyBreak&) const = default;
    };

    Solution best;
    std::vector<CostlyBreak> costlyBreaks{}; ///< Empty if the par is not exact.
    int leftBehind = 0;                      ///< The points lost by going to the queen too soon.
};

/// `inputs` were accepted by a session that began with `start`.
Review review(const Game& start, const InputLog& inputs, const StopToken& stop = {});

} // namespace jobhunt::quest
