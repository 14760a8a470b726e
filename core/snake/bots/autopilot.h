#pragma once

#include "core/snake/arena/game.h"

namespace jobhunt::snake {

/// What the autopilot would do next; none once the game is over.
///
/// It remembers nothing and reads only what is on the board, so it can take over any game at any step.
std::optional<Input> hintFor(const Game& game);

} // namespace jobhunt::snake
