#include "app/console.h"

#include "app/game_list.h"
#include "app/state_json.h"
#include "app/stop_signals.h"
#include "app/terminal.h"
#include "core/games.h"
#include "core/share_code.h"

#include <nlohmann/json.hpp>

#include <iostream>
#include <sstream>

namespace jobhunt::app {
namespace {

enum class Form : std::uint8_t { Json, Text, InPlace };

bool isQuit(std::string_view command) {
    return lowered(command) == "quit" || lowered(command) == "q";
}

std::string answerTo(const Remark& remark) {
    if (!remark.error.empty())
        return "Refused: " + remark.error + ".\n";
    if (remark.hint.empty())
        return {};
    return "Hint: " + (remark.why.empty() ? "" : remark.why + "\nThe solution goes on with: ") + remark.hint +
           '\n';
}

/// A terminal would break long lines in the middle of a word.
std::string wrappedAt(std::size_t columns, std::string text) {
    for (std::size_t line = 0; line < text.size();) {
        std::size_t end = std::min(text.find('\n', line), text.size());
        if (const std::size_t space = text.rfind(' ', line + columns);
            end - line > columns && space != std::string::npos && space > line) {
            text[space] = '\n';
            end = space;
        }
        line = end + 1;
    }
    return text;
}

class Console {
public:
    Console(Session& session, Form form, std::ostream& out)
        : session_(session), game_(consoleOf(session.options().game)), form_(form), out_(out) {
        if (form_ == Form::Text)
            out_ << introduction();
        if (form_ == Form::InPlace) // What was on the screen goes up into its history.
            out_ << introduction() << "\x1b[2J";
        letComputerReply();
        print({});
    }

    void obey(std::string_view line) {
        if (form_ != Form::Json && lowered(line) == "help") {
            out_ << '\n' << introduction() << "> " << std::flush;
            return;
        }
        std::vector<Input> inputs = form_ == Form::Json ? std::vector<Input>() : Input::fromCommands(line);
        if (const std::optional<Input> whole = inputs.empty() ? Input::fromCommand(line) : std::nullopt)
            inputs = {*whole};
        if (inputs.empty())
            print({.error = inQuotes(line) + " is not a command; the commands are " + commands()});
        for (std::size_t done = 0; done < inputs.size(); ++done) {
            const Remark remark = carryOut(inputs[done]);
            if (remark.error.empty() && remark.hint.empty() && done + 1 < inputs.size())
                continue;
            if (done > 0 && (!remark.error.empty() || !remark.hint.empty()))
                print({}); // what the commands before it have done
            print(remark);
            if (!remark.error.empty())
                return;
        }
    }

    void redraw() { print({}); }

private:
    [[nodiscard]] std::string commands() const {
        return "u, d, l, r, " + game_.commands(session_) + ", hint, quit";
    }

    [[nodiscard]] std::string introduction() const {
        return game_.goal(session_) + "\nCommands: " + commands() + ".\n" +
               (session_.hasCode() ? "This game's code: " + shareCode(session_.options()) + '\n' : "");
    }

    [[nodiscard]] std::string board() const {
        std::ostringstream text;
        game_.draw(text, session_);
        return text.str() + news_.str();
    }

    Remark carryOut(const Input& input) {
        if (input.action == Input::Action::Hint)
            return takeHint();
        if (const Refusal refusal = session_.play(input))
            return {.error = refusal->text()};
        news_.str({}); // Only a line's last command is told of.
        events_.clear();
        noteEvents();
        letComputerReply();
        return {};
    }

    Remark takeHint() {
        const std::optional<Input> hint = hintFor(session_);
        if (!hint)
            return {.error =
                        session_.over() ? "the game is over" : "there is no hint: no way to win was found"};
        session_.play({Input::Action::Hint});
        return {.hint = hint->command(), .why = game_.reasonForHint(session_)};
    }

    void letComputerReply() {
        while (const std::optional<Input> reply = computerReply(session_)) {
            session_.play(*reply);
            news_ << "The computer plays " << reply->command() << ".\n";
            noteEvents();
        }
    }

    void noteEvents() {
        if (form_ == Form::Json)
            game_.addEvents(events_, session_);
        else
            game_.tellEvents(news_, session_);
    }

    /// The goal and the commands give way to the board.
    [[nodiscard]] std::string screenWith(const std::string& answer) const {
        const std::string board = this->board();
        const std::string goal =
            answer.empty() && session_.inputCount() == 0 ? game_.goal(session_) + '\n' : "";
        std::string whole = board + "Arrows move. Commands: " + commands() + ".\n" + goal + answer + "> ";
        const std::optional<Size> room = Terminal::size();
        if (!room)
            return whole;
        if (whole = wrappedAt(room->width, whole); std::ranges::count(whole, '\n') < room->height)
            return whole;
        return wrappedAt(
            room->width,
            board + (answer.empty() ? "Arrows move. Type help for the rules and the commands.\n" : answer) +
                "> ");
    }

    void print(const Remark& remark) {
        const std::string answer = answerTo(remark);
        if (form_ == Form::Json)
            out_ << stateAsJson(session_, remark, &events_) << '\n';
        else if (form_ == Form::InPlace)
            out_ << "\x1b[H\x1b[J" << screenWith(answer);
        else
            out_ << (answer.empty() ? '\n' + board() : answer) << "> ";
        news_.str({});
        out_.flush();
    }

    Session& session_;
    const GameConsole& game_;
    Form form_;
    std::ostream& out_;
    std::ostringstream news_;     ///< What has happened since the last state was printed.
    Json events_ = Json::array(); ///< They are part of the state, which a hint or a refusal must not change.
};

} // namespace

std::optional<Message> playInConsole(Session& session, bool json, std::istream& in, std::ostream& out) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    Console console(session, json ? Form::Json : Form::Text, out);
    std::string buffer(kLongestLine + 1, '\0');
    while (out && !stopRequested() && in.getline(buffer.data(), std::ssize(buffer))) {
        // The count includes the line's end, if it had one.
        const std::string_view line(buffer.data(), in.gcount() - (in.eof() ? 0 : 1));
        const std::string_view command =
            trimmed(line.substr(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
        if (isQuit(command))
            return std::nullopt;
        if (!command.empty())
            console.obey(command);
    }
    if (!json)
        out << '\n';
    if (in.fail() && !in.eof())
        return Message::verbatim(
            "standard input: a line is longer than 64 KB, so this is no list of commands");
    return std::nullopt;
}

void playInTerminal(Session& session) {
    Terminal terminal;
    Console console(session, Form::InPlace, std::cout);
    while (const std::optional<std::string> line = std::cout ? terminal.readCommand() : std::nullopt) {
        const std::string command = trimmed(*line).empty() ? consoleOf(session.options().game).emptyLine()
                                                           : std::string(trimmed(*line));
        if (isQuit(command))
            break;
        if (command.empty())
            console.redraw();
        else
            console.obey(command);
    }
    std::cout << '\n';
}

} // namespace jobhunt::app
