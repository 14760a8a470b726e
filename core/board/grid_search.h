#pragma once

#include "core/board/layout.h"

namespace jobhunt::board {

/// Finds the grid among a file's lines, and lays it out. A line that looks like a row with a typo is part of
/// it, so that the typo is reported. Labels are cut from `lines`, which must outlive the layout.
/// Throws Error if there is no grid.
Layout findGrid(Lines& lines, const BoardSymbols& symbols);

} // namespace jobhunt::board
