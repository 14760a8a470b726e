#pragma once

#include "ui/board/board_scene.h"

namespace jobhunt::ui {

/// Short texts on a snakes' board. Each takes the nearest free area, and lies under the snakes and the items,
/// so that none can hide the play.
class PopUps {
public:
    struct Text {
        QString words;
        Picture icon{};
        bool good = true;
        int weight = 1; ///< 0 for a remark, 1 for usual points, and 2 or 3 for big ones.
    };

    explicit PopUps(BoardScene& scene) : scene_(scene) {}

    /// It covers nothing in `keepClear`, and as little of `spare` as it can. Without room, it is left out.
    void add(const Text& text, Position near, const std::vector<Position>& keepClear,
             const std::vector<Position>& spare);
    [[nodiscard]] std::vector<QRectF> areas() const;

private:
    BoardScene& scene_;
    std::vector<Sprite*> shown_;
};

} // namespace jobhunt::ui
