#pragma once

#include "core/board/layout.h"

namespace jobhunt::board {

/// Whether separators part the squares. They may also just pad rows that were each typed into one cell.
bool hasCells(std::span<const Line> lines, const BoardSymbols& symbols);

/// A row for each line, with the margins still on.
Layout splitIntoCells(std::span<const Line> lines, const BoardSymbols& symbols, bool floorIsWritten);

} // namespace jobhunt::board
