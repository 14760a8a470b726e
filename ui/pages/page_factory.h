#pragma once

#include "ui/pages/game_page.h"
#include "ui/pages/replay_page.h"

// The one place in the window that knows the pages of all three games.
namespace jobhunt::ui {

GamePage* newGamePage(const Services& services, std::unique_ptr<Session> session);
ReplayPage* newReplayPage(const Services& services, const Record& record);

} // namespace jobhunt::ui
