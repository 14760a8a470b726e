#pragma once

#include "core/board/lines.h"
#include "core/board/symbols.h"

namespace jobhunt::board {

/// Undoes what programs do when they save values: a list of quoted rows becomes a line for each row, quotes
/// go, and 5.0 becomes 5.
Lines unquoted(Lines lines, const BoardSymbols& symbols);

} // namespace jobhunt::board
