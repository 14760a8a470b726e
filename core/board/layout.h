#pragma once

#include "core/board/lines.h"
#include "core/board/symbols.h"

namespace jobhunt::board {

/// A line, cut into what stands for one square each. The cells are views of its text, and empty for a blank.
struct Row {
    const Line* line = nullptr;
    std::vector<std::string_view> cells;

    [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
};

/// Lines as a table. Its cells may still be typos, and its rows may differ in length.
struct Layout {
    std::vector<Row> rows;
    bool blanksAreFloor = false; ///< Then a short row lacks nothing but floor.
    std::vector<Message> notes;

    /// As wide as the longest row.
    [[nodiscard]] Size size() const;
};

/// The layout of a grid's lines, which must outlive it. `known` is the size that the game or the labels call
/// for, with 0 for a side that is open.
Layout layOut(std::span<const Line> lines, const BoardSymbols& symbols, Size known);

} // namespace jobhunt::board
