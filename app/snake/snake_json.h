#pragma once

#include "app/game_console.h"

namespace jobhunt::app {

/// See GameConsole::addState().
void addSnakeState(Json& json, const Session& session);
SquareLists snakeSquares(const Session& session);
void addSnakeEvents(Json& list, const Session& session);
/// Every snake, card and twist, for people or as one line of JSON.
std::string cardList(const snake::Catalogue& catalogue, bool json);

} // namespace jobhunt::app
