#pragma once

#include "ui/game_ui.h"

namespace jobhunt::ui {

std::shared_ptr<const GameUi> questUi();
std::shared_ptr<const BoardKit> questKit();

} // namespace jobhunt::ui
