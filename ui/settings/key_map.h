#pragma once

#include "core/grid.h"
#include "core/options.h"
#include "ui/settings/key.h"

#include <QStringList>

#include <map>

namespace jobhunt::ui {

/// The first four are in the order of Direction.
enum class Command : std::uint8_t { Up, Down, Left, Right, Pause, Break, Undo, Hint, Mute };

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

    /// The default keys.
    explicit KeyMap(GameKind game);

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
    std::array<Command, 4> readingOrder_{Command::Up, Command::Left, Command::Down, Command::Right};
};

} // namespace jobhunt::ui

template <>
inline constexpr std::array jobhunt::kWords<jobhunt::ui::Command>{"up",    "down", "left", "right", "pause",
                                                                  "break", "undo", "hint", "mute"};
