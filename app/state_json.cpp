#include "app/state_json.h"

#include "app/game_list.h"
#include "core/share_code.h"

#include <nlohmann/json.hpp>

namespace jobhunt::app {

namespace {

void appendSquares(std::string& text, const std::vector<Position>& squares) {
    text += '[';
    for (const Position& square : squares) {
        text += &square == squares.data() ? "[" : ",[";
        text += std::to_string(square.x);
        text += ',';
        text += std::to_string(square.y);
        text += ']';
    }
    text += ']';
}

} // namespace

std::string stateAsJson(const Session& session, const Remark& remark, const Json* events) {
    const Options& options = session.options();
    Json json{{"game", wordFor(options.game)}, {"status", nullptr}, {"assisted", session.assisted()}};
    consoleOf(options.game).addState(json, session);
    if (events && !events->empty())
        json["events"] = *events;
    if (options.level)
        json["level"] = wordFor(*options.level);
    if (session.hasCode())
        json["code"] = shareCode(options);
    if (!remark.error.empty())
        json["error"] = remark.error;
    if (!remark.hint.empty())
        json["hint"] = remark.hint;
    if (!remark.why.empty())
        json["why"] = remark.why;
    // An error may quote a command that is not valid UTF-8.
    std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.pop_back(); // the closing brace
    for (const auto& [name, squares] : consoleOf(options.game).squareLists(session))
        appendSquares(text.append(",\"").append(name).append("\":"), squares);
    return text += '}';
}

std::string solutionAsJson(const Solution& solution) {
    Json json{{"value", solution.value ? Json(*solution.value) : Json()},
              {"exact", solution.exact},
              {"line", Json::array()}};
    for (const Input& input : solution.line)
        json["line"].push_back(input.command());
    return json.dump();
}

} // namespace jobhunt::app
