#pragma once

#include "core/snake/catalogue.h"
#include "ui/game_ui.h"

namespace jobhunt::ui {

/// The score tables' column of the badges that she wore. `catalogue` must outlive it.
ScoreColumn cardColumn(const snake::Catalogue& catalogue);

} // namespace jobhunt::ui
