#include "ui/widgets/drag_watcher.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace jobhunt::ui {

DragWatcher::DragWatcher(QWidget* area) : QWidget(area) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void DragWatcher::watch(QAbstractButton* button) {
    button->installEventFilter(this);
}

void DragWatcher::carry(Picture picture, int side) {
    picture_ = std::move(picture);
    resize(side, side);
    raise();
    show();
}

void DragWatcher::cancel() {
    dragging_ = false;
    pressedAt_.reset();
    hide();
}

bool DragWatcher::eventFilter(QObject* watched, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse)
        return false;
    auto* source = static_cast<QAbstractButton*>(watched);
    const QPoint at = source->mapTo(parentWidget(), mouse->position().toPoint());
    if (event->type() == QEvent::MouseMove && pressedAt_) {
        if (!dragging_ && (at - *pressedAt_).manhattanLength() >= 2 * QApplication::startDragDistance()) {
            dragging_ = true;
            source->setDown(false); // so that letting go is no click
            emit began(source);
        }
        if (dragging_) {
            move(at - rect().center());
            emit moved(at);
        }
        return dragging_;
    }
    if (mouse->button() == Qt::LeftButton) {
        pressedAt_ = event->type() == QEvent::MouseButtonRelease ? std::nullopt : std::optional(at);
        hide();
        if (std::exchange(dragging_, false))
            emit ended(at);
    }
    return false;
}

void DragWatcher::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setOpacity(0.85);
    picture_(painter, rect());
}

} // namespace jobhunt::ui
