#include "app/state_text.h"

#include "app/game_list.h"
#include "core/share_code.h"

#include <sstream>

namespace jobhunt::app {

std::string commandsOf(const Session& session) {
    return "u, d, l, r, " + consoleOf(session).commands(session) + ", hint, quit";
}

std::string introduction(const Session& session) {
    return consoleOf(session).goal(session) + "\nCommands: " + commandsOf(session) + ".\n" +
           (session.hasCode() ? "This game's code: " + shareCode(session.options()) + '\n' : "");
}

std::string stateAsText(const Session& session) {
    std::ostringstream out;
    consoleOf(session).draw(out, session);
    return out.str();
}

std::string eventsAsText(const Session& session) {
    std::ostringstream out;
    consoleOf(session).tellEvents(out, session);
    return out.str();
}

std::string solutionAsText(GameKind game, const Solution& solution) {
    std::vector<std::string> commands(solution.line.size());
    std::ranges::transform(solution.line, commands.begin(), &Input::command);
    return consoleOf(game).verdict(solution) + '\n' + (solution.value ? joined(commands, " ") + '\n' : "");
}

} // namespace jobhunt::app
