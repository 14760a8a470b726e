#pragma once

#include "ui/snake/snake_figure.h"

#include <QGraphicsItem>

namespace jobhunt::ui {

/// The snake in the scene. It spans the board, but has only its moving parts repainted.
class SnakeItem : public QGraphicsItem {
public:
    explicit SnakeItem(const QRectF& bounds) : bounds_(bounds) {}

    [[nodiscard]] const SnakeFigure& figure() const { return figure_; }
    void setFigure(SnakeFigure figure);
    /// For a change near the head or the tail.
    void move(const std::function<void(SnakeFigure&)>& change);

    [[nodiscard]] QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void repaintMovingParts();

    QRectF bounds_;
    SnakeFigure figure_;
};

} // namespace jobhunt::ui
