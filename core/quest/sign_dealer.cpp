#include "core/quest/sign_dealer.h"

#include "core/disjoint_sets.h"
#include "core/quest/reasoning.h"

#include <algorithm>
#include <set>

namespace jobhunt::quest {
namespace {

constexpr int kMostArrangements = 150;
constexpr int kFewestWalled = 2;
/// The chance in a hundred that a doorway which is not open gets a door, by level.
constexpr std::array kExtraDoorPercent{25, 40, 35};
/// A door that leads only round to where one could walk anyway may be open.
constexpr int kOpenLoopPercent = 50;

/// The free square nearest to a room's middle.
std::optional<Position> placeForSign(const Board& board, const FloorPlan::Room& room) {
    std::vector<Position> squares = room.squares();
    std::erase_if(squares,
                  [&](Position square) { return square == board.start() || board[square] != Tile(Floor{}); });
    const Position middle{room.corner.x + room.size.width / 2, room.corner.y + room.size.height / 2};
    if (squares.empty())
        return std::nullopt;
    return std::ranges::min(squares, {}, [&](Position square) { return distance(square, middle); });
}

/// Takes away every sign that the level can do without.
void thinOut(std::vector<Sign>& signs, std::size_t doors, Level level, Random& random) {
    random.shuffle(signs);
    for (std::size_t index = signs.size(); index-- > 0;) {
        std::vector<Sign> fewer = signs;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        if (const Grade grade = Grade::of(fewer, doors);
            grade.settled() && (level == Level::Hard || grade.together == 0))
            signs = std::move(fewer);
    }
}

using Rooms = std::array<int, 3>;

/// Three rooms that are each other's neighbours: only there do two signs together say more than apart.
std::vector<Rooms> trianglesOf(const FloorPlan& plan) {
    std::set<std::pair<int, int>> neighbours;
    for (const FloorPlan::Doorway& way : plan.doorways())
        neighbours.insert(std::minmax(way.first, way.second));
    std::vector<Rooms> triangles;
    for (const auto& [first, second] : neighbours)
        for (int third = second + 1; third < std::ssize(plan.rooms()); ++third)
            if (neighbours.contains({first, third}) && neighbours.contains({second, third}))
                triangles.push_back({first, second, third});
    return triangles;
}

/// One try: which doorways get doors, which of those are walled, and which rooms get signs.
struct Arrangement {
    std::vector<Position> doors;
    std::vector<bool> walled;
    std::vector<Sign> signs;

    /// The rooms of `triangle` get doors to each other, and one room beside them gets no sign.
    Arrangement(const Board& board, const FloorPlan& plan, DisjointSets& wings, Level level,
                const Rooms& triangle, Random& random)
        : signs(plan.rooms().size()) {
        std::vector<int> beside;
        for (const FloorPlan::Doorway& way : plan.doorways()) {
            const bool shut = board.isWall(way.at);
            const bool firstIn = std::ranges::count(triangle, way.first) > 0;
            const bool secondIn = std::ranges::count(triangle, way.second) > 0;
            if (shut && !(firstIn && secondIn) &&
                !random.chance(kExtraDoorPercent.at(static_cast<std::size_t>(level))))
                continue;
            walled.push_back(shut && (wings.find(way.first) != wings.find(way.second) ||
                                      !random.chance(kOpenLoopPercent)));
            for (const int room : {way.first, way.second}) {
                signs[room].doors.push_back(static_cast<int>(doors.size()));
                signs[room].hidden += walled.back() ? 1 : 0;
            }
            doors.push_back(way.at);
            if (firstIn != secondIn)
                beside.push_back(firstIn ? way.second : way.first);
        }
        if (!beside.empty())
            signs[random.pick(beside)].doors.clear();
    }

    bool isAt(Level level, Random& random) {
        const Grade withAll = Grade::of(signs, doors.size());
        if (std::ranges::count(walled, true) < kFewestWalled || !withAll.settled() ||
            (withAll.together > 0) != (level == Level::Hard))
            return false;
        const std::size_t all = signs.size();
        if (level != Level::Easy)
            thinOut(signs, doors.size(), level, random);
        return Grade::of(signs, doors.size()).level() == level &&
               (level != Level::Medium || signs.size() < all);
    }
};

} // namespace

bool suitsSigns(const FloorPlan& plan, Level level) {
    return level != Level::Hard || !trianglesOf(plan).empty();
}

std::optional<SignedBoard> withSigns(Board board, const FloorPlan& plan, Level level, Random& random) {
    DisjointSets wings(static_cast<int>(plan.rooms().size()));
    for (const FloorPlan::Doorway& way : plan.doorways()) {
        if (board.isWall(way.at))
            board.put(way.at, Wall{});
        else
            wings.join(way.first, way.second);
    }
    std::vector<std::optional<Position>> places;
    for (const FloorPlan::Room& room : plan.rooms())
        places.push_back(placeForSign(board, room));

    const std::vector<Rooms> triangles =
        level == Level::Hard ? trianglesOf(plan) : std::vector{Rooms{-1, -1, -1}};
    for (int tries = 0; tries < kMostArrangements && !triangles.empty(); ++tries) {
        Arrangement tried(board, plan, wings, level, random.pick(triangles), random);
        for (std::size_t room = 0; room < places.size(); ++room)
            tried.signs[room].at = places[room].value_or(board.start());
        std::erase_if(tried.signs,
                      [&](const Sign& sign) { return sign.doors.empty() || sign.at == board.start(); });
        if (!tried.isAt(level, random))
            continue;
        for (std::size_t door = 0; door < tried.doors.size(); ++door)
            board.put(tried.doors[door], tried.walled[door] ? Tile(Wall{.hidden = true}) : Tile(Floor{}));
        std::vector<Position> signs(tried.signs.size());
        std::ranges::transform(tried.signs, signs.begin(), &Sign::at);
        // In reading order, so that the order gives nothing away.
        for (std::vector<Position>* squares : {&tried.doors, &signs})
            std::ranges::sort(*squares, {}, [&](Position square) { return board.size().indexOf(square); });
        return SignedBoard{board, Signage::on(board, tried.doors, signs)};
    }
    return std::nullopt;
}

} // namespace jobhunt::quest
