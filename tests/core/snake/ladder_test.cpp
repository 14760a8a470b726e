#include "core/record_format.h"
#include "tests/support/fixtures.h"
#include "tests/support/person_bot.h"

#include <QTest>

#include <set>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using Kind = Event::Kind;

namespace {

/// A floor of 20 by 12 with these rows from its third on.
std::vector<std::string> room(const std::vector<std::string>& rows) {
    std::vector<std::string> all(12, std::string(20, '.'));
    for (std::size_t row = 0; row < rows.size(); ++row)
        all[row + 2].replace(0, rows[row].size(), rows[row]);
    return all;
}

std::vector<Event> happenings(Game& game, const std::string& steps, Kind kind) {
    std::vector<Event> events;
    for (const Input& input : inputs(steps))
        std::ranges::copy_if(game.apply(input).events, std::back_inserter(events),
                             [&](const Event& event) { return event.kind == kind; });
    return events;
}

std::string pointsOf(Game& game, const std::string& steps) {
    std::vector<std::string> points;
    for (const Event& event : happenings(game, steps, Kind::AteOffer))
        points.push_back(event.points.text());
    return joined(points, " ");
}

std::string laps(int count) {
    return joined(std::vector<std::string>(count, "dlur"), "");
}

std::ptrdiff_t countOf(const Game& game, ItemKind kind) {
    return std::ranges::count(game.items(), kind, &Item::kind);
}

} // namespace

class LadderTest : public QObject {
    Q_OBJECT

private slots:
    void aStreakPaysUntilAnOfferExpires() {
        auto game = interviewOn(room({"ba>JJJ.........J"}));
        QCOMPARE(pointsOf(game, "sss"), "100 110 120");
        QCOMPARE(
            happenings(game, joined(std::vector<std::string>(7, "ddlluurr"), ""), Kind::StreakEnded).size(),
            1U);
        QCOMPARE(game.streakBonus(), 1_x);
    }

    void aDreamJobPaysFourfoldAndAScamCostsStamina() {
        auto game = interviewOn(room({"ba>*!"}));
        QCOMPARE(pointsOf(game, "s"), "400");
        QCOMPARE(game.offers(), 1);
        QCOMPARE(happenings(game, "s", Kind::Scammed).size(), 1U);
        QCOMPARE(qRound(game.stamina()), 79);
        QCOMPARE(game.body().length(), 4);
    }

    void shortOfTheSalarySheWorksOvertimeWithoutFood() {
        auto game = interviewOn(room({"ba>JJJ"}), {}, 300, 11);
        QCOMPARE(happenings(game, "s", Kind::Overtime).size(), 1U);
        QCOMPARE(pointsOf(game, "s"), "110");
        QVERIFY(game.overtime() && game.status() == Status::Playing);
        QCOMPARE(pointsOf(game, "s"), "120");
        QVERIFY(!game.overtime() && game.status() == Status::Choosing);

        auto hopeless = interviewOn(room({"ba>J"}), {}, 1'000'000, 11);
        hopeless.apply({});
        bool offersCame = false;
        while (!hopeless.over()) {
            hopeless.apply(Input::move(
                inputs("dlur")[(hopeless.elapsed() / hopeless.stepTime() - 1) % 4].direction().value()));
            offersCame = offersCame || countOf(hopeless, ItemKind::Offer) > 0;
            QCOMPARE(countOf(hopeless, ItemKind::Food), 0);
        }
        QVERIFY(offersCame);
        QCOMPARE(hopeless.loss(), Loss::Stamina);
    }

    void aTwistWrapsHerOutermostForOneRound() {
        auto game = interviewOn(room({"ba>J"}), "rapid-fire", 0, 11);
        QCOMPARE(game.snake().layers().back().label.id, "rapid-fire");
        QCOMPARE(game.traits().speed, 115);
        QCOMPARE(game.cv().size(), 0);
        game.apply({});
        QVERIFY(!game.twist());
        QCOMPARE(game.traits().speed, 100);
    }

    void numberedOffersCountOnlyInTheirOrder() {
        auto game = interviewOn(room({".....J", "ba>J.J"}), "numbered");
        QCOMPARE(game.arena().turnOf(game.items()[1]), 2);
        QCOMPARE(happenings(game, "s", Kind::OutOfOrder).size(), 1U);
        QCOMPARE(game.body().length(), 3);
        QCOMPARE(pointsOf(game, "ursd"), "100 110");
    }

    void movingOffersBackAway() {
        auto game = interviewOn(room({"ba>......J"}), "moving");
        test::apply(game, "ssss");
        QCOMPARE(distance(game.items().front().at, game.body().head()), 4);
    }

    void theOtherTwistsDoWhatTheySay() {
        const auto dark = interviewOn(room({"ba>"}), "blackout");
        QVERIFY(dark.canSee({7, 2}) && !dark.canSee({8, 2}) && !dark.canSee({6, 6}));

        auto turning = interviewOn(room({"ba>"}), "on-message");
        auto plain = interviewOn(room({"ba>"}));
        test::apply(turning, "dsrs");
        test::apply(plain, "dsrs");
        QCOMPARE(plain.stamina() - turning.stamina(), 2.0);

        auto growing = interviewOn(room({"ba>"}), "paper-trail");
        test::apply(growing, laps(3));
        QCOMPARE(growing.body().length(), 4);

        auto checked = interviewOn(room({"ba>J"}), "background-check");
        checked.apply({});
        QCOMPARE(countOf(checked, ItemKind::Scam), 2);
    }

    void theSeedDrawsTheFloorsAndTwists() {
        std::set<std::vector<std::string>> floors;
        std::set<std::string> twists;
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            const Record record = newRecord({.seed = seed, .rules = RuleSet::Ladder}, Games::standard());
            QCOMPARE(std::set(record.twists.begin(), record.twists.end()).size(), 4U);
            QCOMPARE(readRecord(textOfRecord(startSession(record, Games::standard())->record())).rewound(),
                     record);
            floors.insert(record.floors.begin(), record.floors.end());
            twists.insert(record.twists.begin(), record.twists.end());
        }
        QVERIFY(floors.size() >= 12 && twists.size() == Twist::all().size());
    }

    void aRunGoesThroughFourWorkplacesToAJob() {
        const auto session =
            newSession({.seed = 1, .rules = RuleSet::Ladder, .snake = "anaconda", .edition = kFirstEdition},
                       Catalogue::standard());
        const Ladder& game = gameOf<Ladder>(*session);
        std::map<ItemKind, int> firstRound;
        for (int round = 1; !game.over();) {
            QCOMPARE(session->play(hintFor(*session).value()).has_value(), false);
            for (const Item& item : game.items()) {
                firstRound.try_emplace(item.kind, game.round());
                QVERIFY(!game.floor().blocks(item.at) && !game.floor().isLift(item.at));
                QVERIFY(item.kind != ItemKind::Dream || game.twist() || game.round() % 3 == 0 ||
                        game.floor().wallsAround(item.at) > 0);
            }
            if (std::exchange(round, game.round()) == game.round())
                continue;
            QCOMPARE(game.twist() != nullptr, round % 3 == 0);
            if (round % 3 == 1) {
                QCOMPARE(game.body().head(), game.floor().start());
                QVERIFY(game.body().length() == 6 && game.stamina() == 100 && game.cv().size() > 0);
                QCOMPARE(game.earned().text(), "0");
            }
        }
        QVERIFY(game.status() == Status::Won && game.hired());
        QCOMPARE(game.round(), 12);
        QVERIFY(game.earned() >= game.itinerary().salary(12));
        QCOMPARE(firstRound[ItemKind::Dream], 2);
        QCOMPARE(firstRound[ItemKind::Scam], 4);
    }

    void fillingASmallFloorWinsButIsNoJob() {
        PosedLadder game(
            Catalogue::standard(),
            {.rules = LadderRules::of(Level::Easy), .species = "python", .floors = {floorIn({".>.", "..."})}},
            {{.body = {{1, 0}, {0, 0}, {0, 1}, {1, 1}, {2, 1}}}},
            {{ItemKind::Offer, {2, 0}, Time(1), Time(1)}}, Twists());
        game.apply({});
        QVERIFY(game.status() == Status::Won && !game.hired());
    }

    void levelsChangeTheSalaries() {
        for (int workplace = 1; workplace <= 4; ++workplace) {
            QVERIFY(LadderRules::of(Level::Easy).salary(workplace) <
                    LadderRules::of(Level::Medium).salary(workplace));
            QVERIFY(LadderRules::of(Level::Medium).salary(workplace) <
                    LadderRules::of(Level::Hard).salary(workplace));
        }
    }

    void aPersonsRunReplays() {
        const auto session = newSession({.seed = 4, .rules = RuleSet::Ladder}, Catalogue::standard());
        playAsPerson(*session, Chooser::AtRandom);
        QCOMPARE(resumeSession(readRecord(textOfRecord(session->record())), Games::standard())->result(),
                 session->result());
    }
};

QTEST_APPLESS_MAIN(LadderTest)
#include "ladder_test.moc"
