#include "core/snake/floor/floor_file.h"

#include "core/board_file.h"
#include "core/text.h"

#include <algorithm>
#include <map>

namespace jobhunt::snake {
namespace {

constexpr std::string_view kLiftLetters = "ABCDEFGHIJKLMNOPQRTUVWXYZ";
constexpr Size kLargest{64, 64};
constexpr int kLeastRoom = 12;

BoardSymbols floorSymbols() {
    BoardSymbols symbols{.squares = {".", "#", "S"},
                         .keys = {"S", "A"},
                         .floors = ".",
                         .largest = kLargest,
                         .anyLetter = true,
                         .emptyCellsCount = true};
    for (std::size_t at = 0; at < kLiftLetters.size(); ++at)
        symbols.squares.push_back(kLiftLetters.substr(at, 1));
    return symbols;
}

std::vector<Floor::Lift> liftsIn(const BoardFile& file) {
    std::map<std::string_view, std::vector<Position>> doors;
    for (const Position square : file.size().squares())
        if (kLiftLetters.find(file[square].symbol) != std::string_view::npos)
            doors[file[square].symbol].push_back(square);
    std::vector<Floor::Lift> lifts;
    for (const auto& [letter, found] : doors) {
        if (found.size() != 2)
            throw file[found[std::min<std::size_t>(found.size() - 1, 2)]].error(
                Message::tr("a lift is a pair of equal letters, but the floor has %1 of %2")
                    .arg(std::ssize(found))
                    .arg(inQuotes(letter)));
        if (distance(found[0], found[1]) == 1)
            throw file[found[1]].error(Message::tr("the two doors of a lift must not touch"));
        lifts.push_back({found[0], found[1]});
    }
    return lifts;
}

void checkPlayable(const Floor& floor, Position start, const BoardFile& file) {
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
            throw file[square].error(Message::tr("she cannot reach this square from her start"));
    for (const Position square : floor.size().squares())
        if (!floor.blocks(square) && !floor.isLift(square) && floor.wallsAround(square) > 2)
            throw file[square].error(Message::tr("this square is a dead end, and she cannot turn back"));
    if (floor.room() < kLeastRoom)
        throw file[start].error(
            Message::tr("the floor has %n free square(s), and needs at least %1", nullptr, floor.room())
                .arg(kLeastRoom));
}

Floor floorOfSquares(const BoardFile& file) {
    const Position start = file.theOnly("S");
    std::vector<Position> desks = file.size().squares();
    std::erase_if(desks, [&](Position square) { return file[square].symbol != "#"; });
    Floor floor(file.size(), desks, liftsIn(file), start);
    checkPlayable(floor, start, file);
    return floor;
}

} // namespace

Floor readFloor(std::string_view text, int length) {
    const BoardFile file = BoardFile::read(text, floorSymbols());
    Floor floor = floorOfSquares(file);
    if (!floor.opening(length))
        throw file[*floor.start()].error(
            Message::tr("a snake of %n square(s) has no room to start here", nullptr, length));
    return floor;
}

int floorLikeness(std::string_view text) {
    return likeness(text, floorSymbols());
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
    try {
        return floorOfSquares(BoardFile::ofRows(rows, floorSymbols()));
    } catch (const Error& error) {
        throw Error(Message::tr("a floor in the record is damaged: %1").arg(error.message()));
    }
}

} // namespace jobhunt::snake
