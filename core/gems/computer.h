#pragma once

#include "core/gems/game.h"
#include "core/stop.h"

namespace jobhunt::gems {

/// The move of a computer at `level` for the player whose turn it is. The game must not be over.
/// It depends on the state and the seed alone, so saving and undoing change nothing.
Direction computerMove(const Game& game, Opponent level, std::uint32_t seed,
                       const std::stop_token& stop = {});

} // namespace jobhunt::gems
