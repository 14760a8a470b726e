#pragma once

#include <QDateTime>
#include <QTimer>

#include <chrono>

namespace jobhunt::ui {

/// The local date and time, and a signal for a new day. At rest it wakes once a day, at midnight. That alarm
/// knows nothing of sleep or travel, so the calendar also looks whenever the player comes back to a window.
/// Tests put a calendar of their own in its place.
class Calendar : public QObject {
    Q_OBJECT

public:
    Calendar();

    [[nodiscard]] virtual QDateTime now() const { return QDateTime::currentDateTime(); }
    [[nodiscard]] QDate today() const { return now().date(); }

    /// Sends changed() if it is due, and sets the alarm for the next midnight.
    void catchUp();

signals:
    /// The date or the time zone is not what it was.
    void changed();

protected:
    /// Calls catchUp() after `wait`, in place of any earlier alarm.
    virtual void setAlarm(std::chrono::milliseconds wait) { alarm_.start(wait); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTimer alarm_;
    QDate lastDate_;
    int lastUtcOffset_ = 0;
};

} // namespace jobhunt::ui
