#include "core/snake/floor/floor.h"

#include <algorithm>
#include <tuple>

namespace jobhunt::snake {
namespace {

/// The free squares ahead that give a player time to see where she is.
constexpr std::ptrdiff_t kGoodRun = 3;
/// A cramped floor has very many ways in which a long snake almost fits.
constexpr int kMostTries = 20'000;

/// Straight, left of the middle. One too long for that folds her tail into the rows below.
std::vector<Position> onOpenBoard(Size size, int length) {
    const int across = size.width / 2;
    std::vector<Position> body;
    for (int index = 0; index < length; ++index) {
        const int row = index / across;
        const int along = index % across;
        body.push_back({row % 2 == 0 ? across - 1 - along : along, size.height / 2 + row});
    }
    return body;
}

} // namespace

Floor::Floor(Size size) : squares_(size), room_(size.area()) {
    findExits();
}

Floor::Floor(Size size, const std::vector<Position>& desks, std::vector<Lift> lifts, Position start)
    : squares_(size), lifts_(std::move(lifts)), start_(start),
      room_(size.area() - static_cast<int>(desks.size())) {
    for (const Position square : desks)
        squares_[square] = Square::Desk;
    for (const auto& [first, second] : lifts_)
        squares_[first] = squares_[second] = Square::Lift;
    findExits();
}

void Floor::findExits() {
    const auto exitsIf = [this](bool wraps) {
        Grid<Exits> exits(size());
        for (const Position square : size().squares())
            std::ranges::transform(kDirections, exits[square].begin(), [&](Direction direction) {
                const Position to = next(square, direction, wraps);
                return size().indexOf(blocks(to) ? square : to);
            });
        return std::make_shared<const Grid<Exits>>(std::move(exits));
    };
    exits_ = exitsIf(false);
    wrappingExits_ = exitsIf(true);
}

Position Floor::otherDoor(Position door) const {
    for (const auto& [first, second] : lifts_)
        if (door == first || door == second)
            return door == first ? second : first;
    return door;
}

std::vector<Position> Floor::desks() const {
    if (isOpenBoard())
        return {};
    std::vector<Position> squares = size().squares();
    std::erase_if(squares, [this](Position square) { return !blocks(square); });
    return squares;
}

int Floor::wallsAround(Position square) const {
    return static_cast<int>(
        std::ranges::count_if(kDirections, [&](Direction side) { return blocks(square.moved(side)); }));
}

std::optional<Floor::Opening> Floor::opening(int length) const {
    return start_ ? openingAt(*start_, length, Direction::Right) : Opening{onOpenBoard(size(), length)};
}

std::optional<Floor::Opening> Floor::openingAt(Position head, int length, Direction preferred) const {
    std::array headings = kDirections;
    std::ranges::sort(headings, std::greater(), [&](Direction heading) {
        return std::tuple(!blocks(head.moved(opposite(heading))), heading == preferred,
                          std::min(kGoodRun, std::ssize(runAhead(head, heading))), heading);
    });
    for (const Direction heading : headings) {
        const std::vector<Position> ahead = runAhead(head, heading);
        Grid<bool> taken(size());
        for (const Position square : ahead)
            taken[square] = true;
        std::vector body{head};
        if (int tries = kMostTries; !ahead.empty() && layTail(body, opposite(heading), length, taken, tries))
            return Opening{body, heading};
    }
    return std::nullopt;
}

std::vector<Position> Floor::runAhead(Position head, Direction heading) const {
    std::vector<Position> run;
    for (Position square = next(head, heading, false); !blocks(square) && std::ssize(run) < kGoodRun;
         square = next(square, heading, false))
        run.push_back(square);
    return run;
}

/// Straight back for as long as it can be, and then round the corners.
bool Floor::layTail(std::vector<Position>& body, Direction back, int length, Grid<bool>& taken,
                    int& tries) const {
    if (std::ssize(body) >= length)
        return true;
    const Position end = body.back();
    taken[end] = true;
    for (const Direction way : directionsFrom(back)) {
        const Position square = end.moved(way);
        if (blocks(square) || isLift(square) || taken[square] || --tries < 0)
            continue;
        body.push_back(square);
        if (layTail(body, way, length, taken, tries))
            return true;
        body.pop_back();
    }
    taken[end] = false;
    return false;
}

} // namespace jobhunt::snake
