#pragma once

#include "ui/frame_clock.h"
#include "ui/settings/screen_keeper.h"

#include <QTimer>

#include <bitset>
#include <vector>

namespace jobhunt::ui {

/// Reads the gamepads through SDL, and sends each press to the control with the focus. Without a pad, SDL is
/// not loaded and nothing is polled.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(const FrameClock& clock);
    ~Gamepads() override;

    /// A pad that is pulled out keeps its number for the next one, so this never falls.
    [[nodiscard]] int count() const { return static_cast<int>(pads_.size()); }
    [[nodiscard]] bool isPolling() const { return timer_.isActive(); }

    [[nodiscard]] const ScreenKeeper& screen() const { return screen_; }

    /// Starts to poll, if SDL finds a pad.
    void look();
    void poll();

signals:
    void pluggedIn();
    void pulledOut();
    void menuWanted();

private:
    using Buttons = std::bitset<16>; ///< In the order of the table in gamepads.cpp.

    struct Pad {
        void* controller = nullptr; ///< SDL's; null while it is pulled out.
        Buttons down{};
        Time repeatsAt{};
    };

    void openNewPads();
    [[nodiscard]] static Buttons read(const Pad& pad);
    void send(int pad, std::size_t button, bool held);

    const FrameClock& clock_;
    QTimer timer_; ///< Runs for just as long as SDL's part for pads does.
    std::vector<Pad> pads_;
    ScreenKeeper screen_;
};

} // namespace jobhunt::ui
