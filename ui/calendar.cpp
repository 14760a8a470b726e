#include "ui/calendar.h"

#include <QCoreApplication>
#include <QEvent>

namespace jobhunt::ui {

Calendar::Calendar() {
    alarm_.setSingleShot(true);
    alarm_.setTimerType(Qt::PreciseTimer);
    connect(&alarm_, &QTimer::timeout, this, &Calendar::catchUp);
    QCoreApplication::instance()->installEventFilter(this);
}

void Calendar::catchUp() {
    const QDateTime time = now();
    setAlarm(std::chrono::milliseconds(time.msecsTo(time.date().addDays(1).startOfDay())));
    if (time.date() == lastDate_ && time.offsetFromUtc() == lastUtcOffset_)
        return;
    lastDate_ = time.date();
    lastUtcOffset_ = time.offsetFromUtc();
    emit changed();
}

bool Calendar::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched->isWindowType() && (type == QEvent::Expose || type == QEvent::FocusIn ||
                                    type == QEvent::MouseMove || type == QEvent::KeyPress))
        catchUp();
    return false;
}

} // namespace jobhunt::ui
