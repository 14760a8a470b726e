#include "core/snake/cards/payslip.h"
#include "tests/support/fixtures.h"
#include "tests/support/odd_cards.h"
#include "tests/support/person_bot.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;

namespace {

class FirstPayday final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"first-payday", "First payday", "One offer pays x5."}; }
    int uses() const override { return 1; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        now.pay(*this, 5_x);
    }
};

std::string linesOf(const Payslip& payslip) {
    std::vector<std::string> lines;
    lines.reserve(payslip.lines.size());
    for (const Payslip::Line& line : payslip.lines)
        lines.push_back(line.source() + ' ' + line.step.total.text());
    return joined(lines);
}

const std::vector<std::string> kThreeOffers{"........", "........", "ba>JJJ.."};

} // namespace

class PayslipTest : public QObject {
    Q_OBJECT

private slots:
    void theValueGoesThroughTheChainAndThenThePayments() {
        auto game = ladderOn(kThreeOffers, {"side-project", "referral", "word-of-mouth", "remote"});
        test::apply(game, "sss");
        Catch third = game.player().catches().back();
        QCOMPARE(
            linesOf(payslipOf(game.catalogue(), third)),
            "offer 100, python 100, side-project 600, referral 1200, word-of-mouth 1200, remote 1500, referral 4500, word-of-mouth 13500");
        third.factor = 1.0001_x;
        const Payslip withStreak = payslipOf(game.catalogue(), third);
        QVERIFY(linesOf(withStreak).starts_with("offer 100, streak 100.01, python 100.01"));
        QVERIFY(linesOf(withStreak).ends_with(" 13501.35"));
        QCOMPARE(withStreak.points.text(), "13501");
    }

    void aQuoteIsWhatTheOfferPaysWhenSheWalksStraightIntoIt() {
        int checked = 0;
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            const auto session = newSession({.seed = seed,
                                             .rules = seed % 4 == 0 ? RuleSet::Career : RuleSet::Ladder,
                                             .edition = seed % 4 == 0 ? kFirstEdition : kSecondEdition},
                                            Catalogue::standard());
            const auto& game = gameOf<Game>(*session);
            while (!game.over() && game.round() <= 12) {
                const Input move = hintFor(*session).value();
                const auto ahead =
                    std::ranges::find(game.items(), game.next(game.body().head(), game.heading()), &Item::at);
                const bool catches = move.direction() == game.heading() && ahead != game.items().end() &&
                                     game.arena().isCatchable(*ahead);
                const Score quoted = catches ? game.quote(game.player(), *ahead).points : Score();
                const std::size_t before = game.player().catches().size();
                session->play(move);
                if (catches) {
                    QCOMPARE(game.player().catches().at(before).paid.text(), quoted.text());
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 500);
    }

    void withTheCvUnchangedTheForecastIsWhatTheRoundPaid() {
        int rounds = 0;
        for (std::uint32_t seed = 1; seed <= 25; ++seed) {
            const auto session =
                newSession({.seed = seed, .rules = RuleSet::Ladder, .level = Level::Easy}, oddCatalogue());
            const auto& game = gameOf<Ladder>(*session);
            Random random(seed);
            for (Score before; !game.over(); before = game.score()) {
                playWell(*session, [&] { return game.status() == Status::Choosing; });
                Score slips;
                for (const Catch& caught : game.player().catches())
                    slips += payslipOf(game.catalogue(), caught).points;
                const Score paid = game.score() - before;
                QVERIFY(game.player().earnedInRound() == paid && slips == paid);
                // Not her CV of now: Takeover may have used up a card with the last offer.
                const std::vector<Catch>& catches = game.player().catches();
                QCOMPARE(forecast(game.catalogue(), catches.empty() ? game.cv() : catches.front().cv, catches)
                             .text(),
                         paid.text());
                ++rounds;
                while (game.status() == Status::Choosing) // A card that would fail is refused.
                    for (const Input& input : choose(Chooser::AtRandom, game, random))
                        session->play(input);
            }
        }
        QVERIFY(rounds > 75);
    }

    void aCardKeepsItsCountsWhenItIsMovedAndANewOneStartsAfresh() {
        Catalogue catalogue = Catalogue::standard();
        catalogue.addDecoration<FirstPayday>(OfferedIn::Ladder);
        auto game = ladderOn(kThreeOffers, {"first-payday", "language"}, 100, 0, catalogue);
        test::apply(game, "sss");
        const auto paidWith = [&](const Input& change) {
            return forecast(catalogue, game.cv().after(change), game.player().catches()).text();
        };
        QCOMPARE(game.score().text(), "1400");
        QCOMPARE(paidWith(Input::reorder(1, 2)), "1400");
        QCOMPARE(paidWith(Input::choose("first-payday")), "5400");
    }

    void aCardGoesWhereItPaysMost() {
        auto game = ladderOn(kThreeOffers, {"startup", "referral"});
        test::apply(game, "sss");
        const auto placed = [&](const std::string& id, int cvSize) {
            const Placement best =
                bestPlacement(game.catalogue(), game.cv(), cvSize, id, game.player().catches()).value();
            return std::to_string(best.drop.value_or(0)) + ' ' + std::to_string(best.at) + ' ' +
                   best.points.text();
        };
        QCOMPARE(game.score().text(), "6000");
        QCOMPARE(placed("side-project", 6), "0 1 36000");
        QCOMPARE(placed("word-of-mouth", 6), "0 3 13200");
        QCOMPARE(placed("language", 6), "0 3 12000");
        QCOMPARE(placed("side-project", 0), "0 3 8500");
        QCOMPARE(placed("masters", 2), "2 2 9000");
    }

    void ofEqualCardsTheOneThatStillHelpsStays() {
        auto game = ladderOn(kThreeOffers, {"insurance", "language"});
        test::apply(game, "s");
        QCOMPARE(bestPlacement(game.catalogue(), game.cv(), 2, "certificate", game.player().catches())
                     .value()
                     .drop,
                 2);
    }
};

QTEST_APPLESS_MAIN(PayslipTest)
#include "payslip_test.moc"
