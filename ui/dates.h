#pragma once

#include <QDateTime>
#include <QLocale>

// Dates are written as the desktop writes them, whatever the window's language: 3/4/26 is another day in
// Berlin than in Boston.
namespace jobhunt::ui {

inline QString dateText(QDate day) {
    return QLocale::system().toString(day, QLocale::ShortFormat);
}

inline QString dateAndTimeText(const QDateTime& time) {
    return QLocale::system().toString(time.toLocalTime(), QLocale::ShortFormat);
}

} // namespace jobhunt::ui
