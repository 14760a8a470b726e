#pragma once

#include "core/options.h"
#include "ui/command.h"
#include "ui/settings/key.h"

#include <QStringList>

#include <map>

namespace jobhunt::ui {

QString nameOf(Command command);

/// The keys of one game. The arrows always move, and are not part of it.
class KeyMap {
public:
    static constexpr std::size_t kKeysPerCommand = 3;
    using Bindings = std::map<Command, std::vector<Key>>;

    /// With the keys that every game has.
    KeyMap();

    // For a game's default keys. The keys that move are in the order of kMoves.
    static std::array<Key, 4> wasd();
    void addMoves(const std::array<Key, 4>& keys);
    void add(Command command, std::vector<Key> keys) { bindings_[command] = std::move(keys); }

    /// What a key, or a pad's button, means in this game.
    [[nodiscard]] std::optional<Command> commandFor(const QKeyEvent& event) const;
    [[nodiscard]] const Bindings& bindings() const { return bindings_; }

    /// Puts `key` in a command's `slot`, or after its last key. If the key is taken, nothing changes, and the
    /// answer names what it is used for.
    std::optional<QString> bind(Command command, std::size_t slot, Key key);
    void unbind(Command command, std::size_t slot);

    /// The keys of a command, as they are written on them.
    [[nodiscard]] QStringList namesFor(Command command) const;
    /// The arrows, and each direction's first key: "↑ ← ↓ → / W A S D".
    [[nodiscard]] QString namesForMoving() const;

    bool operator==(const KeyMap&) const = default;

private:
    Bindings bindings_;
};

using KeyMaps = std::map<GameKind, KeyMap>;

} // namespace jobhunt::ui
