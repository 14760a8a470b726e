#include "app/command_line.h"
#include "app/display.h"
#include "app/game_list.h"
#include "app/pad_watch.h"
#include "app/report.h"
#include "app/stop_signals.h"
#include "ui/calendar.h"
#include "ui/frame_clock.h"
#include "ui/look/art.h"
#include "ui/window/main_window.h"

namespace jobhunt::app {
namespace {

/// The game that the call names. It is read before the window opens, so that a bad file gives an exit status.
std::optional<ui::LoadedGame> firstGame(const Call& call, const Games& games) {
    if (call.command == Call::Command::Home || call.errorsInWindow)
        return std::nullopt;
    if (call.file.isEmpty())
        return call.newGame(games);
    if (call.command == Call::Command::Demo)
        return ui::loadToPlayOn(call.file, games, kDemoGame);
    ui::LoadedGame game = ui::loadRecordOrBoard(call.file, games, call.options);
    if (!call.options.cards.empty() && game.record.options.cards != call.options.cards)
        throw UsageError("--cards goes with a floor, and not with a record or another game's board");
    return game;
}

} // namespace

int runInWindow(const Call& call, const Games& games, char* programName) {
    std::optional<ui::LoadedGame> opening = firstGame(call, games);

    QByteArrayList forQt;
    std::vector<char*> arguments{programName};
    for (const QString& argument : call.forQt)
        arguments.push_back(forQt.emplace_back(argument.toLocal8Bit()).data());
    int argumentCount = static_cast<int>(arguments.size());
    arguments.push_back(nullptr);
    const std::unique_ptr<QApplication> application = connectToDisplay(argumentCount, arguments.data());
    QApplication::setApplicationName("jobhunt");
    QApplication::setApplicationVersion(JOBHUNT_VERSION);
    QApplication::setDesktopFileName("jobhunt");
    QApplication::setWindowIcon(ui::applicationIcon());

    ui::FrameClock clock;
    ui::Calendar calendar;
    ui::MainWindow window(games, clock, calendar, ui::DataFolders::standard());
    if (opening && opening->isNew() && !call.paceGiven &&
        typeOf(opening->record.options.game).takes("pace")) {
        opening->record.options.pace = window.settings().pace;
        opening->session = startSession(opening->record, games);
    }

    // Before anything is written: a write beyond a limit on file size must fail, and not kill the program.
    int status = 0;
    onStopSignal(&window, [&] {
        if (const std::optional<Message> failure = window.saveEverything()) {
            report(failure->text());
            status = kFailure;
        }
        QApplication::exit(); // quit() would ask the window, which might stop to ask the player.
    });

    window.show(); // The desktop makes its frame while the page is built.
    window.director().goHome();
    if (opening)
        window.director().start(std::move(*opening), {.isDemo = call.command == Call::Command::Demo});
    else if (!call.file.isEmpty())
        window.director().open(call.file);

    // The desktop takes a while to show a window. A trial painting meanwhile makes the pictures and loads the
    // fonts.
    QImage speck(1, 1, QImage::Format_RGB32);
    speck.setDevicePixelRatio(window.devicePixelRatioF());
    window.centralWidget()->render(&speck);

    watchForPads(&window, [&] { window.services().pads.look(); });

#ifndef QT_NO_SESSIONMANAGER
    QObject::connect(application.get(), &QApplication::commitDataRequest, &window,
                     [&] { window.saveEverything(); });
#endif
    QApplication::exec();
    return status;
}

} // namespace jobhunt::app
