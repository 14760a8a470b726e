#include "ui/widgets/zoom_view.h"

#include <QGraphicsItem>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace jobhunt::ui {

ZoomView::ZoomView() {
    setScene(new QGraphicsScene(this));
    setDragMode(ScrollHandDrag);
    setInteractive(false);
    setRenderHint(QPainter::Antialiasing);
    setBackgroundRole(QPalette::Window);
    viewport()->setBackgroundRole(QPalette::Window);
}

void ZoomView::display(QGraphicsItem* drawing, Fit fit) {
    scene()->clear();
    scene()->addItem(drawing);
    setSceneRect(drawing->boundingRect());
    fit_ = fit;
    this->fit();
    verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMinimum);
}

void ZoomView::fit() {
    const double largest = fit_ == Fit::Legible ? 3 : 1.4;
    fitted_ = true;
    // Measured without the scroll bars' coming and going, which would make this chase itself.
    const QSizeF room = maximumViewportSize() - QSize(verticalScrollBar()->sizeHint().width() + 4, 4);
    const double forHeight = std::max(room.height() / sceneRect().height(), fit_ == Fit::Legible ? 0.75 : 0);
    const double scale = std::max(std::min({largest, room.width() / sceneRect().width(), forHeight}), 0.1);
    setTransform(QTransform::fromScale(scale, scale));
}

void ZoomView::zoomBy(double factor) {
    fitted_ = false;
    const double scale = std::clamp(zoom() * factor, 0.1, 8.0);
    setTransform(QTransform::fromScale(scale, scale));
}

void ZoomView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (fitted_)
        fit();
}

void ZoomView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(kStep, event->angleDelta().y() / 120.0));
    else
        QGraphicsView::wheelEvent(event);
}

void ZoomView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomIn(); break;
    case Qt::Key_Minus: zoomOut(); break;
    case Qt::Key_0: fit(); break;
    default: QGraphicsView::keyPressEvent(event);
    }
}

} // namespace jobhunt::ui
