#include "core/quest/advice.h"

#include "core/quest/wall_search.h"

namespace jobhunt::quest {
namespace {

/// The rewards that the hero can walk to, and whether the queen is among them.
std::pair<int, bool> inReach(const Game& game) {
    const Routes routes = game.walks();
    std::pair found(0, false);
    for (const Position square : routes.reached()) {
        found.first += game.board().rewardAt(square);
        found.second = found.second || distance(square, game.board().queen()) == 1;
    }
    return found;
}

} // namespace

Advice adviceFor(const Game& game, const StopToken& stop) {
    Knowledge known = game.marks();
    for (std::size_t door = 0; door < known.size(); ++door)
        if ((known[door] == DoorMark::Walled) != game.wasWall(game.signage().doors[door]))
            known[door] = DoorMark::None;
    if (std::optional<Deduction> next = nextDeduction(game.signage().signs, known))
        return {std::move(next)};

    const Plan plan = planWalls(game, kFullEffort, stop);
    if (!plan.value || plan.walls.empty())
        return {.endsWith = plan.value};
    // Whatever the hero has reached, he can also reach from his start.
    Board opened = game.board();
    opened.put(plan.walls.front(), Floor{});
    const auto [rewardsBefore, queenBefore] = inReach(game);
    const auto [rewardsAfter, queenAfter] = inReach(Game(opened));
    return {std::nullopt, plan.walls.front(), rewardsAfter - rewardsBefore, queenAfter && !queenBefore,
            plan.value};
}

} // namespace jobhunt::quest
