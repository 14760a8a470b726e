#pragma once

#include "core/game_type.h"

namespace jobhunt::quest {

/// Queen's Quest, as the shared code sees it.
std::shared_ptr<const GameType> gameType();

} // namespace jobhunt::quest
