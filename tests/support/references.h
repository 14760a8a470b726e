#pragma once

#include "core/gems/game.h"
#include "core/quest/game.h"
#include "core/random.h"

// Slow solvers that are plainly right, to check and to time the real ones against.
namespace jobhunt::test {

/// Plain negamax with a hash map: player 1's gems minus player 2's.
int referenceValue(const gems::Game& game);

/// Tries every set of walls that the hero can afford to break, straight on the squares.
std::optional<int> referencePar(const quest::Board& board, const quest::Rules& rules = {});

/// Walls and rewards at random, with the hero and the queen anywhere.
quest::Board noiseBoard(Random& random, Size size, int wallPercent, int rewardPercent);

/// A way to par on a board with signs, planned from what the player sees and nothing else.
std::vector<Input> blindLine(const quest::Game& game);

} // namespace jobhunt::test
