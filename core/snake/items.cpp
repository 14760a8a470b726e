#include "core/snake/items.h"

#include <algorithm>

namespace jobhunt::snake {

std::optional<ItemKind> Items::take(Position square) {
    const auto item = std::ranges::find(items_, square, &Item::at);
    if (item == items_.end())
        return std::nullopt;
    const ItemKind kind = item->kind;
    items_.erase(item);
    return kind;
}

void Items::age(Time passed) {
    for (Item& item : items_)
        item.left -= passed;
    std::erase_if(items_, [](const Item& item) { return item.left <= Time::zero(); });
    for (std::optional<Time>& wait : waits_)
        if (wait)
            *wait -= passed;
}

void Items::placeDue(const Surroundings& now) {
    for (const ItemKind kind : {ItemKind::Offer, ItemKind::Food}) {
        std::optional<Time>& wait = waits_[static_cast<std::size_t>(kind)];
        // An item that finds no square stays due.
        if (wait && *wait <= Time::zero() && place(kind, now))
            wait.reset();
        if (!wait && std::ranges::count(items_, kind, &Item::kind) < now.rules.itemsOfAKind) {
            const auto [shortest, longest] = std::minmax(now.rules.shortestWaitUs, now.rules.longestWaitUs);
            wait = Time(random_.between(shortest, longest));
        }
    }
}

bool Items::place(ItemKind kind, const Surroundings& now) {
    const Time lifetime = kind == ItemKind::Offer ? Time(now.rules.offerUs) * now.traits.offerTime / 100
                                                  : Time(now.rules.foodUs);
    const auto reach = lifetime / now.step;
    std::vector<Position> free = Size{now.rules.width, now.rules.height}.squares();
    std::erase_if(free, [&](Position square) {
        return now.body.covers(square) || distance(square, now.body.head()) > reach ||
               std::ranges::count(items_, square, &Item::at) > 0;
    });
    if (free.empty())
        return false;
    items_.push_back({kind, random_.pick(free), lifetime, lifetime});
    return true;
}

} // namespace jobhunt::snake
