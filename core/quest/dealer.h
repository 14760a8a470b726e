#pragma once

#include "core/options.h"
#include "core/quest/board.h"

namespace jobhunt::quest {

constexpr Size sizeOf(BoardSize size) {
    switch (size) {
    case BoardSize::Small: return {15, 11};
    case BoardSize::Large: return {31, 21};
    case BoardSize::Normal: break;
    }
    return {21, 15};
}

/// A board that can be won, has hidden walls and an exact par, needs a wall broken, and has both a reward
/// that is worth a detour through walls and one that is not.
Board deal(std::uint32_t seed, BoardSize size);

} // namespace jobhunt::quest
