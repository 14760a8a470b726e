// The part of Arena that says which squares are free, and where an item may appear.
#include "core/snake/arena/arena.h"
#include "core/snake/floor/ways.h"

#include <algorithm>

namespace jobhunt::snake {

bool Arena::isFree(Position square) const {
    return !floor().blocks(square) && !items_.at(square) &&
           std::ranges::none_of(players_, [&](const Player& player) {
               return !player.isOut() && player.body().covers(square);
           });
}

Grid<int> Arena::bodies() const {
    Grid<int> freeAfter(floor().size());
    for (const Player& player : players_)
        if (!player.isOut())
            markBody(freeAfter, player.body());
    return freeAfter;
}

// On the open board it is rows plus columns. On a floor it is the real way, round desks and bodies.
// It is 0 where no item may appear.
Grid<int> Arena::stepsToSquares(std::span<const Player> from) const {
    const Size size = floor().size();
    Grid<int> steps(size);
    const auto reach = [&](int index, int count) {
        int& known = steps.atIndex(index);
        known = known == 0 ? count : std::min(known, count);
    };
    for (const Player& player : from) {
        if (player.isOut())
            continue;
        const Position head = player.body().head();
        if (floor().isOpenBoard()) {
            for (int y = 0; y < size.height; ++y)
                for (int x = 0; x < size.width; ++x)
                    reach(size.indexOf({x, y}), distance({x, y}, head));
        } else {
            for (const Arrival& arrival :
                 arrivalsFrom(floor(), head, player.heading(), player.traits().wraps, bodies()))
                reach(arrival.square, arrival.steps);
        }
    }
    for (const Player& player : players_)
        if (!player.isOut())
            for (const Position square : player.body().squares())
                steps[square] = 0;
    for (const Position square : reserved_)
        steps[square] = 0;
    for (const Item& item : items())
        steps[item.at] = 0;
    return steps;
}

bool Arena::spawn(Item item, std::span<const Player> near, int reach) {
    const Floor& floor = this->floor();
    const Supply& supply = items_.supplyOf(item.kind);
    item.lifetime = item.dropped ? item.dropped->lifetime() : supply.lifetime;
    if (isOffer(item.kind))
        item.lifetime = item.lifetime * ofTheOnlySnake(&Traits::offerTime) / 100;
    item.left = item.lifetime;
    // On a floor, a quarter of the time is left for seeing the item and finding the way.
    const Time toWalk = floor.isOpenBoard() ? item.lifetime : item.lifetime * 3 / 4;
    reach = static_cast<int>(std::min<std::int64_t>(reach, toWalk / stepTime()));
    if (reach < supply.nearest)
        return false;
    const Grid<int> steps = stepsToSquares(near);

    // In reading order. Nearly all the time of replaying a game goes here.
    std::vector<Position> free;
    free.reserve(steps.size().area());
    for (Position square; square.y < steps.size().height; ++square.y)
        for (square.x = 0; square.x < steps.size().width; ++square.x)
            if (steps[square] >= supply.nearest && steps[square] <= reach && !floor.isLift(square) &&
                (!supply.byWall || floor.wallsAround(square) > 0))
                free.push_back(square);
    return items_.spawn(std::move(item), free, steps);
}

bool Arena::spawnNear(const Player& player, ItemKind kind, int reach) {
    return spawn({.kind = kind, .at = {}, .called = true}, {&player, 1}, reach);
}

bool Arena::spawnNear(const Player& player, const std::shared_ptr<const CardItem>& item, int reach) {
    return spawn({.kind = ItemKind::Dropped, .at = {}, .dropped = item}, {&player, 1}, reach);
}

} // namespace jobhunt::snake
