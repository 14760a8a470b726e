#include "core/snake/bots/autopilot.h"

#include "core/snake/bots/adviser.h"
#include "core/snake/bots/circuit.h"
#include "core/snake/bots/pathfinder.h"

namespace jobhunt::snake {

std::optional<Input> hintFor(const Game& game) {
    if (game.over())
        return std::nullopt;
    if (game.status() == Status::Choosing)
        return adviseChoice(game, ownAppraisal(game)).front();
    const std::optional<Circuit> circuit =
        game.floor().isOpenBoard() ? Circuit::around(game.body(), game.heading(), game.size()) : std::nullopt;
    if (!circuit)
        return Input::move(findSafeMove(game, game.items()));
    const std::vector<Direction> moves = movesTowardItems(game, game.items(), circuit->ways());
    return Input::move(moves.empty() ? circuit->safeMoves().front() : moves.front());
}

} // namespace jobhunt::snake
