#include "ui/frame_clock.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

#include <algorithm>
#include <ctime>

namespace jobhunt::ui {

FrameClock::FrameClock() {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &FrameClock::ticked);
}

Time FrameClock::now() const {
#ifdef Q_OS_LINUX
    // Linux's steady clock stands still while the machine sleeps, and waking up must count as a gap.
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds(time.tv_sec) + Time(time.tv_nsec / 1000);
#else
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
#endif
}

void FrameClock::start() {
    if (timer_.isActive())
        return;
    const QWindow* window = QGuiApplication::focusWindow();
    const QScreen* screen = window ? window->screen() : QGuiApplication::primaryScreen();
    const double framesPerSecond = std::clamp(screen ? screen->refreshRate() : 0.0, 60.0, 250.0);
    timer_.start(static_cast<int>(1000 / framesPerSecond));
}

} // namespace jobhunt::ui
