#include "core/board/stages.h"

#include "core/text.h"

#include <algorithm>
#include <limits>

namespace jobhunt::board {
namespace {

/// Whether separators part the squares. They may also just pad rows that were each typed into one cell.
bool hasCells(std::span<const Line> lines, const BoardSymbols& symbols) {
    bool wholeRowInCell = false;
    for (const Line& line : lines) {
        std::vector<std::string_view> filled = wordsOf(line.text, kCellSeparators);
        std::erase_if(filled, [](std::string_view cell) { return trimmed(cell).empty(); });
        if (filled.size() > 1)
            return true;
        wholeRowInCell = wholeRowInCell || (!filled.empty() && !isNumber(trimmed(filled[0])) &&
                                            symbols.piecesOf(filled[0]).size() > 1);
    }
    return !wholeRowInCell && std::ranges::any_of(lines, &Line::hasSeparator);
}

/// A typed file may change its separator on the way, or do without one for a row.
Row cellsOf(const Line& line, const BoardSymbols& symbols) {
    const std::string_view text = line.text;
    const auto separator = std::ranges::find_first_of(kCellSeparators, text);
    if (separator == kCellSeparators.end())
        return {&line, isNumber(text) ? std::vector{text} : symbols.piecesOf(text)};
    Row row{&line, {}};
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::string_view cell = text.substr(begin, text.find(*separator, begin) - begin);
        row.cells.push_back(trimmed(cell).empty() ? cell.substr(0, 0) : trimmed(cell));
        begin += cell.size() + 1;
    }
    return row;
}

bool hasTouchingCells(const Row& row) {
    const auto bothFilled = [](auto left, auto right) { return !left.empty() && !right.empty(); };
    return std::ranges::adjacent_find(row.cells, bothFilled) != row.cells.end();
}

/// An empty line between rows is floor whose blanks an editor has trimmed. It is not where every row has one
/// under it, nor among cells that were saved in full.
void settleEmptyLines(Layout& layout, int knownHeight, bool cells) {
    const auto isEmpty = [](const Row& row) {
        return row.line->blank() && !row.line->hasSeparator() && !row.line->framed && !row.line->labelled();
    };
    std::vector<Row>& rows = layout.rows;
    const auto height = std::ssize(rows) - std::ranges::count_if(rows, isEmpty);
    if (knownHeight > height)
        return;
    rows.erase(std::find_if_not(rows.rbegin(), rows.rend(), isEmpty).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isEmpty));
    const auto touch = [&](const Row& upper, const Row& lower) { return !isEmpty(upper) && !isEmpty(lower); };
    const auto isFull = [&](const Row& row) { return isEmpty(row) || row.width() == rows.front().width(); };
    if (knownHeight > 0 || (height > 2 && std::ranges::adjacent_find(rows, touch) == rows.end()) ||
        (cells && std::ranges::all_of(rows, isFull)))
        std::erase_if(rows, isEmpty);
}

/// Along one side of a table: its squares stand from `begin` to `end`, and blanks from 0 to `length`.
struct Extent {
    int begin = std::numeric_limits<int>::max();
    int end = 0;
    int length = 0;

    void add(int at, bool filled) {
        length = std::max(length, at + 1);
        begin = filled ? std::min(begin, at) : begin;
        end = filled ? std::max(end, at + 1) : end;
    }

    /// Takes in the blanks round the squares that are floor. False if it cannot be told which they are.
    bool takeInFloor(int known, bool allAreFloor, bool mayBeFloor) {
        if (known > 0 && end - begin >= known)
            return true;
        if (known == 0 && !allAreFloor)
            return !mayBeFloor || end - begin == length;
        if (known > 0 && begin > 0 && length > known)
            return false;
        begin = 0;
        end = known > 0 ? known : length;
        return true;
    }
};

} // namespace

Layout layOut(std::span<const Line> lines, const BoardSymbols& symbols, Size known) {
    const bool floorIsWritten = std::ranges::any_of(
        lines, [&](const Line& line) { return line.text.find_first_of(symbols.floors) < line.text.size(); });
    const bool cells = hasCells(lines, symbols);
    Layout layout{.fillsRows = !floorIsWritten};
    if (cells)
        for (const Line& line : lines)
            layout.rows.push_back(cellsOf(line, symbols));
    else
        layout = splitAtSpaces(lines, symbols, floorIsWritten, known.width);
    if (layout.fillsRows)
        settleEmptyLines(layout, known.height, cells);
    else
        std::erase_if(layout.rows, [](const Row& row) { return row.line->blank() && !row.line->labelled(); });

    Extent columns;
    Extent rows;
    for (const Row& row : layout.rows) {
        rows.add(rows.length, !row.line->blank() || row.line->labelled());
        for (int column = 0; column < row.width(); ++column)
            columns.add(column, !row.cells[column].empty());
    }
    const bool allAreFloor = layout.rows[rows.begin].line->framed || (cells && symbols.emptyCellsCount);
    // A snake's floor is mostly empty, so only a wall shows where one of spaces begins.
    const auto startsBlank = [&](const Row& row) {
        return row.width() <= columns.begin || row.cells[columns.begin].empty();
    };
    const bool mayBeFloor =
        cells || (symbols.emptyCellsCount && std::ranges::any_of(layout.rows, startsBlank));
    if (layout.fillsRows && !(columns.takeInFloor(known.width, allAreFloor, mayBeFloor) &&
                              rows.takeInFloor(known.height, allAreFloor, mayBeFloor)))
        layout.ambiguity = Message::tr(
            "the blanks along the side of this board may be floor or a margin: write floor as \".\"");

    if (cells && floorIsWritten && columns.end - columns.begin > 2 &&
        std::ranges::none_of(layout.rows, hasTouchingCells))
        layout.ambiguity = Message::tr(
            "every other cell is empty, and may be floor or a doubled separator: write floor as \".\", or delete those cells");

    layout.rows.resize(std::min(rows.end, rows.length));
    layout.rows.erase(layout.rows.begin(), layout.rows.begin() + rows.begin);
    for (Row& row : layout.rows) {
        row.cells.resize(std::min(columns.end, row.width()));
        row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(columns.begin, row.width()));
    }
    layout.width = columns.end - columns.begin;
    return layout;
}

} // namespace jobhunt::board
