#pragma once

#include "core/gems/game.h"

#include "core/stop.h"

namespace jobhunt::gems {

/// A move that threw away a win or a tie.
struct Mistake {
    int turn = 0; ///< Of its player, from 1.
    int player = 0;
    Direction played = Direction::Up;
    Direction better = Direction::Up;
    bool hadWin = false; ///< Otherwise the player had a tie.

    bool operator==(const Mistake&) const = default;
};

/// The mistakes among the moves that were not undone. `inputs` were accepted by a session that began with
/// `start`.
std::vector<Mistake> review(const Game& start, const InputLog& inputs, const StopToken& stop = {});

} // namespace jobhunt::gems
