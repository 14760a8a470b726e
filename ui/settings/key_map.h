#pragma once

#include "core/grid.h"
#include "core/options.h"
#include "ui/settings/key.h"

#include <QStringList>

#include <map>

namespace jobhunt::ui {

/// The first four are in the order of Direction.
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

inline std::optional<Direction> directionOf(Command command) {
    return command <= Command::Right ? std::optional(static_cast<Direction>(command)) : std::nullopt;
}

inline Command commandOf(Direction direction) {
    return static_cast<Command>(direction);
}

QString nameOf(Command command);

/// The keys of one game. The arrows always move, and are not part of it.
class KeyMap {
public:
    static constexpr std::size_t kKeysPerCommand = 3;
    using Bindings = std::map<Command, std::vector<Key>>;

    /// With the keys that every game has. The directions are shown in `readingOrder`.
    explicit KeyMap(std::array<Command, 4> readingOrder = {Command::Up, Command::Left, Command::Down,
                                                           Command::Right});

    // For a game's default keys. Moves are in the order of Direction.
    static std::array<Key, 4> wasd();
    void addMoves(const std::array<Key, 4>& keys);
    void add(Command command, std::vector<Key> keys) { bindings_[command] = std::move(keys); }

    [[nodiscard]] std::optional<Command> commandFor(const QKeyEvent& event) const;
    [[nodiscard]] const Bindings& bindings() const { return bindings_; }

    /// Puts `key` in a command's `slot`, or after its last key. If the key is taken, nothing changes, and the
    /// answer names what it is used for.
    std::optional<QString> bind(Command command, std::size_t slot, Key key);
    void unbind(Command command, std::size_t slot);

    /// The map to show on this layout: keys that go by place take its names, and a letter that lies on such a
    /// place, and so does something else, is left out unless `all` are wanted.
    [[nodiscard]] KeyMap labelledFor(const KeyboardLayout& layout, bool all = false) const;
    /// The keys of a command, as they are written on them.
    [[nodiscard]] QStringList namesFor(Command command) const;
    /// The arrows, and then each further set of keys for the four directions, such as "W A S D".
    [[nodiscard]] QStringList namesForMoving() const;

    bool operator==(const KeyMap&) const = default;

private:
    Bindings bindings_;
    std::array<Command, 4> readingOrder_;
};

using KeyMaps = std::map<GameKind, KeyMap>;

} // namespace jobhunt::ui
