#pragma once

#include "core/snake/player.h"

namespace jobhunt::snake {

/// After a rescue: sheds as little of her tail as leaves her a way to go on for good, and turns her round in
/// a dead end.
void makeWayOut(Player& player, const Floor& floor, const Items& items, const Rules& rules);

} // namespace jobhunt::snake
