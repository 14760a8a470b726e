#pragma once

#include <QKeyEvent>

#include <cstdint>

namespace jobhunt::ui {

/// By their places on an Xbox pad. The first four are in the order of Direction; the stick gives them too.
enum class PadButton : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Start
};

/// A pad's button. Qt's own controls take it for the key that stands in for it, and Controls knows it by its
/// pad.
class PadPress : public QKeyEvent {
public:
    PadPress(int number, PadButton pressed, Qt::Key standIn, bool held)
        : QKeyEvent(KeyPress, standIn, Qt::NoModifier, {}, held), pad(number), button(pressed) {}

    /// Null for any other event.
    static const PadPress* in(const QEvent& event) { return dynamic_cast<const PadPress*>(&event); }

    int pad; ///< From 0.
    PadButton button;
};

} // namespace jobhunt::ui
