#pragma once

#include "core/board/lines.h"
#include "core/board/symbols.h"

#include <span>

// The stages between a file's lines and its squares, in order. Each has a source file of its own.
namespace jobhunt::board {

/// A line, cut into what stands for one square each. The cells are views of its text, and empty for a blank.
struct Row {
    const Line* line = nullptr;
    std::vector<std::string_view> cells;

    [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
};

/// Lines as a table. Its cells may still be typos, and its rows may differ in length.
struct Layout {
    std::vector<Row> rows = {};
    int width = 0;
    bool packed = false;    ///< Nothing stands between one square and the next.
    bool fillsRows = false; ///< Floor is left blank, so a short row lacks nothing but floor.
    /// Why the lines could be two boards. It is not thrown at once, since more lines may settle it.
    std::optional<Message> ambiguity = {};
};

/// Wrapping: quotes, frames and the rules of tables go, and a list of rows becomes a line for each.
Lines unwrapped(const Lines& lines, const BoardSymbols& symbols);

/// Labels: the lines with their rows' labels cut off, and without empty lines and rules. None if no row has
/// one.
Lines withoutRowLabels(Lines lines, const BoardSymbols& symbols);
/// How many columns a line such as `A B C`, `x,0,1,2` or `1234` labels. 0 if it is no such line.
int columnLabelsIn(std::string_view text);

/// Grid search: which lines are rows, and which are text. A row with a typo is kept, so that the typo is
/// reported. `lines` lose their labels, and must outlive the layout. Throws Error.
Layout findGrid(Lines& lines, const BoardSymbols& symbols);

/// Layout: rows are cut into cells, and margins go. `known` is the size that the game or the labels call for,
/// with 0 for a side that is open.
Layout layOut(std::span<const Line> lines, const BoardSymbols& symbols, Size known);
/// Spacing: the cells of rows without separators. Spaces are floor, unless they only stand between squares.
Layout splitAtSpaces(std::span<const Line> lines, const BoardSymbols& symbols, bool floorIsWritten,
                     int knownWidth);

} // namespace jobhunt::board
