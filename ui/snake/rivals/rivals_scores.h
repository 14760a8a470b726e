#pragma once

#include "core/snake/rivals/match.h"
#include "ui/game_ui.h"

// What the status bar and the score tables say of matches.
namespace jobhunt::ui {

MultiplierBreakdown breakdownOf(const snake::Match& match);
std::vector<ScoreColumn> matchColumns();
/// The first seat's wins, counted under the strongest computer of each match.
QString matchTally(const std::vector<ScoreEntry>& table);

} // namespace jobhunt::ui
