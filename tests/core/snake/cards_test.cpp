#include "core/snake/cards/hand.h"
#include "core/snake/cards/rehearsal.h"
#include "core/snake/species.h"
#include "tests/support/fixtures.h"
#include "tests/support/odd_cards.h"

#include <QTest>

#include <set>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;

namespace {

class Jam final : public Effect {
public:
    bool applyTo(Player&, Arena&) const override { throw std::out_of_range("paper jam"); }
    Message words(const std::string& card) const override { return Message::verbatim(card); }
};

class Printer final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"printer", "Printer", "Its effect fails at every offer."}; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        now.act<Jam>(*this);
    }
};

/// Notes which moments reach her.
class Listener final : public Species {
public:
    explicit Listener(std::set<Occasion>& heard) : heard_(heard) {}
    Label label() const override { return {"listener", "Listener"}; }
    Multiplier multiplier() const override { return 1_x; }
    int startLength() const override { return 3; }
    void onOffer(Moment&) const override { heard_.insert(Occasion::Offer); }
    void onMeal(Moment&) const override { heard_.insert(Occasion::Meal); }
    void beforeStarving(Moment&) const override { heard_.insert(Occasion::Starving); }
    void beforeCrash(Moment&) const override { heard_.insert(Occasion::Crash); }
    void afterStep(Moment&) const override { heard_.insert(Occasion::Step); }

private:
    std::set<Occasion>& heard_;
};

class Silent final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"silent", "Silent"}; }
    void afterStep(Moment& now) const override { now.shed(*this, 1); }
};

class SeventhMeal final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"test-seventh", "Seventh meal", "Every seventh meal gives half as much again."};
    }
    void onMeal(Moment& now) const override {
        wrapped().onMeal(now);
        if (now.mealsEaten % 7 == 0)
            now.feed(*this, now.mealStamina / 2);
    }
};

class Sidestep final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"test-sidestep", "Sidestep", "Once a round, a wall turns her aside."};
    }
    void beforeCrash(Moment& now) const override {
        wrapped().beforeCrash(now);
        if (now.hitsWall() && now.timesActedThisRound(*this) == 0)
            now.turnAside(*this);
    }
};

class LatePayer final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"late", "Late payer", "Pays when there is no offer."}; }
    void afterStep(Moment& now) const override { now.pay(*this, 2_x); }
};

template <class Card>
Catalogue standardWith() {
    Catalogue catalogue = Catalogue::standard();
    catalogue.addDecoration<Card>(OfferedIn::Ladder);
    return catalogue;
}

class Counter final : public SnakeDecorator {
public:
    static inline int calls = 0;
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"counter", "Counter"}; }
    Multiplier multiplier() const override {
        ++calls;
        return wrapped().layers().back().total + wrapped().multiplier();
    }
};

Traits wearing(const std::vector<std::string>& cards) {
    Cv cv{"python"};
    for (const std::string& id : cards)
        cv.cards.push_back({id});
    return Traits::of(*cv.build(oddCatalogue()));
}

std::string multiplierOf(const std::vector<std::string>& cards) {
    return wearing(cards).multiplier.text();
}

/// The cards that act in these steps, and the points of each offer.
std::string story(Game& game, const std::string& steps) {
    std::vector<std::string> told;
    for (const Input& input : inputs(steps))
        for (const Event& event : game.apply(input).events)
            if (event.act || event.failure || event.kind == Event::Kind::AteOffer)
                told.push_back(event.act       ? event.act->card.id
                               : event.failure ? event.failure->text()
                                               : event.points.text());
    return joined(told, " ");
}

std::string story(Game&& game, const std::string& steps) {
    return story(game, steps);
}

const std::vector<std::string> kThreeOffers{"........", "........", "ba>JJJ.."};

} // namespace

class CardsTest : public QObject {
    Q_OBJECT

private slots:
    void orderMatters() {
        QCOMPARE(multiplierOf({"side-project", "certificate"}), "18");
        QCOMPARE(multiplierOf({"certificate", "side-project"}), "8");
        QCOMPARE(multiplierOf({"startup", "language", "reference"}), "24");
        QCOMPARE(multiplierOf({"language", "startup", "reference"}), "72");
        QCOMPARE(multiplierOf({"side-project", "reference"}), "11");
        QCOMPARE(multiplierOf({"language", "language", "seniority"}), "8");
        QCOMPARE(multiplierOf({"language", "certificate", "internship", "all-rounder"}), "281.25");
        QCOMPARE(multiplierOf({"startup", "masters", "workaholic"}), "120");
        QCOMPARE(multiplierOf({"startup", "startup", "civil-service"}), "150");
        QCOMPARE(wearing({"masters", "coach"}).hunger, 110);
        QCOMPARE(wearing({"coach", "masters"}).hunger, 120);
    }

    void aReferenceRepeatsALimitToo() {
        // x30, x36, x45 and x60 inside the limit, whose quotients end or do not.
        for (const char* second : {"masters", "startup"})
            for (const char* third : {"word-of-mouth", "internship", "language"})
                QCOMPARE(multiplierOf({"startup", second, third, "civil-service", "reference"}), "150");
        QCOMPARE(multiplierOf({"language", "civil-service", "reference"}), "50");
        QCOMPARE(multiplierOf({"startup", "capped", "reference", "reference"}), "100");
    }

    void aRenewedOfferIsNoFreshOne() {
        auto game = ladderOn({"ba>..............FJ."}, {"follow-up", "early-bird"});
        QCOMPARE(story(game, std::string(16, 's')), "follow-up 500");
    }

    void aRescueInAPocketShedsEnoughToGetOut() {
        // The square ahead of her is free, and leads nowhere.
        PosedGame game(Catalogue::standard(), {.species = "python"},
                       {{.body = {{1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}},
                         .heading = Direction::Left,
                         .cards = {"insurance"}}});
        QCOMPARE(story(game, "uldd"), "insurance");
        QCOMPARE(game.status(), Status::Playing);
    }

    void aRescueInADeadEndTurnsHerRound() {
        const Floor floor = floorIn({"#A#.....", "........", "........", "..>..A..", "........"});
        PosedGame game(Catalogue::standard(), {.species = "python", .floors = {floor}},
                       {{.body = {{5, 4}, {4, 4}, {3, 4}}, .cards = {"insurance"}}});
        QCOMPARE(story(game, "uuss"), "insurance");
        QCOMPARE(game.body().head(), (Position{1, 2}));
    }

    void aLayerSaysHowItIsWritten() {
        const auto outermost = [](const std::vector<std::string>& cards) {
            return ladderOn({"a>"}, cards, 100, 0, oddCatalogue()).snake().layers().back();
        };
        QCOMPARE(outermost({"side-project"}).operation, Operation::Plus);
        QCOMPARE(outermost({"side-project"}).factor, 5_x);
        QCOMPARE(outermost({"side-project", "thrower"}).operation, Operation::Times);
        QCOMPARE(outermost({"certificate", "capped"}).factor, 4_x);
        const Layer capped = outermost({"certificate", "certificate", "certificate", "capped"});
        QCOMPARE(capped.operation, Operation::Becomes);
        QCOMPARE(capped.total, 100_x);
    }

    void aLayerIsWorkedOutOnlyOnce() {
        Catalogue catalogue = classicCatalogue();
        catalogue.addDecoration<Counter>(OfferedIn::All);
        const SnakePointer snake = Cv{"python", std::vector(20, Cv::Card{"counter"})}.build(catalogue);
        QCOMPARE(snake->layers().size(), 21U);
        Counter::calls = 0;
        QCOMPARE(snake->layers().back().total.text(), "1048576");
        QCOMPARE(Counter::calls, 0);
    }

    void everyCardPassesEveryMomentInward() {
        const Catalogue catalogue = Catalogue::standard();
        for (const std::string& id : catalogue.decorations(RuleSet::Ladder)) {
            std::set<Occasion> heard;
            rehearse(*catalogue.decorate(std::make_unique<Listener>(heard), id), {});
            QVERIFY2(heard.size() == 5,
                     (id + " must call wrapped() in each moment that it overrides").c_str());
        }
    }

    void cardsPayForHowShePlays() {
        QCOMPARE(story(ladderOn(kThreeOffers, {"referral"}), "sss"), "200 200 referral 600");
        QCOMPARE(story(ladderOn(kThreeOffers, {"hungry"}, 60), "sss"), "200 200 hungry 600");
        QCOMPARE(story(ladderOn(kThreeOffers, {"closer"}, 100, 6), "ss"), "250 closer 1750");
        QCOMPARE(story(ladderOn({"...J", "ba>J"}, {"corner-office"}), "su"), "200 corner-office 600");
        QCOMPARE(story(ladderOn({"........", "ba>JFJJ."}, {"power-lunch"}), "ssss"),
                 "200 power-lunch 600 200");
        QCOMPARE(story(ladderOn({"ba>.....", "........", "...JJ..."}, {"straight-talker"}), "drds"), "200");
        QCOMPARE(story(ladderOn({"ba>.....", "........", "...J...."}, {"straight-talker"}), "dsr"),
                 "straight-talker 600");
        QCOMPARE(story(ladderOn({"ba>J............J."}, {"early-bird"}), "s"), "early-bird 600");
        QCOMPARE(story(ladderOn({"ba>.............J."}, {"early-bird"}), "ssssssssssssss"), "200");
    }

    void wordOfMouthEchoesOnlyWhatItWraps() {
        QCOMPARE(story(ladderOn(kThreeOffers, {"referral", "word-of-mouth"}), "sss"),
                 "200 200 referral referral 1800");
        QCOMPARE(story(ladderOn(kThreeOffers, {"word-of-mouth", "referral"}), "sss"), "200 200 referral 600");
    }

    void eachPolicyAnswersForOneCrash() {
        auto game = ladderOn({"ba>"}, {"insurance", "insurance"});
        QCOMPARE(story(game, "uu"), "insurance insurance");
        QCOMPARE(game.body().head(), (Position{2, 0}));
        QCOMPARE(game.heading(), Direction::Right);
        QCOMPARE(game.status(), Status::Playing);
        QCOMPARE(story(game, "u"), "");
        QCOMPARE(game.loss(), Loss::Border);
    }

    void aRescueLeavesHerAWayOut() {
        auto game = ladderOn({"<a", "cb", "d.", "e."}, {"insurance"});
        QCOMPARE(story(game, "sd"), "insurance");
        QCOMPARE(game.status(), Status::Playing);
    }

    void aUsedPolicyStaysUsedWhenItIsMoved() {
        auto game = ladderOn({"ba>J"}, {"insurance", "language"}, 100, 7);
        QCOMPARE(story(game, "us[move 1 2][none]"), "insurance 400");
        QCOMPARE(game.cv().cards[1].id, "insurance");
        QVERIFY(game.catalogue().isUsedUp(game.cv().cards[1]));
        QVERIFY(!game.catalogue().isUsedUp({.id = "referral", .timesActed = 5}));
        story(game, "u");
        QCOMPARE(game.loss(), Loss::Border);
    }

    void cardsActOnTheBoard() {
        auto hunted = ladderOn({"....J...", "ba>.....", "......J."}, {"headhunter"});
        QCOMPARE(story(hunted, "s"), "headhunter 200");
        QCOMPARE(hunted.body().length(), 3);

        auto rested = ladderOn({"hgfedcba>J"}, {"sabbatical"}, 100, 7);
        QCOMPARE(story(rested, "s"), "sabbatical 250");
        QCOMPARE(rested.body().length(), 4);

        auto saved = ladderOn({"ba>"}, {"savings"}, 1);
        QCOMPARE(story(saved, "ss"), "savings");
        QCOMPARE(saved.stamina(), 100);

        auto fed = ladderOn({"ba>J"}, {"business-lunch"}, 50);
        QCOMPARE(story(fed, "s"), "business-lunch 200");
        QCOMPARE(qRound(fed.stamina()), 54);

        auto called = ladderOn({"ba>...F", "J......"}, {"follow-up"});
        QCOMPARE(story(called, "ssss"), "follow-up");
        QCOMPARE(called.items().front().left, called.items().front().lifetime - called.stepTime());

        auto busy = ladderOn({"a>"}, {"job-fair"});
        VERIFY_CONTAINS(story(busy, "dlurdlurdlurdlurdlurdlurdlurdlurdlurdlur"), "job-fair");
        QVERIFY(std::ranges::any_of(busy.items(), [&](const Item& item) {
            return item.left == item.lifetime && distance(item.at, busy.body().head()) <= 4;
        }));
    }

    void aCardKnowsTheMeals() {
        Rules rules{.foodStamina = 10};
        std::vector<Item> food;
        for (int x = 3; x < 11; ++x)
            food.push_back({ItemKind::Food, {x, 0}, Time(rules.foodUs), Time(rules.foodUs)});
        PosedGame game(standardWith<SeventhMeal>(), {.rules = rules, .species = "python"},
                       {{.body = {{2, 0}, {1, 0}}, .stamina = 10, .cards = {"test-seventh"}}}, food);
        QCOMPARE(story(game, "ssssss"), "");
        QCOMPARE(story(game, "ss"), "test-seventh");
        QCOMPARE(game.stamina(), 10 + 8 * 10 + 5 - 8 * 0.64);
    }

    void aCardKnowsWhatSheHitsAndCountsItsActsByRound() {
        auto game = ladderOn({"ba>.J"}, {"test-sidestep", "insurance"}, 100, 7, standardWith<Sidestep>());
        QCOMPARE(story(game, "u"), "test-sidestep");
        QCOMPARE(game.body().head(), (Position{3, 0}));
        QCOMPARE(story(game, "us[none]"), "insurance 200");
        QCOMPARE(story(game, "u"), "test-sidestep");
        QVERIFY(!game.catalogue().isUsedUp(game.cv().cards[0]));
        QCOMPARE(story(game, "u"), "");
        QCOMPARE(game.loss(), Loss::Border);
    }

    void everyEffectWorksBetweenRivalsToo() {
        PosedMatch match(standardWith<Sidestep>(), {.rules = MatchRules::of(3), .species = "python"},
                         {{.body = {{2, 0}, {1, 0}}, .cards = {"test-sidestep"}},
                          {.body = {{23, 5}, {22, 5}}, .cards = {"insurance"}},
                          {.body = {{22, 6}, {22, 7}}, .heading = Direction::Up, .cards = {"headhunter"}}},
                         {{ItemKind::Offer, {20, 5}, Time(8'000'000), Time(8'000'000)}},
                         std::vector(2, Rival{Driver::Human}));
        match.apply(match.completed(Input::fromCommand("u,s,l").value()));
        QCOMPARE(match.players()[0].body().head(), (Position{3, 0}));
        QVERIFY(!match.players()[1].isOut() && match.players()[1].body().head() == Position({23, 5}));
        QCOMPARE(match.players()[2].score().text(), "200");
    }

    void anEffectAtTheWrongMomentIsNamedUnderAnyRules() {
        const std::string failure =
            "the card \"late\" failed: \"Late payer x2\" cannot be done in afterStep(): moment.h says where it can";
        QCOMPARE(story(ladderOn({"ba>"}, {"late"}, 100, 0, standardWith<LatePayer>()), "s"), failure);
        PosedMatch match(standardWith<LatePayer>(), {.rules = MatchRules::of(2), .species = "python"},
                         {{.body = {{2, 0}, {1, 0}}, .cards = {"late"}}, {.body = {{2, 5}, {1, 5}}}}, {},
                         std::vector{Rival{}});
        QCOMPARE(match.apply(match.completed({})).events.back().failure.value().text(), failure);
    }

    void aCardThatActsMustSayHow() {
        VERIFY_CONTAINS(errorOf([] { Catalogue().addDecoration<Silent>(OfferedIn::Ladder); }),
                        "needs a third part");
    }

    void aCardThatThrowsLosesNoGame() {
        auto game = ladderOn(kThreeOffers, {"language", "thrower"}, 100, 0, oddCatalogue());
        QCOMPARE(story(game, "s"), "the card \"thrower\" failed: out of ink 200");
        QCOMPARE(game.status(), Status::Playing);
    }

    void anEffectThatThrowsLosesNoGame() {
        Catalogue catalogue = Catalogue::standard();
        catalogue.addDecoration<Printer>(OfferedIn::Ladder);
        auto game = ladderOn(kThreeOffers, {"language", "printer"}, 100, 0, catalogue);
        QCOMPARE(story(game, "s"), "the card \"printer\" failed: paper jam 200");
        QCOMPARE(game.status(), Status::Playing);
    }

    void aMultiplierThatIsNotPositiveIsRefused() {
        const auto session = atChoice({"startup", "sour"}, {"startup"}, oddCatalogue());
        QCOMPARE(play(*session, "[sour]"),
                 "the card \"sour\" failed: its multiplier is -1, but must be positive");
        QVERIFY(hintFor(*session) != Input::choose("sour"));
        QCOMPARE(play(*session, "[choose sour at 1]"), "");
        QCOMPARE(gameOf<Game>(*session).traits().multiplier, 24_x);
    }

    void noHandHoldsACardThatIsSimplyWorse() {
        const Catalogue catalogue = Catalogue::standard();
        const std::vector<std::string> cards = catalogue.decorations(RuleSet::Ladder);
        QVERIFY(cards.size() >= 24);
        QVERIFY(isSimplyWorse(catalogue, "language", "certificate") &&
                isSimplyWorse(catalogue, "language", "insurance"));
        QVERIFY(!isSimplyWorse(catalogue, "side-project", "certificate") &&
                !isSimplyWorse(catalogue, "referral", "certificate"));
        std::set<std::string> dealt;
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const std::vector<std::string> hand = fairHand(catalogue, cards, 3, Random(seed));
            QCOMPARE(hand.size(), 3U);
            dealt.insert(hand.begin(), hand.end());
            for (const std::string& card : hand)
                for (const std::string& other : hand)
                    QVERIFY2(card == other || !isSimplyWorse(catalogue, card, other), joined(hand).c_str());
        }
        QCOMPARE(dealt.size(), cards.size());
    }
};

QTEST_APPLESS_MAIN(CardsTest)
#include "cards_test.moc"
