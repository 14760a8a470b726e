#pragma once

#include "core/grid.h"

#include <cstdint>
#include <memory>
#include <optional>

namespace jobhunt::snake {

/// The board without anyone on it. It alone knows where a step leads, and where nobody can go.
class Floor {
public:
    /// A step into either square ends on the other.
    using Lift = std::array<Position, 2>;

    /// How a new snake lies.
    struct Opening {
        std::vector<Position> body; ///< Head first.
        Direction heading = Direction::Right;
    };

    /// The index of next() in each direction, or the square's own where that is blocked.
    using Exits = std::array<int, kDirections.size()>;

    /// The open board of the classic rules.
    explicit Floor(Size size);
    Floor(Size size, const std::vector<Position>& desks, std::vector<Lift> lifts, Position start);

    [[nodiscard]] Size size() const { return squares_.size(); }
    /// False for one from a file, even if it has no desks.
    [[nodiscard]] bool isOpenBoard() const { return !start_; }
    [[nodiscard]] std::optional<Position> start() const { return start_; }
    [[nodiscard]] std::vector<Position> desks() const;
    [[nodiscard]] const std::vector<Lift>& lifts() const { return lifts_; }
    /// The squares that she could lie on.
    [[nodiscard]] int room() const { return room_; }

    /// Off the board at a border, unless the step `wraps` round to the opposite one.
    [[nodiscard]] Position next(Position square, Direction direction, bool wraps) const {
        const auto [width, height] = size();
        Position to = square.moved(direction);
        if (wraps && !size().contains(to))
            to = {(to.x + width) % width, (to.y + height) % height};
        return isLift(to) ? otherDoor(to) : to;
    }

    /// The same, worked out beforehand for the searches.
    [[nodiscard]] const Grid<Exits>& exits(bool wraps) const { return wraps ? *wrappingExits_ : *exits_; }

    [[nodiscard]] bool blocks(Position square) const {
        return !size().contains(square) || squares_[square] == Square::Desk;
    }
    [[nodiscard]] bool isLift(Position square) const {
        return size().contains(square) && squares_[square] == Square::Lift;
    }
    /// On how many sides a square has a desk or the border.
    [[nodiscard]] int wallsAround(Position square) const;

    /// None if a snake of this length has no room at the start.
    [[nodiscard]] std::optional<Opening> opening(int length) const;
    /// The same with her head on any square. She faces `preferred` if she can.
    [[nodiscard]] std::optional<Opening> openingAt(Position head, int length, Direction preferred) const;

private:
    enum class Square : std::uint8_t { Free, Desk, Lift };

    [[nodiscard]] Position otherDoor(Position door) const;
    void findExits();
    [[nodiscard]] std::vector<Position> runAhead(Position head, Direction heading) const;
    bool layTail(std::vector<Position>& body, Direction back, int length, Grid<bool>& taken,
                 int& tries) const;

    Grid<Square> squares_;
    std::vector<Lift> lifts_;
    std::optional<Position> start_;
    int room_;
    std::shared_ptr<const Grid<Exits>> exits_; // Copies share them.
    std::shared_ptr<const Grid<Exits>> wrappingExits_;
};

} // namespace jobhunt::snake
