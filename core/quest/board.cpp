#include "core/quest/board.h"

#include "core/board_file.h"

namespace jobhunt::quest {
namespace {

constexpr std::uint8_t kDollarValue = 5;

/// The console draws every reward as $, and lists the values after these words.
constexpr std::string_view kRewardList = "Rewards, in reading order:";

/// The digits of the console's list of rewards, if the file has one.
std::string listedRewards(std::string_view text) {
    const std::size_t begin = text.find(kRewardList);
    if (begin == std::string::npos)
        return {};
    std::string digits(text.substr(begin, text.find_first_of("\r\n", begin) - begin));
    std::erase_if(digits, [](char character) { return character < '1' || character > '9'; });
    return digits;
}

char symbolFor(const Tile& tile) {
    if (const auto* wall = std::get_if<Wall>(&tile))
        return wall->hidden ? '?' : '#';
    if (const auto* reward = std::get_if<Reward>(&tile))
        return static_cast<char>('0' + reward->value);
    return std::holds_alternative<Queen>(tile) ? 'Q' : '.';
}

Board boardIn(const BoardFile& file) {
    file.refuse(Board::faultsIn(file));
    Board board(file.size(), file.squaresWith("H").front(), file.squaresWith("Q").front());
    for (const Position square : file.size().squares())
        board.put(square, tileFor(file[square].symbol.front()));
    return board;
}

} // namespace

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

Board::Board(Size size, Position start, Position queen) : tiles_(size), start_(start), queen_(queen) {
    tiles_[queen] = Queen{};
}

BoardSymbols Board::symbols() {
    return {.squares = {"H", "Q", ".", "#", "|", "-", "?", "$", "1", "2", "3", "4", "5", "6", "7", "8", "9"},
            .keys = {"H", "Q"},
            .floors = ".",
            .largest = kLargest};
}

Faults Board::faultsIn(const BoardFile& file) {
    Faults faults;
    file.checkOnlyOne("H", faults);
    file.checkOnlyOne("Q", faults);
    return faults;
}

Board Board::parse(std::string_view text) {
    const BoardFile file = BoardFile::read(text, symbols());
    Board board = boardIn(file);
    const std::vector<Position> dollars = file.squaresWith("$");
    const std::string values = dollars.empty() ? "" : listedRewards(text);
    if (!values.empty() && values.size() != dollars.size())
        throw file.error(Message::tr("the board has %1 $, but the list of rewards has %2")
                             .arg(std::ssize(dollars))
                             .arg(std::ssize(values)));
    for (std::size_t at = 0; at < values.size(); ++at)
        board.put(dollars[at], tileFor(values[at]));
    return board;
}

Board Board::ofRows(const std::vector<std::string>& rows) {
    return boardIn(BoardFile::ofRows(rows, symbols()));
}

int Board::likeness(std::string_view text) {
    return jobhunt::likeness(text, symbols());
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
