#include "core/record_format.h"
#include "core/share_code.h"
#include "core/snake/bots/adviser.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;

namespace {

const std::vector<std::string> kHand{"side-project", "certificate", "startup"};

std::string cvOf(const Session& session) {
    std::vector<std::string> ids;
    for (const Cv::Card& card : gameOf<Game>(session).cv().cards)
        ids.push_back(card.id);
    return joined(ids, " ") + " x" + gameOf<Game>(session).traits().multiplier.text();
}

} // namespace

class CvTest : public QObject {
    Q_OBJECT

private slots:
    void commandsAreReadAndWritten() {
        for (const char* command : {"choose coach", "choose coach at 2", "move 1 6", "drop 3"}) {
            InputLog log;
            log.append(Input::fromCommand(command).value());
            QCOMPARE((*InputLog(log.text()).begin()).command(), command);
        }
        QCOMPARE(Input::fromCommand(" MOVE  2\t1 "), Input::reorder(2, 1));
        for (const char* command : {"move 1", "move a b", "drop", "drop 1 2", "drop 99999999999"})
            QVERIFY2(!Input::fromCommand(command), command);
    }

    void movesAndDropsFollowAtOnceAndDoNotEndTheChoice() {
        const auto session = atChoice(kHand, {"certificate", "side-project"});
        QCOMPARE(cvOf(*session), "certificate side-project x8");
        QCOMPARE(play(*session, "[move 2 1]"), "");
        QCOMPARE(cvOf(*session), "side-project certificate x18");
        QCOMPARE(play(*session, "[drop 2]"), "");
        QCOMPARE(cvOf(*session), "side-project x6");
        QCOMPARE(gameOf<Game>(*session).status(), Status::Choosing);
        QCOMPARE(play(*session, "[choose startup at 1]"), "");
        QCOMPARE(cvOf(*session), "startup side-project x11");
        VERIFY_CONTAINS(play(*session, "[drop 1]"), "until the round is over");

        const Record record = readRecord(textOfRecord(session->record()));
        QCOMPARE(cvOf(*resumeSession(record, Games::standard())), "startup side-project x11");
    }

    void aPlaceThatIsNotThereIsRefused() {
        const auto session = atChoice(kHand, {"certificate"});
        const Record before = session->record();
        for (const char* input :
             {"[move 0 1]", "[move 1 2]", "[drop 2]", "[drop -1]", "[choose startup at 3]"})
            VERIFY_CONTAINS(play(*session, input), "there is no place");
        QCOMPARE(session->record(), before);
        QCOMPARE(play(*atChoice(kHand, {}), "[drop 1]"), "the CV is empty");
    }

    void aFullCvTakesNoCardUntilOneIsDropped() {
        const auto session = atChoice(kHand, std::vector<std::string>(6, "side-project"));
        VERIFY_CONTAINS(play(*session, "[certificate]"), "the CV is full");
        QCOMPARE(hintFor(*session).value().action, Input::Action::Drop);
        QCOMPARE(play(*session, "[drop 6][certificate]"), "");
        QCOMPARE(gameOf<Game>(*session).traits().multiplier, 78_x);
    }

    void otherRulesHaveNoCv() {
        const auto session = newSession({.seed = 2});
        playWell(*session, [&] { return !gameOf<Game>(*session).choices().empty(); });
        for (const char* input : {"[move 1 1]", "[drop 1]", "[choose language at 1]"})
            VERIFY_CONTAINS(play(*session, input), "only on the career ladder");
    }

    void hintsPutTheSumInside() {
        const auto session = atChoice(kHand, {"certificate", "side-project"});
        playWell(*session, [&] { return gameOf<Game>(*session).status() == Status::Playing; });
        QCOMPARE(gameOf<Game>(*session).cv().cards.front().id, "side-project");
    }

    void codesHoldTheLevel() {
        QCOMPARE(newRecord({.rules = RuleSet::Ladder}, Games::standard()).options.level, Level::Medium);
        for (const Level level : allOf<Level>()) {
            const Options options{.seed = 7,
                                  .rules = RuleSet::Ladder,
                                  .snake = "boa",
                                  .level = level,
                                  .edition = kFirstEdition};
            QCOMPARE(fromShareCode(shareCode(options), Games::standard()), options);
        }
    }
};

QTEST_APPLESS_MAIN(CvTest)
#include "cv_test.moc"
