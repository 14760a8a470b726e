#include "ui/look/desktop_theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

#ifdef JOBHUNT_PORTAL
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

namespace jobhunt::ui {

#ifdef JOBHUNT_PORTAL
namespace {

constexpr const char* kService = "org.freedesktop.portal.Desktop";
constexpr const char* kPath = "/org/freedesktop/portal/desktop";
constexpr const char* kInterface = "org.freedesktop.portal.Settings";
constexpr const char* kGroup = "org.freedesktop.appearance";
constexpr const char* kKey = "color-scheme";
constexpr unsigned kPrefersDark = 1;

} // namespace

void DesktopTheme::portalAnswered(const QDBusVariant& value) {
    // Read wraps its answer twice. 0 means no preference, and leaves the palette's word standing.
    if (const unsigned scheme = value.variant().value<QDBusVariant>().variant().toUInt(); scheme != 0)
        setDark(scheme == kPrefersDark);
}

void DesktopTheme::portalChanged(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == kGroup && key == kKey)
        setDark(value.variant().toUInt() == kPrefersDark);
}
#endif

// Until a theme is applied, the application's palette is the desktop's.
DesktopTheme::DesktopTheme() : dark_(QGuiApplication::palette().color(QPalette::Window).lightness() < 128) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const QStyleHints* hints = QGuiApplication::styleHints();
    if (hints->colorScheme() != Qt::ColorScheme::Unknown)
        dark_ = hints->colorScheme() == Qt::ColorScheme::Dark;
    connect(hints, &QStyleHints::colorSchemeChanged, this,
            [this](Qt::ColorScheme scheme) { setDark(scheme == Qt::ColorScheme::Dark); });
#endif
#ifdef JOBHUNT_PORTAL
    if (QGuiApplication::platformName() == "offscreen")
        return;
    QDBusConnection bus = QDBusConnection::sessionBus();
    QDBusMessage read = QDBusMessage::createMethodCall(kService, kPath, kInterface, "Read");
    read << QString(kGroup) << QString(kKey);
    bus.callWithCallback(read, this, SLOT(portalAnswered(QDBusVariant)), nullptr);
    bus.connect({}, kPath, kInterface, "SettingChanged", this,
                SLOT(portalChanged(QString, QString, QDBusVariant)));
#endif
}

void DesktopTheme::setDark(bool dark) {
    if (std::exchange(dark_, dark) != dark)
        emit changed();
}

} // namespace jobhunt::ui
