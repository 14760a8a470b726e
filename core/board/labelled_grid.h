#pragma once

#include "core/board/layout.h"

namespace jobhunt::board {

/// The layout of a grid whose rows have labels; `lines` become its rows without them. If there is no such
/// grid, `lines` stay, and `notes` gets a note if the first column only looks like labels.
std::optional<Layout> labelledGrid(Lines& lines, const BoardSymbols& symbols, std::vector<Message>& notes);

Error wrongLabelCount(const Line& line, int labels, int width);

} // namespace jobhunt::board
