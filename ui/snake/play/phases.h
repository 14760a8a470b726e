#pragma once

#include "ui/snake/play/step_pacer.h"

#include <functional>

namespace jobhunt::ui {

/// Where a game of snakes stands between the clock and the keys. It knows no window and no game.
class Phases {
public:
    using Time = std::chrono::microseconds;

    enum class Phase : std::uint8_t {
        Ready, ///< She waits for a key: at a round's start, after a rescue, or facing a crash.
        Running,
        Paused,
        Countdown,
        Arriving, ///< The round or the game has ended. She glides into her last square, and her catch lands.
        Choosing,
        Over,
    };

    /// What the page must do in this frame.
    enum class Due : std::uint8_t { Nothing, Step, Arrival };

    /// `changed` is called for each new phase, and for each beat of the countdown.
    explicit Phases(std::function<void()> changed) : changed_(std::move(changed)) {}

    [[nodiscard]] Phase now() const { return phase_; }
    /// Whether this phase needs frames.
    [[nodiscard]] bool isMoving() const {
        return phase_ == Phase::Running || phase_ == Phase::Countdown || phase_ == Phase::Arriving;
    }
    /// 3, 2 and 1 in the countdown.
    [[nodiscard]] int beat() const;
    /// How much of her step has passed, from 0 to 1.
    [[nodiscard]] double progress() const { return inPhase_ > Time() ? 1 : pacer_.progress(); }

    void enter(Phase phase);
    /// Does nothing unless she is ready, moving, or about to move.
    void pause();
    /// After a pause comes a countdown, unless she had not set off, or `mustWait` for a key.
    void resume(bool mustWait);
    /// One frame. A `fatal` step waits a moment for a late turn. A last catch gets the time of `landing`.
    Due advance(Time passed, std::chrono::duration<double, std::micro> step, bool fatal, Time landing);

private:
    std::function<void()> changed_;
    Phase phase_ = Phase::Ready;
    bool pausedWhileReady_ = false;
    StepPacer pacer_;
    Time inPhase_{}; ///< Of the countdown, or since she has glided into her last square.
};

} // namespace jobhunt::ui
