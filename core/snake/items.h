#pragma once

#include "core/random.h"
#include "core/snake/body.h"
#include "core/snake/item_kinds.h"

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

    std::optional<ItemKind> take(Position square);
    void age(Time passed);
    void placeDue(const Surroundings& now);

private:
    bool place(ItemKind kind, const Surroundings& now);

    std::vector<Item> items_;
    std::map<ItemKind, std::optional<Time>> waits_; ///< None while the kind is complete.
    std::map<std::uint32_t, Random> streams_;
};

} // namespace jobhunt::snake
