#include "core/record_format.h"
#include "core/share_code.h"
#include "core/snake/setup/editions.h"
#include "tests/support/fixtures.h"
#include "tests/support/odd_cards.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace std::chrono_literals;

class EditionsTest : public QObject {
    Q_OBJECT

    const Games standard = Games::standard();
    const Games extended{oddCatalogue()};

private slots:
    void aReleasedCodeDealsTheSameWhateverIsAdded() {
        for (const RuleSet rules : allOf<RuleSet>()) {
            for (Edition edition = kFirstEdition; releasedEdition(rules, edition); ++edition) {
                const std::string code =
                    shareCode({.seed = 5, .rules = rules, .snake = "python", .edition = edition});
                const Record record = newRecord(fromShareCode(code, extended), extended);
                QCOMPARE(record, newRecord(fromShareCode(code, standard), standard));
                QCOMPARE(record.catalogue, releasedEdition(rules, edition)->content.cards);
            }
        }
    }

    void soDoesTheGameOfTheDay() {
        for (const RuleSet rules : {RuleSet::Classic, RuleSet::Ladder})
            QCOMPARE(newRecord(dailyChallenge({.rules = rules}, 2026y / 12 / 1, extended), extended),
                     newRecord(dailyChallenge({.rules = rules}, 2026y / 12 / 1, standard), standard));
    }

    void pastDaysKeepTheFirstEdition() {
        QCOMPARE(dailyChallenge({.rules = RuleSet::Ladder}, 2026y / 12 / 28).edition, kFirstEdition);
        QCOMPARE(dailyChallenge({.rules = RuleSet::Ladder}, 2026y / 12 / 29).edition, kSecondEdition);
        QCOMPARE(dailyChallenge({}, 2026y / 12 / 29).edition, kFirstEdition);
    }

    // Rows that a reader has added are set aside.
    void theCatalogueOffersTheSecondEdition() {
        for (const RuleSet rules : {RuleSet::Ladder, RuleSet::Rivals}) {
            const Content& released = releasedEdition(rules, kSecondEdition)->content;
            std::vector<std::string> own = ownContent(standard.catalogue(), rules).cards;
            const bool nothingAdded = std::erase_if(own, [&](const std::string& id) {
                                          return std::ranges::count(released.cards, id) == 0;
                                      }) == 0;
            QCOMPARE(own, released.cards);
            QCOMPARE(newRecord({.rules = rules}, standard).options.edition == kSecondEdition, nothingAdded);
        }
    }

    void aMatchsCodeHasEachSnakesInitial() {
        Options options{.seed = 7,
                        .rules = RuleSet::Rivals,
                        .snake = "python",
                        .rivals = {{Driver::Human}, {Driver::Hard, "boa"}, {Driver::Easy, "anaconda"}}};
        for (const auto& [edition, word] :
             {std::pair(kFirstEdition, "PYTHONPYTHONBOAANACONDA-"), std::pair(kSecondEdition, "PPBA-")}) {
            options.edition = edition;
            QVERIFY(shareCode(options).starts_with(word));
            QCOMPARE(fromShareCode(lowered(shareCode(options)), standard), options);
        }
    }

    void aNewCardIsInHerNextGameWithACodeOfItsOwn() {
        for (const RuleSet rules : allOf<RuleSet>()) {
            const Record record = newRecord({.seed = 5, .rules = rules}, extended);
            QCOMPARE(std::ranges::count(record.catalogue, "capped"), 1);
            const std::string code = shareCode(record.options);
            QCOMPARE(newRecord(fromShareCode(code, extended), extended), record);
            VERIFY_CONTAINS(errorOf([&] { fromShareCode(code, standard); }),
                            "other snakes, cards, floors or twists");
            QCOMPARE(readRecord(textOfRecord(startSession(record, extended)->record())).options,
                     record.options);
        }
    }

    void aFloorATwistOrAnotherOrderMakesAnotherEdition() {
        const Content first = releasedEdition(RuleSet::Ladder, kFirstEdition)->content;
        std::vector changed(4, first);
        changed[1].floors.emplace_back("rivals/cross");
        changed[2].twists.pop_back();
        std::ranges::reverse(changed[3].cards);
        std::set<Edition> editions;
        for (const Content& content : changed)
            editions.insert(editionOf(content, {"python"}, standard.catalogue(), RuleSet::Ladder));
        QCOMPARE(editions.size(), 4U);
        QCOMPARE(*editions.begin(), kFirstEdition);
    }

    void aProgramThatLacksAReleasedCardSaysSo() {
        const Options options = fromShareCode("PYTHON-00000-10NZA", standard); // career
        VERIFY_CONTAINS(errorOf([&] { startSession(newRecord(options, classicGames()), classicGames()); }),
                        "\"networking\" is not in this JobHunt's catalogue");
    }
};

QTEST_APPLESS_MAIN(EditionsTest)
#include "editions_test.moc"
