#include "ui/look/desktop_theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

#ifdef JOBHUNT_PORTAL
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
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

class PortalListener : public QObject {
    Q_OBJECT

public:
    explicit PortalListener(DesktopTheme* theme) : QObject(theme), theme_(theme) {
        QDBusConnection bus = QDBusConnection::sessionBus();
        if (!bus.isConnected())
            return;
        bus.connect({}, kPath, kInterface, "SettingChanged", this, SLOT(settingChanged(QDBusMessage)));
        QDBusMessage read = QDBusMessage::createMethodCall(kService, kPath, kInterface, "Read");
        read << QString(kGroup) << QString(kKey);
        connect(new QDBusPendingCallWatcher(bus.asyncCall(read), this), &QDBusPendingCallWatcher::finished,
                this, [this](const QDBusPendingCallWatcher* call) {
                    // 0 means no preference, or no portal, and leaves the palette's word standing.
                    if (const unsigned scheme = schemeIn(call->reply().arguments().value(0)); scheme != 0)
                        theme_->setDark(scheme == kPrefersDark);
                });
    }

private slots:
    void settingChanged(const QDBusMessage& signal) {
        const QVariantList values = signal.arguments();
        if (values.value(0).toString() == kGroup && values.value(1).toString() == kKey)
            theme_->setDark(schemeIn(values.value(2)) == kPrefersDark);
    }

private:
    /// Portals differ in how many times they wrap the number.
    static unsigned schemeIn(QVariant value) {
        while (value.metaType() == QMetaType::fromType<QDBusVariant>())
            value = value.value<QDBusVariant>().variant();
        return value.toUInt();
    }

    DesktopTheme* theme_;
};

} // namespace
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
    if (QGuiApplication::platformName() != "offscreen")
        new PortalListener(this);
#endif
}

void DesktopTheme::setDark(bool dark) {
    if (std::exchange(dark_, dark) != dark)
        emit changed();
}

} // namespace jobhunt::ui

#ifdef JOBHUNT_PORTAL
#include "desktop_theme.moc"
#endif
