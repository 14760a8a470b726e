#include "app/commands.h"
#include "app/console.h"
#include "app/state_json.h"
#include "app/state_text.h"
#include "app/stop_signals.h"
#include "core/record_format.h"
#include "ui/storage/files.h"

#include <iostream>

namespace jobhunt::app {
namespace {

void runConsole(const Call& call, const snake::Catalogue& catalogue) {
    const Record record = call.file.isEmpty() ? call.newGame(catalogue)
                                              : ui::loadToPlayOn(call.file, catalogue, call.options.game);
    const std::unique_ptr<Session> session = resumeSession(record, catalogue);
    catchStopSignals();
    // Better to hear of it now than after an hour's play.
    if (!call.save.isEmpty())
        ui::checkWritable(call.save);
    playInConsole(*session, call.json, std::cin, std::cout);
    if (!call.save.isEmpty())
        ui::writeFile(call.save, writeRecord(session->record()));
}

} // namespace

void runInTerminal(const Call& call, const snake::Catalogue& catalogue) {
    if (call.command == Call::Command::Console) {
        runConsole(call, catalogue);
    } else if (call.command == Call::Command::Deal) {
        std::cout << joined(call.newGame(catalogue).board, "\n") << '\n';
    } else if (call.command == Call::Command::Solve) {
        const Solution solution = solveBoard(call.newGame(catalogue));
        std::cout << (call.json ? solutionAsJson(solution) + '\n'
                                : solutionAsText(call.options.game, solution));
    } else {
        const std::unique_ptr<Session> session = ui::loadGame(call.file, catalogue).session;
        std::cout << (call.json ? stateAsJson(*session) + '\n' : stateAsText(*session));
    }
    if (!std::cout.flush())
        throw Error(Message::verbatim("the standard output cannot be written"));
}

} // namespace jobhunt::app
