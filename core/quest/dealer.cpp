#include "core/quest/dealer.h"

#include "core/disjoint_sets.h"
#include "core/quest/floor_plan.h"
#include "core/quest/wall_search.h"

#include <limits>

namespace jobhunt::quest {
namespace {

constexpr int kMostTries = 2000;
/// Each wing with a reward doubles the work of a par, and these deals need many tries.
constexpr int kMostSignedWings = 8;
constexpr int kMostSignedTries = 50'000;
constexpr std::int64_t kEffortPerTry = kFullEffort / 100;
constexpr int kFalseDoorPercent = 30;
constexpr int kRichWingPercent = 55;

/// Rooms joined by open doors form a wing, and it takes a broken wall to get from one wing to another.
int wingsFor(BoardSize size) {
    return 6 + 2 * static_cast<int>(size);
}

DisjointSets openDoors(Board& board, const FloorPlan& plan, int wings, Random& random) {
    const int rooms = static_cast<int>(plan.rooms().size());
    DisjointSets wingOf(rooms);
    std::vector<int> roomsIn(rooms, 1);
    int count = rooms;
    for (const auto& door : plan.doorways()) {
        const int together = roomsIn[wingOf.find(door.first)] + roomsIn[wingOf.find(door.second)];
        // Without a limit, one wing would swallow most of the board.
        if (count > wings && together <= rooms / wings + 2 && wingOf.join(door.first, door.second)) {
            roomsIn[wingOf.find(door.first)] = together;
            --count;
            board.put(door.at, Floor{});
        } else if (random.chance(kFalseDoorPercent)) {
            board.put(door.at, Wall{.hidden = true});
        }
    }
    return wingOf;
}

void furnishWing(Board& board, std::vector<Position> squares, Random& random) {
    std::erase_if(squares,
                  [&](Position square) { return square == board.start() || square == board.queen(); });
    random.shuffle(squares);
    const bool rich = random.chance(kRichWingPercent);
    const int rewards = std::min(rich ? random.between(1, 2) : 1, static_cast<int>(squares.size()));
    for (int index = 0; index < rewards; ++index)
        board.put(squares[index],
                  Reward{static_cast<std::uint8_t>(rich ? random.between(3, 9) : random.between(1, 4))});
}

Board draft(const FloorPlan& plan, Size size, int wingCount, Random& random) {
    const Position start{2 * random.between(0, 1), 2 * random.between(0, size.height / 2)};
    const Position queen{size.width - 1 - 2 * random.between(0, 1), size.height - 1 - start.y};

    Board board(size, start, queen);
    for (const Position square : size.squares())
        board.put(square, Wall{});
    for (const auto& room : plan.rooms())
        for (const Position square : room.squares())
            board.put(square, square == queen ? Tile(Queen{}) : Tile(Floor{}));

    DisjointSets wingOf = openDoors(board, plan, wingCount, random);
    std::vector<std::vector<Position>> wings(plan.rooms().size());
    for (int index = 0; const auto& room : plan.rooms()) {
        auto& wing = wings[wingOf.find(index++)];
        if (!room.isCorridor())
            std::ranges::copy(room.squares(), std::back_inserter(wing));
    }
    for (const auto& wing : wings)
        if (!wing.empty())
            furnishWing(board, wing, random);
    return board;
}

/// How many walls the best way may break beyond those of the shortest way to the queen.
struct Detours {
    std::ptrdiff_t fewest = 1;
    std::ptrdiff_t most = std::numeric_limits<int>::max();
};

bool posesAChoice(const Board& board, Detours wanted = {}) {
    const Plan best = planWalls(Game(board), kEffortPerTry);
    if (!best.exact || !best.value || std::ssize(best.walls) <= wanted.fewest)
        return false;

    Board bare = board;
    Board opened = board;
    for (const Position wall : best.walls)
        opened.put(wall, Floor{});
    const Routes visited = Game(opened).walks();
    std::optional<Position> skipped;
    for (const Position square : board.size().squares()) {
        if (board.rewardAt(square) == 0)
            continue;
        bare.put(square, Floor{});
        if (!visited.reaches(square) && (!skipped || board.rewardAt(square) < board.rewardAt(*skipped)))
            skipped = square;
    }
    if (!skipped)
        return false;
    const Plan direct = planWalls(Game(bare, {.startPoints = 1000}), kEffortPerTry);
    const std::ptrdiff_t detours = std::ssize(best.walls) - std::ssize(direct.walls);
    if (direct.walls.empty() || detours < wanted.fewest || detours > wanted.most)
        return false;

    // If one point more leaves the par as it is, no best way takes that reward: it is a loss, not a tie.
    Board sweetened = board;
    sweetened.put(*skipped, Reward{static_cast<std::uint8_t>(board.rewardAt(*skipped) + 1)});
    const Plan tempted = planWalls(Game(sweetened), kEffortPerTry);
    return tempted.exact && tempted.value == best.value;
}

} // namespace

Board deal(std::uint32_t seed, BoardSize size) {
    Random random(seed);
    for (int tries = 0; tries < kMostTries; ++tries) {
        const FloorPlan plan(sizeOf(size), random);
        if (Board board = draft(plan, sizeOf(size), wingsFor(size), random);
            board.seen() != board && posesAChoice(board))
            return board;
    }
    throw Error(Message::tr("no fair board was found for the seed %1").arg(seed));
}

SignedBoard deal(std::uint32_t seed, BoardSize size, Level level) {
    const int step = static_cast<int>(level);
    const int wings = std::min(kMostSignedWings, wingsFor(size) - (level == Level::Easy ? 2 : 0));
    const Detours detours =
        std::array<Detours, 3>{{{1, 1}, {2, 2}, {size == BoardSize::Small ? 2 : 3}}}.at(step);
    Random random(seed, 1 + step);
    for (int tries = 0; tries < kMostSignedTries; ++tries) {
        const FloorPlan plan(sizeOf(size), random);
        if (const Board board = draft(plan, sizeOf(size), wings, random);
            suitsSigns(plan, level) && posesAChoice(board, detours))
            if (std::optional<SignedBoard> dealt = withSigns(board, plan, level, random))
                return std::move(*dealt);
    }
    throw Error(Message::tr("no fair board was found for the seed %1").arg(seed));
}

} // namespace jobhunt::quest
