#pragma once

#include "core/random.h"
#include "core/snake/arena/item_kinds.h"
#include "core/snake/rules.h"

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

    bool operator==(const Item&) const = default;
};

/// How the items of one kind come just now.
struct Supply {
    ItemKind kind;
    int most = 0; ///< On the board at once.
    Time lifetime{};
    Time extraWait{};         ///< Added to the rules' random wait.
    bool comesAtOnce = false; ///< Without any wait.
    int nearest = 1;          ///< The fewest steps from a head at which one appears.
    bool byWall = false;      ///< It appears only next to a desk or the border.
};

/// The items on the board, and the wait for the next of each kind.
class Items {
public:
    explicit Items(std::uint32_t seed);

    [[nodiscard]] const std::vector<Item>& all() const { return items_; }
    [[nodiscard]] std::optional<Item> at(Position square) const;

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
    void resupply(const Supply& supply, const Rules& rules,
                  const std::function<std::vector<Position>()>& freeSquares);
    /// Adds an item on one of the squares, drawn at random. Returns false if there are none.
    bool spawn(const Supply& supply, const std::vector<Position>& freeSquares);

private:
    Random& randomFor(ItemKind kind);

    std::vector<Item> items_;
    int lastId_ = 0;
    std::array<std::optional<Time>, kItemKinds.size()> waits_; ///< None while a kind is complete.
    std::array<Random, 3>
        streams_; ///< One for the common kinds, and one for each other, so that none shifts another.
};

} // namespace jobhunt::snake
