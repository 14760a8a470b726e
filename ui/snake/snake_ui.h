#pragma once

#include "ui/game_ui.h"

namespace jobhunt::ui {

std::shared_ptr<const GameUi> snakeUi(const snake::Catalogue& catalogue);
std::shared_ptr<const BoardKit> floorKit(const snake::Catalogue& catalogue);

} // namespace jobhunt::ui
