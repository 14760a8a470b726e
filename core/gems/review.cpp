#include "core/gems/review.h"

#include "core/gems/solver.h"
#include "core/session.h"

#include <algorithm>

namespace jobhunt::gems {
namespace {

std::vector<Input> standingMoves(const Game& start, const InputLog& inputs, const std::stop_token& stop) {
    SessionOf<Game> session({}, std::make_unique<Game>(start));
    std::vector<std::pair<int, Input>> moves; // each with the number of moves before it
    for (const Input& input : inputs) {
        stopIfAsked(stop);
        if (input.direction())
            moves.emplace_back(session.game().moves(), input);
        session.play(input);
        std::erase_if(moves, [&](const auto& move) { return move.first >= session.game().moves(); });
    }
    std::vector<Input> standing(moves.size());
    std::ranges::transform(moves, standing.begin(), &std::pair<int, Input>::second);
    return standing;
}

} // namespace

Review review(const Game& start, const InputLog& inputs, const std::stop_token& stop) {
    Review result{standingMoves(start, inputs, stop), {}};
    Solver solver(start, stop);
    Game game = start;
    for (int index = 0; const Input& move : result.moves) {
        // 1, 0 or -1: a win, a tie or a loss for the player who moves.
        const auto prospect = [&](int value) { return std::clamp(game.turn() == 0 ? value : -value, -1, 1); };
        const Direction played = move.direction().value_or(Direction::Up);
        const int before = prospect(solver.value(game));
        if (prospect(solver.valueAfter(game, played)) < before) {
            result.mistakes.push_back({index, game.turn(), played, solver.bestMove(game), before > 0});
            result.lines.push_back(solve(game, stop).line);
        }
        game.apply(move);
        ++index;
    }
    return result;
}

} // namespace jobhunt::gems
