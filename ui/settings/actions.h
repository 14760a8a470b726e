#pragma once

#include "ui/settings/key_map.h"
#include "ui/settings/seat_keys.h"

class QEvent;

namespace jobhunt::ui {

/// What a key or a pad's button means among cards. The first four are in the order of Direction.
enum class Verb : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Accept,
    MoveInward,
    MoveOutward,
    Drop,
    NewHand,
    TakeTwo
};

/// All that one press may mean. Whoever has the focus picks the meaning that it has a use for.
struct Action {
    std::optional<Verb> verb{};
    std::optional<int> digit{};
    std::optional<Command> command{};
    std::optional<int> seat{};           ///< Whose key or pad it is, in a match.
    std::optional<Direction> steering{}; ///< Where that seat's snake is to go.
    bool held = false;
};

/// Who sits at the keyboard and the pads in a match.
struct Seating {
    SeatKeys keys;
    std::vector<int> people{}; ///< Their seats, in order.
    int pads = 0;

    /// Pads go to the people in order. Where there are too few, the first people keep to the keyboard.
    [[nodiscard]] std::optional<int> seatOfPad(int pad) const;
};

/// The one place in which keys and pads become actions.
class Controls {
public:
    explicit Controls(KeyMap keys = KeyMap(), std::optional<Seating> seating = {})
        : keys_(std::move(keys)), seating_(std::move(seating)) {}

    /// None unless the event is a press.
    [[nodiscard]] std::optional<Action> actionOf(const QEvent& event) const;

private:
    KeyMap keys_;
    std::optional<Seating> seating_;
};

} // namespace jobhunt::ui
