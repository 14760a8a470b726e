#pragma once

#include "core/gems/game.h"
#include "core/stop.h"

#include <cstdint>

namespace jobhunt::gems {

/// Every first step of a shortest way to a nearest gem, for the player whose turn it is.
std::vector<Direction> greedyMoves(const Game& game);

/// The move of a computer at `level` for the player whose turn it is. The game must not be over.
/// It depends on the state and the seed alone, so saving and undoing change nothing.
Direction computerMove(const Game& game, Opponent level, std::uint32_t seed, const StopToken& stop = {});

/// A perfect move for player 1. Of several, one that goes on to beat the game's easy or medium computer, if
/// any does.
Direction adviceAgainst(const Game& game, std::uint32_t seed, const StopToken& stop = {});

} // namespace jobhunt::gems
