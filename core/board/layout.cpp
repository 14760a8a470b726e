#include "core/board/layout.h"

#include "core/board/cells.h"
#include "core/board/spacing.h"

#include <algorithm>
#include <limits>

namespace jobhunt::board {
namespace {

bool isBlank(const Row& row) {
    return row.line->blank();
}

/// Nothing says that there is a row here: no frame, no label, and no blank that could be a square.
bool isBare(const Row& row) {
    return row.cells.empty() && !row.line->framed && !row.line->labelled;
}

/// Along one side of a table: its squares stand from `begin` to `end`, and blanks from 0 to `length`.
struct Extent {
    int begin = 0;
    int end = 0;
    int length = 0;

    [[nodiscard]] bool hasMargins() const { return begin > 0 || end < length; }

    /// Takes in as much of the margins as a `known` length needs, and returns whether there was a choice.
    bool growTo(int known) {
        const int missing = known - (end - begin);
        if (missing <= 0)
            return false;
        const bool choice = begin > 0 && length != known;
        begin -= std::min(begin, missing);
        end = begin + known;
        return choice;
    }
};

Extent columnsOf(const Layout& layout) {
    Extent columns{.begin = std::numeric_limits<int>::max(), .length = layout.size().width};
    for (const Row& row : layout.rows) {
        for (int column = 0; column < row.width(); ++column) {
            if (!row.cells[column].empty()) {
                columns.begin = std::min(columns.begin, column);
                columns.end = std::max(columns.end, column + 1);
            }
        }
    }
    columns.begin = std::min(columns.begin, columns.end);
    return columns;
}

Extent rowsOf(const Layout& layout) {
    const std::vector<Row>& rows = layout.rows;
    const auto first = std::ranges::find_if_not(rows, isBlank);
    const auto end = std::max(first, std::find_if_not(rows.rbegin(), rows.rend(), isBlank).base());
    return {static_cast<int>(first - rows.begin()), static_cast<int>(end - rows.begin()),
            static_cast<int>(rows.size())};
}

/// A bare line inside the grid is a row of floor whose blanks were trimmed, or just room between the rows.
void settleBareLines(Layout& layout, int knownHeight, bool cells) {
    std::vector<Row>& rows = layout.rows;
    const int height = static_cast<int>(rows.size() - std::ranges::count_if(rows, isBare));
    if (knownHeight <= height) {
        rows.erase(std::find_if_not(rows.rbegin(), rows.rend(), isBare).base(), rows.end());
        rows.erase(rows.begin(), std::ranges::find_if_not(rows, isBare));
    }
    const auto bare = std::ranges::find_if(rows, isBare);
    if (bare == rows.end() || knownHeight > height)
        return;

    const auto touch = [](const Row& upper, const Row& lower) { return !isBare(upper) && !isBare(lower); };
    const bool doubleSpaced = height > 2 && std::ranges::adjacent_find(rows, touch) == rows.end();
    const int width = layout.size().width;
    const bool trimmed =
        std::ranges::any_of(rows, [&](const Row& row) { return !isBare(row) && row.width() < width; });
    const bool isFloor = knownHeight == 0 && !doubleSpaced && (trimmed || !cells);
    if (isFloor)
        layout.notes.push_back(
            Message::tr("the empty line %1 was read as a row of floor").arg(bare->line->number));
    else if (knownHeight == 0)
        layout.notes.push_back(
            Message::tr("the empty line %1 was skipped, not read as floor").arg(bare->line->number));
    if (!isFloor)
        std::erase_if(rows, isBare);
}

/// A program that drops empty cells at the end of a row drops them all. If some are there, one may be
/// missing.
void noteShortRow(Layout& layout, int width) {
    const auto endsEmpty = [](const Row& row) { return !isBlank(row) && row.cells.back().empty(); };
    const auto shortRow = std::ranges::find_if(
        layout.rows, [&](const Row& row) { return !isBlank(row) && row.width() < width; });
    const bool anyEmpty = std::ranges::any_of(
        layout.rows, [](const Row& row) { return std::ranges::count(row.cells, std::string_view()) > 0; });
    if (shortRow != layout.rows.end() && (!anyEmpty || std::ranges::any_of(layout.rows, endsEmpty)))
        layout.notes.push_back(
            Message::tr("line %1 is short, and was filled up with floor").arg(shortRow->line->number));
}

void cutRows(Layout& layout, Extent rows) {
    layout.rows.resize(std::min<std::size_t>(rows.end, layout.rows.size()));
    layout.rows.erase(layout.rows.begin(), layout.rows.begin() + rows.begin);
}

/// Short rows are not filled up here, since one long line and many short ones would take too much memory.
void cutColumns(Layout& layout, Extent columns) {
    for (Row& row : layout.rows) {
        row.cells.resize(std::min(columns.end, row.width()));
        row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(columns.begin, row.width()));
    }
    if (layout.blanksAreFloor && !layout.rows.empty())
        layout.rows.front().cells.resize(columns.end - columns.begin);
}

/// Blanks round the squares are a margin, unless a frame or a known size takes them in.
void settleMargins(Layout& layout, Extent& columns, Extent& rows, Size known, bool cells) {
    const bool framed = rows.begin < rows.length && layout.rows[rows.begin].line->framed;
    bool doubt = false;
    if (known.width > 0) {
        doubt = columns.growTo(known.width);
    } else if (framed) {
        const int padding = !cells && columns.begin > 0 && columns.end < columns.length ? 1 : 0;
        columns = {padding, columns.length - padding, columns.length};
        doubt = padding > 0;
    } else {
        doubt = columns.hasMargins();
    }
    if (known.height > 0) {
        doubt = rows.growTo(known.height) || doubt;
    } else {
        // A table must have a head, so an empty one says nothing.
        while (framed && !cells && rows.begin > 0 && layout.rows[rows.begin - 1].line->framed)
            --rows.begin;
        while (framed && rows.end < rows.length && layout.rows[rows.end].line->framed)
            ++rows.end;
        doubt = doubt || rows.hasMargins();
    }
    if (doubt)
        layout.notes.push_back(Message::tr("blanks round the board were read as a margin, not as floor"));
}

} // namespace

Size Layout::size() const {
    Size size{0, static_cast<int>(rows.size())};
    for (const Row& row : rows)
        size.width = std::max(size.width, row.width());
    return size;
}

Layout layOut(std::span<const Line> lines, const BoardSymbols& symbols, Size known) {
    const bool floorIsWritten = std::ranges::any_of(lines, [&](const Line& line) {
        return line.text.find_first_of(symbols.floors) != std::string::npos;
    });
    const bool cells = hasCells(lines, symbols);
    Layout layout = cells ? splitIntoCells(lines, symbols, floorIsWritten)
                          : splitIntoSquares(lines, symbols, floorIsWritten, known.width);
    if (layout.blanksAreFloor)
        settleBareLines(layout, known.height, cells);
    else // a labelled row is a row, even if it is empty
        std::erase_if(layout.rows,
                      [&](const Row& row) { return isBlank(row) && (!cells || !row.line->labelled); });

    Extent columns = columnsOf(layout);
    Extent rows = layout.blanksAreFloor ? rowsOf(layout) : Extent{0, layout.size().height};
    if (layout.blanksAreFloor && cells)
        noteShortRow(layout, columns.end);
    if (layout.blanksAreFloor && cells && symbols.emptyCellsCount) {
        columns = {0, columns.length, columns.length};
        rows = {0, rows.length, rows.length};
    }
    if (layout.blanksAreFloor)
        settleMargins(layout, columns, rows, known, cells);
    cutRows(layout, rows);

    cutColumns(layout, columns);
    return layout;
}

} // namespace jobhunt::board
