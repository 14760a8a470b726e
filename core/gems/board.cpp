#include "core/gems/board.h"

#include "core/board_file.h"

namespace jobhunt::gems {
namespace {

// The first three are in the order of Cell.
constexpr std::array<std::string_view, 6> kSymbols{"-", "G", "O", "P1", "P2", "."};

BoardSymbols symbols() {
    return {.squares = kSymbols, .floors = "-.", .largest = Board::kSize, .fixedSize = true};
}

} // namespace

Board Board::parse(std::string_view bytes) {
    const BoardFile file(bytes, symbols());
    if (file.size() != kSize)
        throw file.error(Message::tr("the board is %1 by %2 squares, but must be %3 by %4")
                             .arg(file.size().width)
                             .arg(file.size().height)
                             .arg(kSize.width)
                             .arg(kSize.height));
    Board board{.starts = {file.theOnly("P1"), file.theOnly("P2")}};
    int gems = 0;
    for (const Position square : kSize.squares()) {
        if (file[square].symbol == "O") {
            board.cells[square] = Cell::Obstacle;
        } else if (file[square].symbol == "G") {
            board.cells[square] = Cell::Gem;
            if (++gems > kMostGems)
                throw file[square].error(Message::tr("more than %1 gems").arg(kMostGems));
        }
    }
    if (gems == 0)
        throw file.error(Message::tr("the board has no %1").arg("G"));
    return board;
}

std::vector<Message> Board::notesOn(std::string_view bytes) {
    return BoardFile(bytes, symbols()).notes();
}

int Board::likeness(std::string_view bytes) {
    return jobhunt::likeness(bytes, symbols());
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
            row += kSymbols[static_cast<std::size_t>(cells[square])];
    }
    return rows;
}

} // namespace jobhunt::gems
