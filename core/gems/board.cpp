#include "core/gems/board.h"

#include "core/board_file.h"

namespace jobhunt::gems {
namespace {

/// In the order of Cell.
constexpr std::array kCellSymbols{'-', 'G', 'O'};

Board boardIn(const BoardFile& file) {
    file.refuse(Board::faultsIn(file));
    Board board{.starts = {file.squaresWith("P1").front(), file.squaresWith("P2").front()}};
    for (const Position square : file.squaresWith("O"))
        board.cells[square] = Cell::Obstacle;
    for (const Position square : file.squaresWith("G"))
        board.cells[square] = Cell::Gem;
    return board;
}

} // namespace

BoardSymbols Board::symbols() {
    return {.squares = {"-", "G", "O", "P1", "P2", "."},
            .keys = {"P1", "P2", "G"},
            .floors = "-.",
            .wall = "O",
            .largest = kSize,
            .fixedSize = true};
}

Faults Board::faultsIn(const BoardFile& file) {
    Faults faults;
    file.checkOnlyOne("P1", faults);
    file.checkOnlyOne("P2", faults);
    const std::vector<Position> gems = file.squaresWith("G");
    if (gems.empty())
        faults.push_back({Message::tr("the board has no %1").arg("G")});
    if (std::ssize(gems) > kMostGems)
        faults.push_back(
            {Message::tr("more than %1 gems").arg(kMostGems), {gems.begin() + kMostGems, gems.end()}});
    return faults;
}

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
