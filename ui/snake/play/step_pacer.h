#pragma once

#include <chrono>
#include <cmath>
#include <optional>

namespace jobhunt::ui {

/// Turns the time between frames into steps.
class StepPacer {
public:
    static constexpr std::chrono::milliseconds kGrace{60};

    /// Whether a step is due, which takes `step` of real time. At most one is due in a frame. The part of a
    /// step left over is carried, so that every round is really faster; whole steps are never made up for.
    ///
    /// A step that would be `fatal` waits kGrace more, for a turn that is on its way.
    bool advance(std::chrono::microseconds passed, std::chrono::duration<double, std::micro> step,
                 bool fatal = false) {
        if (waited_) {
            *waited_ += passed;
            if (fatal && *waited_ < kGrace)
                return false;
            waited_.reset();
            progress_ = 0;
            return true;
        }
        progress_ += passed / step;
        if (progress_ < 1)
            return false;
        if (fatal) {
            waited_.emplace();
            progress_ = 1;
            return false;
        }
        progress_ -= std::floor(progress_);
        return true;
    }

    /// How much of the running step has passed, from 0 to 1.
    [[nodiscard]] double progress() const { return progress_; }

    /// The next frame makes a step.
    void makeDue() { progress_ = 1; }

private:
    double progress_ = 1;
    std::optional<std::chrono::microseconds> waited_;
};

} // namespace jobhunt::ui
