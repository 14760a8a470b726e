#pragma once

#include "ui/game_ui.h"

namespace jobhunt::ui {

std::shared_ptr<const GameUi> gemsUi();
std::shared_ptr<const BoardKit> gemsKit();

} // namespace jobhunt::ui
