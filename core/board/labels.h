#pragma once

#include "core/board/lines.h"
#include "core/board/symbols.h"

namespace jobhunt::board {

/// How many columns a line such as `A B C`, `x,0,1,2` or `1234` labels. 0 if it is no such line.
int columnLabelsIn(std::string_view text);

/// Lines that begin with 1, 2, 3 or A, B, C, counting up or down.
struct LabelledRows {
    std::size_t begin = 0; ///< The first of them in the file's lines.
    std::size_t end = 0;
    Lines rows = {};            ///< Without their labels.
    bool couldBeSquares = true; ///< Nothing in the labels themselves says that they are labels.
};

/// The labelled lines that have the most squares, if there are any.
std::optional<LabelledRows> findLabelledRows(const Lines& lines, const BoardSymbols& symbols);

} // namespace jobhunt::board
