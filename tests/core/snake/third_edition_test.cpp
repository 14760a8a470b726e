#include "core/record_format.h"
#include "core/share_code.h"
#include "core/snake/bots/pathfinder.h"
#include "core/snake/ladder/outlook.h"
#include "core/snake/setup/editions.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <set>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace std::chrono_literals;

/// The CV that grows, the levels, and the choice at the wheel. promises_test.cpp has the cards' own rules.
class ThirdEditionTest : public QObject {
    Q_OBJECT

    const Games games = Games::standard();
    const Catalogue catalogue = Catalogue::standard();

    /// Short rounds, with no salaries and no favours.
    [[nodiscard]] std::unique_ptr<Session> run(std::uint32_t seed,
                                               const std::vector<std::string>& cards = {}) const {
        Record record = newRecord(
            {.seed = seed, .rules = RuleSet::Ladder, .cards = cards, .edition = kThirdEdition}, games);
        record.numbers["offers_per_round"] = 3;
        for (const char* name : {"salary_1", "salary_2", "salary_3", "salary_4", "most_favours"})
            record.numbers.erase(name);
        return startSession(record, games);
    }

    static const Ladder& toChoice(Session& session) {
        const auto& game = gameOf<Ladder>(session);
        playWell(session, [&] { return game.status() == Status::Choosing; });
        return game;
    }

    static Cv taking(const std::vector<std::string>& ids) {
        Cv cv{.species = "python", .topLevel = 3};
        for (const std::string& id : ids)
            cv = cv.after(Input::choose(id));
        return cv;
    }

    [[nodiscard]] std::string multiplierOf(const Cv& cv) const {
        return cv.build(catalogue)->multiplier().text();
    }

    /// On an open floor, heading right from (5, 8), with no item but these.
    [[nodiscard]] PosedLadder posed(const std::vector<Item>& items,
                                    Pose pose = {.body = {{5, 8}, {4, 8}, {3, 8}}}) const {
        LadderRules rules = LadderRules::of(Level::Medium);
        rules.shortestWaitUs = rules.longestWaitUs = kMinuteUs;
        return {catalogue,
                {.rules = rules, .ruleSet = RuleSet::Ladder, .species = "python"},
                {std::move(pose)},
                items,
                Twists()};
    }

    static Item offerAt(Position at, int stepsAway = 0, Time left = 20s) {
        return {.at = at, .left = left, .lifetime = 20s, .stepsAway = stepsAway};
    }

private slots:
    void onlyTheLadderHasItAndOldDaysKeepTheirEdition() {
        QVERIFY(isSuperseded(RuleSet::Ladder, kSecondEdition) &&
                !isSuperseded(RuleSet::Rivals, kSecondEdition));
        const auto editionOn = [&](unsigned day) {
            return dailyChallenge({.rules = RuleSet::Ladder},
                                  std::chrono::year(2027) / 1 / std::chrono::day(day), games)
                .edition;
        };
        QCOMPARE(editionOn(2), kSecondEdition);
        QCOMPARE(editionOn(3), kThirdEdition);
    }

    void salariesClimbAlikeAndOutgrowAnInt() {
        for (const Level level : allOf<Level>()) {
            const LadderRules rules = LadderRules::of(level);
            for (int workplace = 2; workplace <= 4; ++workplace) {
                const double factor =
                    rules.salary(workplace).roughly() / rules.salary(workplace - 1).roughly();
                QVERIFY(factor >= 35 && factor <= 65);
            }
        }
        QCOMPARE(LadderRules::of(Level::Medium).salary(4).text(), "290000000000");
    }

    void aLevelIsTheSameClassWrappedOnceMoreInItsPlace() {
        const Cv cv = taking({"side-project", "certificate", "side-project", "certificate", "side-project"});
        QCOMPARE(joined(cv.ids()), "side-project, certificate");
        QCOMPARE(multiplierOf(cv), "144"); // (1 + 5 + 5 + 5) x3 x3
        QCOMPARE(multiplierOf(cv.after(Input::reorder(1, 2))), "24");
        QCOMPARE(multiplierOf(cv.after(Input::drop(1))), "9");
        QCOMPARE(multiplierOf(cv.after(Input::choose("certificate", 1))), "42");
        QCOMPARE(cv.levelIfTaken("certificate"), 3);
        QCOMPARE(cv.placeRaisedBy("side-project"), 0);
        QCOMPARE(multiplierOf(cv.after(Input::choose("board-seat"))), "720"); // It sees three gained levels.
        QCOMPARE(cv.withoutLink(1), taking({"side-project", "side-project", "certificate", "certificate"}));
    }

    void eachLevelHasItsOwnUsesAndRolls() {
        Cv cv = taking({"moonshot", "moonshot"});
        cv.cards[0].serial = 1;
        cv.cards[1].serial = 2;
        const SnakePointer snake = cv.build(catalogue);
        std::map<std::string, int> times;
        for (int moment = 0; moment < 2000; ++moment)
            ++times[askCards(*snake, cv, Occasion::Offer, {}, Dice{7, 0, moment}).bonus.text()];
        QVERIFY(times["8"] > 560 && times["8"] < 720);  // 32 % of 2000
        QVERIFY(times["64"] > 50 && times["64"] < 110); // 4 %

        Cv insured = taking({"insurance", "insurance"});
        insured.countAct(1);
        const Answer answer = askCards(*insured.build(catalogue), insured, Occasion::Crash, {});
        QVERIFY(answer.acts.size() == 1 && answer.acts.front().layer == 2);
    }

    void theCvGrowsWithEachPromotionAndHandsAreDealtWithCare() {
        std::set<int> levelsSeen;
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            const auto session = run(seed);
            for (const Ladder* game = &toChoice(*session); !game->over(); game = &toChoice(*session)) {
                const int next = game->round() + 1;
                const int workplace = (next + 2) / 3;
                QCOMPARE(game->places(), 2 + workplace);
                QCOMPARE(std::set(game->choices().begin(), game->choices().end()).size(), 3);
                for (const std::string& id : game->choices()) {
                    const int level = game->cv().levelIfTaken(id);
                    const CardNotes& notes = catalogue.rowOf(id).notes;
                    QVERIFY(level <= std::min({3, workplace, notes.topLevel}) && next >= notes.fromRound);
                    const bool full = game->cv().placesTaken() == game->places();
                    QCOMPARE(level > 1, std::ranges::count(game->cv().ids(), id) > 0 ||
                                            (full && workplace > 1 && notes.topLevel > 1));
                    QCOMPARE(game->cv().after(Input::choose(id)).size() - game->cv().size(),
                             game->cv().placeRaisedBy(id) > 0 ? 1 : level);
                    levelsSeen.insert(level);
                }
                playWell(*session, [&] { return game->status() == Status::Playing; });
                QVERIFY(game->cv().placesTaken() <= game->places());
            }
            QCOMPARE(resumeSession(readRecord(textOfRecord(session->record())), games)->result(),
                     session->result());
        }
        QCOMPARE(levelsSeen, (std::set{1, 2, 3}));
    }

    void aFullCvRefusesANewCardButTakesALevel() {
        const auto session = run(1, {"language", "certificate", "internship", "language"});
        const Ladder& game = toChoice(*session);
        QCOMPARE(game.places(), 4); // She may start in more than three, and a repeat has a place of its own.
        QCOMPARE(game.cv().placesTaken(), 4);
        QVERIFY(session->play(Input::choose(game.choices().front())));
        while (game.round() < 3) {
            QVERIFY(!session->play(Input::choose(Input::kNoChoice)));
            toChoice(*session);
        }
        const std::string worn = game.choices().back();
        const Placement best = bestPlacement(game, game.player(), game.cv(), worn).value();
        QVERIFY(!best.drop && game.cv().ids().at(best.at - 1) == worn);
        QVERIFY(best.points > forecast(game, game.player(), game.cv()));
        QVERIFY(!session->play(Input::choose(worn, best.at)));
        QVERIFY(game.cv().placesTaken() == 4 && game.cv().size() == 5);
        QVERIFY(game.cv().dealtAtLevelTwo.empty());
    }

    void passingEarnsAFavourButNotAfterBuyingACard() {
        const auto session =
            newSession({.seed = 1, .rules = RuleSet::Ladder, .edition = kThirdEdition}, catalogue);
        const Ladder& game = toChoice(*session);
        QVERIFY(!session->play(Input::choose(Input::kNoChoice)));
        QCOMPARE(game.favours(), 1);
        toChoice(*session);
        QVERIFY(!session->play(Input::choose(game.choices().front()).bought()));
        QVERIFY(!session->play(Input::choose(Input::kNoChoice)));
        QCOMPARE(game.favours(), 0);
    }

    void anOfferIsWorthMoreTheFurtherAwayItAppears() {
        auto game =
            posed({offerAt({6, 8}, 22), offerAt({9, 2}, 21), offerAt({9, 3}, 11), offerAt({9, 4}, 10)});
        std::vector<std::string> pays;
        for (const Item& item : game.items())
            pays.push_back(game.quote(game.player(), item).points.text());
        QCOMPARE(joined(pays), "400, 200, 200, 100");
        game.apply({});
        QCOMPARE(game.score().text(), "400");

        const Ladder fresh(catalogue,
                           {.rules = LadderRules::of(Level::Medium), .seed = 5, .species = "python"}, {});
        QCOMPARE(fresh.items().front().stepsAway, distance(fresh.items().front().at, fresh.body().head()));
    }

    void aStreakOutlivesALostOfferAndEndsAfterSixIdleSeconds() {
        auto game = posed({offerAt({6, 8}), offerAt({20, 2}, 0, 1s)}, {.body = {{5, 8}, {4, 8}, {3, 8}}});
        const std::array round{Direction::Right, Direction::Down, Direction::Left, Direction::Up};
        for (int step = 0; game.elapsed() + game.stepTime() <= 6s; ++step) {
            game.apply(Input::move(round.at(step / 3 % 4)));
            QCOMPARE(game.streak(), 1);
        }
        game.apply({});
        QVERIFY(!game.over() && game.streak() == 0 && game.facts().offersMissed == 1);
    }

    void theHintsPassTheNearestOfferForABetterTag() {
        const auto wayWith = [&](int stepsAway, const std::vector<std::string>& cards = {}) {
            const auto game = posed({offerAt({5, 6}), offerAt({5, 17}, stepsAway)},
                                    {.body = {{5, 8}, {4, 8}, {3, 8}}, .cards = cards});
            return findSafeMove(game, game.items());
        };
        QCOMPARE(wayWith(0), Direction::Up);
        QCOMPARE(wayWith(22), Direction::Down);
        QCOMPARE(wayWith(0, {"corner-office"}), Direction::Down);
    }

    void innerCircleCatchesWhatSheEncircles() {
        const Pose almost{
            .body = {{4, 4}, {4, 5}, {5, 5}, {6, 5}, {6, 4}, {6, 3}, {7, 3}, {8, 3}, {9, 3}, {10, 3}},
            .heading = Direction::Up,
            .cards = {"inner-circle"}};
        auto game = posed({offerAt({5, 4}), offerAt({7, 4})}, almost);
        game.apply({});
        QCOMPARE(game.offers(), 0);
        game.apply(Input::move(Direction::Right));
        QVERIFY(game.offers() == 1 && game.body().length() == 10);
        QCOMPARE(game.score().text(), "800");
    }

    void takeoverUsesUpItsNeighbourAndFlexibleHoursSparesARescue() {
        auto game =
            posed({offerAt({6, 8})},
                  {.body = {{5, 8}, {4, 8}}, .offers = 9, .cards = {"certificate", "hustle", "takeover"}});
        game.apply({});
        QCOMPARE(joined(game.cv().ids()), "certificate, takeover");
        QCOMPARE(game.traits().multiplier.text(), "36");
        QCOMPARE(forecast(game, game.player(), game.cv()).text(), "3600"); // by its count of now

        const auto session = run(1, {"certificate", "internship", "diploma"});
        const Ladder& choosing = toChoice(*session);
        QCOMPARE(
            bestPlacement(catalogue, choosing.cv(), 6, "takeover", choosing.player().catches()).value().at,
            3);

        auto coiled = posed({}, {.body = {{5, 8}, {5, 9}, {6, 9}, {6, 8}, {6, 7}, {6, 6}},
                                 .heading = Direction::Up,
                                 .cards = {"insurance", "flexible"}});
        coiled.apply(Input::move(Direction::Right));
        QVERIFY(coiled.body().head() == (Position{6, 8}) && coiled.cv().cards.front().timesActed == 0);
    }
};

QTEST_APPLESS_MAIN(ThirdEditionTest)
#include "third_edition_test.moc"
