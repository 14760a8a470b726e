#include "core/quest/board.h"

#include "core/board_file.h"

namespace jobhunt::quest {
namespace {

constexpr std::array<std::string_view, 17> kSymbols{"H", "Q", ".", "#", "|", "-", "?", "$", "1",
                                                    "2", "3", "4", "5", "6", "7", "8", "9"};
constexpr std::uint8_t kDollarValue = 5;

Tile tileFor(char symbol) {
    switch (symbol) {
    case 'H':
    case '.': return Floor{};
    case 'Q': return Queen{};
    case '#':
    case '|':
    case '-': return Wall{};
    case '?': return Wall{.hidden = true};
    case '$': return Reward{kDollarValue};
    default: return Reward{static_cast<std::uint8_t>(symbol - '0')};
    }
}

char symbolFor(const Tile& tile) {
    if (const auto* wall = std::get_if<Wall>(&tile))
        return wall->hidden ? '?' : '#';
    if (const auto* reward = std::get_if<Reward>(&tile))
        return static_cast<char>('0' + reward->value);
    return std::holds_alternative<Queen>(tile) ? 'Q' : '.';
}

} // namespace

Board::Board(Size size, Position start, Position queen) : tiles_(size), start_(start), queen_(queen) {
    tiles_[queen] = Queen{};
}

Board Board::parse(std::string_view bytes) {
    const BoardFile file(bytes, kSymbols, kLargest);
    const Position hero = file.theOnly("H");
    Board board(file.size(), hero, file.theOnly("Q"));
    for (const Position square : file.size().squares())
        board.put(square, tileFor(file[square].symbol.front()));
    return board;
}

int Board::likeness(std::string_view bytes) {
    return jobhunt::likeness(bytes, kSymbols);
}

int Board::rewardAt(Position square) const {
    const auto* reward = std::get_if<Reward>(&tiles_[square]);
    return reward ? reward->value : 0;
}

Board Board::seen() const {
    Board board = *this;
    for (const Position square : size().squares())
        if (tiles_[square] == Tile(Wall{.hidden = true}))
            board.put(square, Floor{});
    return board;
}

std::vector<std::string> Board::rows(Position hero) const {
    std::vector<std::string> rows(size().height);
    for (const Position square : size().squares())
        rows[square.y] += square == hero ? 'H' : symbolFor(tiles_[square]);
    return rows;
}

} // namespace jobhunt::quest
