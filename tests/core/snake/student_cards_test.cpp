#include "core/record_format.h"
#include "core/snake/cards/payslip.h"
#include "tests/support/student_cards.h"

#include <QTest>

#include <set>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;

namespace {

const Catalogue kCatalogue = student::catalogueWithAllSix();

PosedLadder posed(const std::vector<std::string>& rows, const std::vector<std::string>& cards) {
    return ladderOn(rows, cards, 50, 0, kCatalogue);
}

/// A 1 for each of 64 offers that the Lucky tie at this place pays for.
std::string rollsOf(int place, int seat) {
    Cv cv = Cv::of("python", {"lucky-tie", "lucky-tie"});
    cv.cards[0].serial = 1;
    cv.cards[1].serial = 2;
    const SnakePointer snake = cv.build(kCatalogue);
    std::string rolls;
    for (int moment = 0; moment < 64; ++moment) {
        const Answer answer = askCards(*snake, cv, Occasion::Offer, {}, Dice{7, seat, moment});
        rolls += std::to_string(std::ranges::count(answer.acts, place, &Act::layer));
    }
    return rolls;
}

} // namespace

class StudentCardsTest : public QObject {
    Q_OBJECT

private slots:
    void aQuoteGivesNoRollAway() {
        Happening now(Occasion::Offer, {}, {}, Dice{1, 0, 0, true});
        const Mannequin card;
        for (int roll = 0; roll < 50; ++roll)
            QVERIFY(!now.chance(card, 99));
        QVERIFY(now.chance(card, 100));
    }
    void aCardGrowsWithEachMealAndKeepsItsCountWhenItIsMoved() {
        auto game = posed({"ba>JFJFJ"}, {"cookbook", "language"});
        test::apply(game, "sssss");
        QCOMPARE(game.traits().multiplier, 6_x);
        QCOMPARE(game.score().text(), "1200");
        QCOMPARE(game.cv().cards[0].timesActed, 0);
        QCOMPARE(game.cv().after(Input::reorder(1, 2)).build(kCatalogue)->multiplier(), 4_x);
    }

    void aChanceRollsApartForEachCardAndSeat() {
        const std::set<std::string> rolls{rollsOf(1, 0), rollsOf(2, 0), rollsOf(1, 1), rollsOf(2, 1)};
        QCOMPARE(rolls.size(), 4U);
        QCOMPARE(rollsOf(1, 0), rollsOf(1, 0));
        const auto wins = std::ranges::count(joined(std::vector(rolls.begin(), rolls.end())), '1');
        QVERIFY2(wins > 44 && wins < 84, qPrintable(QString::number(wins)));
    }

    void aCardUsesUpItsNeighbour() {
        auto game = posed({"ba>JJJ.."}, {"certificate", "language", "shredder"});
        test::apply(game, "sss");
        QCOMPARE(joined(game.cv().ids()), "certificate, shredder");
        QCOMPARE(game.score().text(), "3300");
        QCOMPARE(game.player().earnedInRound().text(), "3300");
    }

    void aCardDropsAnItemOfItsOwn() {
        auto game = posed({"........", "........", "ba>J...."}, {"bakery"});
        test::apply(game, "s");
        const auto cookie = std::ranges::find(game.items(), ItemKind::Dropped, &Item::kind);
        QVERIFY(cookie != game.items().end() && distance(cookie->at, game.body().head()) <= 4);

        Item ahead = *cookie;
        ahead.at = {3, 0};
        PosedLadder eater(kCatalogue, {.species = "python"}, {{.body = {{2, 0}, {1, 0}}, .stamina = 50}},
                          {ahead}, Twists{});
        test::apply(eater, "s");
        QCOMPARE(eater.facts().stamina, 70);
        QCOMPARE(eater.body().length(), 2);
    }

    void aDashKeepsHerInOnePieceAndStopsAtAWall() {
        auto game = posed({"ba>FJ......F"}, {"trainers"});
        test::apply(game, "s");
        QCOMPARE(game.body().head(), (Position{5, 0}));
        QCOMPARE(game.body().tail(), (Position{2, 0}));
        QCOMPARE(game.score().text(), "100");
        test::apply(game, "ssssss");
        QCOMPARE(game.body().head(), (Position{11, 0}));
        QCOMPARE(game.status(), Status::Playing);
    }

    void shePassesThroughHerselfButNotThroughAWall() {
        auto game = posed({"........", "fedcba>.", "........"}, {"ghost"});
        test::apply(game, "dluu");
        QCOMPARE(game.body().head(), (Position{5, 0}));
        QCOMPARE(game.status(), Status::Playing);
        test::apply(game, "s");
        QCOMPARE(game.loss(), Loss::Border);
        QCOMPARE(game.cv().cards[0].timesActed, 1);
    }

    void payslipsForecastsAndSavesAgreeWithTheGame_data() {
        QTest::addColumn<QString>("card");
        for (const std::string& id : kCatalogue.decorations(RuleSet::Ladder))
            QTest::newRow(id.c_str()) << QString::fromStdString(id);
    }

    void payslipsForecastsAndSavesAgreeWithTheGame() {
        QFETCH(const QString, card);
        const Games games(kCatalogue);
        QCOMPARE(games.catalogue().remarks.size(), 0U);
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            const auto session = newSession({.seed = seed,
                                             .rules = RuleSet::Ladder,
                                             .level = Level::Easy,
                                             .cards = {"cookbook", card.toStdString(), "lucky-tie"}},
                                            kCatalogue);
            const auto& game = gameOf<Ladder>(*session);
            for (Score before; !game.over() && game.round() <= 3; before = game.score()) {
                playWell(*session, [&] { return game.status() == Status::Choosing; });
                const std::string paid = (game.score() - before).text();
                QCOMPARE(game.player().earnedInRound().text(), paid);
                if (game.cv().ids() == game.player().catches().front().cv.ids()) // No card was used up.
                    QCOMPARE(forecast(kCatalogue, game.cv(), game.player().catches()).text(), paid);
                playWell(*session, [&] { return game.status() != Status::Choosing; });
            }
            QVERIFY(game.score() > Score());
            const auto resumed = resumeSession(readRecord(textOfRecord(session->record())), games);
            QCOMPARE(gameOf<Ladder>(*resumed).score().text(), game.score().text());
            QVERIFY(gameOf<Ladder>(*resumed).cv() == game.cv());
        }
    }

    void allSixPlayInRivals() {
        const auto session =
            newSession({.seed = 3, .rules = RuleSet::Rivals, .rivals = {{Driver::Medium}}}, kCatalogue);
        playWell(*session);
        QVERIFY(session->over() && gameOf<Match>(*session).players()[1].cv().size() > 0);
        QVERIFY(resumeSession(session->record(), Games(kCatalogue))->over());
    }
};

QTEST_APPLESS_MAIN(StudentCardsTest)
#include "student_cards_test.moc"
