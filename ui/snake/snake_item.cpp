#include "ui/snake/snake_item.h"

#include "ui/board/board_scene.h"

#include <QPaintEngine>
#include <QPainter>

namespace jobhunt::ui {

void SnakeItem::setFigure(SnakeFigure figure) {
    figure_ = std::move(figure);
    update();
}

void SnakeItem::move(const std::function<void(SnakeFigure&)>& change) {
    repaintMovingParts();
    change(figure_);
    repaintMovingParts();
}

// QGraphicsItem::update() would merge head and tail into one rectangle, most of the board for a long snake.
void SnakeItem::repaintMovingParts() {
    for (const QRectF& part : figure_.movingParts())
        scene()->update(part & bounds_);
}

void SnakeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    // For the same reason the option's exposed rectangle is no use. The engine knows the true region.
    const QRegion exposed = painter->paintEngine()->systemClip();
    const QTransform toDevice = painter->deviceTransform();
    painter->setClipRect(bounds_, Qt::IntersectClip);
    figure_.paint(*painter, [&](Position square) {
        return exposed.isEmpty() ||
               exposed.intersects(toDevice.mapRect(around(centreOf(square), 1)).toAlignedRect());
    });
}

} // namespace jobhunt::ui
