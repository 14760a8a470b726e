#pragma once

#include <QApplication>
#include <QWidget>

namespace jobhunt::ui {

/// Has a screen reader say `news`, in place of the last news.
///
/// Qt's Linux bridge drops alerts, and readers follow only the widget that has the focus. So the news goes in
/// front of that widget's description.
inline void announce(const QString& news, QWidget* focused = QApplication::focusWidget()) {
    if (!focused)
        return;
    constexpr const char* lastNews = "lastNews";
    QString standing = focused->accessibleDescription();
    if (const QString last = focused->property(lastNews).toString(); standing.startsWith(last))
        standing = standing.mid(last.size()).trimmed();
    if (news.isEmpty() && standing == focused->accessibleDescription())
        return;
    focused->setProperty(lastNews, news);
    focused->setAccessibleDescription((news + ' ' + standing).trimmed());
}

} // namespace jobhunt::ui
