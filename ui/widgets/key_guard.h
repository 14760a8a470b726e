#pragma once

#include "ui/frame_clock.h"

#include <QKeyEvent>

namespace jobhunt::ui {

/// Keeps keys that were meant for the game away from a dialog or panel that has just appeared: all held keys,
/// and all keys of the first moments.
class KeyGuard : public QObject {
public:
    static constexpr Time kDeafTime = std::chrono::milliseconds(400);

    KeyGuard(const FrameClock& clock, QObject* parent) : QObject(parent), clock_(clock) {}

    void arm() { deafUntil_ = clock_.now() + kDeafTime; }

    bool eventFilter(QObject*, QEvent* event) override {
        return event->type() == QEvent::KeyPress &&
               (static_cast<QKeyEvent*>(event)->isAutoRepeat() || clock_.now() < deafUntil_);
    }

private:
    const FrameClock& clock_;
    Time deafUntil_{};
};

} // namespace jobhunt::ui
