#include "core/record_format.h"
#include "core/snake/collection/goals.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <set>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace std::chrono_literals;

class SecondEditionTest : public QObject {
    Q_OBJECT

    const Games games = Games::standard();

    /// One offer, worth 300, from the end of the interview.
    static PosedLadder lastOfferFor(int salary) {
        return interviewOn({"............", "ba>JJ.......", "............"}, {}, salary, 11,
                           LadderRules::of(Level::Medium, kSecondEdition));
    }

    [[nodiscard]] std::unique_ptr<Session> run(Level level, const Numbers& numbers = {},
                                               const std::string& snake = "python") const {
        Record record = newRecord(
            {.seed = 3, .rules = RuleSet::Ladder, .snake = snake, .level = level, .edition = kSecondEdition},
            games);
        for (const auto& [name, value] : numbers)
            record.numbers[name] = value;
        return startSession(record, games);
    }

    static const Ladder& toChoiceAfter(int round, Session& session) {
        const auto& game = gameOf<Ladder>(session);
        playWell(session, [&] { return game.round() == round && game.status() == Status::Choosing; });
        return game;
    }

    /// What the chain pays for an offer, beside its multiplier.
    static std::string bonusOf(const std::vector<std::string>& cards, const Facts& facts) {
        const Cv cv = Cv::of("python", cards);
        Moment now(Occasion::Offer, facts, cv.cards);
        now.handTo(*cv.build(Catalogue::standard()));
        return now.bonus().text();
    }

    static std::string multiplierOf(const std::vector<std::string>& cards) {
        return Cv::of("python", cards).build(Catalogue::standard())->multiplier().text();
    }

    static std::string goalsOf(const Story& story) {
        Result figures{{"goals", ""}};
        story.addTo(figures);
        return textIn(figures, "goals");
    }

private slots:
    void farShortOfTheSalarySheIsTurnedDownAtOnce() {
        auto close = lastOfferFor(462); // 65 % of it is 300.
        close.apply({});
        QVERIFY(close.earned().text() == "300" && close.overtime() && !close.over());
        close.apply({});
        QCOMPARE(close.status(), Status::Choosing);

        auto hopeless = lastOfferFor(464);
        const std::vector<Event> events = hopeless.apply({}).events;
        QCOMPARE(hopeless.loss(), Loss::TurnedDown);
        QVERIFY(!hopeless.overtime() && !hopeless.hired());
        QCOMPARE(std::ranges::count(events, Event::Kind::Overtime, &Event::kind), 0);
    }

    void eachSalaryMoreGivesAFavourUpToThree() {
        for (const auto& [salary, favours] : {std::pair(151, 0), {150, 1}, {100, 2}, {75, 3}, {1, 3}}) {
            auto game = lastOfferFor(salary);
            game.apply({});
            QCOMPARE(game.favours(), favours);
        }
    }

    void aFavourBuysANewHandOrASecondCard() {
        const auto session = run(Level::Easy, {{"salary_1", 1}});
        VERIFY_CONTAINS(play(*session, "[new hand]"), "until the round is over");
        const Ladder& game = toChoiceAfter(1, *session);
        const std::vector<std::string> first = game.choices();
        QCOMPARE(play(*session, "[new hand]"), "");
        const std::vector<std::string> hand = game.choices();
        QVERIFY(hand.size() == 3 && std::ranges::find_first_of(hand, first) == hand.end());
        VERIFY_CONTAINS(play(*session, "[buy none]"), "needs no favour");
        VERIFY_CONTAINS(play(*session, "[buy " + first[0] + ']'), "is not on offer");
        QCOMPARE(game.favours(), 2);
        QCOMPARE(play(*session, "[buy " + hand[0] + " at 1][buy " + hand[1] + ']'), "");
        QCOMPARE(play(*session, "[new hand]"), "she has no favour to spend");
        QCOMPARE(play(*session, '[' + hand[2] + ']'), "");
        QCOMPARE(game.cv().ids(), (std::vector<std::string>{hand[0], "focus", hand[1], hand[2]}));
        QCOMPARE(resumeSession(readRecord(textOfRecord(session->record())), games)->result(),
                 session->result());
    }

    void otherRulesHaveNeitherFavoursNorStayingOn() {
        for (const Options& options :
             {Options{}, Options{.rules = RuleSet::Ladder, .edition = kFirstEdition},
              Options{.rules = RuleSet::Rivals}, Options{GameKind::Quest}, Options{GameKind::Gems}})
            for (const char* input : {"[new hand]", "[buy language]", "[stay on]"})
                VERIFY_CONTAINS(play(*newSession(options, games.catalogue()), input), "this game has no");
    }

    void eachSnakeBeginsInACardThatNoHandHas() {
        std::set<std::string> signatures;
        for (const std::string snake : {"python", "anaconda", "cobra", "boa"}) {
            const auto session = run(Level::Medium, {}, snake);
            const std::string id = gameOf<Ladder>(*session).cv().cards.at(0).id;
            QVERIFY(signatures.insert(id).second && std::ranges::count(session->record().catalogue, id) == 0);
        }
        QCOMPARE(gameOf<Game>(*newSession({}, games.catalogue())).cv().size(), 0);
    }

    void onHardEachLaterWorkplaceKeepsHerOutermostCard() {
        for (const Level level : {Level::Medium, Level::Hard}) {
            const auto session = run(level, {{"salary_1", 1}, {"salary_2", 1}, {"offers_per_round", 3}});
            QCOMPARE(toChoiceAfter(3, *session).leftBehind(), "");
            const Ladder& game = toChoiceAfter(6, *session);
            Cv worn = game.player().catches().back().cv;
            QCOMPARE(game.leftBehind(), level == Level::Hard ? worn.cards.back().id : "");
            worn.cards.resize(worn.cards.size() - (level == Level::Hard ? 1 : 0));
            QCOMPARE(game.cv().ids(), worn.ids());
        }
    }

    void aDirectorStaysOnUntilASalaryIsTooHigh() {
        const auto session = run(Level::Easy);
        const auto& game = gameOf<Ladder>(*session);
        VERIFY_CONTAINS(play(*session, "[stay on]"), "only a Director");
        playWell(*session, [&] {
            const std::vector<std::string> worn = game.cv().ids();
            return std::ranges::find_first_of(game.choices(), worn) != game.choices().end();
        });
        QVERIFY(game.canStayOn()); // and so no hand had a card that she wore
        const Result won = games[GameKind::Snake].standing(session->record(), {});
        const Score base = std::max(game.salary(), game.earned().percent(50));
        QCOMPARE(play(*session, "[stay on][none]"), "");
        QVERIFY(game.round() == 13 && game.salary() == base.percent(150));
        QCOMPARE(game.itinerary().salary(16), base.percent(150).percent(150));
        QCOMPARE(game.itinerary().interviewTwist(13), game.itinerary().interviewTwist(1));
        playWell(*session);
        QVERIFY(game.status() == Status::Lost && game.hired() && !game.canStayOn());
        const Result ended = games[GameKind::Snake].standing(session->record(), {});
        QVERIFY(numberIn(ended, "workplace") > 4 && ended.at("continues") == won.at("ending"));
    }

    void theNewCardsMultiplyAsTheySay() {
        QCOMPARE(multiplierOf({"tenure"}), "3.5");
        QCOMPARE(multiplierOf({"evening-class", "certificate", "tenure"}), "60");
        QCOMPARE(multiplierOf({"evening-class", "certificate", "language", "tenure"}), "72");
        QCOMPARE(multiplierOf({"certificate", "understudy"}), "9");
        QCOMPARE(multiplierOf({"side-project", "understudy"}), "11");
        QCOMPARE(multiplierOf({"startup", "understudy"}), "24");
        QCOMPARE(multiplierOf({"language", "certificate", "referral", "generalist"}), "75");
    }

    void theNewCardsPayAsTheySay() {
        QCOMPARE(bonusOf({"deadline"}, {.offerAge = 3999ms}) + bonusOf({"deadline"}, {.offerAge = 4s}), "13");
        QCOMPARE(bonusOf({"travel-light"}, {.length = 19}) + bonusOf({"travel-light"}, {.length = 18}),
                 "12.5");
        QCOMPARE(bonusOf({"stock-options"}, {.offers = 9}) + bonusOf({"stock-options"}, {.offers = 10}),
                 "110");
        QCOMPARE(bonusOf({"focus"}, {.turns = 4}) + bonusOf({"focus"}, {.turns = 3}), "12");
        QCOMPARE(bonusOf({"well-fed"}, {.stamina = 74}) + bonusOf({"well-fed"}, {.stamina = 75}), "12");
        QCOMPARE(bonusOf({"cold-call"}, {.offerAge = 2001ms}) + bonusOf({"cold-call"}, {.offerAge = 2s}),
                 "12");
        QCOMPARE(bonusOf({"long-service"}, {.length = 20}), "1.6");
        QCOMPARE(bonusOf({"referral", "testimonial"}, {.offers = 3}), "5.25");
        QCOMPARE(bonusOf({"referral", "testimonial"}, {.offers = 4}), "1");
        QCOMPARE(bonusOf({"testimonial", "referral"}, {.offers = 3}), "3");
    }

    void theNewCardsActAsTheySay() {
        auto gym = ladderOn({"..........", "fedcba>F..", ".........."}, {"gym"});
        gym.apply({});
        QCOMPARE(gym.body().length(), 5);

        auto cold = ladderOn({"..........", "ba>J......", ".........."}, {"cold-call"});
        cold.apply({});
        QVERIFY(std::ranges::count(cold.items(), ItemKind::Offer, &Item::kind) > 0);

        auto net = ladderOn({".ba>", "...."}, {"safety-net"});
        test::apply(net, "uu");
        QVERIFY(!net.over());
        test::apply(net, "u");
        QCOMPARE(net.loss(), Loss::Border);
        auto knot = ladderOn({"......", ".cdef.", ".ba>..", "......"}, {"safety-net"});
        QVERIFY(knot.wouldCrash(Direction::Up));
        test::apply(knot, "u");
        QCOMPARE(knot.loss(), Loss::Self);
    }

    void aStoryListsTheCardsThatSheWore() {
        Record record = newRecord({.seed = 2, .snake = "anaconda"}, games);
        const auto session = startSession(record, games);
        for (const char* choice : {"[certificate]", "[certificate]", "[language]"}) {
            playWell(*session, [&] { return !gameOf<Game>(*session).choices().empty(); });
            QCOMPARE(play(*session, choice), "");
        }
        Story story = Story::before(record);
        startSession(record, games)
            ->playThrough(session->record(), {},
                          [&](const Session& played, const Input& input) { story.note(played, input); });
        Result figures;
        story.addTo(figures);
        QCOMPARE(textIn(figures, "worn"), "certificate language");
        QVERIFY(!figures.contains("goals"));
    }

    void aRunsStoryHasWhatHappened() {
        const auto session = run(Level::Easy);
        playWell(*session);
        const Record record = session->record();
        Story story = Story::before(record);
        startSession(record, games)->playThrough(record, {}, [&](const Session& played, const Input& input) {
            story.note(played, input);
        });
        QCOMPARE(story.hiring.value().score, gameOf<Ladder>(*session).score());
        QCOMPARE(story.favoursSpent, QByteArray::fromStdString(record.inputs.text()).count("[buy ") +
                                         QByteArray::fromStdString(record.inputs.text()).count("[new hand]"));
        QVERIFY(story.favoursSpent > 0 && story.mostFavours == 3 && story.cards.contains("focus"));
    }

    void eachGoalHasItsOwnDeed() {
        const auto hiredIn = [](const std::vector<std::string>& cards, int favoursSpent, bool keptSignature) {
            return Story{.hiring =
                             Story::Hiring{Cv::of("cobra", cards).build(Catalogue::standard())->layers(),
                                           {},
                                           favoursSpent,
                                           keptSignature},
                         .signature = "cold-call"};
        };
        QCOMPARE(goalsOf({.mostFavours = 2, .longestStreak = 35, .mostPayers = 3, .yearsPassed = 1}), "");
        QCOMPARE(goalsOf({.mostFavours = 3, .longestStreak = 36, .mostPayers = 4, .yearsPassed = 2}),
                 "streak favours payers stayer");
        QCOMPARE(goalsOf({.overtimesPassed = 1, .bestShareOfSalary = 1, .highestMultiplier = 2000_x}),
                 "whisker order bank");
        QCOMPARE(goalsOf(hiredIn({"side-project", "referral"}, 0, true)), "director modest loyal self-made");
        QCOMPARE(goalsOf(hiredIn({"closer"}, 1, false)), "director fresh");
    }
};

QTEST_APPLESS_MAIN(SecondEditionTest)
#include "second_edition_test.moc"
