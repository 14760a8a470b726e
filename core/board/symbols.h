#pragma once

#include "core/grid.h"
#include "core/message.h"

#include <span>
#include <string_view>

namespace jobhunt {

/// All that the reader of board files knows about a game.
struct BoardSymbols {
    std::span<const std::string_view> squares; ///< In upper case.
    std::string_view floors;                   ///< One character each. The first stands in for a blank.
    Size largest;
    bool fixedSize = false;       ///< Every board is the largest, which settles many doubts about a layout.
    bool emptyCellsCount = false; ///< A spreadsheet's empty cells round the squares are floor, not a margin.

    /// If digits are squares: what they are, in the plural, and the rule that a larger number breaks.
    std::optional<Message> digitsAre = std::nullopt;
    std::optional<Message> digitRule = std::nullopt;

    /// The square that `text` begins with, in either case. Empty if there is none.
    [[nodiscard]] std::string_view squareAtStartOf(std::string_view text) const;
    [[nodiscard]] bool isSquare(std::string_view text) const;

    /// The size that a board must have, or 0 by 0.
    [[nodiscard]] Size knownSize() const { return fixedSize ? largest : Size{}; }
    /// The squares, for a message.
    [[nodiscard]] std::string legend() const;
};

} // namespace jobhunt
