#pragma once

#include "core/snake/arena/game.h"
#include "ui/snake/drawing/snake_look.h"

#include <QWidget>

class QLabel;

namespace jobhunt::ui {

class Meter;
class PictureBox;

/// The figures above the board of one snake: her face, where she is, one bar of points, and the offers as
/// pips. The bar fills toward the salary on the ladder, and toward the personal best in any other game.
class TopBar : public QWidget {
    Q_OBJECT
public:
    explicit TopBar(const QString& mode);

    void display(const snake::Game& game);
    /// The personal best, from the next display() on.
    void setBest(const snake::Score& best) { best_ = best; }
    [[nodiscard]] bool beatsBest(const snake::Game& game) const { return best_ && game.score() > *best_; }

private:
    void showFace(const snake::Game& game);
    void showPoints(const snake::Game& game);

    std::optional<snake::Score> best_;
    std::optional<std::pair<int, Face::Mood>> face_; ///< Her job and her mood, as they are on show.
    PictureBox* portrait_;
    QLabel* place_;
    QLabel* round_;
    QLabel* points_;
    QLabel* aim_;
    Meter* bar_;
    Meter* offers_;
    QLabel* streak_;
};

/// How she feels just now.
Face::Mood moodIn(const snake::Game& game);

} // namespace jobhunt::ui
