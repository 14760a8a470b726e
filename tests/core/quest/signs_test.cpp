#include "core/quest/advice.h"
#include "core/quest/review.h"
#include "core/record_format.h"
#include "core/share_code.h"
#include "tests/support/fixtures.h"
#include "tests/support/references.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::quest;
using namespace jobhunt::test;

namespace {

std::unique_ptr<Session> dealt(std::uint32_t seed, Level level, BoardSize size = BoardSize::Normal) {
    return newSession({.game = GameKind::Quest, .seed = seed, .size = size, .level = level});
}

/// The ways of walling the doors from `door` on that fit every sign, found by trying them all.
int solutions(const std::vector<Sign>& signs, std::vector<int>& walled, std::size_t door = 0) {
    for (const Sign& sign : signs) {
        const auto count = [&](int state) {
            return std::ranges::count(sign.doors, state, [&](int index) { return walled[index]; });
        };
        if (count(1) > sign.hidden || count(1) + count(-1) < sign.hidden)
            return 0;
    }
    if (door == walled.size())
        return 1;
    int found = 0;
    for (const int state : {0, 1}) {
        walled[door] = state;
        found += solutions(signs, walled, door + 1);
    }
    walled[door] = -1;
    return found;
}

/// Three rooms in a row, with a walled door and an open one.
Game corridor() {
    const Board board = Board::parse("H.?...9.Q");
    return Game(board, {}, Signage::on(board, {{2, 0}, {5, 0}}, {{1, 0}, {3, 0}}));
}

} // namespace

class SignsTest : public QObject {
    Q_OBJECT

private slots:
    void everyDealIsSettledByItsSignsAtItsLevel() {
        for (const Level level : allOf<Level>()) {
            for (std::uint32_t seed = 0; seed < 9; ++seed) {
                const auto session = dealt(seed, level, static_cast<BoardSize>(seed % 3));
                const Game& game = gameOf<Game>(*session);
                const Signage& signage = game.signage();
                for (const Position square : game.board().size().squares())
                    QVERIFY(game.board()[square] != Tile(Wall{.hidden = true}) || signage.doorAt(square));
                std::vector walled(signage.doors.size(), -1);
                QCOMPARE(solutions(signage.signs, walled), 1);
                QCOMPARE(Grade::of(signage.signs, walled.size()).level(), level);
                for (const Input& input : blindLine(game))
                    QVERIFY(!session->play(input));
                QVERIFY(game.over() && game.hero().points == signage.par);
            }
        }
    }

    void threeRoomsInARingNeedTwoSignsTogether() {
        // Doors 0 to 2 join the three rooms, and door 3 leads out of the last.
        const std::vector<Sign> ring{{{}, {0, 1}, 1}, {{}, {1, 2}, 1}, {{}, {0, 2, 3}, 1}};
        const Deduction first = nextDeduction(ring, Knowledge(4)).value();
        QCOMPARE(first.signs.size(), 3U);
        QVERIFY(Grade::of(ring, 4).known ==
                (Knowledge{DoorMark::Open, DoorMark::Walled, DoorMark::Open, DoorMark::Walled}));
        QCOMPARE(Grade::of({ring[0], ring[1]}, 3).level(), std::nullopt);
    }

    void aHintGivesTheDeductionsAndThenTheWall() {
        Game game = corridor();
        QCOMPARE(adviceFor(game).deduction.value().mark, DoorMark::Walled);
        QCOMPARE(apply(game, "[mark 2 0 walled][mark 5 0 walled]"), "");
        const Deduction correction = adviceFor(game).deduction.value();
        QVERIFY(correction.doors == std::vector{1} && correction.mark == DoorMark::Open);
        QCOMPARE(apply(game, "[mark 5 0 open]"), "");
        const Advice advice = adviceFor(game);
        QVERIFY(advice.wall == (Position{2, 0}) && advice.rewardsBehind == 9 && advice.opensQueen &&
                advice.endsWith == 119);
    }

    void aWayTriesADoorOnlyIfThatIsShorter() {
        const Board board = Board::parse("H..#\n...#\n###Q");
        for (const Position door : {Position{1, 0}, Position{0, 1}}) {
            const Game game(board, {}, Signage::on(board, {door}, {}));
            QVERIFY(game.hero().at.moved(game.knownWayTo({1, 1}).at(0)) != door);
        }
        QCOMPARE(Game(board, {}, Signage::on(board, {{1, 0}}, {})).knownWayTo({2, 0}).size(), 2U);
    }

    void marksFollowWhatTheHeroFinds() {
        Game game = corridor();
        QCOMPARE(apply(game, "[mark 4 0 open]"), "there is no door there");
        QCOMPARE(apply(game, "[mark 2 0 walled]"), "");
        QVERIFY(game.knownWayTo({4, 0}).empty());
        QCOMPARE(apply(game, "[mark 2 0 open]rrbrrrr"), "");
        QVERIFY(game.marks() == (Knowledge{DoorMark::Walled, DoorMark::Open}));
        VERIFY_CONTAINS(apply(game, "[mark 2 0 none]"), "already found");
    }

    void redoTakesBackAnUndoUntilTheNextInput() {
        const auto session = sessionOn(GameKind::Quest, "H..\n..Q");
        QCOMPARE(play(*session, "rrzzyy"), "");
        QCOMPARE(gameOf<Game>(*session).hero().at, (Position{2, 0}));
        QCOMPARE(play(*session, "zdy"), "there is nothing to redo");
        QCOMPARE(resumeSession(readRecord(textOfRecord(session->record())), classicGames())->result(),
                 session->result());
    }

    void theReviewNamesEachBreakThatCostPoints() {
        const Review seen = review(Game(Board::parse("2#H#Q\n##9##")), InputLog("rbzzlblzyrrbrr"));
        QVERIFY(seen.costlyBreaks == (std::vector<Review::CostlyBreak>{{{1, 0}, 3}}));
        QCOMPARE(seen.leftBehind, 11);
    }

    void recordsAndCodesHoldTheSigns() {
        const auto session = dealt(3, Level::Hard);
        const Position door = gameOf<Game>(*session).signage().doors.front();
        session->play(Input::marking(door, DoorMark::Open));
        Record record = readRecord(textOfRecord(session->record()));
        QCOMPARE(record, session->record());
        QCOMPARE(fromShareCode(shareCode(record.options), classicGames()), record.options);
        record.signs.front().x = 99;
        VERIFY_CONTAINS(errorOf([&] { return startSession(record, classicGames()); }), "off the board");
    }

    void aLineMayHoldSeveralCommands() {
        InputLog log;
        for (const Input& input :
             Input::fromCommands("u break  MARK 1 2 open choose coach at 2 choose none move 1 2 u,l"))
            log.append(input);
        QCOMPARE(log.text(), "ub[mark 1 2 open][choose coach at 2][none][move 1 2](ul)");
        QVERIFY(Input::fromCommands("u u jump").empty());
    }
};

QTEST_APPLESS_MAIN(SignsTest)
#include "signs_test.moc"
