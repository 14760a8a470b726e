#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>

namespace jobhunt::ui {

/// Turns the time between frames into steps.
class StepPacer {
public:
    /// Whether a step is due, which takes `step` of real time. At most one is due in a frame. The part of a
    /// step left over is carried, so that every round is really faster; whole steps are never made up for.
    bool advance(std::chrono::microseconds passed, std::chrono::duration<double, std::micro> step) {
        progress_ += passed / step;
        if (progress_ < 1)
            return false;
        progress_ -= std::floor(progress_);
        return true;
    }

    /// How much of the running step has passed, from 0 to 1.
    [[nodiscard]] double progress() const { return progress_; }

    /// The next frame makes a step.
    void makeDue() { progress_ = 1; }

private:
    double progress_ = 1;
};

} // namespace jobhunt::ui
