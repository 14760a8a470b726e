#include "core/snake/rivals/starts.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

/// Near the corner, so that two who face each other have time to turn.
constexpr Position kOpenFloorStart{3, 4};
/// Beyond so many squares, more room ahead or a greater distance from others is no better.
constexpr int kAmple = 8;
constexpr int kLeastRun = 2;

bool isFree(const Floor& floor, Position square, const Grid<bool>& taken) {
    return !floor.blocks(square) && !floor.isLift(square) && !taken[square];
}

/// The free squares from `from` on, itself included, up to `most`.
std::vector<Position> freeLine(const Floor& floor, Position from, Direction way, int most,
                               const Grid<bool>& taken) {
    std::vector<Position> line;
    for (Position square = from; std::ssize(line) < most && isFree(floor, square, taken);
         square = square.moved(way))
        line.push_back(square);
    return line;
}

int distanceFrom(const std::vector<Position>& heads, Position square) {
    int apart = kAmple;
    for (const Position head : heads)
        apart = std::min(apart, distance(square, head));
    return apart;
}

} // namespace

Floor openMatchFloor(Size size) {
    return {size, {}, {}, kOpenFloorStart};
}

bool isClear(const Floor& floor, const Floor::Opening& start, const Grid<bool>& taken) {
    const Position ahead = floor.next(start.body.front(), start.heading, false);
    return !floor.blocks(ahead) && !taken[ahead] &&
           std::ranges::all_of(start.body, [&](Position square) { return isFree(floor, square, taken); });
}

std::optional<Floor::Opening> cornerStart(const Floor& floor, int corner, int length,
                                          const Grid<bool>& taken) {
    std::optional<Floor::Opening> start = floor.opening(length);
    if (!start)
        return std::nullopt;
    const bool acrossFlipped = corner == 1 || corner == 2;
    const bool downFlipped = corner == 1 || corner == 3;
    for (auto& [x, y] : start->body) {
        x = acrossFlipped ? floor.size().width - 1 - x : x;
        y = downFlipped ? floor.size().height - 1 - y : y;
    }
    if (start->heading >= Direction::Left ? acrossFlipped : downFlipped)
        start->heading = opposite(start->heading);
    return isClear(floor, *start, taken) ? start : std::nullopt;
}

std::optional<Floor::Opening> straightStart(const Floor& floor, int length, const Grid<bool>& taken,
                                            const std::vector<Position>& heads, Random random) {
    std::vector<Floor::Opening> best;
    int bestRoom = 0;
    for (const Position head : floor.size().squares()) {
        const int apart = distanceFrom(heads, head);
        for (const Direction heading : kDirections) {
            const int run =
                static_cast<int>(freeLine(floor, head.moved(heading), heading, kAmple, taken).size());
            if (run < kLeastRun || run + apart < bestRoom)
                continue;
            std::vector<Position> body = freeLine(floor, head, opposite(heading), length, taken);
            if (std::ssize(body) < length)
                continue;
            if (std::exchange(bestRoom, run + apart) < run + apart)
                best.clear();
            best.push_back({std::move(body), heading});
        }
    }
    if (!best.empty())
        return random.pick(best);
    for (int corner = 0; corner < 4; ++corner) // on a floor too small for her to lie straight
        if (auto start = cornerStart(floor, corner, length, taken))
            return start;
    return std::nullopt;
}

std::optional<Floor::Opening> foldedStart(const Floor& floor, int length, const Grid<bool>& taken,
                                          const std::vector<Position>& heads) {
    std::vector<Position> free;
    std::vector<Position> blocked;
    for (const Position square : floor.size().squares())
        (isFree(floor, square, taken) ? free : blocked).push_back(square);
    const Floor rest(floor.size(), blocked, {}, {});
    std::ranges::stable_sort(free, std::greater(),
                             [&](Position square) { return distanceFrom(heads, square); });
    for (const Position head : free)
        if (auto start = rest.openingAt(head, length,
                                        head.x < floor.size().width / 2 ? Direction::Right : Direction::Left))
            return start;
    return std::nullopt;
}

} // namespace jobhunt::snake
