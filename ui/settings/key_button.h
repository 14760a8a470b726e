#pragma once

#include "ui/settings/key.h"

#include <QKeyEvent>
#include <QPushButton>

namespace jobhunt::ui {

/// A button that stands for a key. Once it is pressed, it waits for the key that it should stand for.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    KeyButton() {
        setCheckable(true);
        setAutoDefault(true);
    }

signals:
    void keyGiven(const QKeyEvent& press);
    void clearWanted();

protected:
    void focusOutEvent(QFocusEvent* event) override {
        setChecked(false);
        QPushButton::focusOutEvent(event);
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && isChecked())
            event->accept(); // No shortcut takes the key that it waits for.
        return QPushButton::event(event);
    }

    void keyPressEvent(QKeyEvent* press) override {
        if (press->isAutoRepeat() || isModifier(press->key())) // The key that it took may still be held.
            return;
        if (isChecked()) {
            setChecked(false);
            emit keyGiven(*press);
        } else if (press->key() == Qt::Key_Delete || press->key() == Qt::Key_Backspace) {
            emit clearWanted();
        } else {
            QPushButton::keyPressEvent(press);
        }
    }
};

} // namespace jobhunt::ui
