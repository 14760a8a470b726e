#include "ui/snake/snake_graphic.h"

#include "ui/board/board_scene.h"

#include <QPaintEngine>
#include <QPainter>

namespace jobhunt::ui {

void SnakeGraphic::setDrawing(SnakeDrawing drawing) {
    drawing_ = std::move(drawing);
    update();
}

void SnakeGraphic::move(const std::function<void(SnakeDrawing&)>& change) {
    repaintMovingParts();
    change(drawing_);
    repaintMovingParts();
}

void SnakeGraphic::gulp() {
    static_cast<BoardScene*>(scene())->animate(this, std::chrono::milliseconds(520), [this](double progress) {
        move([&](SnakeDrawing& drawing) {
            drawing.gulp = progress < 1 ? std::optional(progress) : std::nullopt;
        });
    });
}

void SnakeGraphic::glideTo(double progress) {
    if (progress > drawing_.spine.progress())
        move([&](SnakeDrawing& drawing) { drawing.spine.setProgress(progress); });
}

// QGraphicsItem::update() would merge head and tail into one rectangle, most of the board for a long snake.
void SnakeGraphic::repaintMovingParts() {
    for (const QRectF& part : drawing_.movingParts())
        scene()->update(part & bounds_);
}

void SnakeGraphic::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    // For the same reason the option's exposed rectangle is no use. The engine knows the true region.
    const QRegion exposed = painter->paintEngine()->systemClip();
    const QTransform toDevice = painter->deviceTransform();
    painter->setClipRect(bounds_, Qt::IntersectClip);
    drawing_.paint(*painter, [&](Position square) {
        return exposed.isEmpty() ||
               exposed.intersects(toDevice.mapRect(around(centreOf(square), 1)).toAlignedRect());
    });
}

} // namespace jobhunt::ui
