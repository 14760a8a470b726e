#pragma once

#include "core/snake/arena/game.h"

// The snakes' board in characters.
namespace jobhunt::app {

char letterOf(snake::ItemKind kind);

/// One snake's head shows her heading, and a rival's her seat's number.
std::vector<std::string> boardRowsOf(const snake::Game& game);

/// What the characters of its desks and lifts mean, as a line; empty if it has none.
std::string keyTo(const snake::Floor& floor);

} // namespace jobhunt::app
