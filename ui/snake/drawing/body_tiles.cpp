#include "ui/snake/drawing/body_tiles.h"

#include "ui/board/board_scene.h"
#include "ui/snake/drawing/snake_drawing.h"

#include <QPainter>

#include <array>

namespace jobhunt::ui {
namespace {

/// Her tail glides through a square in so many parts. Her head is exact.
constexpr int kParts = 16;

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

/// Clockwise, into a square of the same size. QImage::transformed() would allocate for each square of each
/// frame.
void turn(const QImage& tile, int quarters, QImage& into) {
    const std::ptrdiff_t side = tile.width();
    // Where the first pixel comes from, and how far it is to the next in a row and to the next row.
    const auto [first, across, down] = std::array<std::array<std::ptrdiff_t, 3>, 3>{
        {{side * (side - 1), -side, 1}, {side * side - 1, -1, -side}, {side - 1, side, -1}}}[quarters - 1];
    const auto* from = reinterpret_cast<const QRgb*>(tile.constBits());
    auto* to = reinterpret_cast<QRgb*>(into.bits());
    for (std::ptrdiff_t y = 0; y < side; ++y)
        for (std::ptrdiff_t x = 0; x < side; ++x)
            *to++ = from[first + x * across + y * down];
}

} // namespace

void BodyTiles::paint(QPainter& painter, const SnakeDrawing& drawing) {
    const InPixels device(painter);
    if (const int side = qRound(device.mapping().m11()); std::exchange(side_, side) != side) {
        forget();
        turned_ = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
    }
    const QPoint origin = device.mapping().map(QPointF()).toPoint();
    const QRegion exposed = exposedPixels(painter);
    for (int index = 0; index < drawing.spine.squareCount(); ++index) {
        const Position square = drawing.spine.square(index);
        if (const QRect area(origin + QPoint(square.x, square.y) * side_, QSize(side_, side_));
            exposed.intersects(area) && !isEmpty(drawing.spine, index))
            painter.drawImage(area.topLeft(), tileFor(drawing, index));
    }
}

const QImage& BodyTiles::tileFor(const SnakeDrawing& drawing, int index) {
    const Spine& spine = drawing.spine;
    const int progress = partOfStep(spine);
    const int turned = quarterTurnsOf(spine.entered(index));
    const double toTail = toTailFrom(spine, index);
    const Shape shape{(quarterTurnsOf(spine.entered(std::max(0, index - 1))) - turned + 4) % 4,
                      index == 0 || (index == 1 && progress < kParts / 2) ? progress : -1,
                      SnakeDrawing::tapers(toTail) ? static_cast<int>((toTail + 1) * kParts) : -1};
    QImage& tile = tiles_[shape];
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
    if (turned == 0)
        return tile;
    turn(tile, turned, turned_);
    return turned_;
}

} // namespace jobhunt::ui
