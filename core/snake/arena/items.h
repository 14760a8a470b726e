#pragma once

#include "core/random.h"
#include "core/snake/arena/item_kinds.h"
#include "core/snake/arena/rules.h"

#include <functional>
#include <optional>
#include <vector>

namespace jobhunt::snake {

struct Item {
    ItemKind kind = ItemKind::Offer;
    Position at;
    Time left{};
    Time lifetime{};
    int id = 0; ///< Counts up, so an older item has a lower one.
    Time age{}; ///< How long it has been on the board, which renewing it does not change.
    std::shared_ptr<const CardItem> dropped{}; ///< What it is, if a card dropped it.
    int stepsAway = 0;                         ///< From her head, when it appeared.
    bool called = false;                       ///< A card has brought it.

    bool operator==(const Item&) const = default;
};

/// How the items of one kind come just now.
struct Supply {
    int most = 0; ///< On the board at once.
    Time lifetime{};
    Time extraWait{};     ///< Added to the rules' random wait.
    bool inOrder = false; ///< They come without any wait, and only the oldest can be caught.
    int nearest = 1;      ///< The fewest steps from a head at which one appears.
    bool byWall = false;  ///< It appears only next to a desk or the border.
};

/// The items on the board, and the wait for the next of each kind.
class Items {
public:
    /// With the supplies of offers and food that the rules give, and no other kinds.
    Items(std::uint32_t seed, const Rules& rules);

    [[nodiscard]] const std::vector<Item>& all() const { return items_; }
    [[nodiscard]] std::optional<Item> at(Position square) const;

    /// 1 for the item that must be caught next, 2 for the one after it; 0 if any order will do.
    [[nodiscard]] int turnOf(const Item& item) const;
    [[nodiscard]] Supply& supplyOf(ItemKind kind) { return kinds_.at(static_cast<std::size_t>(kind)).supply; }

    /// Gives the item its id.
    void add(Item item);
    /// Replaces the item that has the same id.
    void update(const Item& item);
    void removeAt(Position square);
    /// Takes all items away, and makes an offer and a food due.
    void restart();

    /// Returns the items whose time has run out.
    std::vector<Item> age(Time passed);
    /// Spawns the next item of a kind if it is due, and starts the wait for another if there are too few.
    void resupply(ItemKind kind, const Rules& rules, const std::function<bool()>& spawnOne);
    /// Adds the item on one of the squares, drawn at random. Returns false if there are none.
    bool spawn(Item item, const std::vector<Position>& freeSquares, const Grid<int>& steps);

private:
    struct Kind {
        Random random; ///< Each kind draws for itself, so that a new kind does not move the others.
        Supply supply{};
        std::optional<Time> wait{}; ///< Until the next one comes. None while there are enough.
    };

    Random& randomFor(ItemKind kind);

    std::vector<Item> items_;
    int lastId_ = 0;
    std::vector<Kind> kinds_; ///< In the order of ItemKind.
};

} // namespace jobhunt::snake
