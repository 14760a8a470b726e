#pragma once

#include "ui/game_ui.h"

namespace jobhunt::ui {

/// The window's one list of the games.
GameUis listGameUis(const Games& games);

} // namespace jobhunt::ui
