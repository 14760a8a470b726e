#pragma once

#include "core/board/layout.h"

#include <cstdint>

namespace jobhunt::board {

/// What to make of the line just above or below a grid.
enum class Verdict : std::uint8_t { Row, Text, ProbablyRow, ProbablyText };

/// For a line that has other characters than squares. If it is a row, it has a typo.
Verdict judgeText(std::string_view text, const Layout& grid, const BoardSymbols& symbols);

/// What is known of a line of hyphens, which may be squares, an underline or a rule.
struct Hyphens {
    int count = 0;
    int titleLength = 0;   ///< Of the text on its far side, or 0.
    bool mirrored = false; ///< The other end of the grid has hyphens too.
    bool surplus = false;  ///< With it, the board has more rows than the game allows.
};

Verdict judgeHyphens(const Hyphens& hyphens, const Layout& grid, const BoardSymbols& symbols);

/// The numbers of a line such as `2 5` or `5x2`. Which of them is the width is not known.
std::optional<Size> sizeIn(std::string_view text);
bool isEitherWay(std::optional<Size> given, Size size);

/// For a line above the grid that `sizeIn` can read. None if it is not the size of `grid`.
std::optional<Verdict> judgeSize(std::string_view text, const Layout& grid, const BoardSymbols& symbols);

} // namespace jobhunt::board
