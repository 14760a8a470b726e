#pragma once

#include "core/quest/game.h"
#include "core/solution.h"
#include "core/stop.h"

namespace jobhunt::quest {

/// The most points that the game can still end with, and a way to them, which need not be the shortest.
/// It knows the hidden walls.
Solution solve(const Game& game, const StopToken& stop = {});

/// The next input of such a way; none if the game is over or can no longer be won.
std::optional<Input> hintFor(const Game& game, const StopToken& stop = {});

} // namespace jobhunt::quest
