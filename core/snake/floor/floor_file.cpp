#include "core/snake/floor/floor_file.h"

#include "core/text.h"

#include <algorithm>
#include <map>

namespace jobhunt::snake {
namespace {

constexpr Size kLargest{64, 64};
constexpr int kLeastRoom = 12;

/// The lifts that work. Each of the others is a fault.
std::vector<Floor::Lift> liftsIn(const BoardFile& file, Faults& faults) {
    std::map<std::string_view, std::vector<Position>> doors;
    for (const Position square : file.size().squares())
        if (kLiftLetters.find(file[square].symbol) != std::string_view::npos)
            doors[file[square].symbol].push_back(square);
    std::vector<Floor::Lift> lifts;
    for (const auto& [letter, found] : doors) {
        if (found.size() != 2)
            faults.push_back(
                {Message::tr(
                     "a lift is a pair of equal letters, but the floor has %1 of %2: desks are written #, and floor .")
                     .arg(std::ssize(found))
                     .arg(inQuotes(letter)),
                 {found.begin() + (found.size() > 2 ? 2 : 0), found.end()}});
        else if (distance(found[0], found[1]) == 1)
            faults.push_back({Message::tr("the two doors of a lift must not touch"), {found[1], found[0]}});
        else
            lifts.push_back({found[0], found[1]});
    }
    return lifts;
}

Grid<bool> reachedFrom(Position start, const Floor& floor) {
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
    return reached;
}

void checkWays(const Floor& floor, const Grid<bool>& reached, Faults& faults) {
    Fault cutOff{Message::tr("she cannot reach this square from her start")};
    Fault deadEnds{Message::tr("this square is a dead end, and she cannot turn back")};
    for (const Position square : floor.size().squares()) {
        if (floor.blocks(square))
            continue;
        if (!reached[square])
            cutOff.squares.push_back(square);
        else if (!floor.isLift(square) && floor.wallsAround(square) > 2)
            deadEnds.squares.push_back(square);
    }
    for (const Fault& fault : {cutOff, deadEnds})
        if (!fault.squares.empty())
            faults.push_back(fault);
}

/// The floor as far as the squares make one. It can be played only if no fault was added.
Floor checkedFloor(const BoardFile& file, int length, Faults& faults) {
    file.checkOnlyOne("S", faults);
    std::vector<Position> start = file.squaresWith("S");
    start.resize(std::min<std::size_t>(start.size(), 1));
    Floor floor(file.size(), file.squaresWith("#"), liftsIn(file, faults),
                start.empty() ? Position() : start.front());
    checkWays(floor, start.empty() ? Grid<bool>(floor.size(), true) : reachedFrom(start.front(), floor),
              faults);
    if (floor.room() < kLeastRoom)
        faults.push_back(
            {Message::tr("the floor has %n free square(s), and needs at least %1", nullptr, floor.room())
                 .arg(kLeastRoom),
             start});
    else if (!start.empty() && !floor.opening(length))
        faults.push_back(
            {Message::tr("a snake of %n square(s) has no room to start here", nullptr, length), start});
    return floor;
}

Floor playableFloor(const BoardFile& file, int length) {
    Faults faults;
    Floor floor = checkedFloor(file, length, faults);
    file.refuse(faults);
    return floor;
}

} // namespace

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

Faults faultsInFloor(const BoardFile& file, int length) {
    Faults faults;
    checkedFloor(file, length, faults);
    return faults;
}

Floor readFloor(std::string_view text, int length) {
    return playableFloor(BoardFile::read(text, floorSymbols()), length);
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
        return playableFloor(BoardFile::ofRows(rows, floorSymbols()), 1);
    } catch (const Error& error) {
        throw Error(Message::tr("a floor in the record is damaged: %1").arg(error.message()));
    }
}

} // namespace jobhunt::snake
