#include "core/gems/computer.h"
#include "core/gems/dealer.h"
#include "core/gems/solver.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::gems;
using namespace jobhunt::test;

namespace {

/// The turns of perfect play at which player 1 has a choice, and only one move wins.
int onlyMoves(const Board& board) {
    Game game(board);
    int count = 0;
    for (const Input& best : solve(game).line) {
        const std::vector<Direction> moves = game.legalMoves();
        const auto wins = [&](Direction move) {
            Game after = game;
            after.apply(Input::move(move));
            return solve(after).value > 0;
        };
        count += game.turn() == 0 && moves.size() > 1 && std::ranges::count_if(moves, wins) == 1 ? 1 : 0;
        game.apply(best);
    }
    return count;
}

} // namespace

class GemLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void thereIsAWinThatGreedDoesNotGet() {
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            int onlyBelow = 0;
            for (const Level level : allOf<Level>()) {
                const Board board = deal(seed, level);
                QVERIFY(solve(Game(board)).value > 0);
                const int only = onlyMoves(board);
                QVERIFY(std::exchange(onlyBelow, only) < only);
                for (const Opponent against : {Opponent::Medium, Opponent::Perfect}) {
                    Game game(board);
                    while (!game.over())
                        game.apply(Input::move(
                            computerMove(game, game.turn() == 0 ? Opponent::Medium : against, 0)));
                    QVERIFY(game.lead() <= 0);
                }
            }
        }
    }

    void aHintKeepsTheValueAndBeatsMediumMoreOften() {
        std::map<bool, int> wins;
        for (const bool hinted : {false, true}) {
            for (std::uint32_t seed = 1; seed <= 20; ++seed) {
                Game game(deal(seed), Opponent::Medium);
                for (Solver solver(game); !game.over();) {
                    const Direction advice = hinted ? adviceAgainst(game, seed) : solver.bestMove(game);
                    QCOMPARE(solver.valueAfter(game, advice), solver.value(game));
                    game.apply(
                        Input::move(game.turn() == 0 ? advice : computerMove(game, Opponent::Medium, seed)));
                }
                wins[hinted] += game.lead() > 0 ? 1 : 0;
            }
        }
        QVERIFY2(wins[true] > wins[false], qPrintable(QString::number(wins[true])));
    }
};

QTEST_APPLESS_MAIN(GemLevelsTest)
#include "levels_test.moc"
