#include "ui/settings/actions.h"

#include "ui/pad_press.h"

namespace jobhunt::ui {
namespace {

std::optional<Verb> verbOfKey(const QKeyEvent& press) {
    const bool shifted = press.modifiers().testFlag(Qt::ShiftModifier);
    switch (Key::of(press).latin().code) {
    case Qt::Key_Up: return Verb::Up;
    case Qt::Key_Down: return Verb::Down;
    case Qt::Key_Left: return shifted ? Verb::MoveInward : Verb::Left;
    case Qt::Key_Right: return shifted ? Verb::MoveOutward : Verb::Right;
    case Qt::Key_Return: return Verb::Accept;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return Verb::Drop;
    case Qt::Key_N: return Verb::NewHand;
    case Qt::Key_T: return Verb::TakeTwo;
    default: return std::nullopt;
    }
}

/// A button has a command only in a game that has that command.
Action actionOfButton(PadButton button, const KeyMap& keys) {
    const auto meaning = [&](std::optional<Verb> verb, Command command) {
        return Action{.verb = verb,
                      .command = keys.bindings().contains(command) ? std::optional(command) : std::nullopt};
    };
    switch (button) {
    case PadButton::Up:
    case PadButton::Down:
    case PadButton::Left:
    case PadButton::Right:
        return {.verb = static_cast<Verb>(button),
                .command = static_cast<Command>(button),
                .steering = static_cast<Direction>(button)};
    case PadButton::A: return meaning(Verb::Accept, Command::Break);
    case PadButton::B: return meaning({}, Command::Pause);
    case PadButton::X: return meaning(Verb::Drop, Command::Undo);
    case PadButton::Y: return meaning({}, Command::Hint);
    case PadButton::LeftTrigger: return meaning(Verb::MoveInward, Command::NextDoor);
    case PadButton::RightTrigger: return meaning(Verb::MoveOutward, Command::MarkDoor);
    default: return {};
    }
}

} // namespace

std::optional<int> Seating::seatOfPad(int pad) const {
    const auto person = pad + std::max<std::ptrdiff_t>(0, std::ssize(people) - pads);
    return person < std::ssize(people) ? std::optional(people[person]) : std::nullopt;
}

std::optional<Action> Controls::actionOf(const QEvent& event) const {
    if (event.type() != QEvent::KeyPress)
        return std::nullopt;
    const auto& press = static_cast<const QKeyEvent&>(event);
    Action action;
    if (const PadPress* button = PadPress::in(event)) {
        action = actionOfButton(button->button, keys_);
        action.seat = seating_ ? seating_->seatOfPad(button->pad) : std::nullopt;
    } else if (!press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        action = {.verb = verbOfKey(press), .digit = digitOf(press), .command = keys_.commandFor(press)};
        action.seat = seating_ ? seating_->keys.ownerOf(press) : std::nullopt;
        if (const auto use = seating_ ? seating_->keys.useOf(Key::exactlyOf(press)) : std::nullopt)
            action.steering = use->direction;
    }
    if (!action.seat)
        action.steering.reset();
    action.held = press.isAutoRepeat();
    return action;
}

} // namespace jobhunt::ui
