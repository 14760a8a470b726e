#include "core/snake/items.h"

#include <algorithm>

namespace jobhunt::snake {

namespace {

/// How many of a kind there may be just now.
int mostOf(ItemKind kind, const Items::Situation& now) {
    if (const auto fromRound = rowOf(kind).fromRound)
        return now.rules.*fromRound > 0 && now.round >= now.rules.*fromRound ? 1 : 0;
    if (rowOf(kind).isOffer())
        return now.rules.itemsOfAKind + (now.offersQueue ? 1 : 0);
    return now.foodComes ? now.rules.itemsOfAKind : 0;
}

} // namespace

Grid<int> stepsOnOpenBoard(Size board, const Body& body) {
    Grid<int> steps(board);
    const Position head = body.head();
    for (int y = 0; y < board.height; ++y)
        for (int x = 0; x < board.width; ++x)
            steps[{x, y}] = distance({x, y}, head);
    for (const Position square : body.squares())
        steps[square] = 0;
    return steps;
}

Items::Items(std::uint32_t seed) : Items(seed, {}) {
    clear();
}

Items::Items(std::uint32_t seed, std::vector<Item> items) : items_(std::move(items)) {
    for (Item& item : items_)
        item.id = ++lastId_;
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

void Items::move(Position from, Position to) {
    std::ranges::find(items_, from, &Item::at)->at = to;
}

void Items::clear() {
    items_.clear();
    for (auto& [kind, wait] : waits_)
        wait = rowOf(kind).fromRound ? std::nullopt : std::optional(Time::zero());
}

bool Items::age(Time passed) {
    bool offerLost = false;
    for (Item& item : items_) {
        item.left -= passed;
        item.age += passed;
        offerLost = offerLost || (item.left <= Time::zero() && item.kind == ItemKind::Offer);
    }
    std::erase_if(items_, [](const Item& item) { return item.left <= Time::zero(); });
    for (auto& [kind, wait] : waits_)
        if (wait)
            *wait -= passed;
    return offerLost;
}

void Items::placeDue(const Situation& now) {
    for (auto& [kind, wait] : waits_) {
        const ItemRow row = rowOf(kind);
        if (kind == ItemKind::Offer && now.offersQueue &&
            std::ranges::count(items_, kind, &Item::kind) < mostOf(kind, now))
            wait = Time::zero();
        // An item that finds no square stays due.
        if (mostOf(kind, now) == 0 || (wait && *wait <= Time::zero() && place(kind, now)))
            wait.reset();
        if (!wait && std::ranges::count(items_, kind, &Item::kind) < mostOf(kind, now)) {
            const auto [shortest, longest] = std::minmax(now.rules.shortestWaitUs, now.rules.longestWaitUs);
            wait = Time(streams_.at(row.stream).between(shortest, longest) +
                        (row.delayUs ? now.rules.*row.delayUs : 0));
        }
    }
}

void Items::placeDue(const Surroundings& now) {
    const Floor open({now.rules.width, now.rules.height});
    placeDue(Situation{now.rules, open, 1, now.traits.offerTime, now.step,
                       [&] { return stepsOnOpenBoard(open.size(), now.body); }});
}

bool Items::place(ItemKind kind, const Situation& now, int reach) {
    const ItemRow row = rowOf(kind);
    const Time lifetime = Time(now.rules.*row.lifetimeUs) * (row.isOffer() ? now.offerTime : 100) / 100;
    // On a floor, a quarter of the time is left for seeing the item and finding the way.
    const Time toWalk = now.floor.isOpenBoard() ? lifetime : lifetime * 3 / 4;
    reach = static_cast<int>(std::min<std::int64_t>(reach, toWalk / now.step));
    if (reach < row.nearest)
        return false;
    Grid<int> steps = now.stepsTo();
    for (const Item& item : items_)
        steps[item.at] = -1;
    // In reading order. Nearly all the time of replaying a game goes here.
    std::vector<Position> free;
    free.reserve(steps.size().area());
    for (Position square; square.y < steps.size().height; ++square.y)
        for (square.x = 0; square.x < steps.size().width; ++square.x)
            if (steps[square] >= row.nearest && steps[square] <= reach && !now.floor.isLift(square) &&
                (!row.awkward || now.floor.wallsAround(square) > 0))
                free.push_back(square);
    if (free.empty())
        return false;
    items_.push_back({kind, streams_.at(row.stream).pick(free), lifetime, lifetime, ++lastId_});
    return true;
}

} // namespace jobhunt::snake
