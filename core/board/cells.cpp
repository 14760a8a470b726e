#include "core/board/cells.h"

#include "core/board/words.h"
#include "core/text.h"

#include <algorithm>
#include <set>

namespace jobhunt::board {
namespace {

bool isEmpty(std::string_view cell) {
    return cell.empty();
}

std::vector<std::string_view> cellsOf(std::string_view text) {
    const auto separator = std::ranges::find_first_of(kCellSeparators, text);
    std::vector<std::string_view> cells;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = separator == kCellSeparators.end()
                                    ? text.size()
                                    : std::min(text.find(*separator, begin), text.size());
        cells.push_back(trimmed(text.substr(begin, end - begin)));
        begin = end + 1;
    }
    return cells;
}

/// A typed file may change its separator on the way, or do without one for a row.
Row rowOf(const Line& line, const BoardSymbols& symbols, bool floorIsWritten) {
    const std::vector<std::string_view> cells = cellsOf(line.text);
    if (cells.size() == 1 && line.blank())
        return {&line, {}};
    if (cells.size() == 1 && (floorIsWritten || !isNumber(cells.front())))
        return {&line, piecesOf(line.text, symbols)};
    Row row{&line, {}};
    for (const std::string_view cell : cells) {
        const std::vector<std::string_view> words = wordsOf(cell);
        if (words.empty())
            row.cells.emplace_back();
        else if (floorIsWritten)
            row.cells.insert(row.cells.end(), words.begin(), words.end());
        else
            row.cells.push_back(cell);
    }
    return row;
}

/// Where the floor is written out, empty cells may be no more than doubled separators. They are if every row
/// has as many squares without them, and they either part all the squares or make the rows uneven.
void closeUpPadding(Layout& layout) {
    std::set<std::size_t> widths;
    std::set<std::size_t> filledWidths;
    bool touching = false;
    const Line* firstWithGap = nullptr;
    for (const Row& row : layout.rows) {
        if (row.line->blank())
            continue;
        const auto first = std::ranges::find_if_not(row.cells, isEmpty);
        const auto end = std::find_if_not(row.cells.rbegin(), row.cells.rend(), isEmpty).base();
        widths.insert(row.cells.size());
        filledWidths.insert(row.cells.size() - std::ranges::count_if(row.cells, isEmpty));
        touching = touching || std::adjacent_find(first, end, [](auto left, auto right) {
                                   return !left.empty() && !right.empty();
                               }) != end;
        if (!firstWithGap && std::any_of(first, end, isEmpty))
            firstWithGap = row.line;
    }
    if (filledWidths.size() > 1)
        return;
    if (widths.size() == 1 && touching) {
        if (firstWithGap)
            layout.notes.push_back(
                Message::tr("the empty cells in line %1 were read as floor").arg(firstWithGap->number));
        return;
    }
    for (Row& row : layout.rows)
        std::erase_if(row.cells, isEmpty);
    if (firstWithGap)
        layout.notes.push_back(Message::tr("the empty cells in line %1 were skipped, not read as floor")
                                   .arg(firstWithGap->number));
}

} // namespace

bool hasCells(std::span<const Line> lines, const BoardSymbols& symbols) {
    std::set<std::ptrdiff_t> filledColumns;
    bool wholeRowInCell = false;
    for (const Line& line : lines) {
        if (line.blank())
            continue;
        const std::vector<std::string_view> cells = cellsOf(line.text);
        if (std::ssize(cells) - std::ranges::count_if(cells, isEmpty) > 1)
            return true;
        const auto filled = std::ranges::find_if_not(cells, isEmpty);
        filledColumns.insert(filled - cells.begin());
        wholeRowInCell = wholeRowInCell || (!isNumber(*filled) && piecesOf(*filled, symbols).size() > 1);
    }
    const auto hasSeparator = [](const Line& line) {
        return line.text.find_first_of(kCellSeparators) != std::string::npos;
    };
    return !wholeRowInCell && (filledColumns.size() > 1 || std::ranges::all_of(lines, hasSeparator));
}

Layout splitIntoCells(std::span<const Line> lines, const BoardSymbols& symbols, bool floorIsWritten) {
    Layout layout;
    for (const Line& line : lines)
        layout.rows.push_back(rowOf(line, symbols, floorIsWritten));
    if (floorIsWritten)
        closeUpPadding(layout);
    layout.blanksAreFloor = !floorIsWritten;
    return layout;
}

} // namespace jobhunt::board
