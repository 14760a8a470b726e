#include "ui/quest/maze_graphic.h"

#include "ui/board/board_scene.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyleOptionGraphicsItem>

namespace jobhunt::ui {
namespace {

constexpr QRgb kMortar = 0x8F4B33;
constexpr QRgb kCoinInk = 0x4A3000;

/// A wall runs on into its neighbours, and is rounded where it ends.
void paintWall(QPainter& painter, const QRectF& area, const std::function<bool(Direction)>& runsOn) {
    PictureKey key("wall");
    QRectF slab(0.03, 0.03, 0.94, 0.94);
    for (const Direction side : kDirections) {
        key.add(runsOn(side) ? 1 : 0);
        if (runsOn(side))
            slab |= slab.translated(0.5 * vectorOf(side));
    }
    drawCached(painter, area, key, [&](QPainter& into, const QRectF&) {
        QPainterPath outline;
        outline.addRoundedRect(slab, 0.2, 0.2);
        into.fillPath(outline, QColor(kMortar));
        for (int course = 0; course < 2; ++course) {
            for (int brick = -1; brick < 2; ++brick) {
                QPainterPath shape;
                shape.addRoundedRect(
                    QRectF(0.5 * brick + 0.25 * course + 0.03, 0.5 * course + 0.04, 0.44, 0.42) &
                        slab.adjusted(0.05, 0.05, -0.05, -0.07),
                    0.08, 0.08);
                into.fillPath(shape, QColor(MazeGraphic::kBrick).lighter(course == 0 ? 106 : 98));
            }
        }
    });
}

void paintTile(QPainter& painter, const QRectF& area, const quest::Tile& tile,
               const std::function<bool(Direction)>& wallRunsOn) {
    if (const auto* wall = std::get_if<quest::Wall>(&tile)) {
        if (wall->hidden)
            drawArt(painter, area, "hidden-wall");
        else
            paintWall(painter, area, wallRunsOn);
    } else if (std::holds_alternative<quest::Queen>(tile)) {
        drawArt(painter, area, "queen");
    } else if (const auto* reward = std::get_if<quest::Reward>(&tile)) {
        const int value = reward->value;
        drawCached(painter, area, {"reward", value}, [&](QPainter& into, const QRectF& unit) {
            renderArt(into, unit, "coin");
            drawLettering(into, around(unit.center(), 0.8), '$' + QString::number(value), 0.5, kCoinInk);
        });
    }
}

} // namespace

Picture pictureOfTile(quest::Tile tile) {
    return [tile](QPainter& painter, const QRectF& area) {
        paintTile(painter, area, tile, [](Direction) { return true; });
    };
}

MazeGraphic::MazeGraphic(quest::Board seen) : board_(std::move(seen)) {
    setFlag(ItemUsesExtendedStyleOption);
}

void MazeGraphic::setBoard(quest::Board seen) {
    for (const Position square : board_.size().squares())
        if (seen[square] != board_[square])
            update(around(centreOf(square), 3));
    board_ = std::move(seen);
}

QRectF MazeGraphic::boundingRect() const {
    return QRect(0, 0, board_.size().width, board_.size().height);
}

void MazeGraphic::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    for (const Position square : board_.size().squares()) {
        const QRectF area = around(centreOf(square), 1);
        if (option->exposedRect.intersects(area))
            paintTile(*painter, area, board_[square], [&](Direction side) {
                return !board_.size().contains(square.moved(side)) || isBrick(square.moved(side));
            });
    }
}

} // namespace jobhunt::ui
