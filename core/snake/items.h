#pragma once

#include "core/random.h"
#include "core/snake/body.h"
#include "core/snake/item_kinds.h"

#include <limits>

namespace jobhunt::snake {

struct Item {
    ItemKind kind = ItemKind::Offer;
    Position at;
    Time left{};
    Time lifetime{};

    bool operator==(const Item&) const = default;
};

/// The items on the board, and the wait for the next of each kind.
class Items {
public:
    /// What the placing of an item depends on.
    struct Surroundings {
        const Rules& rules;
        const Traits& traits;
        const Body& body;
        Time step;
    };

    /// The first call of placeDue() places one of each kind.
    explicit Items(std::uint32_t seed);
    /// Begins with these items instead.
    Items(std::uint32_t seed, std::vector<Item> items);

    [[nodiscard]] const std::vector<Item>& all() const { return items_; }

    [[nodiscard]] std::optional<Item> at(Position square) const;

    std::optional<ItemKind> take(Position square);
    void age(Time passed);
    void placeDue(const Surroundings& now);
    /// One more, whether or not it is due, at most `reach` steps from her head. False if it finds no square.
    bool place(ItemKind kind, const Surroundings& now, int reach = std::numeric_limits<int>::max());
    /// Gives the offers their time back. False if there are none.
    bool renewOffers();

private:
    std::vector<Item> items_;
    std::map<ItemKind, std::optional<Time>> waits_; ///< None while the kind is complete.
    std::map<std::uint32_t, Random> streams_;
};

} // namespace jobhunt::snake
