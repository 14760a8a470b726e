#pragma once

#include "core/grid.h"
#include "core/message.h"

#include <string_view>

namespace jobhunt {

/// What a line is made of, which tells a row from text.
struct Tally {
    int squares = 0;
    int marks = 0;      ///< The squares that cannot be part of a label or a word.
    int strays = 0;     ///< The characters that are not part of a square.
    bool prose = false; ///< It has something that looks like a word of a language.

    [[nodiscard]] bool onlySquares() const { return squares > 0 && strays == 0 && !prose; }
};

/// All that the reader of board files knows about a game.
struct BoardSymbols {
    std::vector<std::string_view> squares; ///< In upper case.
    std::vector<std::string_view> keys;    ///< The squares by which a board is known for this game's.
    std::string_view floors;               ///< One character each. The first stands in for a blank.
    std::string_view wall = "#";
    Size largest;
    bool fixedSize = false;       ///< Every board is the largest.
    bool anyLetter = false;       ///< Every letter is a square.
    bool emptyCellsCount = false; ///< A spreadsheet's empty cells round the squares are floor.

    /// The square that `text` begins with, in either case. Empty if there is none.
    [[nodiscard]] std::string_view squareAtStartOf(std::string_view text) const;
    [[nodiscard]] bool isSquare(std::string_view text) const;
    /// The squares of a text, without its gaps. Any other character is a piece of its own.
    [[nodiscard]] std::vector<std::string_view> piecesOf(std::string_view text) const;
    [[nodiscard]] Tally tallyOf(std::string_view text) const;
    /// Whether a line can be nothing but a row. Digits alone may be labels, and hyphens an underline.
    [[nodiscard]] bool isSurelyRow(std::string_view text) const;

    /// The size that a board must have, or 0 by 0.
    [[nodiscard]] Size knownSize() const { return fixedSize ? largest : Size{}; }
    /// Whether an empty row at the top or the bottom may well be floor.
    [[nodiscard]] bool keepsEmptyRows() const { return fixedSize || emptyCellsCount; }
    /// The squares, for a message.
    [[nodiscard]] Message legend() const;
};

} // namespace jobhunt
