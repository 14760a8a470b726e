#pragma once

#include "core/board_file.h"

namespace jobhunt {

/// A board as it is being drawn, which may still break its game's rules. Each square holds one of the game's
/// BoardSymbols.
using Sketch = Grid<std::string_view>;

Sketch sketchOf(const BoardFile& file);

/// Cut off, or filled up with `floor`, at the right and at the bottom.
Sketch resized(const Sketch& sketch, Size size, std::string_view floor);

/// Rows for BoardFile::ofRows().
std::vector<std::string> rowsOf(const Sketch& sketch, const BoardSymbols& symbols);

/// The text of a board file that BoardFile::read() takes for this very sketch. If `earlier` is the text of a
/// board file, its title and notes stay round the new rows. Throws Error if there is no such text.
std::string fileTextOf(const Sketch& sketch, const BoardSymbols& symbols, std::string_view earlier = {});

} // namespace jobhunt
