#pragma once

#include "core/random.h"
#include "core/snake/body.h"
#include "core/snake/rules.h"

namespace jobhunt::snake {

enum class ItemKind : std::uint8_t { Offer, Food };

struct Item {
    ItemKind kind = ItemKind::Offer;
    Position at;
    Time left{};
    Time lifetime{};

    bool operator==(const Item&) const = default;
};

/// The offers and food on the board, and the wait for the next of each.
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
    explicit Items(std::uint32_t seed) : random_(seed), waits_{Time::zero(), Time::zero()} {}
    /// Begins with these items instead.
    Items(std::uint32_t seed, std::vector<Item> items) : random_(seed), items_(std::move(items)) {}

    [[nodiscard]] const std::vector<Item>& all() const { return items_; }

    std::optional<ItemKind> take(Position square);
    void age(Time passed);
    void placeDue(const Surroundings& now);

private:
    bool place(ItemKind kind, const Surroundings& now);

    Random random_;
    std::vector<Item> items_;
    std::array<std::optional<Time>, 2> waits_; ///< By kind; none while the kind is complete.
};

} // namespace jobhunt::snake

template <>
inline constexpr std::array jobhunt::kWords<jobhunt::snake::ItemKind>{"offer", "food"};
