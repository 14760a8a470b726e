#pragma once

#include "core/snake/arena/arena.h"
#include "core/snake/cards/payslip.h"

// The forecast between two rounds: last round's offers, as she would meet them in the next round.
namespace jobhunt::snake {

/// Throws Error if that chain has no multiplier.
Score forecast(const Arena& arena, const Player& player, const Cv& cv);

/// Where the next interview costs her the outermost card, that card stays outermost: the player was told
/// which one will go.
std::optional<Placement> bestPlacement(const Arena& arena, const Player& player, const Cv& cv,
                                       const std::string& id);

} // namespace jobhunt::snake
