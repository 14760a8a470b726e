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
    return steps;
}

std::vector<Position> Arena::squaresFor(const Supply& supply, std::span<const Player> from, int reach) const {
    const Floor& floor = this->floor();
    // On a floor, a quarter of the time is left for seeing the item and finding the way.
    const Time toWalk = floor.isOpenBoard() ? supply.lifetime : supply.lifetime * 3 / 4;
    reach = static_cast<int>(std::min<std::int64_t>(reach, toWalk / stepTime()));
    if (reach < supply.nearest)
        return {};
    Grid<int> steps = stepsToSquares(from);
    for (const Item& item : items())
        steps[item.at] = 0;

    // In reading order. Nearly all the time of replaying a game goes here.
    std::vector<Position> free;
    free.reserve(steps.size().area());
    for (Position square; square.y < steps.size().height; ++square.y)
        for (square.x = 0; square.x < steps.size().width; ++square.x)
            if (steps[square] >= supply.nearest && steps[square] <= reach && !floor.isLift(square) &&
                (!supply.byWall || floor.wallsAround(square) > 0))
                free.push_back(square);
    return free;
}

bool Arena::spawnNear(const Player& player, ItemKind kind, int reach) {
    const Supply supply = supplyOf(kind);
    return items_.spawn(supply, squaresFor(supply, {&player, 1}, reach));
}

} // namespace jobhunt::snake
