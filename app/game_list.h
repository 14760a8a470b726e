#pragma once

#include "app/game_console.h"

namespace jobhunt::app {

/// The game that the autopilot plays.
inline constexpr GameKind kDemoGame = GameKind::Snake;

const GameConsole& snakeConsole();
const GameConsole& questConsole();
const GameConsole& gemsConsole();

/// The terminal's one list of the games.
inline const GameConsole& consoleOf(GameKind game) {
    switch (game) {
    case GameKind::Quest: return questConsole();
    case GameKind::Gems: return gemsConsole();
    case GameKind::Snake: break;
    }
    return snakeConsole();
}

} // namespace jobhunt::app
