#include "core/snake/autopilot.h"

#include "core/snake/adviser.h"
#include "core/snake/circuit.h"
#include "core/snake/pathfinder.h"

namespace jobhunt::snake {

std::optional<Input> hintFor(const Game& game) {
    if (game.over())
        return std::nullopt;
    if (game.status() == Status::Choosing)
        return adviseChoice(game, ownAppraisal(game.rules())).front();
    const std::optional<Circuit> circuit =
        game.floor().isOpenBoard() ? Circuit::around(game.body(), game.heading(), game.size()) : std::nullopt;
    if (!circuit)
        return Input::move(improvise(game, game.items()));
    const std::vector<Direction> moves = errands(game, game.items(), circuit->ways());
    return Input::move(moves.empty() ? circuit->safeMoves().front() : moves.front());
}

} // namespace jobhunt::snake
