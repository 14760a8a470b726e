#include "core/board_file.h"

#include "core/text.h"

#include <algorithm>

namespace jobhunt {
namespace {

/// Why a cell that is not empty is not a square.
Error errorAbout(std::string_view cell, const board::Line& line, const BoardSymbols& symbols) {
    const auto errorAt = [&](std::string_view piece, const Message& cause) {
        return board::errorInColumn(line.number, line.columnOf(piece), cause);
    };
    if (board::isNumber(cell) && cell.size() > 1 && symbols.isSquare("1"))
        return errorAt(cell, Message::tr("%1 is not a square: a reward is 1 to 9").arg(inQuotes(cell)));
    for (const std::string_view piece : symbols.piecesOf(cell)) {
        if (symbols.isSquare(piece))
            continue;
        if (line.sourceOf(piece) == board::kUnreadable)
            return errorAt(piece, Message::tr("this character cannot be read: save the board as UTF-8"));
        const std::string typed = inQuotes(line.sourceOf(piece));
        return errorAt(piece, Message::tr("%1 is not a square: %2").arg(typed).arg(symbols.legend()));
    }
    return errorAt(cell, Message::tr("a cell holds one square, but this one has %1").arg(inQuotes(cell)));
}

void checkLayout(const board::Layout& layout, const BoardSymbols& symbols) {
    for (const board::Row& row : layout.rows)
        for (const std::string_view cell : row.cells)
            if (!cell.empty() && !symbols.isSquare(cell))
                throw errorAbout(cell, *row.line, symbols);
    const board::Row& first = layout.rows.front();
    if (layout.ambiguity)
        throw first.line->error(*layout.ambiguity);
    int height = 0;
    for (const board::Row& row : layout.rows) {
        if (row.width() != first.width() && !layout.fillsRows)
            throw row.line->error(
                Message::tr("this row has %n square(s), but the row in line %1 has %2", nullptr, row.width())
                    .arg(first.line->number)
                    .arg(first.width()));
        if (std::max(row.width(), layout.fillsRows ? layout.width : 0) > symbols.largest.width ||
            ++height > symbols.largest.height)
            throw row.line->error(Message::tr("the board is larger than %1 by %2 squares")
                                      .arg(symbols.largest.width)
                                      .arg(symbols.largest.height));
    }
}

} // namespace

BoardFile::BoardFile(const board::Layout& layout, const BoardSymbols& symbols)
    : size_{layout.width, static_cast<int>(layout.rows.size())} {
    checkLayout(layout, symbols);
    for (const auto [x, y] : size_.squares()) {
        const auto& [line, cells] = layout.rows[y];
        const int pastEnd = std::max(x - layout.rows[y].width(), 0);
        const std::string_view cell =
            x < std::ssize(cells) ? cells[x] : std::string_view(line->text).substr(line->text.size());
        squares_.push_back({symbols.squareAtStartOf(cell.empty() ? symbols.floors : cell), line->number,
                            line->columnOf(cell) + pastEnd});
    }
    if (symbols.fixedSize && size_ != symbols.largest)
        throw error(Message::tr("the board is %1 by %2 squares, but must be %3 by %4")
                        .arg(size_.width)
                        .arg(size_.height)
                        .arg(symbols.largest.width)
                        .arg(symbols.largest.height));
}

BoardFile BoardFile::read(std::string_view text, const BoardSymbols& symbols) {
    const auto readWith = [&](board::Dashes dashes) {
        board::Lines lines = board::unwrapped(board::linesOf(text, dashes), symbols);
        return BoardFile(board::findGrid(lines, symbols), symbols);
    };
    if (text.find("–") == std::string_view::npos && text.find("—") == std::string_view::npos)
        return readWith({});

    // Editors make a dash of one, two or three hyphens, each in its own way. Just one way must give a board.
    std::vector<BoardFile> readings;
    for (const board::Dashes dashes : {board::Dashes{1, 1}, {1, 2}, {2, 3}}) {
        try {
            readings.push_back(readWith(dashes));
        } catch (const Error&) {
            continue; // if all fail, the plainest reading names the cause
        }
    }
    if (readings.empty())
        return readWith({});
    // A reading that loses a row has taken it for a rule.
    BoardFile best = std::ranges::max(readings, {}, [](const BoardFile& file) { return file.size_.height; });
    for (const BoardFile& other : readings)
        if (other.size_.height == best.size_.height &&
            !std::ranges::equal(other.squares_, best.squares_, {}, &Square::symbol, &Square::symbol))
            throw best.error(Message::tr(
                "a long dash may stand for one hyphen or more: type the hyphens, or write walls as #"));
    return best;
}

BoardFile BoardFile::ofRows(const std::vector<std::string>& rows, const BoardSymbols& symbols) {
    const std::string text = joined(rows, "\n");
    const board::Lines lines = board::linesOf(text);
    if (std::ranges::all_of(lines, &board::Line::blank))
        throw Error(Message::tr("the board has no squares"));
    board::Layout layout;
    for (const board::Line& line : lines)
        layout.rows.push_back({&line, symbols.piecesOf(line.text)});
    layout.width = layout.rows.front().width();
    return {layout, symbols};
}

std::vector<Position> BoardFile::squaresWith(std::string_view symbol) const {
    std::vector<Position> squares = size_.squares();
    std::erase_if(squares, [&](Position square) { return (*this)[square].symbol != symbol; });
    return squares;
}

void BoardFile::checkOnlyOne(std::string_view symbol, Faults& faults) const {
    const std::vector<Position> found = squaresWith(symbol);
    if (found.empty())
        faults.push_back({Message::tr("the board has no %1").arg(std::string(symbol))});
    if (found.size() > 1)
        faults.push_back({Message::tr("a second %1; the first is in line %2")
                              .arg(std::string(symbol))
                              .arg((*this)[found.front()].line),
                          {found.begin() + 1, found.end()}});
}

void BoardFile::refuse(const Faults& faults) const {
    if (faults.empty())
        return;
    const auto& [cause, squares] = faults.front();
    if (squares.empty())
        throw error(cause);
    const Square& first = (*this)[squares.front()];
    throw board::errorInColumn(first.line, first.column, cause);
}

Error BoardFile::error(const Message& cause) const {
    if (size_.height == 1)
        return board::errorInLine(squares_.front().line, cause);
    return Error(
        Message::tr("lines %1 to %2: %3").arg(squares_.front().line).arg(squares_.back().line).arg(cause));
}

int likeness(std::string_view text, const BoardSymbols& symbols) {
    std::vector<std::string_view> squares;
    for (const board::Line& line : board::linesOf(text))
        if (!symbols.tallyOf(line.text).prose)
            for (const std::string_view piece : symbols.piecesOf(line.text))
                squares.push_back(symbols.squareAtStartOf(piece));
    int points = 0;
    for (const std::string_view key : symbols.keys) // One that is there twice may be the door of a lift.
        if (const auto count = std::ranges::count(squares, key); count > 0)
            points += count == 1 ? 2 : 1;
    return points;
}

} // namespace jobhunt
