#include "core/snake/setup/editions.h"
#include "tests/support/fixtures.h"
#include "tests/support/promises.h"

#include <QTest>

#include <set>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace std::chrono_literals;

namespace {

constexpr int kSteps = 45;

/// Near the end of an interview on a small floor, in a state drawn by the seed.
PosedLadder interviewWith(const Catalogue& catalogue, const std::vector<std::string>& cards,
                          const std::string& twist, std::uint32_t seed) {
    static const Floor floor({12, 10}, {{8, 2}, {8, 3}, {3, 7}}, {}, {5, 4});
    Random random(seed, 1);
    LadderRules rules =
        LadderRules::of(Level::Medium, random.pick<Edition>({kFirstEdition, kSecondEdition, kThirdEdition}));
    rules.salaryUnit = 1;
    rules.workplaceRounds = 1;
    rules.salary1 = random.pick<int>({0, 8'000, 40'000, 2'000'000'000});
    rules.dreamFromRound = 1;
    rules.dreamDelayUs = rules.foodDelayUs = 0;
    Pose pose{.body = {{5, 4}, {4, 4}, {3, 4}, {2, 4}, {1, 4}, {1, 3}, {2, 3}, {3, 3}, {4, 3}, {5, 3}},
              .cards = cards};
    if (random.chance(25)) // Just too short to lose Travel light.
        pose.body.insert(pose.body.end(), {{5, 2}, {4, 2}, {3, 2}, {2, 2}, {1, 2}, {1, 1}, {2, 1}});
    pose.stamina = random.pick<int>({2, 6, 62, 100});
    pose.offers = rules.offersPerRound - random.between(1, 4);
    const Time left = random.between(1, 40) * 160ms;
    const std::vector<Item> items{{ItemKind::Offer, {7, 5}, 8s, 8s},
                                  {ItemKind::Offer, {10, 8}, left, 8s},
                                  {ItemKind::Food, {6, 7}, 10s, 10s}};
    return {catalogue,
            {.rules = rules,
             .ruleSet = RuleSet::Ladder,
             .seed = seed,
             .species = random.pick<std::string>({"python", "anaconda", "cobra", "boa"}),
             .floors = {floor}},
            {pose},
            items,
            twist.empty() ? Twists() : Twists{twist}};
}

/// Toward the nearest item, and now and then anywhere.
Direction carelessMove(const Game& game, Random& random) {
    if (random.chance(4))
        return kDirections[random.between(0, 3)];
    return std::ranges::min(directionsFrom(game.heading()), {}, [&](Direction way) {
        int nearest = 99;
        for (const Item& item : game.items())
            nearest = std::min(nearest, distance(game.next(game.body().head(), way), item.at));
        return way == opposite(game.heading()) || game.wouldCrash(way) ? 999 : nearest;
    });
}

/// No game has both a card that is new in the third edition and Word of mouth, which only the first has.
bool canMeet(const std::vector<std::string>& cards) {
    const auto isIn = [](Edition edition, const std::string& id) {
        return std::ranges::count(releasedEdition(RuleSet::Ladder, edition)->content.cards, id) > 0;
    };
    return std::ranges::count(cards, "word-of-mouth") == 0 ||
           std::ranges::none_of(cards, [&](const std::string& id) {
               return isIn(kThirdEdition, id) && !isIn(kSecondEdition, id);
           });
}

} // namespace

class PromisesTest : public QObject {
    Q_OBJECT

    const Catalogue catalogue = Catalogue::standard();
    std::map<std::string, int> due;
    std::uint32_t seed = 0;

    /// The promise that a game with these cards breaks, or "".
    QString brokenBy(const std::vector<std::string>& cards, const std::string& twist) {
        if (!canMeet(cards))
            return {};
        auto game = interviewWith(catalogue, cards, twist, ++seed);
        Promises promises(game);
        Random random(seed, 2);
        for (int step = 0; step < kSteps && game.status() == Status::Playing; ++step)
            if (const std::string broken = promises.step(game, carelessMove(game, random)); !broken.empty())
                return QString("%1 under \"%2\", seed %3, %4")
                    .arg(joined(cards).c_str(), twist.c_str(), QString::number(seed), broken.c_str());
        for (const auto& [id, times] : promises.due())
            due[id] += times;
        return {};
    }

private slots:
    void everyPairKeepsItsPromisesInBothOrdersUnderEveryTwist() {
        for (const char* twist : {"", "moving", "numbered", "blackout", "rapid-fire", "on-message",
                                  "paper-trail", "background-check"})
            for (const std::string& inner : Promises::cards())
                for (const std::string& outer : Promises::cards())
                    QCOMPARE(brokenBy({inner, outer}, twist), "");
        for (const char* id : {"referral",
                               "hungry",
                               "early-bird",
                               "corner-office",
                               "straight-talker",
                               "power-lunch",
                               "last offer",
                               "last before a refusal",
                               "word-of-mouth",
                               "insurance",
                               "savings",
                               "headhunter",
                               "sabbatical",
                               "business-lunch",
                               "job-fair",
                               "follow-up",
                               "moving",
                               "on-message",
                               "paper-trail",
                               "background-check",
                               "testimonial",
                               "deadline",
                               "travel-light",
                               "stock-options",
                               "gym",
                               "safety-net",
                               "focus",
                               "long-service",
                               "cold-call",
                               "well-fed",
                               "lunch-club",
                               "frequent-flyer",
                               "track-record",
                               "signing-bonus",
                               "apprentice",
                               "takeover",
                               "flexible",
                               "whistleblower",
                               "moonshot",
                               "hard-to-get",
                               "handcuffs"})
            QVERIFY2(due[id] >= 20, id);
    }

    void everyReleasedCardHasItsPromises() {
        std::set<std::string> released;
        for (Edition edition = kFirstEdition; releasedEdition(RuleSet::Ladder, edition); ++edition) {
            const Content& content = releasedEdition(RuleSet::Ladder, edition)->content;
            released.insert(content.cards.begin(), content.cards.end());
            for (const auto& [species, signature] : content.signatures)
                released.insert(signature);
        }
        QCOMPARE(Promises::cards(), std::vector(released.begin(), released.end()));
    }

    void soDoLongerChains() {
        const std::vector<std::string> often{"civil-service",  "reference", "word-of-mouth", "headhunter",
                                             "business-lunch", "hungry",    "tenure",        "understudy",
                                             "testimonial",    "closer"};
        Random random(1);
        for (int game = 0; game < 1000; ++game) {
            std::vector<std::string> cards(4);
            for (std::string& id : cards)
                id = random.chance(50) ? random.pick(often) : random.pick(Promises::cards());
            QCOMPARE(brokenBy(cards, ""), "");
        }
    }
};

QTEST_APPLESS_MAIN(PromisesTest)
#include "promises_test.moc"
