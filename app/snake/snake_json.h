#pragma once

#include "app/game_console.h"

namespace jobhunt::app {

/// See GameConsole::addState().
void addSnakeState(Json& json, const Session& session);
SquareLists snakeSquares(const Session& session);

} // namespace jobhunt::app
