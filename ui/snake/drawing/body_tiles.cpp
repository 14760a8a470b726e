#include "ui/snake/drawing/body_tiles.h"

#include "ui/board/board_scene.h"
#include "ui/snake/drawing/snake_drawing.h"

#include <QPainter>

namespace jobhunt::ui {
namespace {

/// Her tail glides through a square in so many parts. Her head is exact.
constexpr int kParts = 16;
/// Bends at her head and tail are many. In larger squares they are not worth their memory in every turning.
constexpr int kSmallSide = 48;

/// Clockwise from the right.
int quarterTurnsOf(Direction direction) {
    constexpr std::array order{Direction::Right, Direction::Down, Direction::Left, Direction::Up};
    return static_cast<int>(std::ranges::find(order, direction) - order.begin());
}

int partOfStep(const Spine& spine) {
    return qRound(spine.progress() * kParts);
}

/// From a square's middle to the tip of her tail.
double toTailFrom(const Spine& spine, int index) {
    return spine.tailAt(1.0 * partOfStep(spine) / kParts) - index;
}

/// Her head has not yet come to the square, or her tail has left it.
bool isEmpty(const Spine& spine, int index) {
    return (index == 0 && partOfStep(spine) <= kParts / 2) || toTailFrom(spine, index) <= -0.5;
}

} // namespace

void BodyTiles::paint(QPainter& painter, const SnakeDrawing& drawing) {
    const InPixels device(painter);
    if (const int side = qRound(device.mapping().m11()); std::exchange(side_, side) != side)
        forget();
    const QPoint origin = device.mapping().map(QPointF()).toPoint();
    const QRegion exposed = exposedPixels(painter);
    const int count = drawing.spine.squareCount();
    const int swollen = std::min(drawing.swollenSquares(), count);

    // A mouthful swells past the edges of its square.
    if (swollen > 0) {
        painter.save();
        painter.setWorldTransform(QTransform(side_, 0, 0, side_, origin.x(), origin.y()), true);
        drawing.paintBody(painter, 0, swollen - 1);
        painter.restore();
    }
    for (int index = swollen; index < count; ++index) {
        const Position square = drawing.spine.square(index);
        if (const QRect area(origin + QPoint(square.x, square.y) * side_, QSize(side_, side_));
            exposed.intersects(area) && !isEmpty(drawing.spine, index))
            painter.drawImage(area.topLeft(), tileFor(drawing, index));
    }
}

QImage BodyTiles::tileFor(const SnakeDrawing& drawing, int index) {
    const Spine& spine = drawing.spine;
    const int progress = partOfStep(spine);
    const int turned = quarterTurnsOf(spine.entered(index));
    const double toTail = toTailFrom(spine, index);
    const Shape shape{(quarterTurnsOf(spine.entered(std::max(0, index - 1))) - turned + 4) % 4,
                      index == 0 || (index == 1 && progress < kParts / 2) ? progress : -1,
                      SnakeDrawing::tapers(toTail) ? static_cast<int>((toTail + 1) * kParts) : -1,
                      index > 0 && drawing.isGildedAt(index)};
    std::array<QImage, 4>& turns = tiles_[shape];
    QImage& tile = turns.front();
    if (tile.isNull()) {
        tile = QImage(side_, side_, QImage::Format_ARGB32_Premultiplied);
        tile.fill(Qt::transparent);
        QPainter painter(&tile);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(side_, side_);
        painter.translate(0.5, 0.5);
        painter.rotate(-90 * turned);
        painter.translate(-centreOf(spine.square(index)));
        SnakeDrawing posed = drawing;
        posed.spine.setProgress(1.0 * progress / kParts);
        posed.paintBody(painter, index, index);
    }
    if (!turns[turned].isNull())
        return turns[turned];
    QImage facing = tile.transformed(QTransform().rotate(90 * turned));
    if (side_ <= kSmallSide || shape.quarterTurns == 0 || (shape.fromHead < 0 && shape.toTail < 0))
        turns[turned] = facing;
    return facing;
}

} // namespace jobhunt::ui
