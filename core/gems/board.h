#pragma once

#include "core/grid.h"
#include "core/message.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace jobhunt {
class BoardFile;
struct BoardSymbols;
struct Fault;
} // namespace jobhunt

namespace jobhunt::gems {

enum class Cell : std::uint8_t { Floor, Gem, Obstacle };

struct Board {
    static constexpr Size kSize{6, 6};
    static constexpr int kMostGems = 12;

    static BoardSymbols symbols();
    /// All that keeps these squares from being a board.
    static std::vector<Fault> faultsIn(const BoardFile& file);

    /// Reads a board file. Throws Error.
    static Board parse(std::string_view text);
    /// Reads just what rows() writes, with the same checks. Throws Error.
    static Board ofRows(const std::vector<std::string>& rows);
    /// See jobhunt::likeness().
    static int likeness(std::string_view text);

    [[nodiscard]] std::vector<Position> gems() const;

    /// The rows of a board file.
    [[nodiscard]] std::vector<std::string> rows(const std::array<Position, 2>& players) const;
    [[nodiscard]] std::vector<std::string> rows() const { return rows(starts); }

    bool operator==(const Board&) const = default;

    Grid<Cell> cells{kSize};
    std::array<Position, 2> starts{{{0, 0}, {kSize.width - 1, kSize.height - 1}}};
};

} // namespace jobhunt::gems
