#pragma once

#include "core/gems/board.h"
#include "core/random.h"

namespace jobhunt::gems {

inline constexpr int kDealtGems = 6;
inline constexpr int kDealtObstacles = 5;

/// Gems and obstacles anywhere but on the players, fair or not.
Board scatter(Random& random, int gems = kDealtGems, int obstacles = kDealtObstacles);

/// A fair board: both players can walk to every gem, and perfect play ends in a tie.
Board deal(std::uint32_t seed);

} // namespace jobhunt::gems
