#include "ui/widgets/announce.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace jobhunt::ui {
namespace {

constexpr const char* kNotification = "notification";
/// A reader fetches the text a moment later, so the last few stay.
constexpr int kKept = 4;

QAccessibleInterface* notificationRole(const QString&, QObject* object) {
    return object->objectName() == kNotification
               ? new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification)
               : nullptr;
}

} // namespace

// Qt's Linux bridge drops alerts, and in Qt 6.4 a changed name or description reaches the reader without its
// text. What does get through is that something has come into view, and Orca reads such a thing out if it is
// a notification. So each piece of news is a widget of one clear pixel.
void announce(QWidget& source, const QString& news) {
    if (news.isEmpty())
        return;
    // A page that is being built has no window yet.
    QMetaObject::invokeMethod(
        &source,
        [&source, news] {
#if !defined(Q_OS_LINUX) && QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
            QAccessibleAnnouncementEvent announcement(source.window(),
                                                      news); // An alert is only a chime there.
            QAccessible::updateAccessibility(&announcement);
            return;
#endif
            QAccessible::installFactory(notificationRole);
            const auto earlier =
                source.window()->findChildren<QWidget*>(kNotification, Qt::FindDirectChildrenOnly);
            if (earlier.size() >= kKept)
                delete earlier.front();
            auto* notification = new QWidget;
            notification->setObjectName(kNotification);
            notification->setAccessibleName(news);
            notification->setParent(source.window());
            notification->setAttribute(Qt::WA_TransparentForMouseEvents);
            notification->resize(1, 1);
            notification->show();
            QAccessibleEvent alert(notification, QAccessible::Alert); // for an older Qt on other systems
            QAccessible::updateAccessibility(&alert);
        },
        Qt::QueuedConnection);
}

} // namespace jobhunt::ui
