#include "core/gems/computer.h"
#include "core/gems/dealer.h"
#include "core/gems/review.h"
#include "core/gems/solver.h"
#include "tests/support/fixtures.h"
#include "tests/support/references.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::gems;
using namespace jobhunt::test;

class GemsTest : public QObject {
    Q_OBJECT

    /// Two rows, with floor below.
    static std::string board(const std::string& rows) { return rows + "\n------\n------\n------\n------"; }

private slots:
    void refusedMovesUseNoTurn() {
        Game game(Board::parse(board("P1P2----\n-O---G")));
        VERIFY_CONTAINS(test::apply(game, "u"), "edge");
        VERIFY_CONTAINS(test::apply(game, "r"), "other player");
        VERIFY_CONTAINS(test::apply(game, "s"), "no \"s\"");
        QCOMPARE(game.moves(), 0);
        VERIFY_CONTAINS(test::apply(game, "dd"), "obstacle");
        QCOMPARE(game.turn(), 1);
        QCOMPARE(game.turnsLeft(0), 14);
        QCOMPARE(game.turnsLeft(1), 15);
    }

    void theLastGemEndsItAtOnce() {
        Game game(Board::parse(board("P1---GP2\n------")));
        QCOMPARE(game.winner(), std::nullopt);
        test::apply(game, "rl");
        QCOMPARE(game.winner(), 2);
        VERIFY_CONTAINS(test::apply(game, "r"), "over");
    }

    void thirtyMovesEndIt() {
        Game game(Board::parse(board("P1----P2\n--G---")));
        for (int turn = 0; turn < 15; ++turn)
            QCOMPARE(test::apply(game, turn % 2 == 0 ? "dd" : "uu"), "");
        QCOMPARE(game.winner(), 0);
    }

    void aBlockedPlayerPasses() {
        Game game(Board::parse(board("P1O-P2-G\nO-----")));
        QCOMPARE(game.moves(), 1);
        QCOMPARE(game.apply(Input::move(Direction::Right)).events.back().kind, Game::Event::Kind::Passed);
        QCOMPARE(game.moves(), 3);
        QCOMPARE(Game(Board::parse(board("P1O-GOP2\nO----O"))).winner(), 0);
    }

    void undoGoesBackToThePlayersLastMove() {
        for (const auto& [opponent, moves] : {std::pair(Opponent::Human, 3), std::pair(Opponent::Easy, 2)}) {
            const auto session = sessionOn(GameKind::Gems, board("P1----P2\n--G---"), opponent);
            QCOMPARE(play(*session, "ddddz"), "");
            QCOMPARE(gameOf<Game>(*session).moves(), moves);
        }
    }

    void solverEqualsPlainNegamax() {
        Random random(1);
        for (int count = 0; count < 120; ++count) {
            Game game(scatter(random, 1 + count % 8, count % 15));
            Solver solver(game);
            for (int move = 0; move < count % 20 && !game.over(); ++move)
                game.apply(Input::move(random.pick(game.legalMoves())));
            const int expected = referenceValue(game);
            QCOMPARE(solver.value(game), expected);
            for (const Input& input : solve(game).line)
                game.apply(input);
            QVERIFY(game.over());
            QCOMPARE(game.lead(), expected);
        }
    }

    void dealsAreFair() {
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            const Board dealt = deal(seed);
            QCOMPARE(dealt.gems().size(), 6U);
            QCOMPARE(std::ranges::count(joined(dealt.rows()), 'O'), 5);
            QCOMPARE(seed < 20 ? referenceValue(Game(dealt)) : solve(Game(dealt)).value, 0);
            const Routes routes(Board::kSize, {0, 0},
                                [&](Position square) { return dealt.cells[square] != Cell::Obstacle; });
            QVERIFY(routes.reaches({5, 5}) &&
                    std::ranges::all_of(dealt.gems(), [&](Position gem) { return routes.reaches(gem); }));
        }
    }

    void eachLevelBeatsTheOneBelow() {
        for (const auto& [stronger, weaker] :
             {std::pair(Opponent::Medium, Opponent::Easy), std::pair(Opponent::Perfect, Opponent::Medium)}) {
            int wins = 0;
            int losses = 0;
            for (std::uint32_t seed = 0; seed < 60; ++seed) {
                const int side = static_cast<int>(seed % 2);
                Game game(deal(seed));
                while (!game.over())
                    QVERIFY(!game.apply(Input::move(computerMove(
                                            game, game.turn() == side ? stronger : weaker, seed)))
                                 .refusal);
                wins += game.winner() == side + 1 ? 1 : 0;
                losses += game.winner() == 2 - side ? 1 : 0;
            }
            QVERIFY(wins > 3 * losses + 3);
            QVERIFY(stronger != Opponent::Perfect || losses == 0);
        }
    }

    void reviewMarksWhatWasThrownAwayAndSkipsWhatWasUndone() {
        const auto found = review(Game(Board::parse(board("P1G-P2--\n------"))), InputLog("dzhdlrl"));
        QCOMPARE(found, (std::vector<Mistake>{{1, 0, Direction::Down, Direction::Right, true}}));
        const auto lost = review(
            Game(Board::parse(board("P1G-P2G-\n------")), Opponent::Human, {.turnsEach = 1}), InputLog("dr"));
        QCOMPARE(lost, (std::vector<Mistake>{{1, 0, Direction::Down, Direction::Right, false}}));
    }
};

QTEST_APPLESS_MAIN(GemsTest)
#include "gems_test.moc"
