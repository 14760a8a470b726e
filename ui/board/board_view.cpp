#include "ui/board/board_view.h"

#include "ui/board/board_scene.h"

#include <QMouseEvent>

#include <cmath>

namespace jobhunt::ui {

BoardView::BoardView(BoardScene* scene) : QGraphicsView(scene), size_(scene->boardSize()) {
    scene->setParent(this);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setRenderHint(QPainter::Antialiasing);
    setCacheMode(CacheBackground);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
}

void BoardView::fit() {
    fittedRatio_ = devicePixelRatioF();
    const QSizeF room = viewport()->size();
    const QSizeF needed = scene()->sceneRect().size();
    const double largest = std::min(room.width() / needed.width(), room.height() / needed.height());
    const double square = std::max(1.0, std::floor(largest * fittedRatio_)) / fittedRatio_;
    // The view shows exactly this rectangle, so there is nothing to scroll to.
    const QPointF corner(std::round((room.width() - square * size_.width) / 2),
                         std::round((room.height() - square * size_.height) / 2));
    setTransform(QTransform::fromScale(square, square));
    setSceneRect({-corner / square, (room - QSizeF(1, 1)) / square});
    resetCachedContent();
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void BoardView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        resetCachedContent();
    QGraphicsView::changeEvent(event);
}

void BoardView::paintEvent(QPaintEvent* event) {
    // The window has moved to a screen with another scale, of which Qt 6.4 sends no word.
    if (fittedRatio_ != devicePixelRatioF())
        fit();
    QGraphicsView::paintEvent(event);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const QPointF point = mapToScene(event->pos());
    const Position square{static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
    if (event->button() == Qt::LeftButton && size_.contains(square))
        emit squareClicked(square);
}

} // namespace jobhunt::ui
