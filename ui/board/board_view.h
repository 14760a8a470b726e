#pragma once

#include "core/grid.h"

#include <QGraphicsView>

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

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void wheelEvent(QWheelEvent*) override {}

private:
    void fit();

    Size size_;
    double fittedRatio_ = 0;
};

} // namespace jobhunt::ui
