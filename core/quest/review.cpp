#include "core/quest/review.h"

#include "core/quest/solver.h"
#include "core/quest/wall_search.h"

namespace jobhunt::quest {
namespace {

std::vector<Input> standingInputs(const InputLog& inputs) {
    std::vector<Input> done;
    std::size_t standing = 0;
    for (const Input& input : inputs) {
        if (input.action == Input::Action::Undo) {
            --standing;
        } else if (input.action == Input::Action::Redo) {
            ++standing;
        } else if (input.action != Input::Action::Hint) {
            done.resize(standing++);
            done.push_back(input);
        }
    }
    done.resize(standing);
    return done;
}

} // namespace

Review review(const Game& start, const InputLog& inputs, const StopToken& stop) {
    const std::vector<Input> standing = standingInputs(inputs);
    Review result{solve(start, stop)};
    if (!result.best.exact || !result.best.value)
        return result;

    int within = *result.best.value;
    Game game = start;
    for (const Input& input : standing) {
        const std::optional<Position> wall = game.hero().facedWall;
        game.apply(input);
        if (input.action != Input::Action::Break || !wall)
            continue;
        if (const std::optional<int> now = planWalls(game, kFullEffort, stop).value; now && *now < within)
            result.costlyBreaks.push_back({*wall, std::exchange(within, *now) - *now});
    }
    result.leftBehind = game.over() ? within - game.hero().points : 0;
    return result;
}

} // namespace jobhunt::quest
