#include "core/input.h"

#include "core/message.h"
#include "core/text.h"

#include <algorithm>

namespace jobhunt {
namespace {

/// How an action is written. A choice has its id instead.
struct Spelling {
    char inRecords;
    std::string_view shortCommand;
    std::string_view longCommand;
};

constexpr std::optional<Spelling> spellingOf(Input::Action action) {
    switch (action) {
    case Input::Action::Up: return {{'u', "u", "up"}};
    case Input::Action::Down: return {{'d', "d", "down"}};
    case Input::Action::Left: return {{'l', "l", "left"}};
    case Input::Action::Right: return {{'r', "r", "right"}};
    case Input::Action::Straight: return {{'s', "s", "straight"}};
    case Input::Action::Break: return {{'b', "break", "break"}};
    case Input::Action::Undo: return {{'z', "undo", "undo"}};
    case Input::Action::Hint: return {{'h', "hint", "hint"}};
    case Input::Action::Choose: break;
    }
    return std::nullopt;
}

template <class Matches>
std::optional<Input> inputSpelt(Matches matches) {
    for (int number = 0; const auto spelling = spellingOf(static_cast<Input::Action>(number)); ++number)
        if (matches(*spelling))
            return Input{static_cast<Input::Action>(number)};
    return std::nullopt;
}

} // namespace

std::optional<Input> Input::fromCommand(std::string_view command) {
    const std::string line = lowered(trimmed(command));
    const std::string_view word = std::string_view(line).substr(0, line.find_first_of(" \t"));
    if (word == "choose")
        return choose(trimmed(std::string_view(line).substr(word.size())));
    return inputSpelt([&](const Spelling& spelling) {
        return line == spelling.shortCommand || line == spelling.longCommand;
    });
}

std::string Input::command() const {
    if (action == Action::Choose)
        return "choose " + choice;
    return std::string(spellingOf(action)->shortCommand);
}

InputLog::InputLog(std::string text) : text_(std::move(text)) {
    count_ = static_cast<int>(std::ranges::distance(*this)); // Reading them all checks them.
}

void InputLog::append(const Input& input) {
    if (input.action == Input::Action::Choose)
        text_ += '[' + input.choice + ']';
    else
        text_ += spellingOf(input.action)->inRecords;
    ++count_;
}

bool InputLog::contains(const Input& input) const {
    return std::ranges::find(*this, input) != end();
}

Input InputLog::read(std::size_t& offset) const {
    const std::size_t start = offset++;
    if (const auto input =
            inputSpelt([&](const Spelling& spelling) { return spelling.inRecords == text_[start]; }))
        return *input;
    const std::size_t end = text_.find(']', start);
    if (text_[start] != '[' || end == std::string::npos)
        throw Error(Message::tr("the inputs cannot be read from %1 on")
                        .arg(inQuotes(std::string_view(text_).substr(start))));
    offset = end + 1;
    return Input::choose(std::string_view(text_).substr(start + 1, end - start - 1));
}

} // namespace jobhunt
