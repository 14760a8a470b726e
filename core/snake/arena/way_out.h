#pragma once

#include "core/snake/arena/arena.h"

// For the effects that save her from a crash.
namespace jobhunt::snake {

/// Whether she has a way to make so many steps without a crash.
bool canGoOn(const Player& player, const Arena& arena, int steps);

/// Sheds as little of her tail as leaves her a way to go on for good, and turns her round in a dead end.
void makeWayOut(Player& player, const Arena& arena);

/// To the left or right of her course, wherever she can reach more squares. None if both are blocked.
std::optional<Direction> roomierSide(const Player& player, const Arena& arena);

} // namespace jobhunt::snake
