#pragma once

#include "core/grid.h"

#include <QKeyEvent>

#include <optional>
#include <string_view>

namespace jobhunt::ui {

/// What a key, or a pad's button, means in a game. A page turns a command into the game's Input.
enum class Command : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Pause,
    Break,
    Undo,
    Redo,
    NextDoor,
    MarkDoor,
    Hint,
    Mute
};

constexpr std::string_view wordOf(Command value) {
    switch (value) {
    case Command::Up: return "up";
    case Command::Down: return "down";
    case Command::Left: return "left";
    case Command::Right: return "right";
    case Command::Pause: return "pause";
    case Command::Break: return "break";
    case Command::Undo: return "undo";
    case Command::Redo: return "redo";
    case Command::NextDoor: return "next_door";
    case Command::MarkDoor: return "mark_door";
    case Command::Hint: return "hint";
    case Command::Mute: return "mute";
    }
    return {};
}

/// One of the four commands that move, with its direction and its arrow key.
struct Move {
    Command command;
    Direction direction;
    Qt::Key arrow;
};

inline constexpr std::array<Move, 4> kMoves{{{Command::Up, Direction::Up, Qt::Key_Up},
                                             {Command::Down, Direction::Down, Qt::Key_Down},
                                             {Command::Left, Direction::Left, Qt::Key_Left},
                                             {Command::Right, Direction::Right, Qt::Key_Right}}};

/// The move whose `member` has this value, as in moveWith(&Move::arrow, key). Null if there is none.
const Move* moveWith(auto Move::* member, const auto& value) {
    const auto move = std::ranges::find(kMoves, value, member);
    return move == kMoves.end() ? nullptr : &*move;
}

/// A press of a pad's button. Qt's own controls see only the key that stands in for the button.
class PadPress : public QKeyEvent {
public:
    PadPress(int number, std::optional<Command> meaning, QKeyCombination standIn, bool held)
        : QKeyEvent(KeyPress, standIn.key(), standIn.keyboardModifiers(), {}, held), pad(number),
          command(meaning) {}

    /// Null for any other event.
    static const PadPress* in(const QEvent& event) { return dynamic_cast<const PadPress*>(&event); }

    int pad; ///< From 0.
    std::optional<Command> command;
};

} // namespace jobhunt::ui
