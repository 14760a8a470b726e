#pragma once

#include "ui/board/board_scene.h"

namespace jobhunt::ui {

/// Large text on the board, which screen readers are told of too.
class Banner {
public:
    /// What it must never hide, what it hides only where there is no other room, and what it had better not.
    struct Squares {
        std::vector<Position> heads;
        std::vector<Position> keepClear;
        std::vector<Position> spare;
    };

    Banner(BoardScene& scene, QWidget& source) : scene_(scene), source_(source) {}

    /// Several lines get a plate, and the first is their heading. An empty text takes it away.
    void display(const QString& text, const Squares& squares);
    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] QRectF area() const { return sprite_ ? sprite_->sceneBoundingRect() : QRectF(); }

private:
    BoardScene& scene_;
    QWidget& source_;
    Sprite* sprite_ = nullptr;
    QString text_;
};

} // namespace jobhunt::ui
