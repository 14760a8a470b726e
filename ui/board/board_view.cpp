#include "ui/board/board_view.h"

#include "ui/board/board_scene.h"

#include <cmath>

namespace jobhunt::ui {

BoardView::BoardView(BoardScene* scene) : QGraphicsView(scene), size_(scene->boardSize()) {
    scene->setParent(this);
    connect(scene, &BoardScene::backdropChanged, this, [this, scene] {
        size_ = scene->boardSize();
        fit();
    });
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    viewport()->setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setRenderHint(QPainter::Antialiasing);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
}

void BoardView::fit() {
    fittedRatio_ = devicePixelRatioF();
    const QRectF room = viewport()->rect();
    const QSizeF needed = scene()->sceneRect().size();
    const double largest = std::min(room.width() / needed.width(), room.height() / needed.height());
    const double square = std::max(1.0, std::floor(largest * fittedRatio_)) / fittedRatio_;
    const QPointF corner(std::round(room.center().x() - square * size_.width / 2),
                         std::round(room.center().y() - square * size_.height / 2));
    setTransform(QTransform::fromScale(square, square));
    // The view shows exactly this rectangle, so there is nothing to scroll to.
    setSceneRect({-corner / square, QSizeF(viewport()->size() - QSize(1, 1)) / square});
    background_ = {};
    viewport()->update();
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void BoardView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        background_ = {};
    QGraphicsView::changeEvent(event);
}

void BoardView::paintEvent(QPaintEvent* event) {
    // The window has moved to a screen with another scale, of which Qt 6.4 sends no word.
    if (fittedRatio_ != devicePixelRatioF())
        fit();
    QGraphicsView::paintEvent(event);
}

// Qt's own cache is copied through the whole of a frame's region at once, which is slower than by rectangles.
void BoardView::drawBackground(QPainter* painter, const QRectF&) {
    const InPixels device(*painter);
    if (background_.isNull()) {
        background_ = QPixmap((QSizeF(viewport()->size()) * fittedRatio_).toSize() + QSize(1, 1));
        background_.fill(palette().color(QPalette::Window));
        QPainter into(&background_);
        into.setWorldTransform(device.mapping());
        QGraphicsView::drawBackground(&into, device.mapping().inverted().mapRect(QRectF(background_.rect())));
    }
    constexpr int mostRows = 64; // Qt shares more out among threads, which costs more than the copying.
    for (const QRect& part : exposedPixels(*painter, background_.rect()))
        for (QRect band(part.topLeft(), QSize(part.width(), mostRows)); band.intersects(part);
             band.translate(0, mostRows))
            painter->drawPixmap(band.topLeft(), background_, band & part);
}

Position BoardView::squareUnder(QPoint pixel) const {
    const QPointF point = mapToScene(pixel);
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const Position square = squareUnder(event->pos());
    if (event->button() == Qt::LeftButton && size_.contains(square))
        emit squareClicked(square);
    else if (event->button() == Qt::RightButton && size_.contains(square))
        emit squareRightClicked(square);
}

} // namespace jobhunt::ui
