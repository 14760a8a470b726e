#pragma once

#include "core/grid.h"

#include <algorithm>

namespace jobhunt {

/// The shortest walks from one square to all that can be reached from it.
class Routes {
public:
    static constexpr int kUnreached = -1;

    /// `canEnter(square)` is asked only about squares on the board.
    template <class CanEnter>
    Routes(Size size, Position start, CanEnter canEnter)
        : steps_(size, kUnreached), arrivedBy_(size), reached_{start} {
        reached_.reserve(size.area());
        steps_[start] = 0;
        for (std::size_t next = 0; next < reached_.size(); ++next) {
            const Position from = reached_[next];
            for (const Direction direction : kDirections) {
                const Position to = from.moved(direction);
                if (!size.contains(to) || reaches(to) || !canEnter(to))
                    continue;
                steps_[to] = steps_[from] + 1;
                arrivedBy_[to] = direction;
                reached_.push_back(to);
            }
        }
    }

    [[nodiscard]] bool reaches(Position square) const { return steps_[square] != kUnreached; }
    [[nodiscard]] int stepsTo(Position square) const { return steps_[square]; }

    /// Nearest first, beginning with the start.
    [[nodiscard]] const std::vector<Position>& reached() const { return reached_; }

    /// Empty for the start, and for a square that is not reached.
    [[nodiscard]] std::vector<Direction> wayTo(Position square) const {
        std::vector<Direction> way;
        for (; steps_[square] > 0; square = square.moved(opposite(way.back())))
            way.push_back(arrivedBy_[square]);
        std::ranges::reverse(way);
        return way;
    }

private:
    Grid<int> steps_;
    Grid<Direction> arrivedBy_;
    std::vector<Position> reached_;
};

} // namespace jobhunt
