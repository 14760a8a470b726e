#include "core/gems/solver.h"

#include "core/routes.h"

#include <bit>

namespace jobhunt::gems {
namespace {

constexpr int kFar = 100;

} // namespace

Solver::Solver(const Game& game, StopToken stop) : stop_(std::move(stop)) {
    const auto isOpen = [&](Position square) {
        return Board::kSize.contains(square) && game.board().cells[square] != Cell::Obstacle;
    };
    for (const Position square : Board::kSize.squares())
        for (const Direction direction : kDirections)
            if (isOpen(square.moved(direction)))
                neighbours_[Board::kSize.indexOf(square)].push_back(
                    Board::kSize.indexOf(square.moved(direction)));

    for (const Position at : game.board().gems()) {
        const std::size_t gem = gemSquares_.size();
        gemSquares_.push_back(Board::kSize.indexOf(at));
        gemAt_[gemSquares_.back()] = 1U << gem;
        const Routes routes(Board::kSize, at, isOpen);
        for (int square = 0; square < kSquares; ++square) {
            const int steps = routes.stepsTo(Board::kSize.squareAt(square));
            stepsToGem_[square][gem] = static_cast<std::uint8_t>(steps == Routes::kUnreached ? kFar : steps);
            for (std::size_t within = stepsToGem_[square][gem]; within < gemsWithin_[square].size(); ++within)
                gemsWithin_[square][within] |= 1U << gem;
        }
    }
    // Clearing the table is much of the cost of an easy board, so it grows with the gems: 2 MB at the most.
    table_.resize(std::size_t{64} << std::max<std::size_t>(gemSquares_.size(), 4));
}

Solver::State Solver::stateOf(const Game& game) const {
    Gems gems = 0;
    for (const int square : gemSquares_)
        gems |= game.board().cells[Board::kSize.squareAt(square)] == Cell::Gem ? gemAt_[square] : 0;
    return {Board::kSize.indexOf(game.players()[game.turn()].at),
            Board::kSize.indexOf(game.players()[1 - game.turn()].at), gems, game.movesLeft()};
}

int Solver::value(const Game& game) {
    const State state = stateOf(game);
    int gain = 0;
    while (achieves(state, gain + 1))
        ++gain;
    while (!achieves(state, gain))
        --gain;
    return game.lead() + (game.turn() == 0 ? gain : -gain);
}

int Solver::valueAfter(const Game& game, Direction move) {
    Game after = game;
    after.apply(Input::move(move));
    return value(after);
}

Direction Solver::bestMove(const Game& game) {
    const Gems gems = stateOf(game).gems;
    return std::ranges::max(game.legalMoves(), {}, [&](Direction move) {
        const int square = Board::kSize.indexOf(game.players()[game.turn()].at.moved(move));
        return std::pair(valueAfter(game, move) * (game.turn() == 0 ? 1 : -1), -stepsToNearest(square, gems));
    });
}

int Solver::stepsToNearest(int square, Gems gems) const {
    int nearest = kFar;
    for (; gems != 0; gems &= gems - 1)
        nearest = std::min<int>(nearest, stepsToGem_[square][std::countr_zero(gems)]);
    return nearest;
}

int Solver::mostGems(int square, int turns, Gems gems) const {
    gems &= gemsWithin_[square][turns];
    return gems == 0 ? 0 : std::min(std::popcount(gems), turns + 1 - stepsToNearest(square, gems));
}

bool Solver::secures(int wanted, int square, int spent, int turns, Gems gems, const Gems* rivalWithin) const {
    if (wanted <= 0)
        return true;
    gems &= gemsWithin_[square][turns - spent] & ~rivalWithin[spent + 1];
    if (std::popcount(gems) < wanted)
        return false;
    for (Gems rest = gems; rest != 0; rest &= rest - 1) {
        const int gem = std::countr_zero(rest);
        const int arrival = spent + stepsToGem_[square][gem];
        if ((rivalWithin[arrival] >> gem & 1U) == 0 &&
            secures(wanted - 1, gemSquares_[gem], arrival, turns, gems & ~(1U << gem), rivalWithin))
            return true;
    }
    return false;
}

bool Solver::achieves(const State& state, int goal) {
    stopIfAsked(stop_);
    const int myTurns = (state.movesLeft + 1) / 2;
    const int theirTurns = state.movesLeft / 2;
    const Gems gems = state.gems & (gemsWithin_[state.mover][myTurns] | gemsWithin_[state.other][theirTurns]);
    const int myMost = mostGems(state.mover, myTurns, gems);
    const int theirMost = mostGems(state.other, theirTurns, gems);
    if (goal > myMost || goal <= -theirMost)
        return goal <= myMost;

    const auto key = static_cast<std::uint32_t>((state.mover * kSquares + state.other) * 64 + state.movesLeft)
                         << 12U |
                     gems;
    const std::size_t slot = (std::uint64_t{key} * 0x9E3779B97F4A7C15U >> 40U) & (table_.size() - 1);
    Entry entry = table_[slot].key == key ? table_[slot] : Entry{key, -Board::kMostGems, Board::kMostGems};
    if (goal <= entry.lowest || goal > entry.highest)
        return goal <= entry.lowest;

    // Whoever secures s of n gems leads by at least s minus what is left for the rival.
    const int count = std::popcount(gems);
    const auto needed = [count](int lead, int rivalMost) {
        return std::min((lead + count + 1) / 2, lead + rivalMost);
    };
    // The mover wins a race of equal length, so the rival counts as one step behind.
    std::array<Gems, 33> behind{};
    std::ranges::copy(gemsWithin_[state.other], behind.begin() + 1);
    if (secures(needed(goal, theirMost), state.mover, 0, myTurns, gems, behind.data()))
        return true;
    if (secures(needed(1 - goal, myMost), state.other, 0, theirTurns, gems, gemsWithin_[state.mover].data()))
        return false;

    std::array<std::pair<int, int>, 4> moves{}; // the rank, and the square
    std::size_t legal = 0;
    for (const int square : neighbours_[state.mover]) {
        if (square == state.other)
            continue;
        std::size_t place = legal++;
        moves[place] = {square == entry.bestSquare ? -1 : stepsToNearest(square, gems), square};
        for (; place > 0 && moves[place] < moves[place - 1]; --place)
            std::swap(moves[place], moves[place - 1]);
    }
    if (legal == 0)
        moves[legal++] = {0, state.mover}; // a pass

    bool achieved = false;
    for (std::size_t index = 0; index < legal && !achieved; ++index) {
        const int square = moves[index].second;
        const int taken = (gems & gemAt_[square]) != 0 ? 1 : 0;
        achieved =
            !achieves({state.other, square, gems & ~gemAt_[square], state.movesLeft - 1}, taken - goal + 1);
        if (achieved)
            entry.bestSquare = static_cast<std::int8_t>(square);
    }
    (achieved ? entry.lowest : entry.highest) = static_cast<std::int8_t>(achieved ? goal : goal - 1);
    table_[slot] = entry;
    return achieved;
}

Solution solve(const Game& game, const StopToken& stop) {
    Solver solver(game, stop);
    Solution solution{solver.value(game)};
    for (Game played = game; !played.over(); played.apply(solution.line.back()))
        solution.line.push_back(Input::move(solver.bestMove(played)));
    return solution;
}

std::optional<Input> hintFor(const Game& game, const StopToken& stop) {
    if (game.over())
        return std::nullopt;
    return Input::move(Solver(game, stop).bestMove(game));
}

} // namespace jobhunt::gems
