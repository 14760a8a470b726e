#include "ui/settings/screen_keeper.h"

#include <QGuiApplication>

#ifdef JOBHUNT_PORTAL
#include <QDBusConnection>
#include <QDBusMessage>
#endif
#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace jobhunt::ui {

// The desktop ends an inhibition when the connection that asked for it closes, so this has one of its own.
[[maybe_unused]] constexpr const char* kScreenSaver = "org.freedesktop.ScreenSaver";

ScreenKeeper::ScreenKeeper() {
    release_.setSingleShot(true);
    release_.setInterval(std::chrono::minutes(1));
#ifdef JOBHUNT_PORTAL
    QObject::connect(&release_, &QTimer::timeout, [] { QDBusConnection::disconnectFromBus(kScreenSaver); });
#endif
}

void ScreenKeeper::keepAwake() {
#ifdef JOBHUNT_PORTAL
    if (!isKeepingAwake())
        QDBusConnection::connectToBus(QDBusConnection::SessionBus, kScreenSaver)
            .send(QDBusMessage::createMethodCall(kScreenSaver, "/org/freedesktop/ScreenSaver", kScreenSaver,
                                                 "Inhibit")
                  << QString("JobHunt") << QObject::tr("A game is being played with a pad"));
#endif
#ifdef Q_OS_WIN
    SetThreadExecutionState(ES_DISPLAY_REQUIRED);
#endif
    release_.start();
}

} // namespace jobhunt::ui
