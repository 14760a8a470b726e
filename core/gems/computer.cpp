#include "core/gems/computer.h"

#include "core/gems/solver.h"
#include "core/random.h"
#include "core/routes.h"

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

} // namespace

Direction computerMove(const Game& game, Opponent level, std::uint32_t seed, const std::stop_token& stop) {
    if (level == Opponent::Perfect)
        return Solver(game, stop).bestMove(game);
    Random random(seed, game.moves() + 1);
    const std::optional<Direction> greedy = towardNearestGem(game);
    if (!greedy || (level == Opponent::Easy && random.chance(kEasyWanderPercent)))
        return random.pick(game.legalMoves());
    return *greedy;
}

} // namespace jobhunt::gems
