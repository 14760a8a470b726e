#include "core/snake/arena/items.h"

#include <algorithm>
#include <iterator>

namespace jobhunt::snake {

Items::Items(std::uint32_t seed, const Rules& rules) {
    constexpr std::uint32_t firstOwnStream = 0xFFFF;
    for (const ItemKind kind : kItemKinds)
        kinds_.push_back(
            {Random(seed, isCommon(kind) ? 0 : firstOwnStream + static_cast<std::uint32_t>(kind))});
    supplyOf(ItemKind::Offer) = {rules.itemsOfAKind, Time(rules.offerUs)};
    supplyOf(ItemKind::Food) = {rules.itemsOfAKind, Time(rules.foodUs)};
}

// Offers and food draw from one sequence.
Random& Items::randomFor(ItemKind kind) {
    return kinds_.at(isCommon(kind) ? 0 : static_cast<std::size_t>(kind)).random;
}

int Items::turnOf(const Item& item) const {
    const auto isNotLater = [&](const Item& other) { return other.kind == item.kind && other.id <= item.id; };
    const bool inOrder = kinds_.at(static_cast<std::size_t>(item.kind)).supply.inOrder;
    return inOrder ? static_cast<int>(std::ranges::count_if(items_, isNotLater)) : 0;
}

std::optional<Item> Items::at(Position square) const {
    const auto item = std::ranges::find(items_, square, &Item::at);
    return item == items_.end() ? std::nullopt : std::optional(*item);
}

void Items::add(Item item) {
    item.id = ++lastId_;
    items_.push_back(std::move(item));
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
        kinds_[static_cast<std::size_t>(kind)].wait =
            isCommon(kind) ? std::optional(Time::zero()) : std::nullopt;
}

std::vector<Item> Items::age(Time passed) {
    for (Kind& kind : kinds_)
        if (kind.wait)
            *kind.wait -= passed;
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

void Items::resupply(ItemKind kind, const Rules& rules, const std::function<bool()>& spawnOne) {
    const Supply& supply = supplyOf(kind);
    std::optional<Time>& wait = kinds_[static_cast<std::size_t>(kind)].wait;
    const auto tooFew = [&] { return std::ranges::count(items_, kind, &Item::kind) < supply.most; };
    if (supply.inOrder && tooFew())
        wait = Time::zero();
    // An item that finds no square stays due.
    if (supply.most == 0 || (wait && *wait <= Time::zero() && spawnOne()))
        wait.reset();
    if (!wait && tooFew()) {
        const auto [shortest, longest] = std::minmax(rules.shortestWaitUs, rules.longestWaitUs);
        wait = Time(randomFor(kind).between(shortest, longest)) + supply.extraWait;
    }
}

bool Items::spawn(Item item, const std::vector<Position>& freeSquares, const Grid<int>& steps) {
    if (freeSquares.empty())
        return false;
    item.at = randomFor(item.kind).pick(freeSquares);
    item.stepsAway = steps[item.at];
    add(std::move(item));
    return true;
}

} // namespace jobhunt::snake
