#include "ui/settings/seat_keys.h"

#include "ui/command.h"

#include <algorithm>

namespace jobhunt::ui {

SeatKeys::SeatKeys() : keys_{{Qt::Key_Up}, {Qt::Key_Down}, {Qt::Key_Left}, {Qt::Key_Right}} {
    for (const char letter : std::string_view("WSADIKJL"))
        keys_.push_back(Key::atPlaceOf(letter));
    for (const int digit : {8, 5, 4, 6})
        keys_.push_back(Key::onKeypad(digit));
}

SeatKeys SeatKeys::fromSetting(const QString& text) {
    SeatKeys read;
    const std::size_t count = std::exchange(read.keys_, {}).size();
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        const std::optional<Key> key = Key::fromSetting(word);
        if (!key || std::ranges::count(read.keys_, *key) > 0)
            return {};
        read.keys_.push_back(*key);
    }
    return read.keys_.size() == count ? read : SeatKeys();
}

QString SeatKeys::toSetting() const {
    QStringList words;
    for (const Key& key : keys_)
        words << key.toSetting();
    return words.join(' ');
}

std::optional<SeatKeys::Use> SeatKeys::useOf(const Key& key) const {
    auto bound = std::ranges::find_if(
        keys_, [&](const Key& known) { return known.isSameAs(key) || known.isSameAs(key.latin()); });
    // Half of all people go down with the keypad's 2.
    if (bound == keys_.end() && key == Key::onKeypad(2))
        bound = std::ranges::find(keys_, Key::onKeypad(5));
    if (bound == keys_.end())
        return std::nullopt;
    const auto [seat, direction] =
        std::div(static_cast<int>(bound - keys_.begin()), static_cast<int>(kDirections.size()));
    return Use{seat, kDirections[direction]};
}

std::optional<int> SeatKeys::ownerOf(const QKeyEvent& event) const {
    std::optional<Use> use = useOf(Key::exactlyOf(event));
    if (event.modifiers().testFlag(Qt::KeypadModifier))
        for (int digit = 0; digit <= 9 && !use; ++digit)
            use = useOf(Key::onKeypad(digit));
    return use ? std::optional(use->seat) : std::nullopt;
}

std::optional<SeatKeys::Use> SeatKeys::bind(Use use, const Key& key) {
    if (const std::optional<Use> taken = useOf(key);
        taken && taken != use && keys_[indexOf(*taken)].isSameAs(key))
        return taken;
    keys_[indexOf(use)] = key;
    return std::nullopt;
}

QString SeatKeys::namesOf(int seat) const {
    QStringList names;
    for (const Direction direction : {Direction::Up, Direction::Left, Direction::Down, Direction::Right})
        names << nameOf({seat, direction});
    // "Num 8 4 5 6" says as much as "Num 8 Num 4 Num 5 Num 6".
    const QString prefix = Key::onKeypad(0).name().chopped(1);
    const bool allOnKeypad = names.filter(prefix).size() == names.size();
    return allOnKeypad ? prefix + names.join(' ').remove(prefix) : names.join(' ');
}

std::optional<int> Seating::seatOfPad(int pad) const {
    const auto person = pad + std::max<std::ptrdiff_t>(0, std::ssize(people) - pads);
    return person < std::ssize(people) ? std::optional(people[person]) : std::nullopt;
}

std::optional<int> Seating::ownerOf(const QKeyEvent& press) const {
    const PadPress* button = PadPress::in(press);
    return button ? seatOfPad(button->pad) : keys.ownerOf(press);
}

std::optional<SeatKeys::Use> Seating::steeringOf(const QKeyEvent& press) const {
    const PadPress* button = PadPress::in(press);
    if (!button)
        return press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)
                   ? std::nullopt
                   : keys.useOf(Key::exactlyOf(press));
    const Move* move = moveWith(&Move::command, button->command);
    const std::optional<int> seat = seatOfPad(button->pad);
    return move && seat ? std::optional(SeatKeys::Use{*seat, move->direction}) : std::nullopt;
}

} // namespace jobhunt::ui
