#pragma once

#include "core/input.h"

namespace jobhunt {

/// The best result of a turn-based game, and inputs that end the game with it.
struct Solution {
    std::optional<int> value; ///< None for a Quest board that cannot be won.
    bool exact = true;
    std::vector<Input> line{};
};

} // namespace jobhunt
