#pragma once

#include "core/gems/game.h"
#include "core/stop.h"

namespace jobhunt::gems {

/// A move that threw away a win or a tie.
struct Mistake {
    int input = 0; ///< How many inputs came before it.
    int player = 0;
    Direction played = Direction::Up;
    Direction better = Direction::Up;
    bool hadWin = false; ///< Otherwise a tie.

    bool operator==(const Mistake&) const = default;
};

/// A game as it stood in the end, without the moves that were undone, and what went wrong in it.
struct Review {
    std::vector<Input> moves;
    std::vector<Mistake> mistakes;
    /// For each mistake: perfect play by both, from the better move to the end.
    std::vector<std::vector<Input>> lines{};
};

/// `inputs` were accepted by a session that began with `start`.
Review review(const Game& start, const InputLog& inputs, const std::stop_token& stop = {});

} // namespace jobhunt::gems
