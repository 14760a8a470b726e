#pragma once

#include "app/game_console.h"

namespace jobhunt::app {

/// See GameConsole::addEvents().
void addSnakeEvents(Json& list, const Session& session);

} // namespace jobhunt::app
