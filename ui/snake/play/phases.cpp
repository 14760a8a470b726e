#include "ui/snake/play/phases.h"

namespace jobhunt::ui {

namespace {

constexpr Phases::Time kBeat = std::chrono::milliseconds(500);
constexpr int kBeats = 3;

} // namespace

int Phases::beat() const {
    return kBeats - static_cast<int>(inPhase_ / kBeat);
}

void Phases::enter(Phase phase) {
    pausedWhileReady_ = false;
    phase_ = phase;
    inPhase_ = {};
    if (phase == Phase::Ready)
        pacer_.makeDue(); // She sets off in the very frame of the key.
    changed_();
}

void Phases::pause() {
    if (const Phase before = phase_;
        before == Phase::Ready || before == Phase::Running || before == Phase::Countdown) {
        enter(Phase::Paused);
        pausedWhileReady_ = before == Phase::Ready;
    }
}

void Phases::resume(bool mustWait) {
    enter(mustWait || pausedWhileReady_ ? Phase::Ready : Phase::Countdown);
}

Phases::Due Phases::advance(Time passed, std::chrono::duration<double, std::micro> step, bool fatal,
                            Time landing) {
    if (phase_ == Phase::Running)
        return pacer_.advance(passed, step, fatal) ? Due::Step : Due::Nothing;
    if (phase_ == Phase::Arriving && (inPhase_ > Time() || pacer_.advance(passed, step))) {
        inPhase_ += passed;
        return inPhase_ >= landing ? Due::Arrival : Due::Nothing;
    }
    if (phase_ == Phase::Countdown) {
        const int before = beat();
        inPhase_ += passed;
        if (beat() <= 0)
            enter(Phase::Running);
        else if (beat() != before)
            changed_();
    }
    return Due::Nothing;
}

} // namespace jobhunt::ui
