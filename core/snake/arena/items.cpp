#include "core/snake/arena/items.h"

#include <algorithm>
#include <iterator>

namespace jobhunt::snake {

Items::Items(std::uint32_t seed) : streams_{Random(seed), Random(seed, 0x10001), Random(seed, 0x10002)} {}

Random& Items::randomFor(ItemKind kind) {
    return streams_[isCommon(kind) ? 0 : static_cast<std::size_t>(kind) - 1];
}

std::optional<Item> Items::at(Position square) const {
    const auto item = std::ranges::find(items_, square, &Item::at);
    return item == items_.end() ? std::nullopt : std::optional(*item);
}

void Items::add(Item item) {
    item.id = ++lastId_;
    items_.push_back(item);
}

void Items::update(const Item& item) {
    *std::ranges::find(items_, item.id, &Item::id) = item;
}

void Items::removeAt(Position square) {
    std::erase_if(items_, [&](const Item& item) { return item.at == square; });
}

void Items::restart() {
    items_.clear();
    for (const ItemKind kind : kItemKinds)
        waits_[static_cast<std::size_t>(kind)] = isCommon(kind) ? std::optional(Time::zero()) : std::nullopt;
}

std::vector<Item> Items::age(Time passed) {
    for (std::optional<Time>& wait : waits_)
        if (wait)
            *wait -= passed;
    for (Item& item : items_) {
        item.left -= passed;
        item.age += passed;
    }
    const auto isOver = [](const Item& item) { return item.left <= Time::zero(); };
    std::vector<Item> expired;
    std::ranges::copy_if(items_, std::back_inserter(expired), isOver);
    std::erase_if(items_, isOver);
    return expired;
}

void Items::resupply(const Supply& supply, const Rules& rules,
                     const std::function<std::vector<Position>()>& freeSquares) {
    std::optional<Time>& wait = waits_[static_cast<std::size_t>(supply.kind)];
    const auto tooFew = [&] { return std::ranges::count(items_, supply.kind, &Item::kind) < supply.most; };
    if (supply.comesAtOnce && tooFew())
        wait = Time::zero();
    // An item that finds no square stays due.
    if (supply.most == 0 || (wait && *wait <= Time::zero() && spawn(supply, freeSquares())))
        wait.reset();
    if (!wait && tooFew()) {
        const auto [shortest, longest] = std::minmax(rules.shortestWaitUs, rules.longestWaitUs);
        wait = Time(randomFor(supply.kind).between(shortest, longest)) + supply.extraWait;
    }
}

bool Items::spawn(const Supply& supply, const std::vector<Position>& freeSquares) {
    if (freeSquares.empty())
        return false;
    add({supply.kind, randomFor(supply.kind).pick(freeSquares), supply.lifetime, supply.lifetime});
    return true;
}

} // namespace jobhunt::snake
