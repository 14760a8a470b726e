#include "app/commands.h"
#include "app/stop_signals.h"
#include "ui/frame_clock.h"
#include "ui/look/art.h"
#include "ui/storage/files.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <iostream>

namespace jobhunt::app {
namespace {

/// The game that the call names. It is read before the window opens, so that a bad file gives an exit status.
std::optional<Record> firstGame(const Call& call, const snake::Catalogue& catalogue) {
    if (call.command == Call::Command::Home || call.errorsInWindow)
        return std::nullopt;
    if (call.file.isEmpty())
        return call.newGame(catalogue);
    if (call.command == Call::Command::Demo)
        return ui::loadToPlayOn(call.file, catalogue, GameKind::Snake);
    return ui::loadRecordOrBoard(call.file, catalogue, call.options);
}

/// Without one, Qt would abort.
void requireDisplay() {
#ifdef Q_OS_LINUX
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        if (!qEnvironmentVariableIsEmpty(variable))
            return;
    throw UsageError(
        "the window needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set; \"jobhunt console snake\" needs none");
#endif
}

} // namespace

int runInWindow(const Call& call, const snake::Catalogue& catalogue, char* programName) {
    std::optional<Record> record = firstGame(call, catalogue);
    requireDisplay();

    int argumentCount = 1;
    std::array<char*, 2> arguments{programName, nullptr};
    const QApplication application(argumentCount, arguments.data());
    QApplication::setApplicationName("jobhunt");
    QApplication::setApplicationVersion(JOBHUNT_VERSION);
    QApplication::setDesktopFileName("jobhunt");
    QApplication::setWindowIcon(ui::applicationIcon());

    ui::FrameClock clock;
    ui::MainWindow window(catalogue, clock, ui::Places::standard());
    if (record && call.file.isEmpty() && !call.paceGiven && call.options.game == GameKind::Snake)
        record->options.pace = window.settings().pace;
    window.director().goHome();
    window.show();
    if (record && call.command == Call::Command::Demo)
        window.director().showDemo(*record);
    else if (record)
        window.director().play(*record);
    else if (!call.file.isEmpty())
        window.director().open(call.file);

    int status = 0;
    onStopSignal(&window, [&] {
        if (const std::optional<Message> failure = window.saveEverything()) {
            std::cerr << "jobhunt: " << failure->text() << '\n';
            status = 1;
        }
        QApplication::exit(); // quit() would ask the window, which might stop to ask the player.
    });
#ifndef QT_NO_SESSIONMANAGER
    QObject::connect(&application, &QApplication::commitDataRequest, &window,
                     [&] { window.saveEverything(); });
#endif
    QApplication::exec();
    return status;
}

} // namespace jobhunt::app
