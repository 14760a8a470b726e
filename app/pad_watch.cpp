#include "app/pad_watch.h"

#include "ui/system.h"

#include <QAbstractNativeEventFilter>
#include <QDir>
#include <QFileSystemWatcher>
#include <QGuiApplication>
#include <QTimer>

#include <algorithm>
#include <utility>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace jobhunt::app {
namespace {

#ifdef Q_OS_WIN

bool hasPad() {
    UINT count = 0;
    GetRawInputDeviceList(nullptr, &count, sizeof(RAWINPUTDEVICELIST));
    std::vector<RAWINPUTDEVICELIST> devices(count);
    GetRawInputDeviceList(devices.data(), &count, sizeof(RAWINPUTDEVICELIST));
    return std::ranges::any_of(devices, [](const RAWINPUTDEVICELIST& device) {
        constexpr USHORT desktopPage = 1;
        constexpr USHORT joystick = 4;
        constexpr USHORT gamepad = 5;
        RID_DEVICE_INFO info{};
        UINT size = info.cbSize = sizeof(info);
        GetRawInputDeviceInfoW(device.hDevice, RIDI_DEVICEINFO, &info, &size);
        return info.dwType == RIM_TYPEHID && info.hid.usUsagePage == desktopPage &&
               (info.hid.usUsage == joystick || info.hid.usUsage == gamepad);
    });
}

class DeviceFilter : public QObject, public QAbstractNativeEventFilter {
public:
    explicit DeviceFilter(QTimer* timer) : QObject(timer) {}

    bool nativeEventFilter(const QByteArray&, void* message, qintptr*) override {
        if (static_cast<MSG*>(message)->message == WM_DEVICECHANGE)
            static_cast<QTimer*>(parent())->start();
        return false;
    }
};

void startAtEachChange(QTimer* timer) {
    QCoreApplication::instance()->installNativeEventFilter(new DeviceFilter(timer));
}

#else

// macOS has no folder of devices. There SDL looks for itself, each time that the game comes to the front.
bool hasPad() {
    if (ui::kOnMac)
        return true;
    const auto namesIn = [](const char* folder) {
        return QDir(folder).entryList(QDir::System | QDir::Files);
    };
    return std::ranges::any_of(
        namesIn("/dev/input") + namesIn("/dev/input/by-path"),
        [](const QString& name) { return name.startsWith("js") || name.endsWith("-joystick"); });
}

void startAtEachChange(QTimer* timer) {
    if (ui::kOnMac)
        QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, timer,
                         qOverload<>(&QTimer::start));
    else if (QDir("/dev/input").exists())
        QObject::connect(new QFileSystemWatcher({"/dev/input"}, timer), &QFileSystemWatcher::directoryChanged,
                         timer, qOverload<>(&QTimer::start));
}

#endif

} // namespace

void watchForPads(QObject* owner, const std::function<void()>& found) {
    // The first frame comes first, and a new device needs a moment until it may be opened.
    auto* timer = new QTimer(owner);
    timer->setSingleShot(true);
    timer->start(std::chrono::milliseconds(400));
    QObject::connect(timer, &QTimer::timeout, owner, [timer, found, isWatching = false]() mutable {
        if (!std::exchange(isWatching, true))
            startAtEachChange(timer);
        if (hasPad())
            found();
    });
}

} // namespace jobhunt::app
