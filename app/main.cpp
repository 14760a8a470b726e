#include "app/commands.h"
#include "app/game_list.h"
#include "app/report.h"

#include <QCoreApplication>

#include <iostream>
#include <span>

namespace {

using namespace jobhunt;
using namespace jobhunt::app;

QStringList argumentsOf(int argc, char** argv) {
#ifdef Q_OS_WIN
    // Only Qt's own list keeps the characters that are outside the code page.
    return QCoreApplication(argc, argv).arguments();
#else
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << QString::fromLocal8Bit(argument);
    return arguments;
#endif
}

int run(int argc, char** argv) {
    const Games games = Games::standard();
    const Call call = Call::parse(argumentsOf(argc, argv), games);
    switch (call.command) {
    case Call::Command::Help: std::cout << helpText(games); break;
    case Call::Command::Version: std::cout << "jobhunt " JOBHUNT_VERSION "\n"; break;
    case Call::Command::Cards: std::cout << consoleOf(kDemoGame).cards(games, call.json); break;
    case Call::Command::Console:
    case Call::Command::Deal:
    case Call::Command::Solve:
    case Call::Command::Replay: runInTerminal(call, games); break;
    case Call::Command::Home:
    case Call::Command::Game:
    case Call::Command::Demo:
    case Call::Command::Open: return runInWindow(call, games, argv[0]);
    }
    if (!std::cout.flush())
        throw Error(Message::verbatim("the standard output cannot be written"));
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const UsageError& error) {
        report(error.what());
        return kWrongCall;
    } catch (const std::exception& error) {
        report(error.what());
        return kFailure;
    }
}
