#include "ui/settings/keyboard.h"

#include "ui/settings/key.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace jobhunt::ui {

Keyboard::Keyboard() {
    QCoreApplication::instance()->installEventFilter(this);
}

bool Keyboard::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) ||
        !watched->isWindowType())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease) {
        lastRelease_ = {key.nativeScanCode(), key.timestamp()};
        return false;
    }
    // X11 repeats a held key as a release and a press with the same time. Qt sees through that only if the
    // press has arrived by the time it reads the release, which on a busy machine it often has not.
    const bool repeat = !key.isAutoRepeat() && key.nativeScanCode() != 0 && key.timestamp() != 0 &&
                        lastRelease_ == std::pair(key.nativeScanCode(), key.timestamp());
    if (type == QEvent::ShortcutOverride) {
        if (repeat)
            event->accept(); // No shortcut takes it, and it comes again as a press.
        return repeat;
    }
    if (repeat) {
        QKeyEvent marked(type, key.key(), key.modifiers(), key.nativeScanCode(), key.nativeVirtualKey(),
                         key.nativeModifiers(), key.text(), true);
        QCoreApplication::sendEvent(watched, &marked);
        return true;
    }
    // Qt finds Ctrl+N on a Russian keyboard only if a Latin layout is installed beside it.
    if (const Key pressed = Key::of(key);
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) && pressed.latin() != pressed) {
        QKeyEvent latin(type, pressed.latin().code, key.modifiers(), {}, key.isAutoRepeat());
        QCoreApplication::sendEvent(watched, &latin);
        return true;
    }
    return false;
}

} // namespace jobhunt::ui
