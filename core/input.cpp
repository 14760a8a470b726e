#include "core/input.h"

#include "core/message.h"
#include "core/text.h"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <sstream>

namespace jobhunt {
namespace {

/// How an action is written. The later ones take more than a word.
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
    case Input::Action::Redo: return {{'y', "redo", "redo"}};
    case Input::Action::Mark:
    case Input::Action::Buy:
    case Input::Action::NewHand:
    case Input::Action::StayOn:
    case Input::Action::Choose:
    case Input::Action::Reorder:
    case Input::Action::Drop:
    case Input::Action::Together:
    case Input::Action::AllSeats: break;
    }
    return std::nullopt;
}

template <class Matches>
constexpr std::optional<Input::Action> actionSpelt(Matches matches) {
    for (int number = 0; number <= static_cast<int>(Input::Action::Mark); ++number)
        if (const auto spelling = spellingOf(static_cast<Input::Action>(number));
            spelling && matches(*spelling))
            return static_cast<Input::Action>(number);
    return std::nullopt;
}

/// From a table: a record may have millions of letters.
std::optional<Input::Action> actionOfLetter(char letter) {
    static constexpr auto actions = [] {
        std::array<std::optional<Input::Action>, 256> table{};
        for (std::size_t code = 0; code < table.size(); ++code)
            table[code] = actionSpelt(
                [&](const Spelling& spelling) { return spelling.inRecords == static_cast<char>(code); });
        return table;
    }();
    return actions[static_cast<unsigned char>(letter)];
}

std::optional<int> numberIn(std::string_view word) {
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

std::vector<std::string> wordsIn(const std::string& line) {
    std::istringstream stream(line);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::optional<Input> longCommand(const std::string& line) {
    const std::vector<std::string> words = wordsIn(line);
    const auto is = [&](const char* verb, std::size_t count) {
        return words.size() == count && words[0] == verb;
    };
    const auto numberAt = [&](std::size_t index) {
        return index < words.size() ? numberIn(words[index]) : std::nullopt;
    };
    const std::optional<int> first = numberAt(1);
    const std::optional<int> second = numberAt(2);
    if (is("move", 3) && first && second)
        return Input::reorder(*first, *second);
    if (is("drop", 2) && first)
        return Input::drop(*first);
    if (const auto mark = is("mark", 4) ? fromWord<DoorMark>(words[3]) : std::nullopt;
        mark && first && second)
        return Input::marking({*first, *second}, *mark);
    if (is("choose", 4) && words[2] == "at" && numberAt(3))
        return Input::choose(words[1], numberAt(3));
    if (is("buy", 2) || (is("buy", 4) && words[2] == "at" && numberAt(3)))
        return Input::choose(words[1], numberAt(3)).bought();
    if (is("new", 2) && words[1] == "hand")
        return Input{Input::Action::NewHand};
    if (is("stay", 2) && words[1] == "on")
        return Input{Input::Action::StayOn};
    if (!words.empty() && words[0] == "choose")
        return Input::choose(trimmed(std::string_view(line).substr(words[0].size())));
    return std::nullopt;
}

std::optional<Input> commandsTogether(std::string_view line) {
    std::vector<Input::Action> moves;
    for (const std::string_view word : splitAt(',', line)) {
        const std::optional<Input> move = Input::fromCommand(word);
        if (!move || !move->isStep())
            return std::nullopt;
        moves.push_back(move->action);
    }
    return Input::together(moves);
}

std::string lettersOf(const std::vector<Input::Action>& moves, std::string_view between) {
    std::string letters;
    for (const Input::Action move : moves)
        letters += std::string(letters.empty() ? "" : between) + Input{move}.command();
    return letters;
}

} // namespace

std::optional<Input> Input::fromCommand(std::string_view command) {
    const std::string line = lowered(trimmed(command));
    if (!line.starts_with("choose") && line.find(',') != std::string::npos)
        return commandsTogether(line);
    if (line.starts_with("choose") || line.find_first_of(" \t") != std::string::npos)
        return longCommand(line);
    const std::optional<Action> action = actionSpelt([&](const Spelling& spelling) {
        return line == spelling.shortCommand || line == spelling.longCommand;
    });
    return action ? std::optional(Input{*action}) : std::nullopt;
}

std::vector<Input> Input::fromCommands(std::string_view line) {
    constexpr std::ptrdiff_t longest = 4;
    const std::vector<std::string> words = wordsIn(lowered(line));
    std::vector<Input> inputs;
    for (auto word = words.begin(); word != words.end();) {
        // The most words that make a command. An id is one word.
        std::ptrdiff_t count = std::min(longest, words.end() - word);
        std::optional<Input> input;
        for (; count > 0; --count) {
            input = fromCommand(joined({word, word + count}, " "));
            if (input && input->choice.find(' ') == std::string::npos)
                break;
        }
        if (count == 0 || !input)
            return {};
        inputs.push_back(*input);
        word += count;
    }
    return inputs;
}

std::string Input::command() const {
    if (action == Action::Mark)
        return "mark " + std::to_string(door.x) + ' ' + std::to_string(door.y) + ' ' + wordFor(mark);
    if (takesCard())
        return (action == Action::Buy ? "buy " : "choose ") + choice +
               (to ? " at " + std::to_string(*to) : "");
    if (action == Action::NewHand)
        return "new hand";
    if (action == Action::StayOn)
        return "stay on";
    if (action == Action::Reorder)
        return "move " + std::to_string(from.value_or(0)) + ' ' + std::to_string(to.value_or(0));
    if (action == Action::Drop)
        return "drop " + std::to_string(from.value_or(0));
    const std::optional<Spelling> spelling = spellingOf(action);
    return spelling ? std::string(spelling->shortCommand) : lettersOf(moves, ",");
}

InputLog::InputLog(std::string text) : text_(std::make_shared<std::string>(std::move(text))) {
    count_ = static_cast<int>(std::ranges::distance(*this)); // Reading them all checks them.
}

const std::string& InputLog::text() const {
    static const std::string empty;
    return text_ ? *text_ : empty;
}

std::string& InputLog::ownText() {
    if (text_.use_count() != 1) {
        auto own = std::make_shared<std::string>();
        own->reserve(2 * text().size());
        own->append(text());
        text_ = std::move(own);
    }
    // The last copy may just have been read, and let go, by another thread.
    std::atomic_thread_fence(std::memory_order_acquire);
    return *text_;
}

void InputLog::append(const Input& input) {
    std::string& text = ownText();
    if (input.action == Input::Action::Choose && !input.to)
        text += '[' + input.choice + ']';
    else if (const std::optional<Spelling> spelling = spellingOf(input.action))
        text += spelling->inRecords;
    else if (input.isStep())
        text += '(' + lettersOf(input.moves, "") + ')';
    else
        text += '[' + input.command() + ']';
    ++count_;
}

void InputLog::cutAt(std::size_t offset) {
    count_ -= static_cast<int>(std::ranges::distance(Iterator(*this, offset), end()));
    ownText().resize(offset);
}

bool InputLog::contains(const Input& input) const {
    return std::ranges::find(*this, input) != end();
}

InputLog::Iterator& InputLog::Iterator::operator++() {
    if (actionOfLetter(log_->text()[offset_]))
        ++offset_;
    else
        log_->read(offset_);
    return *this;
}

Input InputLog::read(std::size_t& offset) const {
    const std::string& log = text();
    const std::size_t start = offset++;
    if (const std::optional<Input::Action> action = actionOfLetter(log[start]))
        return {*action};
    constexpr std::string_view moveLetters = "udlrs"; // in the order of Action
    if (const std::size_t close = log.find_first_not_of(moveLetters, offset);
        log[start] == '(' && close != std::string::npos && log[close] == ')') {
        Input step{Input::Action::AllSeats};
        for (; offset < close; ++offset)
            step.moves.push_back(static_cast<Input::Action>(moveLetters.find(log[offset])));
        ++offset;
        return step;
    }
    const std::size_t end = log.find(']', start);
    if (log[start] != '[' || end == std::string::npos)
        throw Error(Message::tr("the inputs cannot be read from %1 on")
                        .arg(inQuotes(std::string_view(log).substr(start))));
    offset = end + 1;
    const std::string inside = log.substr(start + 1, end - start - 1);
    return inside.find(' ') == std::string::npos ? Input::choose(inside)
                                                 : longCommand(inside).value_or(Input::choose(inside));
}

} // namespace jobhunt
