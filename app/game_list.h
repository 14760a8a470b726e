#pragma once

#include "app/game_console.h"

namespace jobhunt::app {

/// The game that the autopilot plays.
inline constexpr GameKind kDemoGame = GameKind::Snake;

/// The terminal's one list of the games.
const GameConsole& consoleOf(GameKind game);

inline const GameConsole& consoleOf(const Session& session) {
    return consoleOf(session.options().game);
}

} // namespace jobhunt::app
