#pragma once

#include "core/grid.h"
#include "core/message.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace jobhunt {
class BoardFile;
struct BoardSymbols;
struct Fault;
} // namespace jobhunt

namespace jobhunt::quest {

struct Floor {
    bool operator==(const Floor&) const = default;
};

struct Wall {
    bool hidden = false; ///< It looks like floor until the hero bumps into it.
    bool operator==(const Wall&) const = default;
};

struct Reward {
    std::uint8_t value = 0;
    bool operator==(const Reward&) const = default;
};

struct Queen {
    bool operator==(const Queen&) const = default;
};

using Tile = std::variant<Floor, Wall, Reward, Queen>;

/// What a square of a board file stands for. The hero stands on floor.
Tile tileFor(char symbol);

class Board {
public:
    static constexpr Size kLargest{64, 64};

    /// Empty floor but for the queen.
    Board(Size size, Position start, Position queen);

    static BoardSymbols symbols();
    /// All that keeps these squares from being a board.
    static std::vector<Fault> faultsIn(const BoardFile& file);

    /// Reads a board file. Throws Error.
    static Board parse(std::string_view text);
    /// Reads just what rows() writes, with the same checks. Throws Error.
    static Board ofRows(const std::vector<std::string>& rows);
    /// See jobhunt::likeness().
    static int likeness(std::string_view text);

    [[nodiscard]] Size size() const { return tiles_.size(); }
    [[nodiscard]] Position start() const { return start_; }
    [[nodiscard]] Position queen() const { return queen_; }

    const Tile& operator[](Position square) const { return tiles_[square]; }
    void put(Position square, Tile tile) { tiles_[square] = tile; }

    [[nodiscard]] bool isWall(Position square) const { return std::holds_alternative<Wall>(tiles_[square]); }
    /// 0 where there is no reward.
    [[nodiscard]] int rewardAt(Position square) const;

    /// The board as the player sees it: hidden walls are floor. Whatever is shown is drawn from this.
    [[nodiscard]] Board seen() const;

    /// The rows of a board file.
    [[nodiscard]] std::vector<std::string> rows(Position hero) const;
    [[nodiscard]] std::vector<std::string> rows() const { return rows(start_); }

    bool operator==(const Board&) const = default;

private:
    Grid<Tile> tiles_;
    Position start_;
    Position queen_;
};

} // namespace jobhunt::quest
