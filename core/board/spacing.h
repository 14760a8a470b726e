#pragma once

#include "core/board/layout.h"

namespace jobhunt::board {

/// A row for each line of a grid without cell separators, with the margins still on. `knownWidth` may be 0.
Layout splitIntoSquares(std::span<const Line> lines, const BoardSymbols& symbols, bool floorIsWritten,
                        int knownWidth);

} // namespace jobhunt::board
