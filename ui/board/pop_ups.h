#pragma once

#include "ui/board/board_scene.h"

namespace jobhunt::ui {

/// Short texts on a board. Each takes the nearest free area, so that none can hide the play.
class PopUps {
public:
    struct Text {
        QString words;
        Picture icon{};
        bool good = true;
        int weight = 1; ///< 0 for a remark, 1 for usual points, and 2 or 3 for big ones.
        Time time = std::chrono::milliseconds(900);
    };

    explicit PopUps(BoardScene& scene) : scene_(scene) {}

    /// The text covers nothing in `keepClear`, and no other text. Without room, it is left out.
    void add(const Text& text, Position near, std::vector<QRectF> keepClear = {});
    [[nodiscard]] std::vector<QRectF> areas() const;

private:
    BoardScene& scene_;
    std::vector<Sprite*> shown_;
};

} // namespace jobhunt::ui
