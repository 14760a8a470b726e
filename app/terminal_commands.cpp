#include "app/commands.h"
#include "app/console.h"
#include "app/report.h"
#include "app/save_target.h"
#include "app/state_json.h"
#include "app/state_text.h"
#include "app/stop_signals.h"
#include "ui/storage/loading.h"

#include <iostream>

namespace jobhunt::app {
namespace {

Record newGame(const Call& call, const snake::Catalogue& catalogue) {
    const ui::Opening opening = call.newGame(catalogue);
    reportNotes(call.board, opening);
    return opening.record;
}

void runConsole(const Call& call, const snake::Catalogue& catalogue) {
    const Record record = call.file.isEmpty() ? newGame(call, catalogue)
                                              : ui::loadToPlayOn(call.file, catalogue, call.options.game);
    const std::unique_ptr<Session> session = resumeSession(record, catalogue);
    catchStopSignals();
    std::optional<SaveTarget> target;
    if (!call.save.isEmpty())
        target.emplace(call.save, call.file);
    const std::optional<Message> failure = playInConsole(*session, call.json, std::cin, std::cout);
    std::cout.flush(); // The record may go the same way.
    if (target)
        target->write(session->record());
    if (failure)
        throw Error(*failure);
}

} // namespace

void runInTerminal(const Call& call, const snake::Catalogue& catalogue) {
    if (call.command == Call::Command::Console) {
        runConsole(call, catalogue);
    } else if (call.command == Call::Command::Deal) {
        std::cout << joined(newGame(call, catalogue).board, "\n") << '\n';
    } else if (call.command == Call::Command::Solve) {
        const Solution solution = solveBoard(newGame(call, catalogue));
        std::cout << (call.json ? solutionAsJson(solution) + '\n'
                                : solutionAsText(call.options.game, solution));
    } else {
        const std::unique_ptr<Session> session = ui::loadGame(call.file, catalogue).session;
        std::cout << (call.json ? stateAsJson(*session) + '\n' : stateAsText(*session));
    }
}

} // namespace jobhunt::app
