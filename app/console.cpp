#include "app/console.h"

#include "app/state_json.h"
#include "app/state_text.h"
#include "app/stop_signals.h"
#include "core/games.h"

#include <istream>
#include <ostream>

namespace jobhunt::app {
namespace {

constexpr std::streamsize kLongestLine = 64 * 1024;

class Console {
public:
    Console(Session& session, bool json, std::ostream& out) : session_(session), json_(json), out_(out) {
        if (!json_)
            out_ << introduction(session_);
        letComputerReply();
        print({});
    }

    void obey(std::string_view command) {
        const std::optional<Input> input = Input::fromCommand(command);
        if (!input)
            print(
                {.error = inQuotes(command) + " is not a command; the commands are " + commandsOf(session_)});
        else if (input->action == Input::Action::Hint)
            giveHint();
        else if (const Refusal refusal = session_.play(*input))
            print({.error = refusal->text()});
        else
            carryOn();
    }

private:
    void giveHint() {
        const std::optional<Input> hint = hintFor(session_);
        if (hint)
            session_.play({Input::Action::Hint});
        print(hint ? Remark{.hint = hint->command()}
                   : Remark{.error = session_.over() ? "the game is over"
                                                     : "there is no hint: no way to win was found"});
    }

    void carryOn() {
        news_ += eventsAsText(session_);
        letComputerReply();
        print({});
    }

    void letComputerReply() {
        while (const std::optional<Input> reply = computerReply(session_)) {
            session_.play(*reply);
            news_ += "The computer plays " + reply->command() + ".\n" + eventsAsText(session_);
        }
    }

    void print(const Remark& remark) {
        if (json_)
            out_ << stateAsJson(session_, remark) << '\n';
        else if (!remark.error.empty())
            out_ << "Refused: " << remark.error << ".\n> ";
        else if (!remark.hint.empty())
            out_ << "Hint: " << remark.hint << "\n> ";
        else
            out_ << '\n' << stateAsText(session_) << news_ << "> ";
        news_.clear();
        out_.flush();
    }

    Session& session_;
    bool json_;
    std::ostream& out_;
    std::string news_;
};

} // namespace

std::optional<Message> playInConsole(Session& session, bool json, std::istream& in, std::ostream& out) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    Console console(session, json, out);
    std::string buffer(kLongestLine + 1, '\0');
    while (out && !stopRequested() && in.getline(buffer.data(), std::ssize(buffer))) {
        // The count includes the line's end, if it had one.
        const std::string_view line(buffer.data(), in.gcount() - (in.eof() ? 0 : 1));
        const std::string_view command =
            trimmed(line.substr(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
        if (lowered(command) == "quit" || lowered(command) == "q")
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

} // namespace jobhunt::app
