#pragma once

#include "core/quest/board.h"
#include "ui/look/pixels.h"

#include <QGraphicsItem>

namespace jobhunt::ui {

/// A tile by itself. A wall fills its square.
Picture pictureOfTile(quest::Tile tile);

/// The walls, the rewards and the queen. It is handed the board as the player may see it, so it cannot give a
/// hidden wall away.
class MazeGraphic : public QGraphicsItem {
public:
    static constexpr QRgb kBrick = 0xC9764F;

    explicit MazeGraphic(quest::Board seen);

    /// Repaints only round the squares that differ.
    void setBoard(quest::Board seen);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    [[nodiscard]] bool isBrick(Position square) const { return board_[square] == quest::Tile(quest::Wall{}); }

    quest::Board board_;
};

} // namespace jobhunt::ui
