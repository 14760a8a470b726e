#pragma once

#include "core/grid.h"

#include <QGraphicsView>
#include <QMouseEvent>

namespace jobhunt::ui {

class BoardScene;

/// Shows a whole board as large as fits, with squares of a whole number of pixels. It never scrolls, and
/// leaves the keys to its page.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    explicit BoardView(BoardScene* scene);

signals:
    void squareClicked(jobhunt::Position square);
    void squareRightClicked(jobhunt::Position square);
    /// The mouse is over this square, which may be off the board. Only after viewport()->setMouseTracking().
    void squarePointedAt(jobhunt::Position square);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override { emit squarePointedAt(squareUnder(event->pos())); }
    void leaveEvent(QEvent*) override { emit squarePointedAt({-1, -1}); }
    void wheelEvent(QWheelEvent*) override {}

    /// For a point of the viewport. It may be off the board.
    [[nodiscard]] Position squareUnder(QPoint pixel) const;

private:
    void fit();

    Size size_;
    double fittedRatio_ = 0;
    QPixmap background_;
};

} // namespace jobhunt::ui
