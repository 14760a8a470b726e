#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace std::chrono_literals;

class SnakeGameTest : public QObject {
    Q_OBJECT

    /// Round and round a square of two by two, from heading right.
    static void circle(Game& game) {
        game.apply(Input::move(std::array{Direction::Right, Direction::Left, Direction::Up,
                                          Direction::Down}[static_cast<int>(game.heading())]));
    }

private slots:
    void startsStraightWithRoomAhead() {
        for (const BoardSize size : allOf<BoardSize>()) {
            for (const auto& [species, length] : {std::pair("python", 3), std::pair("anaconda", 6)}) {
                const auto session = newSession({.size = size, .snake = species});
                const auto& game = gameOf<Game>(*session);
                const Position head = game.body().head();
                QCOMPARE(game.size(),
                         (Size{16 + 8 * static_cast<int>(size), 12 + 6 * static_cast<int>(size)}));
                QCOMPARE(game.body().length(), length);
                QCOMPARE(game.body().tail(), (Position{head.x - length + 1, head.y}));
                QVERIFY(head.x + 8 < game.size().width);
                QCOMPARE(game.stamina(), 100.0);
                QCOMPARE(game.items().size(), 2U);
                QCOMPARE(game.items()[0].left, 8s);
                QCOMPARE(game.items()[1].left, 10s);
            }
        }
    }

    void ignoresAReversal() {
        auto game = snakeOn({"ba>."});
        QCOMPARE(test::apply(game, "l"), "");
        QCOMPARE(game.body().head(), (Position{3, 0}));
    }

    void crashLeavesHerWhereSheWas() {
        auto border = snakeOn({"ba>"});
        test::apply(border, "u");
        QCOMPARE(border.loss(), Loss::Border);
        QCOMPARE(border.body().head(), (Position{2, 0}));
        QCOMPARE(border.stamina(), 100.0);
        QCOMPARE(test::apply(border, "s"), "the game is over");

        auto self = snakeOn({".a>", //
                             ".bc", //
                             "..d"});
        test::apply(self, "d");
        QCOMPARE(self.loss(), Loss::Self);
    }

    void mayFollowHerTail() {
        auto game = snakeOn({"a>", //
                             "bc"});
        QCOMPARE(test::apply(game, "dlur"), "");
        QCOMPARE(game.status(), Status::Playing);
    }

    void anOfferScoresAndGrows() {
        auto game = snakeOn({"ba>J"});
        test::apply(game, "s");
        QCOMPARE(game.score().text(), "100");
        QCOMPARE(game.offers(), 1);
        QCOMPARE(game.body().length(), 4);
        QCOMPARE(game.body().tail(), (Position{0, 0}));
    }

    void foodFeedsUpToFull() {
        auto game = snakeOn({"ba>FF"}, 50);
        test::apply(game, "s");
        QCOMPARE(game.stamina(), 84.36);
        test::apply(game, "s");
        QCOMPARE(game.stamina(), 99.36);
        QCOMPARE(game.body().length(), 3);
        QCOMPARE(game.score().text(), "0");
    }

    void itemsVanishWhenTheirTimeIsUp() {
        auto game = snakeOn({"ba>......J"});
        const auto stays = [&] { return game.items().front().at == Position{9, 0}; };
        for (int step = 0; step < 49; ++step)
            circle(game);
        QVERIFY(stays());
        circle(game);
        QVERIFY(!stays());
    }

    void newItemsComeInTimeAndWithinReach() {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            PosedGame game(classicCatalogue(),
                           {.rules = {.width = 64, .height = 64}, .seed = seed, .species = "python"},
                           {{.body = {{1, 0}, {0, 0}}}});
            circle(game);
            const Time start = game.elapsed();
            while (game.items().empty())
                circle(game);
            QVERIFY(game.elapsed() - start >= 500ms && game.elapsed() - start < 2s + game.stepTime());
            const Item item = game.items().front();
            QVERIFY(distance(item.at, game.body().head()) * game.stepTime() <= item.left);
        }
    }

    void starvingEndsEvenTheFifthOffer() {
        auto game = snakeOn({"ba>.J"}, 1, 4);
        test::apply(game, "ss");
        QCOMPARE(game.loss(), Loss::Stamina);
        QCOMPARE(game.stamina(), 0.0);
        QCOMPARE(game.score().text(), "100");
    }

    void theFifthOfferWaitsForTheChoice() {
        auto game = snakeOn({"ba>JJ"}, 100, 4);
        VERIFY_CONTAINS(test::apply(game, "[language]"), "nothing to choose");
        test::apply(game, "s");
        QCOMPARE(game.status(), Status::Choosing);
        VERIFY_CONTAINS(test::apply(game, "s"), "language, certificate, internship");
        VERIFY_CONTAINS(test::apply(game, "[luck]"), "not on offer");
        QCOMPARE(test::apply(game, "[internship]"), "");
        QCOMPARE(game.elapsed(), 160ms);
        QCOMPARE(game.round(), 2);
        QCOMPARE(game.offers(), 0);
        QCOMPARE(game.stepTime(), 149ms);
        test::apply(game, "s");
        QCOMPARE(game.score().text(), "250");
    }

    void aFullBoardWinsEvenWithoutStamina() {
        Pose pose{.body = {}, .heading = Direction::Left, .stamina = 0};
        for (int index = 1; index < 120; ++index)
            pose.body.push_back({index / 12 % 2 == 0 ? index % 12 : 11 - index % 12, index / 12});
        PosedGame game(classicCatalogue(), {.rules = {.width = 12, .height = 10}, .species = "python"},
                       {pose}, {{ItemKind::Offer, {0, 0}, 1s, 1s}});
        test::apply(game, "s");
        QCOMPARE(game.status(), Status::Won);
    }

    void refusesTheOtherGamesInputs() {
        const auto session = newSession({});
        VERIFY_CONTAINS(play(*session, "b"), "no \"break\"");
        VERIFY_CONTAINS(play(*session, "z"), "no undo");
        QCOMPARE(session->inputCount(), 0);
        QVERIFY(!session->assisted());
    }

    void autopilotFillsTheBoardWithAnExactScore() {
        const auto session = newSession({.seed = 2, .size = BoardSize::Small});
        const auto& game = gameOf<Game>(*session);
        playWell(*session);
        QCOMPARE(game.status(), Status::Won);
        // 189 offers: 37 whole rounds, each worth three times the last, and four more.
        // That is 500 (3^37 - 1) / 2 + 400 * 3^37, which is too large for 64 bits.
        QCOMPARE(game.score().text(), "292684538829148285700");
    }

    void autopilotNeverCrashesAndMostlyWins() {
        int wins = 0;
        for (std::uint32_t seed = 1; seed <= 6; ++seed) {
            const auto session = newSession({.seed = seed});
            playWell(*session);
            QCOMPARE(gameOf<Game>(*session).loss().value_or(Loss::Stamina), Loss::Stamina);
            wins += gameOf<Game>(*session).status() == Status::Won ? 1 : 0;
        }
        QVERIFY(wins >= 4);
    }

    void autopilotTakesOverFromAPerson() {
        const auto session = newSession({.seed = 4, .snake = "anaconda"});
        QCOMPARE(play(*session, "uuldlu"), "");
        playWell(*session, [&] { return gameOf<Game>(*session).round() == 5; });
        QVERIFY(!session->over());
    }
};

QTEST_APPLESS_MAIN(SnakeGameTest)
#include "game_test.moc"
