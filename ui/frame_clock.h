#pragma once

#include <QTimer>

#include <chrono>

namespace jobhunt::ui {

using Time = std::chrono::microseconds;

/// The window's one timer, and its only source of time. It runs only while something moves.
/// Tests put a clock of their own in its place.
class FrameClock : public QObject {
    Q_OBJECT

public:
    FrameClock();

    [[nodiscard]] virtual Time now() const;
    [[nodiscard]] virtual bool running() const { return timer_.isActive(); }
    /// Does nothing if it runs already.
    virtual void start();
    virtual void stop() { timer_.stop(); }

signals:
    void ticked();

private:
    QTimer timer_;
};

} // namespace jobhunt::ui
