#pragma once

#include "core/grid.h"

namespace jobhunt::snake {

/// The board without anyone on it. It alone knows where a step leads, and where nobody can go.
class Floor {
public:
    explicit Floor(Size size) : size_(size) {}

    [[nodiscard]] Size size() const { return size_; }

    /// Off the board at a border, unless the step `wraps` round to the opposite one.
    [[nodiscard]] Position next(Position square, Direction direction, bool wraps) const {
        const Position to = square.moved(direction);
        return wraps ? Position{(to.x + size_.width) % size_.width, (to.y + size_.height) % size_.height}
                     : to;
    }

    [[nodiscard]] bool blocks(Position square) const { return !size_.contains(square); }

    /// The squares that a new snake lies on, head first: straight, left of the middle. One too long for that
    /// folds her tail into the rows below.
    [[nodiscard]] std::vector<Position> openingBody(int length) const {
        const int across = size_.width / 2;
        std::vector<Position> body;
        for (int index = 0; index < length; ++index) {
            const int row = index / across;
            const int along = index % across;
            body.push_back({row % 2 == 0 ? across - 1 - along : along, size_.height / 2 + row});
        }
        return body;
    }

private:
    Size size_;
};

} // namespace jobhunt::snake
