#pragma once

namespace jobhunt {
class Games;
}

namespace jobhunt::ui {

class Calendar;
class Drafts;
class FrameClock;
class GameUis;
class Gamepads;
class ScoreBook;
class Speaker;
struct Settings;
struct Workers;

/// What the main window lends to its pages.
struct Services {
    const Games& games;
    const GameUis& uis;
    const Settings& settings;
    FrameClock& clock;
    Calendar& calendar;
    Speaker& speaker;
    Workers& workers;
    ScoreBook& scores;
    Drafts& drafts;
    Gamepads& pads;
};

} // namespace jobhunt::ui
