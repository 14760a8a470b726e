#pragma once

#include "core/session.h"
#include "core/solution.h"

namespace jobhunt::app {

// For a person at a terminal.

/// The goal, what the characters mean, and the commands.
std::string introduction(const Session& session);
std::string commandsOf(const Session& session);
std::string stateAsText(const Session& session);
/// What the last input caused that the board does not show; may be empty.
std::string eventsAsText(const Session& session);
std::string solutionAsText(GameKind game, const Solution& solution);

} // namespace jobhunt::app
