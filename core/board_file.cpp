#include "core/board_file.h"

#include "core/board/frames.h"
#include "core/board/grid_search.h"
#include "core/board/quoting.h"
#include "core/board/words.h"
#include "core/encoding.h"
#include "core/text.h"

#include <algorithm>

namespace jobhunt {
namespace {

using board::errorInLine;

/// Editors make a dash of one, two or three hyphens, each in its own way.
constexpr std::array<board::Dashes, 3> kDashReadings{
    {{.en = 1, .em = 1}, {.en = 1, .em = 2}, {.en = 2, .em = 3}}};

/// Why a cell that is not empty is not a square.
Error errorAbout(std::string_view cell, const board::Line& line, const BoardSymbols& symbols) {
    const auto at = [&](std::string_view piece, const Message& cause) {
        return board::errorInColumn(line.number, line.columnAt(line.offsetOf(piece)), cause);
    };
    if (cell.size() > 1 && board::isNumber(cell) && symbols.digitRule)
        return at(cell, Message::tr("%1 is not a square: %2").arg(inQuotes(cell)).arg(*symbols.digitRule));
    for (const std::string_view piece : board::piecesOf(cell, symbols))
        if (!symbols.isSquare(piece))
            return at(piece, Message::tr("%1 is not a square (the squares are %2)")
                                 .arg(inQuotes(line.sourceAt(line.offsetOf(piece))))
                                 .arg(symbols.legend()));
    return at(cell, Message::tr("a cell holds one square, but this one has %1").arg(inQuotes(cell)));
}

void checkCells(const board::Layout& layout, const BoardSymbols& symbols) {
    for (const board::Row& row : layout.rows)
        for (const std::string_view cell : row.cells)
            if (!cell.empty() && !symbols.isSquare(cell))
                throw errorAbout(cell, *row.line, symbols);
}

void checkShape(const board::Layout& layout, Size largest) {
    const board::Row& first = layout.rows.front();
    int height = 0;
    for (const board::Row& row : layout.rows) {
        if (row.width() != first.width() && !layout.blanksAreFloor)
            throw errorInLine(row.line->number,
                              Message::tr("this row has %1 squares, but the row in line %2 has %3")
                                  .arg(row.width())
                                  .arg(first.line->number)
                                  .arg(first.width()));
        if (row.width() > largest.width || ++height > largest.height)
            throw errorInLine(row.line->number, Message::tr("the board is larger than %1 by %2 squares")
                                                    .arg(largest.width)
                                                    .arg(largest.height));
    }
}

} // namespace

Error BoardFile::Square::error(const Message& cause) const {
    return board::errorInColumn(line, column, cause);
}

BoardFile::BoardFile(std::string_view bytes, const BoardSymbols& symbols)
    : BoardFile(readAnyDashes(bytes, symbols)) {}

BoardFile BoardFile::read(std::string_view text, board::Dashes dashes, const BoardSymbols& symbols) {
    board::Lines lines = board::unframed(board::unquoted(board::linesOf(text, dashes), symbols), symbols);
    const board::Layout layout = board::findGrid(lines, symbols);
    checkCells(layout, symbols);
    checkShape(layout, symbols.largest);

    BoardFile file;
    file.size_ = layout.size();
    file.notes_ = layout.notes;
    for (const Position square : file.size_.squares()) {
        const auto& [line, cells] = layout.rows[square.y];
        const std::string_view cell = square.x < std::ssize(cells) ? cells[square.x] : "";
        file.squares_.push_back({symbols.squareAtStartOf(cell.empty() ? symbols.floors : cell), line->number,
                                 line->columnAt(cell.empty() ? 0 : line->offsetOf(cell))});
    }
    return file;
}

BoardFile BoardFile::readAnyDashes(std::string_view bytes, const BoardSymbols& symbols) {
    if (bytes.size() > kMaxBoardFileBytes)
        throw tooLarge(kMaxBoardFileBytes);
    const std::string text = withWindows1252Decoded(toUtf8(bytes));
    if (!board::hasDashes(text))
        return read(text, {}, symbols);

    std::vector<BoardFile> readings;
    for (const board::Dashes dashes : kDashReadings) {
        try {
            BoardFile file = read(text, dashes, symbols);
            if (!symbols.fixedSize || file.size_ == symbols.largest)
                readings.push_back(std::move(file));
        } catch (const Error&) {
            continue; // if all fail, the plainest reading names the cause
        }
    }
    if (readings.empty())
        return read(text, {}, symbols);
    // A reading that loses a row has taken it for a rule.
    BoardFile best =
        *std::ranges::max_element(readings, {}, [](const BoardFile& file) { return file.size_.height; });
    const auto isRival = [&](const BoardFile& file) {
        return file.size_.height == best.size_.height && file.size_ != best.size_;
    };
    if (std::ranges::any_of(readings, isRival))
        best.notes_.push_back(Message::tr("each long dash was read as the fewest hyphens that fit"));
    return best;
}

Position BoardFile::theOnly(std::string_view symbol) const {
    const auto first = std::ranges::find(squares_, symbol, &Square::symbol);
    if (first == squares_.end())
        throw error(Message::tr("the board has no %1").arg(std::string(symbol)));
    if (const auto second = std::ranges::find(first + 1, squares_.end(), symbol, &Square::symbol);
        second != squares_.end())
        throw second->error(
            Message::tr("a second %1; the first is in line %2").arg(std::string(symbol)).arg(first->line));
    return size_.squareAt(static_cast<int>(first - squares_.begin()));
}

Error BoardFile::error(const Message& cause) const {
    if (size_.height == 1)
        return errorInLine(squares_.front().line, cause);
    return Error(
        Message::tr("lines %1 to %2: %3").arg(squares_.front().line).arg(squares_.back().line).arg(cause));
}

int likeness(std::string_view bytes, const BoardSymbols& symbols) {
    const std::string text = withWindows1252Decoded(toUtf8(bytes.substr(0, kMaxBoardFileBytes)));
    int marks = 0;
    try {
        for (const board::Line& line : board::linesOf(text)) {
            // Bars are left out, like digits, since they frame and label the boards of any game.
            std::string row = line.text;
            std::ranges::replace(row, '|', ' ');
            const board::Tally tally = board::tallyOf(row, symbols);
            marks += tally.prose ? 0 : tally.marks;
        }
    } catch (const Error&) {
        return 0; // binary data
    }
    return marks;
}

} // namespace jobhunt
