#include "app/command_line.h"
#include "app/game_list.h"
#include "app/report.h"

#include <QCoreApplication>

#include <iostream>
#include <span>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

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

/// Throws UsageError if nobody could see what is printed.
void requireOutput() {
#ifdef Q_OS_WIN
    if (GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_UNKNOWN)
        throw UsageError(
            "jobhunt.exe has no console: type \"jobhunt\" without \".exe\", which runs jobhunt.com");
#endif
}

int run(int argc, char** argv) {
    const Games games = Games::standard();
    const Call call = Call::parse(argumentsOf(argc, argv), games);
    for (const Message& remark : games.catalogue().remarks)
        report(remark.text());
    using enum Call::Command;
    if (call.command == Home || call.command == Game || call.command == Demo || call.command == Open)
        return runInWindow(call, games, argv[0]);
    requireOutput();
    if (call.command == Help)
        std::cout << helpText(games);
    else if (call.command == Version)
        std::cout << "jobhunt " JOBHUNT_VERSION "\n";
    else if (call.command == Cards)
        std::cout << consoleOf(kDemoGame).cards(games, call.json);
    else
        runInTerminal(call, games);
    if (!std::cout.flush())
        throw Error(Message::verbatim("the standard output cannot be written"));
    return 0;
}

} // namespace

int main(int argc, char** argv) {
#ifdef Q_OS_WIN
    static const UINT usual = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8); // First of all, since an error in the call may quote any text.
    std::atexit([] { SetConsoleOutputCP(usual); });
#endif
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
