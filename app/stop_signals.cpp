#include "app/stop_signals.h"

#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#elif defined(Q_OS_WIN)
#include <QTimer>

#include <qt_windows.h>
#endif

namespace jobhunt::app {
namespace {

// A signal handler can reach nothing but globals.
volatile std::sig_atomic_t requested = 0;

#ifdef Q_OS_UNIX
std::array<int, 2> wakingPipe{-1, -1};

void noteStopRequest(int) {
    const int interrupted = errno;
    requested = 1;
    [[maybe_unused]] const auto written = ::write(wakingPipe[1], "", 1);
    errno = interrupted;
}
#elif defined(Q_OS_WIN)
std::atomic<QTimer*> stopTimer = nullptr;

// On a thread of its own. After Ctrl+C the program ends by itself; but a console that is being closed ends it
// as soon as this returns, so it waits for the saving.
BOOL WINAPI noteStopRequest(DWORD kind) {
    requested = 1;
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);
    if (QTimer* timer = stopTimer)
        QMetaObject::invokeMethod(timer, qOverload<>(&QTimer::start));
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}
#endif

} // namespace

bool stopRequested() {
    return requested != 0;
}

void catchStopSignals() {
#ifdef Q_OS_UNIX
    struct sigaction action{};
    action.sa_handler = noteStopRequest;
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        // nohup, and a shell's "&", ask for a signal to be ignored by handing it down so.
        if (struct sigaction inherited{};
            sigaction(signal, nullptr, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(signal, &action, nullptr);
    }
    // With these ignored, the write fails instead, and is reported.
    action.sa_handler = SIG_IGN;
    for (const int signal : {SIGPIPE, SIGXFSZ})
        sigaction(signal, &action, nullptr);
#elif defined(Q_OS_WIN)
    SetConsoleCtrlHandler(noteStopRequest, TRUE);
#endif
}

void onStopSignal([[maybe_unused]] QObject* owner, [[maybe_unused]] std::function<void()> action) {
#ifdef Q_OS_UNIX
    if (::pipe(wakingPipe.data()) != 0)
        return;
    QObject::connect(new QSocketNotifier(wakingPipe[0], QSocketNotifier::Read, owner),
                     &QSocketNotifier::activated, owner, std::move(action));
#elif defined(Q_OS_WIN)
    stopTimer = new QTimer(owner);
    QObject::connect(stopTimer.load(), &QTimer::timeout, owner, std::move(action));
    QObject::connect(owner, &QObject::destroyed, [] { stopTimer = nullptr; });
#endif
    catchStopSignals();
}

} // namespace jobhunt::app
