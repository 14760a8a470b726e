#pragma once

#include "core/options.h"
#include "core/quest/floor_plan.h"
#include "core/quest/signs.h"

namespace jobhunt::quest {

struct SignedBoard {
    Board board;
    Signage signage;
};

/// The board with doors in some of its doorways and signs in its rooms, which settle every door at just this
/// level. Its par stays as it is. None if no such arrangement turned up.
std::optional<SignedBoard> withSigns(Board board, const FloorPlan& plan, Level level, Random& random);

/// False where withSigns() has no chance, which is much quicker to tell.
bool suitsSigns(const FloorPlan& plan, Level level);

} // namespace jobhunt::quest
