#include "core/snake/floor/ways.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

/// For each heading, where she can go on: straight first, and never back.
constexpr auto kOnward = [] {
    std::array<std::array<Direction, 3>, kDirections.size()> onward{};
    for (const Direction heading : kDirections)
        std::ranges::remove_copy(directionsFrom(heading), onward[static_cast<std::size_t>(heading)].begin(),
                                 opposite(heading));
    return onward;
}();

constexpr int kNever = std::numeric_limits<int>::max();

} // namespace

void markBody(Grid<int>& freeAfter, const Body& body) {
    int left = body.length();
    for (const Position square : body.squares())
        freeAfter[square] = std::max(freeAfter[square], left--);
}

bool encircles(const Body& body, Position square, Size board) {
    if (body.covers(square))
        return false;
    Grid<int> seen(board);
    for (std::vector open{square}; !open.empty();) {
        const Position from = open.back();
        open.pop_back();
        for (const Direction way : kDirections) {
            const Position to = from.moved(way);
            if (!board.contains(to))
                return false;
            if (!body.covers(to) && std::exchange(seen[to], 1) == 0)
                open.push_back(to);
        }
    }
    return true;
}

std::vector<Arrival> arrivalsFrom(const Floor& floor, Position head, Direction heading, bool wraps,
                                  Grid<int> freeAfter, int enough) {
    std::vector<Arrival> queue(std::min(floor.size().area(), enough) + kDirections.size());
    int reached = 0;
    // Without a branch, which the processor would guess wrongly half the time.
    const auto visit = [&](Arrival arrival) {
        const int open = static_cast<int>(freeAfter.atIndex(arrival.square) <= arrival.steps);
        freeAfter.atIndex(arrival.square) |= open * kNever; // It is reached only once.
        queue[reached] = arrival;
        reached += open;
    };
    for (const Direction direction : kOnward[static_cast<std::size_t>(heading)])
        if (const Position to = floor.next(head, direction, wraps); !floor.blocks(to))
            visit({floor.size().indexOf(to), 1, direction, direction});
    const Grid<Floor::Exits>& exits = floor.exits(wraps);
    for (int next = 0; next < reached && reached < enough; ++next) {
        const auto [from, steps, first, last] = queue[next];
        for (const Direction direction : kOnward[static_cast<std::size_t>(last)])
            visit({exits.atIndex(from)[static_cast<std::size_t>(direction)], steps + 1, first, direction});
    }
    queue.resize(reached);
    return queue;
}

Ways waysFrom(const Floor& floor, Position head, Direction heading, bool wraps, const Grid<int>& freeAfter) {
    Ways ways(floor.size());
    for (const Arrival& arrival : arrivalsFrom(floor, head, heading, wraps, freeAfter))
        ways.atIndex(arrival.square) = {arrival.first, arrival.steps};
    return ways;
}

} // namespace jobhunt::snake
