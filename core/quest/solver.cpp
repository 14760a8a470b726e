#include "core/quest/solver.h"

#include "core/quest/wall_search.h"

namespace jobhunt::quest {
namespace {

/// The inputs up to the next thing worth doing: the nearest reward, or else `target`, a wall or the queen.
std::vector<Input> nextErrand(const Game& game, Position target) {
    const Routes walks = game.walks();
    const auto reward = std::ranges::find_if(
        walks.reached(), [&](Position square) { return game.board().rewardAt(square) > 0; });
    if (reward != walks.reached().end())
        target = *reward;

    std::vector<Input> inputs;
    if (game.hero().facedWall != target)
        for (const Direction direction : wayInto(walks, game.board().size(), target))
            inputs.push_back(Input::move(direction));
    if (game.board().isWall(target))
        inputs.push_back({Input::Action::Break});
    return inputs;
}

} // namespace

Solution solve(const Game& game, const StopToken& stop) {
    const Plan plan = planWalls(game, kFullEffort, stop);
    Solution solution{std::nullopt, plan.exact};
    if (!plan.value)
        return solution;

    Game played = game;
    const auto runErrand = [&](Position target) {
        stopIfAsked(stop);
        for (const Input& input : nextErrand(played, target)) {
            played.apply(input);
            solution.line.push_back(input);
        }
    };
    for (const Position wall : plan.walls)
        while (played.board().isWall(wall))
            runErrand(wall);
    while (!played.over())
        runErrand(played.board().queen());
    // An inexact plan may pass rewards that it did not count on.
    solution.value = played.hero().points;
    return solution;
}

std::optional<Input> hintFor(const Game& game, const StopToken& stop) {
    if (game.status() != Status::Playing)
        return std::nullopt;
    const Plan plan = planWalls(game, kFullEffort, stop);
    if (!plan.value)
        return std::nullopt;
    return nextErrand(game, plan.walls.empty() ? game.board().queen() : plan.walls.front()).front();
}

} // namespace jobhunt::quest
