#pragma once

#include <QEvent>
#include <QSpinBox>

namespace jobhunt::ui {

/// A spin box that leaves Ctrl+Z and the other shortcuts to its page.
class NumberBox : public QSpinBox {
protected:
    bool event(QEvent* event) override {
        return event->type() != QEvent::ShortcutOverride && QSpinBox::event(event);
    }
};

} // namespace jobhunt::ui
