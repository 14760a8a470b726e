#pragma once

#include "ui/snake/drawing/body_tiles.h"
#include "ui/snake/drawing/snake_drawing.h"

#include <QGraphicsItem>

namespace jobhunt::ui {

/// The snake in the scene. It spans the board, but has only its moving parts repainted.
class SnakeGraphic : public QGraphicsItem {
public:
    explicit SnakeGraphic(const QRectF& bounds) : bounds_(bounds) {}

    [[nodiscard]] const SnakeDrawing& drawing() const { return drawing_; }
    void setBounds(const QRectF& bounds) {
        prepareGeometryChange();
        bounds_ = bounds;
    }
    void setDrawing(SnakeDrawing drawing);
    void wearBadgesOf(const snake::Player& player);
    void lookToward(Direction direction);
    /// Her badges light up one after the other, from the innermost. `lit` is told the index of each, and -1
    /// at the end.
    void fireBadges(const std::function<void(int)>& lit);
    /// A glide never runs backward: an input that is no step leaves her where the last one ended.
    void glideTo(double progress);
    /// Makes a change near the head or the tail, and asks Qt to repaint only those parts.
    void move(const std::function<void(SnakeDrawing&)>& change);

    [[nodiscard]] QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRectF bounds_;
    SnakeDrawing drawing_;
    BodyTiles tiles_;
};

} // namespace jobhunt::ui
