#pragma once

#include "core/snake/arena/game.h"

#include <QString>

namespace jobhunt::ui {

class BoardScene;
class Sprite;

/// The items on a snake's board, each with the ring of its time.
class ItemSprites {
public:
    struct Look {
        QString art; ///< Empty for an item in the dark.
        int ring = 0;
        int number = 0;
        bool due = true;
        bool harms = false;
        std::shared_ptr<const snake::CardItem> dropped{}; ///< It has a badge in place of art.

        bool operator==(const Look&) const = default;
    };

    explicit ItemSprites(BoardScene& scene) : scene_(scene) {}

    /// Adds, moves and removes sprites to match.
    void display(const snake::Game& game);
    /// Hands a sprite over to the caller. Null if no item is shown there.
    Sprite* take(Position square);
    [[nodiscard]] std::vector<Position> squares() const;

private:
    struct Shown {
        snake::Item item;
        Sprite* sprite;
        std::optional<Look> look{};
    };

    BoardScene& scene_;
    std::vector<Shown> shown_;
};

} // namespace jobhunt::ui
