#include "ui/snake/drawing/snake_graphic.h"

#include "ui/board/board_scene.h"
#include "ui/sound/tunes.h"

#include <QPainter>

namespace jobhunt::ui {
namespace {

/// Grows `areas` to cover `parts`. A few squares too many cost less to repaint than one more rectangle.
void cover(std::vector<QRectF>& areas, const std::vector<QRectF>& parts) {
    constexpr double mostSquares = 18;
    for (const QRectF& part : parts) {
        const auto near = std::ranges::find_if(areas, [&](const QRectF& area) {
            const QRectF both = area | part;
            return both.width() * both.height() <= mostSquares;
        });
        if (near != areas.end())
            *near |= part;
        else
            areas.push_back(part);
    }
}

} // namespace

void SnakeGraphic::setDrawing(SnakeDrawing drawing) {
    if (drawing.look != drawing_.look)
        tiles_.forget();
    drawing_ = std::move(drawing);
    update();
}

void SnakeGraphic::move(const std::function<void(SnakeDrawing&)>& change) {
    std::vector<QRectF> areas;
    cover(areas, drawing_.movingParts());
    change(drawing_);
    cover(areas, drawing_.movingParts());
    // QGraphicsItem::update() would merge head and tail into one rectangle, most of the board for a long
    // snake.
    for (const QRectF& area : areas)
        BoardScene::of(*this).repaint(area & bounds_);
}

void SnakeGraphic::wearBadgesOf(const snake::Player& player) {
    SnakeDrawing decorated = drawing_;
    decorated.wearBadgesOf(player);
    setDrawing(std::move(decorated));
}

void SnakeGraphic::lookToward(Direction direction) {
    if (drawing_.gaze != vectorOf(direction))
        move([&](SnakeDrawing& drawing) { drawing.gaze = vectorOf(direction); });
}

void SnakeGraphic::fireBadges(const std::function<void(int)>& lit) {
    const auto count = static_cast<double>(drawing_.badges.size());
    const auto time =
        std::chrono::duration_cast<Time>(std::chrono::duration<double>(kSecondsForABadge * count));
    BoardScene::of(*this).animate(&tiles_, time, [this, lit](double progress) {
        const int index =
            progress < 1 ? static_cast<int>(progress * static_cast<double>(drawing_.badges.size())) : -1;
        if (index != drawing_.firing)
            move([&](SnakeDrawing& drawing) {
                drawing.firing = index < std::ssize(drawing.badges) ? index : -1;
            });
        lit(index);
    });
}

void SnakeGraphic::glideTo(double progress) {
    if (progress > drawing_.spine.progress())
        move([&](SnakeDrawing& drawing) { drawing.spine.setProgress(progress); });
}

void SnakeGraphic::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    // Clipping is dear, and only at a border does she reach past the frame.
    if (!std::ranges::all_of(drawing_.movingParts(),
                             [this](const QRectF& part) { return bounds_.contains(part); }))
        painter->setClipRect(bounds_, Qt::IntersectClip);
    tiles_.paint(*painter, drawing_);
    drawing_.paintHead(*painter);
}

} // namespace jobhunt::ui
