#include "core/gems/board.h"

#include "core/board_file.h"

namespace jobhunt::gems {
namespace {

/// In the order of Cell.
constexpr std::array kCellSymbols{'-', 'G', 'O'};

BoardSymbols symbols() {
    return {.squares = {"-", "G", "O", "P1", "P2", "."},
            .keys = {"P1", "P2", "G"},
            .floors = "-.",
            .largest = Board::kSize,
            .fixedSize = true};
}

Board boardIn(const BoardFile& file) {
    Board board{.starts = {file.theOnly("P1"), file.theOnly("P2")}};
    int gems = 0;
    for (const Position square : file.size().squares()) {
        if (file[square].symbol == "O") {
            board.cells[square] = Cell::Obstacle;
        } else if (file[square].symbol == "G") {
            board.cells[square] = Cell::Gem;
            if (++gems > Board::kMostGems)
                throw file[square].error(Message::tr("more than %1 gems").arg(Board::kMostGems));
        }
    }
    if (gems == 0)
        throw file.error(Message::tr("the board has no %1").arg("G"));
    return board;
}

} // namespace

Board Board::parse(std::string_view text) {
    return boardIn(BoardFile::read(text, symbols()));
}

Board Board::ofRows(const std::vector<std::string>& rows) {
    return boardIn(BoardFile::ofRows(rows, symbols()));
}

int Board::likeness(std::string_view text) {
    return jobhunt::likeness(text, symbols());
}

std::vector<Position> Board::gems() const {
    std::vector<Position> squares = kSize.squares();
    std::erase_if(squares, [&](Position square) { return cells[square] != Cell::Gem; });
    return squares;
}

std::vector<std::string> Board::rows(const std::array<Position, 2>& players) const {
    std::vector<std::string> rows(kSize.height);
    for (const Position square : kSize.squares()) {
        std::string& row = rows[square.y];
        row += square.x > 0 ? " " : "";
        if (square == players[0] || square == players[1])
            row += square == players[0] ? "P1" : "P2";
        else
            row += kCellSymbols[static_cast<std::size_t>(cells[square])];
    }
    return rows;
}

} // namespace jobhunt::gems
