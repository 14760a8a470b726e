#include "core/quest/advice.h"

#include "core/quest/wall_search.h"

namespace jobhunt::quest {
namespace {

/// The rewards that the hero can walk to, and whether the queen is among them.
std::pair<int, bool> inReach(const Board& board, Position hero) {
    const Routes routes(board.size(), hero, [&](Position square) { return !board.isWall(square); });
    int rewards = 0;
    for (const Position square : routes.reached())
        rewards += board.rewardAt(square);
    return {rewards, routes.reaches(board.queen())};
}

} // namespace

Advice adviceFor(const Game& game, const std::stop_token& stop) {
    Knowledge known = game.marks();
    for (std::size_t door = 0; door < known.size(); ++door)
        if ((known[door] == DoorMark::Walled) != game.wasWall(game.signage().doors[door]))
            known[door] = DoorMark::None;
    if (std::optional<Deduction> next = nextDeduction(game.signage().signs, known))
        return {std::move(next)};

    const Plan plan = planWalls(game, kFullEffort, stop);
    if (!plan.value || plan.walls.empty())
        return {.endsWith = plan.value};
    Board opened = game.board();
    opened.put(plan.walls.front(), Floor{});
    const auto [rewardsBefore, queenBefore] = inReach(game.board(), game.hero().at);
    const auto [rewardsAfter, queenAfter] = inReach(opened, game.hero().at);
    return {std::nullopt, plan.walls.front(), rewardsAfter - rewardsBefore, queenAfter && !queenBefore,
            plan.value};
}

} // namespace jobhunt::quest
