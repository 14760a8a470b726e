#pragma once

#include "core/game_type.h"

#include <cstdint>

namespace jobhunt::gems {

/// Gem Hunters, as the shared code sees it.
std::shared_ptr<const GameType> gameType();

/// Player 1's gems minus player 2's.
inline std::int64_t leadIn(const Result& result) {
    return numberIn(result, "gems_1") - numberIn(result, "gems_2");
}

} // namespace jobhunt::gems
