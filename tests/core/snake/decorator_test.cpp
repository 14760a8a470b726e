#include "core/snake/career_decorations.h"
#include "core/snake/decorations.h"
#include "core/snake/species.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;

namespace {

template <int Factor, bool Wraps = true>
class Odd final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"odd", "Odd"}; }
    Multiplier multiplier() const override {
        return (Wraps ? wrapped().multiplier() : 1_x) * Multiplier(std::to_string(Factor));
    }
};

template <bool Hyphenated>
class SeaSnake final : public Species {
public:
    Label label() const override { return {Hyphenated ? "sea-snake" : "seasnake", "Sea snake"}; }
    Multiplier multiplier() const override { return 1_x; }
    int startLength() const override { return 3; }
};

/// The career cards that are meant to be real decisions.
const std::vector<std::string> kTradeOffs{"networking", "meal-card", "mentor", "remote",
                                          "freelance",  "startup",   "masters"};

/// A career game in which `id` is the only card, played until it is worn so many times.
std::unique_ptr<Session> stacked(const std::string& id, int times, std::uint32_t seed = 1) {
    const Catalogue catalogue = Catalogue::standard();
    Record record = newRecord({.seed = seed, .rules = RuleSet::Career}, Games(catalogue));
    record.catalogue = {id};
    auto session = startSession(record, Games(catalogue));
    for (int round = 0; round < times; ++round) {
        playWell(*session, [&] { return gameOf<Game>(*session).status() == Status::Choosing; });
        session->play(Input::choose(id));
    }
    return session;
}

} // namespace

class DecoratorTest : public QObject {
    Q_OBJECT

private slots:
    void multipliesOneTwoFourSix() {
        std::unique_ptr<const Snake> snake = std::make_unique<Python>();
        QCOMPARE(snake->multiplier().text(), "1");
        snake = std::make_unique<ForeignLanguage>(std::move(snake));
        QCOMPARE(snake->multiplier().text(), "2");
        snake = std::make_unique<ForeignLanguage>(std::move(snake));
        QCOMPARE(snake->multiplier().text(), "4");
        snake = std::make_unique<Internship>(std::move(snake));
        QCOMPARE(snake->multiplier().text(), "6");

        std::vector<std::string> layers;
        for (const Layer& layer : snake->layers())
            layers.push_back(layer.label.id + ' ' + layer.factor.text() + ' ' + layer.total.text());
        QCOMPARE(joined(layers), "python 1 1, language 2 2, language 2 4, internship 1.5 6");
    }

    void forwardsWhatItDoesNotChange() {
        const Internship snake(
            std::make_unique<RemoteWork>(std::make_unique<Networking>(std::make_unique<Cobra>())));
        QCOMPARE(snake.startLength(), 4);
        QCOMPARE(snake.speed(), 125);
        QCOMPARE(snake.hunger(), 95);
        QCOMPARE(snake.offerTime(), 125);
        QVERIFY(snake.wraps());
    }

    void numbersAreExact() {
        QCOMPARE((1.5_x * 1.5_x).text(), "2.25");
        QCOMPARE((0.1_x * 0.2_x).text(), "0.02");
        QCOMPARE((1.5_x * 1.5_x * 1.5_x).appliedTo(100).text(), "337");
        VERIFY_CONTAINS(errorOf([] { return Multiplier("1,5"); }), "not a decimal");
        QCOMPARE((1_x).decimalOver(3_x), std::nullopt);
    }

    void aNumberIsReadInTens_data() {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("read");
        for (const auto& [written, read] : {std::pair("0.75", "0.75"),
                                            {"010", "10"},
                                            {"0.080", "0.08"},
                                            {"-0.50", "-0.5"},
                                            {"0", "0"},
                                            {"-0.00", "0"},
                                            {".5", "0.5"},
                                            {"100.", "100"}})
            QTest::newRow(written) << written << read;
    }

    void aNumberIsReadInTens() {
        const QFETCH(QString, written);
        const QFETCH(QString, read);
        QCOMPARE(Multiplier(written.toStdString()).text(), read.toStdString());
    }

    void numbersBeyondADoubleStayExact() {
        Multiplier huge;
        Multiplier tiny;
        for (int card = 0; card < 2000; ++card) {
            huge = huge * 2_x;
            tiny = tiny * 0.5_x;
        }
        QCOMPARE(huge * tiny, 1_x);
        QCOMPARE((1_x).decimalOver(huge), tiny);
        QCOMPARE((1_x).decimalOver(tiny), huge);
        QCOMPARE(huge.decimalOver(huge * 3_x), std::nullopt);
        QVERIFY(1_x - tiny < 1_x && 1_x < 1_x + tiny);
        QCOMPARE((1_x - tiny).appliedTo(100).text(), "99");
        QCOMPARE((1.5_x + tiny).roughly(), 1.5);
        QCOMPARE(huge.logarithm(), 2000 * std::log(2));
        QCOMPARE(tiny.logarithm(), -2000 * std::log(2));
    }

    void aRowKnowsTheNameOfItsClass() {
        Catalogue catalogue = classicCatalogue();
        catalogue.addDecoration<Odd<7>>(OfferedIn::All);
        QCOMPARE(catalogue.className("python"), "Python");
        QCOMPARE(catalogue.className("language"), "ForeignLanguage");
        QVERIFY(catalogue.className(catalogue.allDecorations().back()).starts_with("Odd<7"));
    }

    void longNumbersAreShortened() {
        QCOMPARE(shortForm("999999999"), "999999999");
        QCOMPARE(shortForm("1299999999"), "1.29e9");
        QCOMPARE(shortForm("25.62890625"), "≈25.62");
        QCOMPARE(shortForm("1234567.8125"), "≈1234567");
        QCOMPARE(shortForm("0.0001220703125"), "1.22e-4");
    }

    void catalogueRefusesBadRows() {
        Catalogue catalogue = classicCatalogue();
        QCOMPARE(errorOf([&] { catalogue.addDecoration<Internship>(OfferedIn::Career); }),
                 "the catalogue already has the id \"internship\"");
        VERIFY_CONTAINS(errorOf([&] { catalogue.addSpecies<Python>(OfferedIn::Career); }), "already has");
        VERIFY_CONTAINS(
            errorOf([&] { catalogue.addDecoration<Odd<0>>(OfferedIn::Classic | OfferedIn::Career); }),
            "is 0, but must be positive");
        VERIFY_CONTAINS(
            errorOf([&] { catalogue.addDecoration<Odd<-2>>(OfferedIn::Classic | OfferedIn::Career); }),
            "is -2, but must be positive");
        catalogue.addDecoration<Odd<2, false>>(OfferedIn::Classic);
        VERIFY_CONTAINS(errorOf([&] { return Games(catalogue); }), "wrapped snake's times");
        catalogue.addSpecies<SeaSnake<true>>(OfferedIn::Career);
        VERIFY_CONTAINS(
            errorOf([&] { catalogue.addSpecies<SeaSnake<false>>(OfferedIn::Classic | OfferedIn::Career); }),
            "game codes with the same word");
        VERIFY_CONTAINS(errorOf([&] { return catalogue.newSnake("eel"); }), "python, anaconda");
    }

    void aRetiredRowIsKeptButNotOffered() {
        Catalogue catalogue = classicCatalogue();
        catalogue.addDecoration<Odd<2>>(OfferedIn::Retired);
        QCOMPARE(catalogue.decorations(RuleSet::Career).size(), 3U);
        QCOMPARE(catalogue.sample("odd")->multiplier(), 2_x);
    }

    void everyRowOfTheCataloguePlays() {
        const Catalogue catalogue = Catalogue::standard();
        for (const RuleSet rules : {RuleSet::Classic, RuleSet::Career, RuleSet::Ladder}) {
            for (const std::string& id : catalogue.species(rules)) {
                const auto session =
                    newSession({.size = BoardSize::Small, .rules = rules, .snake = id}, catalogue);
                QCOMPARE(gameOf<Game>(*session).body().length(), catalogue.newSnake(id)->startLength());
                playAtRandom(*session, 1, 300);
                QCOMPARE(resumeSession(session->record(), Games(catalogue))->result(), session->result());
            }
            for (const std::string& id : catalogue.decorations(rules))
                QCOMPARE(gameOf<Game>(*stacked(id, 1)).snake().layers().back().factor,
                         catalogue.sample(id)->layers().back().factor);
        }
    }

    void twentyOfOneCardStayPlayable() {
        for (const std::string& id : kTradeOffs) {
            const auto survives = [&](std::uint32_t seed) {
                return gameOf<Game>(*stacked(id, 20, seed)).round() == 21;
            };
            QVERIFY2(survives(1) || survives(2) || survives(3), id.c_str());
        }
    }

    void noCareerCardBeatsAnotherInEveryWay() {
        const Catalogue catalogue = Catalogue::standard();
        for (const std::string& first : kTradeOffs) {
            for (const std::string& second : kTradeOffs) {
                const Traits a = Traits::of(*catalogue.sample(first));
                const Traits b = Traits::of(*catalogue.sample(second));
                const bool noWorse = a.multiplier >= b.multiplier && a.hunger <= b.hunger &&
                                     a.speed <= b.speed && a.offerTime >= b.offerTime &&
                                     (a.wraps || !b.wraps);
                QCOMPARE(noWorse, first == second);
            }
        }
    }

    void traitsChangeTheGame() {
        QCOMPARE(gameOf<Game>(*stacked("startup", 1)).stepTime().count(), 149'000 * 100 / 115);
        QCOMPARE(gameOf<Game>(*stacked("startup", 7)).traits().speed, 175);
        QCOMPARE(gameOf<Game>(*stacked("networking", 1)).traits().offerTime, 125);
        QCOMPARE(gameOf<Game>(*stacked("networking", 2)).traits().offerTime, 150);
        QCOMPARE(gameOf<Game>(*stacked("freelance", 4)).traits().offerTime, 40);
        QCOMPARE(gameOf<Game>(*stacked("meal-card", 4)).traits().hunger, 40);
        const auto patient = stacked("networking", 1);
        const auto longStaying = [&] {
            return std::ranges::any_of(gameOf<Game>(*patient).items(), [](const Item& item) {
                return item.kind == ItemKind::Offer && item.lifetime.count() == 10'000'000;
            });
        };
        playWell(*patient, longStaying);
        QVERIFY(longStaying());

        const auto remote = stacked("remote", 1);
        const auto& game = gameOf<Game>(*remote);
        QCOMPARE(game.next({23, 4}, Direction::Right), (Position{0, 4}));
        QCOMPARE(game.next({3, 0}, Direction::Up), (Position{3, 17}));
        const double before = game.stamina();
        remote->play(hintFor(*remote).value());
        QCOMPARE(before - game.stamina(), 0.149 * 4 * 0.95);
    }

    void careerDrawsThreeCardsByTheSeed() {
        const auto cardsOf = [](std::uint32_t seed, const char* species) {
            const auto session =
                newSession({.seed = seed, .rules = RuleSet::Career, .snake = species}, Catalogue::standard());
            playWell(*session, [&] { return !gameOf<Game>(*session).choices().empty(); });
            return gameOf<Game>(*session).choices();
        };
        QCOMPARE(cardsOf(1, "python").size(), 3U);
        QCOMPARE(cardsOf(1, "python"), cardsOf(1, "boa"));
        QVERIFY(cardsOf(1, "python") != cardsOf(2, "python") || cardsOf(1, "python") != cardsOf(3, "python"));
    }
};

QTEST_APPLESS_MAIN(DecoratorTest)
#include "decorator_test.moc"
