#pragma once

#include "core/snake/arena/game.h"

#include <QRectF>
#include <QString>

namespace jobhunt::ui {

class BoardScene;
class Sprite;

/// The items on a snake's board, each with the ring of its time. An offer that is worth more than a plain one
/// has a tag.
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

    /// Adds, moves and removes sprites to match. The tags show what the offers would pay `shopper`, if there
    /// is one.
    void display(const snake::Game& game, const snake::Player* shopper);
    /// Hands a sprite over to the caller. Null if no item is shown there.
    Sprite* take(Position square);
    /// Of the items and their tags.
    [[nodiscard]] std::vector<QRectF> areas() const;
    /// The text and the place of the tag of the offer on a square. Both are empty if it has none.
    [[nodiscard]] std::pair<QString, QRectF> tagAt(Position square) const;

private:
    struct Shown {
        snake::Item item;
        Sprite* sprite;
        std::optional<Look> look{};
        QString price{};
        Sprite* tag = nullptr; ///< A child of the sprite.
    };

    void showTag(Shown& shown, const snake::Multiplier& factor, const snake::Game& game);

    BoardScene& scene_;
    std::vector<Shown> shown_;
};

} // namespace jobhunt::ui
