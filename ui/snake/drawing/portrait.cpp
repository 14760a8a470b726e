#include "ui/snake/drawing/portrait.h"

#include "ui/snake/drawing/snake_drawing.h"

#include <QPainter>

namespace jobhunt::ui {

Picture portraitOf(const SnakeLook& look, int length) {
    // She winds down from the top right. A very long snake is cut short.
    std::deque<Position> body;
    const std::array<Position, 9> winding{
        {{2, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};
    QRectF bounds;
    for (int index = 0; index < std::min<int>(length, winding.size()); ++index) {
        body.push_back(winding[index]);
        bounds |= QRectF(body.back().x - 0.15, body.back().y - 0.15, 1.4, 1.3);
    }
    return [drawing = SnakeDrawing{Spine(body, Direction::Right, snake::Floor({4, 4})), look},
            bounds](QPainter& painter, const QRectF& area) {
        const double scale = std::min(area.width() / 3.4, area.height() / std::max(2.8, bounds.height()));
        painter.save();
        painter.translate(area.center());
        painter.scale(scale, scale);
        painter.translate(-bounds.center());
        drawing.paint(painter);
        painter.restore();
    };
}

Picture faceOf(const SnakeLook& look) {
    return [look](QPainter& painter, const QRectF& area) {
        const double scale = std::min(area.width(), area.height()) / 1.35;
        painter.save();
        painter.translate(area.center());
        painter.scale(scale, scale);
        drawHead(painter, {}, look, {90, {0, 1}});
        painter.restore();
    };
}

} // namespace jobhunt::ui
