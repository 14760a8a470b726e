#include "core/snake/items.h"

#include <algorithm>

namespace jobhunt::snake {

Items::Items(std::uint32_t seed) : Items(seed, {}) {
    for (auto& [kind, wait] : waits_)
        wait = Time::zero();
}

Items::Items(std::uint32_t seed, std::vector<Item> items) : items_(std::move(items)) {
    for (const ItemKind kind : allOf<ItemKind>()) {
        waits_[kind] = std::nullopt;
        streams_.emplace(rowOf(kind).stream, Random(seed, rowOf(kind).stream));
    }
}

std::optional<Item> Items::at(Position square) const {
    const auto item = std::ranges::find(items_, square, &Item::at);
    return item == items_.end() ? std::nullopt : std::optional(*item);
}

bool Items::renewOffers() {
    bool any = false;
    for (Item& item : items_) {
        if (rowOf(item.kind).isOffer()) {
            item.left = item.lifetime;
            any = true;
        }
    }
    return any;
}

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
    for (auto& [kind, wait] : waits_)
        if (wait)
            *wait -= passed;
}

void Items::placeDue(const Surroundings& now) {
    for (auto& [kind, wait] : waits_) {
        // An item that finds no square stays due.
        if (wait && *wait <= Time::zero() && place(kind, now))
            wait.reset();
        if (!wait && std::ranges::count(items_, kind, &Item::kind) < now.rules.itemsOfAKind) {
            const auto [shortest, longest] = std::minmax(now.rules.shortestWaitUs, now.rules.longestWaitUs);
            wait = Time(streams_.at(rowOf(kind).stream).between(shortest, longest));
        }
    }
}

bool Items::place(ItemKind kind, const Surroundings& now, int reach) {
    const ItemRow row = rowOf(kind);
    const Time lifetime =
        Time(now.rules.*row.lifetimeUs) * (row.isOffer() ? now.traits.offerTime : 100) / 100;
    reach = static_cast<int>(std::min<std::int64_t>(reach, lifetime / now.step));
    std::vector<Position> free = Size{now.rules.width, now.rules.height}.squares();
    std::erase_if(free, [&](Position square) {
        return now.body.covers(square) || distance(square, now.body.head()) > reach ||
               std::ranges::count(items_, square, &Item::at) > 0;
    });
    if (free.empty())
        return false;
    items_.push_back({kind, streams_.at(rowOf(kind).stream).pick(free), lifetime, lifetime});
    return true;
}

} // namespace jobhunt::snake
