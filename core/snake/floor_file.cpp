#include "core/snake/floor_file.h"

#include "core/board_file.h"
#include "core/encoding.h"
#include "core/text.h"

#include <algorithm>
#include <map>
#include <sstream>

namespace jobhunt::snake {
namespace {

constexpr std::string_view kLiftLetters = "ABCDEFGHIJKLMNOPQRTUVWXYZ";
constexpr Size kLargest{64, 64};
constexpr int kLeastRoom = 12;

using LetterCounts = std::map<char, int>;
using ErrorAt = std::function<Error(Position square, const Message& cause)>;

bool isLetter(char symbol) {
    return symbol == 'S' || kLiftLetters.find(symbol) != std::string_view::npos;
}

/// The letters in lines that could be rows. If all letters were squares, a title would be a row too.
LetterCounts lettersInRows(std::string_view bytes) {
    LetterCounts counts;
    std::string text = withWindows1252Decoded(toUtf8(bytes.substr(0, kMaxBoardFileBytes)));
    std::ranges::transform(text, text.begin(), [](char byte) { return byte == '\r' ? '\n' : raised(byte); });
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        const bool hasWord = !std::ranges::search_n(line, 3, true, {}, isLetter).empty();
        const bool isHeading =
            std::ranges::count_if(line, isLetter) > 4 && line.find_first_of("#.") == std::string::npos;
        for (const char symbol : line)
            if (!hasWord && !isHeading && isLetter(symbol))
                ++counts[symbol];
    }
    return counts;
}

std::vector<std::string_view> squaresWith(const LetterCounts& letters, bool pairsOnly) {
    std::vector<std::string_view> squares{".", "#", "S"};
    for (const auto& [letter, count] : letters)
        if (letter != 'S' && (count >= 2 || !pairsOnly))
            squares.push_back(kLiftLetters.substr(kLiftLetters.find(letter), 1));
    return squares;
}

BoardSymbols symbolsOf(const std::vector<std::string_view>& squares) {
    return {.squares = squares, .floors = ".", .largest = kLargest, .emptyCellsCount = true};
}

std::vector<Floor::Lift> liftsIn(const Grid<char>& squares, const ErrorAt& errorAt) {
    std::map<char, std::vector<Position>> doors;
    for (const Position square : squares.size().squares())
        if (squares[square] != 'S' && isLetter(squares[square]))
            doors[squares[square]].push_back(square);
    std::vector<Floor::Lift> lifts;
    for (const auto& [letter, found] : doors) {
        if (found.size() != 2)
            throw errorAt(found[std::min<std::size_t>(found.size() - 1, 2)],
                          Message::tr("a lift is a pair of equal letters, but the floor has %1 of %2")
                              .arg(std::ssize(found))
                              .arg(inQuotes(std::string(1, letter))));
        if (distance(found[0], found[1]) == 1)
            throw errorAt(found[1], Message::tr("the two doors of a lift must not touch"));
        lifts.push_back({found[0], found[1]});
    }
    return lifts;
}

void checkPlayable(const Floor& floor, Position start, const ErrorAt& errorAt) {
    Grid<bool> reached(floor.size());
    reached[start] = true;
    for (std::vector open{start}; !open.empty();) {
        const Position from = open.back();
        open.pop_back();
        for (const Direction way : kDirections) {
            if (const Position to = floor.next(from, way, false); !floor.blocks(to) && !reached[to]) {
                reached[to] = true;
                open.push_back(to);
            }
        }
    }
    for (const Position square : floor.size().squares())
        if (!floor.blocks(square) && !reached[square])
            throw errorAt(square, Message::tr("she cannot reach this square from her start"));
    for (const Position square : floor.size().squares())
        if (!floor.blocks(square) && !floor.isLift(square) && floor.wallsAround(square) > 2)
            throw errorAt(square, Message::tr("this square is a dead end, and she cannot turn back"));
    if (floor.room() < kLeastRoom)
        throw errorAt(start, Message::tr("the floor has %1 free squares, and needs at least %2")
                                 .arg(floor.room())
                                 .arg(kLeastRoom));
}

Floor floorOfSquares(const Grid<char>& squares, Position start, const ErrorAt& errorAt) {
    std::vector<Position> desks = squares.size().squares();
    std::erase_if(desks, [&](Position square) { return squares[square] != '#'; });
    Floor floor(squares.size(), desks, liftsIn(squares, errorAt), start);
    checkPlayable(floor, start, errorAt);
    return floor;
}

/// A letter that stands alone is first taken for a label, and only then for half of a lift.
BoardFile gridIn(std::string_view bytes, std::vector<std::string_view>& squares) {
    const LetterCounts letters = lettersInRows(bytes);
    try {
        squares = squaresWith(letters, true);
        return {bytes, symbolsOf(squares)};
    } catch (const Error&) {
        squares = squaresWith(letters, false);
        return {bytes, symbolsOf(squares)};
    }
}

} // namespace

FloorFile FloorFile::read(std::string_view bytes, int length) {
    std::vector<std::string_view> symbols;
    const BoardFile file = gridIn(bytes, symbols);
    Grid<char> squares(file.size());
    for (const Position square : file.size().squares())
        squares[square] = file[square].symbol.front();
    const Position start = file.theOnly("S");
    Floor floor = floorOfSquares(
        squares, start, [&](Position square, const Message& cause) { return file[square].error(cause); });
    if (!floor.opening(length))
        throw file[start].error(Message::tr("a snake of %1 squares has no room to start here").arg(length));
    return {std::move(floor), file.notes()};
}

int FloorFile::likeness(std::string_view bytes) {
    try {
        const LetterCounts letters = lettersInRows(bytes);
        const auto count = [&](char letter) { return letters.contains(letter) ? letters.at(letter) : 0; };
        // Desks and floor alone look just like a board of Queen's Quest, and so does its hero beside a stray
        // S.
        const bool hasPair =
            std::ranges::any_of(kLiftLetters, [&](char letter) { return count(letter) == 2; });
        const bool ours = count('S') > 0 ? count('H') != 1 || count('Q') != 1
                                         : hasPair && count('H') + count('Q') + count('P') == 0;
        return ours ? jobhunt::likeness(bytes, symbolsOf(squaresWith(letters, false))) : 0;
    } catch (const Error&) {
        return 0; // not text
    }
}

std::vector<std::string> rowsOf(const Floor& floor) {
    std::vector<std::string> rows(floor.size().height, std::string(floor.size().width, '.'));
    for (const auto [x, y] : floor.desks())
        rows[y][x] = '#';
    for (std::size_t index = 0; index < floor.lifts().size(); ++index)
        for (const auto [x, y] : floor.lifts()[index])
            rows[y][x] = kLiftLetters[index];
    if (const std::optional<Position> start = floor.start())
        rows[start->y][start->x] = 'S';
    return rows;
}

Floor floorOf(const std::vector<std::string>& rows) {
    const Size size{rows.empty() ? 0 : static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    const auto isRow = [&](const std::string& row) {
        return std::ssize(row) == size.width && std::ranges::all_of(row, [](char symbol) {
                   return symbol == '.' || symbol == '#' || isLetter(symbol);
               });
    };
    const std::string all = joined(rows, "");
    if (size.width > kLargest.width || size.height > kLargest.height || !std::ranges::all_of(rows, isRow) ||
        std::ranges::count(all, 'S') != 1)
        throw Error(Message::tr("a floor in the record is damaged"));
    Grid<char> squares(size);
    for (const Position square : size.squares())
        squares[square] = rows[square.y][square.x];
    return floorOfSquares(squares, size.squareAt(static_cast<int>(all.find('S'))),
                          [](Position square, const Message& cause) {
                              return board::errorInColumn(square.y + 1, square.x + 1, cause);
                          });
}

} // namespace jobhunt::snake
