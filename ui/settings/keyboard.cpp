#include "ui/settings/keyboard.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace jobhunt::ui {
namespace {

constexpr Qt::KeyboardModifiers kShortcutModifiers = Qt::ControlModifier | Qt::AltModifier;

} // namespace

Keyboard::Keyboard() {
    QCoreApplication::instance()->installEventFilter(this);
}

const KeyboardLayout& Keyboard::layout() {
    if (!layout_)
        layout_ = systemLayout();
    return *layout_;
}

// X11 repeats a held key as a release and a press with the same time. Qt sees through that only if the press
// has arrived by the time it reads the release, which on a busy machine it often has not.
bool Keyboard::isUnmarkedRepeat(const QKeyEvent& press) const {
    return !press.isAutoRepeat() && press.nativeScanCode() != 0 && press.timestamp() != 0 &&
           lastRelease_ == std::pair(press.nativeScanCode(), press.timestamp());
}

void Keyboard::learnFrom(const QKeyEvent& press) {
    const Key key = Key::of(press);
    if (!layout_ || key.place == 0 || press.modifiers() != Qt::NoModifier || key.code >= Qt::Key_Escape)
        return;
    const auto known = layout_->find(key.place);
    const bool isKnown = known != layout_->end();
    if (key.isLatin() ? isKnown && known->second == key.code : !isKnown)
        return;
    if (isKnown) // The player has switched layouts.
        layout_ = systemLayout();
    if (key.isLatin())
        (*layout_)[key.place] = key.code;
    else
        layout_->erase(key.place);
    emit layoutChanged();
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
    const bool repeat = isUnmarkedRepeat(key);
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
        key.modifiers().testAnyFlags(kShortcutModifiers) && pressed.latin() != pressed) {
        QKeyEvent latin(type, pressed.latin().code, key.modifiers(), {}, key.isAutoRepeat());
        QCoreApplication::sendEvent(watched, &latin);
        return true;
    }
    learnFrom(key);
    return false;
}

} // namespace jobhunt::ui
