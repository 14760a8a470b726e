#pragma once

#include "core/options.h"
#include "core/quest/sign_dealer.h"

#include <cstdint>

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

/// Such a board with doors and signs. At a higher level its signs take more reasoning, and
/// its best way breaks more walls than the queen alone would need.
SignedBoard deal(std::uint32_t seed, BoardSize size, Level level);

} // namespace jobhunt::quest
