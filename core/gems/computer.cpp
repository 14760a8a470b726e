#include "core/gems/computer.h"

#include "core/gems/solver.h"
#include "core/random.h"
#include "core/routes.h"

#include <set>

namespace jobhunt::gems {
namespace {

constexpr int kEasyWanderPercent = 40;

/// A step toward the nearest gem, as a person plays at first sight.
std::optional<Direction> towardNearestGem(const Game& game) {
    const Routes routes(Board::kSize, game.players()[game.turn()].at, [&](Position square) {
        return game.board().cells[square] != Cell::Obstacle && square != game.players()[1 - game.turn()].at;
    });
    for (const Position square : routes.reached())
        if (game.board().cells[square] == Cell::Gem)
            return routes.wayTo(square).front();
    return std::nullopt;
}

/// Looks for perfect moves that beat a computer whose replies can be foreseen.
class Exploiter {
public:
    Exploiter(const Game& game, std::uint32_t seed, const StopToken& stop)
        : solver_(game, stop), seed_(seed) {}

    std::optional<Direction> winningMove(const Game& game) {
        const int value = solver_.value(game);
        if (value > 0)
            return solver_.bestMove(game);
        if (std::ssize(tried_) > kMostPositions ||
            game.players()[1].gems * 2 >=
                game.players()[0].gems + game.players()[1].gems + std::ssize(game.board().gems()) ||
            !tried_
                 .emplace(game.board().rows({game.players()[0].at, game.players()[1].at}), game.moves(),
                          game.lead())
                 .second)
            return std::nullopt;
        for (const Direction move : directionsFrom(solver_.bestMove(game))) {
            Game after = game;
            if (after.apply(Input::move(move)).refusal || solver_.value(after) < value)
                continue;
            while (!after.over() && !after.awaitsPerson())
                after.apply(Input::move(computerMove(after, after.opponent(), seed_)));
            if (after.over() ? after.lead() > 0 : winningMove(after).has_value())
                return move;
        }
        return std::nullopt;
    }

    Direction bestMove(const Game& game) { return solver_.bestMove(game); }

private:
    static constexpr int kMostPositions = 3000;

    Solver solver_;
    std::uint32_t seed_;
    std::set<std::tuple<std::vector<std::string>, int, int>> tried_;
};

} // namespace

std::vector<Direction> greedyMoves(const Game& game) {
    const auto stepsToGem = [&](Direction move) {
        const Routes routes(Board::kSize, game.players()[game.turn()].at.moved(move), [&](Position square) {
            return game.board().cells[square] != Cell::Obstacle &&
                   square != game.players()[1 - game.turn()].at;
        });
        const auto gem = std::ranges::find(routes.reached(), Cell::Gem,
                                           [&](Position square) { return game.board().cells[square]; });
        return gem == routes.reached().end() ? Board::kSize.area() : routes.stepsTo(*gem);
    };
    std::vector<Direction> moves;
    int fewest = Board::kSize.area();
    for (const Direction move : game.legalMoves()) {
        const int steps = stepsToGem(move);
        if (steps < fewest)
            moves.clear();
        fewest = std::min(fewest, steps);
        if (steps == fewest)
            moves.push_back(move);
    }
    return moves;
}

Direction adviceAgainst(const Game& game, std::uint32_t seed, const StopToken& stop) {
    Exploiter exploiter(game, seed, stop);
    const bool fallible =
        game.turn() == 0 && (game.opponent() == Opponent::Easy || game.opponent() == Opponent::Medium);
    const std::optional<Direction> winning = fallible ? exploiter.winningMove(game) : std::nullopt;
    return winning ? *winning : exploiter.bestMove(game);
}

Direction computerMove(const Game& game, Opponent level, std::uint32_t seed, const StopToken& stop) {
    if (level == Opponent::Perfect)
        return Solver(game, stop).bestMove(game);
    Random random(seed, game.moves() + 1);
    const std::optional<Direction> greedy = towardNearestGem(game);
    if (!greedy || (level == Opponent::Easy && random.chance(kEasyWanderPercent)))
        return random.pick(game.legalMoves());
    return *greedy;
}

} // namespace jobhunt::gems
