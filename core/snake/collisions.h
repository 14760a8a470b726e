#pragma once

#include "core/snake/body.h"
#include "core/snake/floor.h"
#include "core/snake/status.h"

namespace jobhunt::snake {

/// One snake's part in a step that all make at once.
struct Stride {
    const Body* body = nullptr; ///< Before the step. Null for a snake that is off the board.
    Position to{};
    bool tailStays = false;
};

/// What each crashes into, once all have moved. The order of the strides decides nothing.
std::vector<std::optional<Loss>> collisionsOf(const Floor& floor, const std::vector<Stride>& strides);

} // namespace jobhunt::snake
