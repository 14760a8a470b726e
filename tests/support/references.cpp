#include "tests/support/references.h"

#include "core/quest/reasoning.h"
#include "core/quest/solver.h"

#include <set>
#include <unordered_map>

namespace jobhunt::test {
namespace {

struct Negamax {
    const gems::Board& board;
    std::unordered_map<std::uint64_t, int> known{};

    int gain(Position mover, Position other, std::uint64_t gems, int movesLeft) {
        constexpr Size size = gems::Board::kSize;
        if (movesLeft == 0 || gems == 0)
            return 0;
        const std::uint64_t key =
            ((gems * 64 + size.indexOf(mover)) * 64 + size.indexOf(other)) * 64 + movesLeft;
        if (const auto found = known.find(key); found != known.end())
            return found->second;
        std::optional<int> best;
        for (const Direction direction : kDirections) {
            const Position to = mover.moved(direction);
            if (!size.contains(to) || to == other || board.cells[to] == gems::Cell::Obstacle)
                continue;
            const std::uint64_t gem = gems & std::uint64_t{1} << size.indexOf(to);
            best =
                std::max(best.value_or(-99), (gem != 0 ? 1 : 0) - gain(other, to, gems ^ gem, movesLeft - 1));
        }
        return known[key] = best ? *best : -gain(other, mover, gems, movesLeft - 1);
    }
};

} // namespace

int referenceValue(const gems::Game& game) {
    std::uint64_t gems = 0;
    for (const Position square : game.board().gems())
        gems |= std::uint64_t{1} << gems::Board::kSize.indexOf(square);
    const int gain = Negamax{game.board()}.gain(game.players()[game.turn()].at,
                                                game.players()[1 - game.turn()].at, gems, game.movesLeft());
    return game.lead() + (game.turn() == 0 ? gain : -gain);
}

std::optional<int> referencePar(const quest::Board& board, const quest::Rules& rules) {
    const Size size = board.size();
    std::optional<int> best;
    std::set<std::set<int>> seen{{}};
    for (std::vector<std::set<int>> open(1); !open.empty();) {
        const std::set<int> broken = open.back();
        open.pop_back();
        const auto stands = [&](Position square) {
            return board.isWall(square) && !broken.contains(size.indexOf(square));
        };
        const Routes routes(size, board.start(),
                            [&](Position square) { return !stands(square) && square != board.queen(); });
        int points = rules.startPoints - rules.wallPrice * static_cast<int>(broken.size());
        for (const Position square : routes.reached())
            points += board.rewardAt(square);
        for (const Position square : routes.reached()) {
            for (const Direction direction : kDirections) {
                const Position beside = square.moved(direction);
                if (beside == board.queen())
                    best = std::max(best.value_or(0), points + rules.queenPoints);
                if (!size.contains(beside) || !stands(beside) || points < rules.wallPrice)
                    continue;
                std::set<int> more = broken;
                more.insert(size.indexOf(beside));
                if (seen.insert(more).second)
                    open.push_back(more);
            }
        }
    }
    return best;
}

quest::Board noiseBoard(Random& random, Size size, int wallPercent, int rewardPercent) {
    std::vector<Position> squares = size.squares();
    random.shuffle(squares);
    quest::Board board(size, squares[0], squares[1]);
    for (std::size_t index = 2; index < squares.size(); ++index) {
        if (random.chance(wallPercent))
            board.put(squares[index], quest::Wall{random.chance(20)});
        else if (random.chance(rewardPercent))
            board.put(squares[index], quest::Reward{static_cast<std::uint8_t>(random.between(1, 9))});
    }
    return board;
}

std::vector<Input> blindLine(const quest::Game& game) {
    const quest::Signage& signage = game.signage();
    const quest::Knowledge known = quest::Grade::of(signage.signs, signage.doors.size()).known;
    quest::Board believed = game.board().seen();
    for (std::size_t door = 0; door < known.size(); ++door)
        if (known[door] == DoorMark::Walled)
            believed.put(signage.doors[door], quest::Wall{});
    return quest::solve(quest::Game(believed, game.rules())).line;
}

} // namespace jobhunt::test
