#pragma once

#include "core/snake/rivals/match.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/widgets/pictures.h"

class QLabel;

namespace jobhunt::ui {

SnakeLook lookInSeat(const snake::Match& match, int seat);

/// One rival above the board. The figure that decides the match is the large one.
class SeatPlate : public Tray {
    Q_OBJECT
public:
    SeatPlate(const snake::Match& match, int seat);

    void display(const snake::Match& match);

private:
    int seat_;
    std::optional<Face::Mood> mood_;
    PictureBox* portrait_;
    QLabel* standing_;
    QLabel* round_;
    Meter* offers_;
    Meter* stamina_;
};

/// The end of a match: a line for each snake, the winner first.
QWidget* newPodium(const snake::Match& match);

} // namespace jobhunt::ui
