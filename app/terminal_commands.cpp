#include "app/command_line.h"
#include "app/console.h"
#include "app/game_list.h"
#include "app/save_target.h"
#include "app/state_json.h"
#include "app/stop_signals.h"
#include "app/terminal.h"
#include "core/text.h"
#include "ui/storage/loading.h"

#include <iostream>

namespace jobhunt::app {
namespace {

std::string solutionAsText(GameKind game, const Solution& solution) {
    std::vector<std::string> commands(solution.line.size());
    std::ranges::transform(solution.line, commands.begin(), &Input::command);
    return consoleOf(game).verdict(solution) + '\n' + (solution.value ? joined(commands, " ") + '\n' : "");
}

void runConsole(const Call& call, const Games& games) {
    const std::unique_ptr<Session> session =
        (call.file.isEmpty() ? call.newGame(games) : ui::loadToPlayOn(call.file, games, call.options.game))
            .session;
    catchStopSignals();
    std::optional<SaveTarget> target;
    if (!call.save.isEmpty())
        target.emplace(call.save, call.file);
    std::optional<Message> failure;
    if (!call.json && Terminal::isThere())
        playInTerminal(*session);
    else
        failure = playInConsole(*session, call.json, std::cin, std::cout);
    std::cout.flush(); // The record may go the same way.
    if (target)
        target->write(session->record());
    if (failure)
        throw Error(*failure);
}

} // namespace

void runInTerminal(const Call& call, const Games& games) {
    if (call.command == Call::Command::Console) {
        runConsole(call, games);
    } else if (call.command == Call::Command::Deal) {
        std::cout << joined(call.newGame(games).record.board, "\n") << '\n';
    } else if (call.command == Call::Command::Solve) {
        const Solution solution = solveBoard(call.newGame(games).record);
        std::cout << (call.json ? solutionAsJson(solution) + '\n'
                                : solutionAsText(call.options.game, solution));
    } else {
        const std::unique_ptr<Session> session = ui::loadGame(call.file, games).session;
        if (call.json)
            std::cout << stateAsJson(*session) << '\n';
        else
            consoleOf(session->options().game).draw(std::cout, *session);
    }
}

} // namespace jobhunt::app
