#include "core/gems/dealer.h"

#include "core/gems/solver.h"
#include "core/routes.h"

namespace jobhunt::gems {
namespace {

constexpr int kMostTries = 1000;

bool isFair(const Board& board) {
    for (int player = 0; player < 2; ++player) {
        const Routes routes(Board::kSize, board.starts[player], [&](Position square) {
            return board.cells[square] != Cell::Obstacle && square != board.starts[1 - player];
        });
        if (!std::ranges::all_of(board.gems(), [&](Position gem) { return routes.reaches(gem); }))
            return false;
    }
    const Game game(board);
    return Solver(game).value(game) == 0;
}

} // namespace

Board scatter(Random& random, int gems, int obstacles) {
    Board board;
    std::vector<Position> squares = Board::kSize.squares();
    for (const Position start : board.starts)
        std::erase(squares, start);
    random.shuffle(squares);
    for (int index = 0; index < gems + obstacles; ++index)
        board.cells[squares[index]] = index < gems ? Cell::Gem : Cell::Obstacle;
    return board;
}

Board deal(std::uint32_t seed) {
    Random random(seed);
    for (int tries = 0; tries < kMostTries; ++tries)
        if (Board board = scatter(random); isFair(board))
            return board;
    throw Error(Message::tr("no fair board was found for the seed %1").arg(seed));
}

} // namespace jobhunt::gems
