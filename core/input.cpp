#include "core/input.h"

#include "core/message.h"
#include "core/text.h"

#include <algorithm>

namespace jobhunt {
namespace {

// All three are in the order of Input::Action.
constexpr std::string_view kLogLetters = "udlrsbzh";
constexpr std::array<std::string_view, 8> kShortCommands{"u", "d", "l", "r", "s", "break", "undo", "hint"};
constexpr std::array<std::string_view, 8> kLongCommands{"up",       "down",  "left", "right",
                                                        "straight", "break", "undo", "hint"};

} // namespace

std::optional<Input> Input::fromCommand(std::string_view command) {
    const std::string line = lowered(trimmed(command));
    const std::string_view word = std::string_view(line).substr(0, line.find_first_of(" \t"));
    if (word == "choose")
        return choose(trimmed(std::string_view(line).substr(word.size())));
    for (std::size_t index = 0; index < kShortCommands.size(); ++index)
        if (line == kShortCommands[index] || line == kLongCommands[index])
            return Input{static_cast<Action>(index)};
    return std::nullopt;
}

std::string Input::command() const {
    if (action == Action::Choose)
        return "choose " + choice;
    return std::string(kShortCommands[static_cast<std::size_t>(action)]);
}

InputLog::InputLog(std::string text) : text_(std::move(text)) {
    count_ = static_cast<int>(std::ranges::distance(*this)); // Reading them all checks them.
}

void InputLog::append(const Input& input) {
    if (input.action == Input::Action::Choose)
        text_ += '[' + input.choice + ']';
    else
        text_ += kLogLetters[static_cast<std::size_t>(input.action)];
    ++count_;
}

bool InputLog::contains(const Input& input) const {
    return std::ranges::find(*this, input) != end();
}

Input InputLog::read(std::size_t& offset) const {
    const std::size_t start = offset++;
    if (const std::size_t action = kLogLetters.find(text_[start]); action != std::string_view::npos)
        return {static_cast<Input::Action>(action)};
    const std::size_t end = text_.find(']', start);
    if (text_[start] != '[' || end == std::string::npos)
        throw Error(Message::tr("the inputs cannot be read from %1 on")
                        .arg(inQuotes(std::string_view(text_).substr(start))));
    offset = end + 1;
    return Input::choose(std::string_view(text_).substr(start + 1, end - start - 1));
}

} // namespace jobhunt
