#pragma once

#include "core/snake/arena/game.h"
#include "core/snake/cards/payslip.h"

// The forecast between two rounds: last round's offers, as she would meet them in the next round.
namespace jobhunt::snake {

/// Throws Error if that chain has no multiplier.
Score forecast(const Game& game, const Player& player, const Cv& cv);

/// Where the next interview costs her the outermost card, that card stays outermost: the player was told
/// which one will go.
std::optional<Placement> bestPlacement(const Game& game, const Player& player, const Cv& cv,
                                       const std::string& id);

} // namespace jobhunt::snake
