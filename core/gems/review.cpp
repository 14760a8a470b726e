#include "core/gems/review.h"

#include "core/gems/solver.h"
#include "core/session.h"

#include <ranges>

#include <algorithm>

namespace jobhunt::gems {
std::vector<Mistake> review(const Game& start, const InputLog& inputs, const StopToken& stop) {
    SessionOf<Game> session({}, std::make_unique<Game>(start));
    const Game& game = session.game();
    Solver solver(start, stop);
    // 1, 0 or -1: a win, a tie or a loss for the player who moves.
    const auto prospect = [&](int value) { return std::clamp(game.turn() == 0 ? value : -value, -1, 1); };
    std::map<int, Mistake> mistakes; // by the number of moves before each
    for (const Input& input : inputs) {
        stopIfAsked(stop);
        if (const std::optional<Direction> played = input.direction())
            if (const int before = prospect(solver.value(game));
                prospect(solver.valueAfter(game, *played)) < before)
                mistakes[game.moves()] = {game.moves() / 2 + 1, game.turn(), *played, solver.bestMove(game),
                                          before > 0};
        session.play(input);
        mistakes.erase(mistakes.lower_bound(game.moves()), mistakes.end()); // Those that an undo took back.
    }
    const auto standing = std::views::values(mistakes);
    return {standing.begin(), standing.end()};
}

} // namespace jobhunt::gems
