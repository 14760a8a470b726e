#pragma once

#include "core/snake/floor/floor.h"
#include "ui/board/board_scene.h"

namespace jobhunt::ui {

/// A floor with its desks and lifts, in the look of a workplace from 1 to 4; or of none, for 0.
BoardScene::Backdrop backdropOf(const snake::Floor& floor, int workplace);

/// The colour of a workplace's walls and of its stage.
QColor colourOfWorkplace(int workplace);
/// No desk has any of these colours.
QColor colourOfLift(int lift);

/// A desk and a lift's door by themselves, each one square wide.
Picture plainDesk();
Picture liftDoorOf(int lift);

/// A lift's door as a frame with its letter, 1.5 squares wide, which lies over a snake that passes through.
Picture liftFrameOf(int lift);

/// The dark that hides all of the floor but what is near her.
class Darkness : public QGraphicsItem {
public:
    Darkness(Size board, int sight) : board_(0, 0, board.width, board.height), sight_(sight) {}

    void moveLightTo(QPointF centre);

    [[nodiscard]] QRectF boundingRect() const override { return board_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRectF board_;
    double sight_;
    QPointF light_;
};

} // namespace jobhunt::ui
