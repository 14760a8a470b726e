#pragma once

#include "ui/game_ui.h"

#include <QKeySequence>

namespace jobhunt::ui {

class WorkshopPage;

/// The window's one list of the games.
GameUis listGameUis(const Games& games);

/// A WorkshopPage, as the home page and the Game menu offer it.
struct Workshop {
    std::string name; ///< The object name of its button and its action.
    QString title;
    QString about;
    QKeySequence shortcut;
    /// `inView` is the game that the player was looking at, or null.
    WorkshopPage* (*make)(const Services& services, const Session* inView);
};

/// The first shows how the multiplier in the status bar is worked out.
std::vector<Workshop> listWorkshops();

} // namespace jobhunt::ui
