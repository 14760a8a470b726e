#pragma once

#include "core/options.h"
#include "core/quest/board.h"

namespace jobhunt::quest {

constexpr Size sizeOf(BoardSize size) {
    constexpr std::array<Size, 3> sizes{{{15, 11}, {21, 15}, {31, 21}}};
    return sizes[static_cast<std::size_t>(size)];
}

/// A board that can be won, has hidden walls and an exact par, needs a wall broken, and has both a reward
/// that is worth a detour through walls and one that is not.
Board deal(std::uint32_t seed, BoardSize size);

} // namespace jobhunt::quest
