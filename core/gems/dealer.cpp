#include "core/gems/dealer.h"

#include "core/gems/computer.h"
#include "core/gems/solver.h"
#include "core/routes.h"

namespace jobhunt::gems {
namespace {

constexpr int kMostTries = 1000;
constexpr int kMostTriesForAWin = 20'000;
/// The fewest and the most, by level.
constexpr std::array<std::pair<int, int>, 3> kOnlyMoves{{{1, 3}, {4, 5}, {6, 15}}};

bool allGemsInReach(const Board& board) {
    for (int player = 0; player < 2; ++player) {
        const Routes routes(Board::kSize, board.starts[player], [&](Position square) {
            return board.cells[square] != Cell::Obstacle && square != board.starts[1 - player];
        });
        if (!std::ranges::all_of(board.gems(), [&](Position gem) { return routes.reaches(gem); }))
            return false;
    }
    return true;
}

int valueOf(const Board& board) {
    const Game game(board);
    return Solver(game).value(game);
}

/// Whether player 1 can win by walking to a nearest gem at every turn, whichever way he settles a tie.
bool greedWins(Game game, Opponent against, Solver& solver) {
    while (!game.over() && game.turn() == 1)
        game.apply(Input::move(against == Opponent::Perfect ? solver.bestMove(game)
                                                            : computerMove(game, against, 0)));
    if (game.over() || (against == Opponent::Perfect && solver.value(game) <= 0))
        return game.over() && game.lead() > 0;
    if (game.players()[1].gems * 2 >= kDealtGems)
        return false;
    return std::ranges::any_of(greedyMoves(game), [&](Direction move) {
        Game after = game;
        after.apply(Input::move(move));
        return greedWins(after, against, solver);
    });
}

/// Whether player 1 wins when both play as the medium computer does.
bool plainGreedWins(Game game) {
    while (!game.over())
        game.apply(Input::move(computerMove(game, Opponent::Medium, 0)));
    return game.lead() > 0;
}

/// On the way of perfect play, the turns at which player 1 has a choice and only one move keeps the win.
int onlyMovesIn(Game game, Solver& solver) {
    const auto wins = [&](Direction move) { return solver.valueAfter(game, move) > 0; };
    int count = 0;
    for (; !game.over(); game.apply(Input::move(solver.bestMove(game))))
        if (const std::vector<Direction> moves = game.legalMoves(); game.turn() == 0 && moves.size() > 1)
            count += std::ranges::count_if(moves, wins) == 1 ? 1 : 0;
    return count;
}

// The cheaper tests come first.
bool hasWinToFind(const Board& board, Level level) {
    const Game game(board);
    if (plainGreedWins(game))
        return false;
    Solver solver(game);
    if (solver.value(game) <= 0 || greedWins(game, Opponent::Medium, solver))
        return false;
    const auto [fewest, most] = kOnlyMoves.at(static_cast<std::size_t>(level));
    const int only = onlyMovesIn(game, solver);
    return only >= fewest && only <= most && !greedWins(game, Opponent::Perfect, solver);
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
        if (Board board = scatter(random); allGemsInReach(board) && valueOf(board) == 0)
            return board;
    throw Error(Message::tr("no fair board was found for the seed %1").arg(seed));
}

Board deal(std::uint32_t seed, Level level) {
    Random random(seed, 1 + static_cast<std::uint32_t>(level));
    for (int tries = 0; tries < kMostTriesForAWin; ++tries)
        if (Board board = scatter(random); allGemsInReach(board) && hasWinToFind(board, level))
            return board;
    throw Error(Message::tr("no fair board was found for the seed %1").arg(seed));
}

} // namespace jobhunt::gems
