#include "core/snake/ways.h"

namespace jobhunt::snake {

void markBody(Grid<int>& freeAfter, const Body& body) {
    int left = body.length();
    for (const Position square : body.squares())
        freeAfter[square] = left--;
}

Ways waysFrom(const Floor& floor, Position head, Direction heading, bool wraps, const Grid<int>& freeAfter,
              int enough) {
    Ways ways(floor.size());
    std::vector queue{std::pair(head, heading)};
    queue.reserve(floor.size().area() + 1);
    for (std::size_t next = 0; next < queue.size() && std::ssize(queue) <= enough; ++next) {
        const auto [from, entered] = queue[next];
        const int steps = next == 0 ? 1 : ways[from].steps + 1;
        for (const Direction direction : directionsFrom(entered)) {
            const Position to = floor.next(from, direction, wraps);
            if (direction == opposite(entered) || floor.blocks(to) || ways[to].steps > 0 ||
                freeAfter[to] > steps)
                continue;
            ways[to] = {next == 0 ? direction : ways[from].first, steps};
            queue.emplace_back(to, direction);
        }
    }
    return ways;
}

} // namespace jobhunt::snake
