#pragma once

#include "ui/game_ui.h"

namespace jobhunt::ui {

std::shared_ptr<const GameUi> snakeUi(const snake::Catalogue& catalogue);
GamePage* newSnakeDemo(const Services& services, std::unique_ptr<Session> session);

} // namespace jobhunt::ui
