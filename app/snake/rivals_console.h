#pragma once

#include "app/game_console.h"

namespace jobhunt::app {

const GameConsole& rivalsConsole();

} // namespace jobhunt::app
