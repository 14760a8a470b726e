#pragma once

#include "core/grid.h"

#include <deque>

namespace jobhunt::snake {

/// The squares that the snake lies on, head first. Every operation takes the same time at any length.
class Body {
public:
    Body(Size board, const std::vector<Position>& squares)
        : squares_(squares.begin(), squares.end()), covered_(board) {
        for (const Position square : squares)
            ++covered_[square];
    }

    [[nodiscard]] const std::deque<Position>& squares() const { return squares_; }
    [[nodiscard]] Position head() const { return squares_.front(); }
    [[nodiscard]] Position tail() const { return squares_.back(); }
    [[nodiscard]] int length() const { return static_cast<int>(squares_.size()); }
    [[nodiscard]] bool covers(Position square) const { return covered_[square] > 0; }

    /// Whether the head would crash there. The tail leaves its square in the same step.
    [[nodiscard]] bool blocks(Position square) const { return covered_[square] > (square == tail() ? 1 : 0); }

    void dropTail() {
        --covered_[tail()];
        squares_.pop_back();
    }

    /// Lays her tail on a free square again.
    void extendTail(Position square) {
        squares_.push_back(square);
        ++covered_[square];
    }

    void moveTo(Position square, bool grows) {
        if (!grows)
            dropTail();
        squares_.push_front(square);
        ++covered_[square];
    }

private:
    std::deque<Position> squares_;
    Grid<std::int16_t> covered_; ///< How many of her squares lie on each. A card may let her cross herself.
};

} // namespace jobhunt::snake
