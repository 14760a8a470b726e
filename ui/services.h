#pragma once

namespace jobhunt::snake {
class Catalogue;
}

namespace jobhunt::ui {

class FrameClock;
class Speaker;
struct Settings;

/// What the main window lends to its pages.
struct Services {
    const snake::Catalogue& catalogue;
    const Settings& settings;
    FrameClock& clock;
    Speaker& speaker;
};

} // namespace jobhunt::ui
