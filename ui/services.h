#pragma once

namespace jobhunt::snake {
class Catalogue;
}

namespace jobhunt::ui {

class FrameClock;
class Keyboard;
class Speaker;
struct Settings;
struct Workers;

/// What the main window lends to its pages.
struct Services {
    const snake::Catalogue& catalogue;
    const Settings& settings;
    FrameClock& clock;
    Speaker& speaker;
    Workers& workers;
    Keyboard& keyboard;
};

} // namespace jobhunt::ui
