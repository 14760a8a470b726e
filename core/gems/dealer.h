#pragma once

#include "core/gems/board.h"
#include "core/options.h"
#include "core/random.h"

#include <cstdint>

namespace jobhunt::gems {

inline constexpr int kDealtGems = 6;
inline constexpr int kDealtObstacles = 5;

/// Gems and obstacles anywhere but on the players, fair or not.
Board scatter(Random& random, int gems = kDealtGems, int obstacles = kDealtObstacles);

/// A fair board: both players can walk to every gem, and perfect play ends in a tie.
Board deal(std::uint32_t seed);

/// A board on which player 1 can force a win, but not by walking to the nearest gem. At a higher level there
/// are more turns at which only one move keeps the win.
Board deal(std::uint32_t seed, Level level);

} // namespace jobhunt::gems
