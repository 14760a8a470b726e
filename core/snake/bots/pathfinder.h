#pragma once

#include "core/snake/arena/game.h"
#include "core/snake/floor/ways.h"

// The autopilot's half that steers where no round trip will serve: on a floor, or after a person has steered.
namespace jobhunt::snake {

/// The first moves toward those of `items` that are worth having and can be reached in their time, the most
/// wanted first.
std::vector<Direction> movesTowardItems(const Game& game, std::vector<Item> items, const Ways& ways);

/// Toward the best of `items`, as long as she can still reach her own tail.
Direction findSafeMove(const Game& game, const std::vector<Item>& items);

} // namespace jobhunt::snake
