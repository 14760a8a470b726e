#pragma once

#include "core/board/lines.h"
#include "core/board/symbols.h"

namespace jobhunt::board {

/// Takes away frames and the rules of tables. Bars between a table's cells become cell separators.
/// Where bars and hyphens can be squares, they stay unless a corner or a table's rule shows that they are
/// not.
Lines unframed(Lines lines, const BoardSymbols& symbols);

} // namespace jobhunt::board
