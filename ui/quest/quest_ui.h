#pragma once

#include "ui/game_ui.h"

namespace jobhunt::ui {

std::shared_ptr<const GameUi> questUi();

} // namespace jobhunt::ui
