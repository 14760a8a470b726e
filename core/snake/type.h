#pragma once

#include "core/game_type.h"
#include "core/snake/catalogue.h"

namespace jobhunt::snake {

/// JobHunt, as the shared code sees it.
std::shared_ptr<const GameType> gameType(Catalogue catalogue);

} // namespace jobhunt::snake
