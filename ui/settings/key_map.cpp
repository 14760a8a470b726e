#include "ui/settings/key_map.h"

namespace jobhunt::ui {
namespace {

std::optional<QString> fixedUseOf(int code) {
    if (const Move* move = moveWith(&Move::arrow, code))
        return nameOf(move->command);
    switch (code) {
    case Qt::Key_F1: return QObject::tr("Manual");
    case Qt::Key_F11: return QObject::tr("Full screen");
    case Qt::Key_Tab:
    case Qt::Key_Backtab: return QObject::tr("Moving between controls");
    default: return std::nullopt;
    }
}

} // namespace

QString nameOf(Command command) {
    switch (command) {
    case Command::Up: return QObject::tr("Up");
    case Command::Down: return QObject::tr("Down");
    case Command::Left: return QObject::tr("Left");
    case Command::Right: return QObject::tr("Right");
    case Command::Pause: return QObject::tr("Pause");
    case Command::Break: return QObject::tr("Break wall");
    case Command::Undo: return QObject::tr("Undo");
    case Command::Redo: return QObject::tr("Redo");
    case Command::NextDoor: return QObject::tr("Next door");
    case Command::MarkDoor: return QObject::tr("Mark door");
    case Command::Hint: return QObject::tr("Hint");
    case Command::Mute: return QObject::tr("Mute");
    }
    return {};
}

KeyMap::KeyMap() : bindings_{{Command::Hint, {{Qt::Key_H}}}, {Command::Mute, {{Qt::Key_M}}}} {}

// They are a shape under the hand, so they go by place. Initials go by their letter.
std::array<Key, 4> KeyMap::wasd() {
    return {Key::atPlaceOf('W'), Key::atPlaceOf('S'), Key::atPlaceOf('A'), Key::atPlaceOf('D')};
}

void KeyMap::addMoves(const std::array<Key, 4>& keys) {
    for (std::size_t index = 0; const Move& move : kMoves)
        bindings_[move.command].push_back(keys.at(index++));
}

std::optional<Command> KeyMap::commandFor(const QKeyEvent& event) const {
    if (const PadPress* button = PadPress::in(event))
        return button->command && bindings_.contains(*button->command) ? button->command : std::nullopt;
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    const Key pressed = Key::of(event);
    if (const Move* move = moveWith(&Move::arrow, pressed.code))
        return move->command;
    // A place comes before a letter: some layouts have H or P where others have W, A, S or D.
    for (const bool byPlace : {true, false})
        for (const auto& [command, keys] : bindings_)
            for (const Key& key : keys)
                if ((key.place != 0) == byPlace && (key.isSameAs(pressed) || key.isSameAs(pressed.latin())))
                    return command;
    return std::nullopt;
}

std::optional<QString> KeyMap::bind(Command command, std::size_t slot, Key key) {
    if (auto use = fixedUseOf(key.code))
        return use;
    for (const auto& [other, keys] : bindings_)
        for (std::size_t index = 0; index < keys.size(); ++index)
            if ((other != command || index != slot) &&
                (keys[index].isSameAs(key) || keys[index].isSameAs(key.latin())))
                return nameOf(other);

    std::vector<Key>& keys = bindings_.at(command);
    if (slot < keys.size())
        keys[slot] = key;
    else if (keys.size() < kKeysPerCommand)
        keys.push_back(key);
    return std::nullopt;
}

void KeyMap::unbind(Command command, std::size_t slot) {
    if (std::vector<Key>& keys = bindings_.at(command); slot < keys.size())
        keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(slot));
}

QStringList KeyMap::namesFor(Command command) const {
    QStringList names;
    for (const Key& key : bindings_.at(command))
        names << key.name();
    return names;
}

QString KeyMap::namesForMoving() const {
    QString names = "↑ ← ↓ → /";
    for (const Command command : {Command::Up, Command::Left, Command::Down, Command::Right})
        names += ' ' + namesFor(command).value(0, "–");
    return names;
}

} // namespace jobhunt::ui
