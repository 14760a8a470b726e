#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

namespace jobhunt {

enum class Direction : std::uint8_t { Up, Down, Left, Right };

inline constexpr std::array kDirections{Direction::Up, Direction::Down, Direction::Left, Direction::Right};

constexpr Direction opposite(Direction direction) {
    constexpr std::array opposites{Direction::Down, Direction::Up, Direction::Right, Direction::Left};
    return opposites[static_cast<std::size_t>(direction)];
}

/// All four, with `first` in front.
constexpr std::array<Direction, 4> directionsFrom(Direction first) {
    std::array all = kDirections;
    std::swap(all[0], all[static_cast<std::size_t>(first)]);
    return all;
}

/// A square. [0, 0] is the top left.
struct Position {
    int x = 0;
    int y = 0;

    [[nodiscard]] constexpr Position moved(Direction direction) const {
        // Without branches: the searches come here in an order that the processor cannot foresee.
        const auto is = [direction](Direction way) { return static_cast<int>(direction == way); };
        return {x + is(Direction::Right) - is(Direction::Left), y + is(Direction::Down) - is(Direction::Up)};
    }

    bool operator==(const Position&) const = default;
};

/// Rows plus columns, whatever stands between.
inline int distance(Position from, Position to) {
    return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr bool contains(Position square) const {
        return square.x >= 0 && square.y >= 0 && square.x < width && square.y < height;
    }
    [[nodiscard]] constexpr int indexOf(Position square) const { return square.y * width + square.x; }
    [[nodiscard]] constexpr Position squareAt(int index) const { return {index % width, index / width}; }

    /// Every square, in reading order.
    [[nodiscard]] std::vector<Position> squares() const {
        std::vector<Position> all;
        all.reserve(area());
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                all.push_back({x, y});
        return all;
    }

    bool operator==(const Size&) const = default;
};

/// One value for each square of a board.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& fill = {}) : size_(size), values_(size.area(), fill) {}

    [[nodiscard]] Size size() const { return size_; }
    decltype(auto) operator[](Position square) { return values_[size_.indexOf(square)]; }
    decltype(auto) operator[](Position square) const { return values_[size_.indexOf(square)]; }
    /// By Size::indexOf().
    decltype(auto) atIndex(int index) { return values_[index]; }
    [[nodiscard]] decltype(auto) atIndex(int index) const { return values_[index]; }

    bool operator==(const Grid&) const = default;

private:
    Size size_;
    std::vector<T> values_;
};

} // namespace jobhunt
