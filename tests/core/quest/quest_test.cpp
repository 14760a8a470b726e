#include "core/quest/dealer.h"
#include "core/quest/room_graph.h"
#include "core/quest/solver.h"
#include "core/quest/wall_search.h"
#include "core/share_code.h"
#include "tests/support/fixtures.h"
#include "tests/support/references.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::quest;
using namespace jobhunt::test;

class QuestTest : public QObject {
    Q_OBJECT

    static std::optional<int> pointsAfter(Game game, const std::vector<Input>& line) {
        for (const Input& input : line)
            if (game.apply(input).refusal)
                return -1;
        return game.over() ? std::optional(game.hero().points) : std::nullopt;
    }

private slots:
    void rewardsAndTheQueenAddPoints() {
        Game game(Board::parse("H7$Q"));
        VERIFY_CONTAINS(test::apply(game, "u"), "edge");
        QCOMPARE(test::apply(game, "rlrrr"), "");
        QCOMPARE(game.hero(), (Hero{{3, 0}, 127, 5}));
        QCOMPARE(game.status(), Status::Won);
        VERIFY_CONTAINS(test::apply(game, "l"), "over");
    }

    void aBumpIsFreeAndShowsAHiddenWall() {
        Game game(Board::parse("H?Q"));
        QCOMPARE(game.board().seen().rows()[0], "H.Q");
        test::apply(game, "r");
        QCOMPARE(game.board().seen().rows()[0], "H#Q");
        QCOMPARE(game.hero(), (Hero{{0, 0}, 15, 0, Position{1, 0}}));
    }

    void breaksOnlyTheWallJustBumped() {
        Game game(Board::parse(".H#Q"));
        VERIFY_CONTAINS(test::apply(game, "b"), "walk into a wall first");
        VERIFY_CONTAINS(test::apply(game, "rlrb"), "walk into a wall first");
        QCOMPARE(test::apply(game, "rb"), "");
        QCOMPARE(game.hero(), (Hero{{1, 0}, 10, 2}));
        VERIFY_CONTAINS(test::apply(game, "b"), "walk into a wall first");
    }

    void isStuckOnlyWithNothingToWalkTo() {
        const auto session = sessionOn(GameKind::Quest, "H###.4#Q");
        const auto& game = gameOf<Game>(*session);
        QCOMPARE(play(*session, "rbrrbrrb"), "");
        QCOMPARE(game.status(), Status::Playing);
        QCOMPARE(play(*session, "rrr"), "");
        QCOMPARE(game.status(), Status::Stuck);
        VERIFY_CONTAINS(play(*session, "l"), "stuck: undo");
        QCOMPARE(hintFor(*session), Input{Input::Action::Undo});
        QCOMPARE(play(*session, "z"), "");
        QCOMPARE(game.hero().points, 0);
        QCOMPARE(game.board().rewardAt({5, 0}), 4);
        QVERIFY(session->assisted());

        Game poor(Board::parse("#H.Q"), {.startPoints = 4});
        VERIFY_CONTAINS(test::apply(poor, "lb"), "costs 5 points, and the hero has 4");
        Game justEnough(Board::parse("H#Q"), {.startPoints = 5});
        QCOMPARE(test::apply(justEnough, "rbrr"), "");
        Game hidden(Board::parse("H#?Q"), {.startPoints = 5});
        test::apply(hidden, "rb");
        QCOMPARE(hidden.status(), Status::Stuck);
    }

    void undoHidesAWallAgain() {
        const auto session = sessionOn(GameKind::Quest, "H?Q");
        QCOMPARE(play(*session, "rbzz"), "");
        QCOMPARE(gameOf<Game>(*session).board(), Board::parse("H?Q"));
        VERIFY_CONTAINS(play(*session, "z"), "nothing to undo");
    }

    void theKnownWayGivesNoHiddenWallAway() {
        const Game hidden(Board::parse("H?.Q\n...."));
        QCOMPARE(hidden.knownWayTo({2, 0}), (std::vector{Direction::Right, Direction::Right}));
        QCOMPARE(quest::hintFor(hidden), Input::move(Direction::Down));
        QVERIFY(Game(Board::parse("HQ.")).knownWayTo({2, 0}).empty());
    }

    void parHeedsWhatTheHeroCanAfford() {
        QCOMPARE(solve(Game(Board::parse("H.#.7\n.?#.#\n$.#.Q"))).value, 122);
        QCOMPARE(solve(Game(Board::parse("QH####999"))).value, 115);
        QCOMPARE(solve(Game(Board::parse("QH###999"))).value, 127);
        QCOMPARE(solve(Game(Board::parse("HQ9"))).value, 115);
        const Solution none = solve(Game(Board::parse("H####Q")));
        QVERIFY(!none.value && none.exact && none.line.empty());
    }

    void parEqualsBruteForce() {
        Random random(1);
        int withTable = 0;
        for (int count = 0; count < 200; ++count) {
            // Many walls and few points keep brute force small, while the solver needs its Steiner table.
            const bool large = count % 2 == 0;
            const Board board =
                large ? noiseBoard(random, {7, 5}, 72, 25) : noiseBoard(random, {5, 4}, 50, 45);
            const Rules rules{.startPoints = large ? 10 : 15};
            const Game game(board, rules);
            const Solution solution = solve(game);
            QVERIFY2(solution.exact && solution.value == referencePar(board, rules),
                     joined(board.rows(), "\n").c_str());
            QCOMPARE(pointsAfter(game, solution.line), solution.value);
            withTable +=
                std::ranges::count(RoomGraph(board, board.start()).nodes, true, &RoomGraph::Node::wall) > 16
                    ? 1
                    : 0;
        }
        QVERIFY(withTable > 20);
    }

    void saysWhenItRanOutOfEffort() {
        Random random(3);
        const Plan plan = planWalls(Game(noiseBoard(random, {40, 40}, 50, 40)), 100'000);
        QVERIFY(!plan.exact);
        QVERIFY(plan.value > 115);
    }

    void dealtBoardsPoseAChoiceAndHintsReachPar() {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            const auto size = static_cast<BoardSize>(seed % 3);
            const auto session = newSession({.game = GameKind::Quest, .seed = seed, .size = size});
            const auto& game = gameOf<Game>(*session);
            const Solution best = solve(game);
            QCOMPARE(game.board().size(), (std::array<Size, 3>{{{15, 11}, {21, 15}, {31, 21}}}[seed % 3]));
            QVERIFY(best.exact && game.board().seen() != game.board());
            QVERIFY(std::ranges::count(best.line, Input{Input::Action::Break}) >= 2);
            playWell(*session);
            QCOMPARE(game.hero().points, best.value);
            QVERIFY(std::ranges::any_of(game.board().size().squares(),
                                        [&](Position square) { return game.board().rewardAt(square) > 0; }));
        }
    }

    void everyDealHasHiddenWallsAndARewardThatIsALoss() {
        for (std::uint32_t seed = 0; seed < 80; ++seed) {
            const Board board = deal(seed, BoardSize::Small);
            const std::optional<int> par = planWalls(Game(board)).value;
            QVERIFY(board.seen() != board);
            // No best way takes a reward whose value can be raised without raising the par.
            QVERIFY(std::ranges::any_of(board.size().squares(), [&](Position square) {
                Board raised = board;
                raised.put(square, Reward{static_cast<std::uint8_t>(board.rewardAt(square) + 1)});
                return board.rewardAt(square) > 0 && planWalls(Game(raised)).value == par;
            }));
        }
    }

    void tablesRankByParAndThenByTheStepsTaken() {
        const GameType& type = typeOf(GameKind::Quest);
        const auto dealt = [] {
            return newSession(fromShareCode("QUEST-75KRK-DAHMM-00001", Games::standard()));
        };
        const auto standingAfter = [&](const std::string& line) {
            const auto session = dealt();
            play(*session, line);
            return type.standing(session->record(), {});
        };
        const Result shorter = standingAfter("rrddrrdduulluurrubuuuuuurrddrrrrddrrrrdbddrrddddddrrdruuuuul");
        const Result hasty = standingAfter("rrrrrrrrrbrrrrrrrrddddddrruuuu");
        const auto hinted = dealt();
        playWell(*hinted);
        const Result longer = type.standing(hinted->record(), {});

        QCOMPARE(shorter, (Result{{"status", "won"},
                                  {"points", 132},
                                  {"steps", 56},
                                  {"hero_x", 18},
                                  {"hero_y", 8},
                                  {"below_par", 0},
                                  {"stars", 3}}));
        QCOMPARE(numberIn(longer, "below_par"), 0);
        QCOMPARE(numberIn(hasty, "below_par"), 22);
        QVERIFY(type.isBetter(shorter, longer) && !type.isBetter(longer, shorter));
        QVERIFY(type.isBetter(longer, hasty) && !type.isBetter(hasty, longer));

        // The score index may hold an "extra_steps" that an earlier release counted from the solver's way.
        Result indexed = longer;
        indexed["extra_steps"] = -100;
        QVERIFY(type.isBetter(shorter, indexed));
    }

    void starsGoByTheDistanceFromPar() {
        QCOMPARE(starsFor(120, 120, {}), 3);
        QCOMPARE(starsFor(119, 120, {}), 2);
        QCOMPARE(starsFor(115, 120, {}), 2);
        QCOMPARE(starsFor(114, 120, {}), 1);
    }
};

QTEST_APPLESS_MAIN(QuestTest)
#include "quest_test.moc"
