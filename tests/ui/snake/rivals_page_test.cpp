#include "tests/support/window_driver.h"
#include "ui/pages/replay_page.h"
#include "ui/snake/rivals/rivals_page.h"
#include "ui/snake/rivals/rivals_scores.h"
#include "ui/snake/rivals/seat_plate.h"

#include <QComboBox>
#include <QLabel>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;
using Phase = RivalsPage::Phase;

class RivalsPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> w;

    Phase phase() { return dynamic_cast<RivalsPage&>(w->page()).phase(); }
    const Match& match() { return gameOf<Match>(w->session()); }
    std::string inputsSoFar() { return w->session().record().inputs.text(); }

    void start(const std::vector<Rival>& rivals) {
        w->window.director().play(Options{.seed = 1, .rules = RuleSet::Rivals, .rivals = rivals});
        w->settle();
    }

    void countDown() {
        w->press(Qt::Key_Return);
        w->pass(1510ms);
    }

    void playRound() {
        countDown();
        while (match().status() == Status::Playing) {
            QTest::keyClick(w->window.windowHandle(), keyFor(hintFor(w->session()).value()));
            for (const int before = match().stepsMade(); match().stepsMade() == before;)
                w->clock.pass(40ms, 40ms);
        }
        w->waitForLanding();
        w->pass(400ms);
    }

private slots:
    void init() { w = std::make_unique<WindowDriver>(Catalogue::standard()); }
    void cleanup() { w.reset(); }

    void aHintInTheDraftIsAlwaysShown() {
        start({{Driver::Easy}});
        playRound();
        w->press(Qt::Key_Escape);
        QVERIFY(!w->dialog());
        w->takeHint();
        const std::string advice = hintFor(w->session()).value().choice;
        QVERIFY(w->dialog());
        QCOMPARE(w->top().focusWidget()->objectName().toStdString(), advice);
    }

    void theDraftShowsTheScoresAndTakesTheChoosersKeys() {
        const auto session = newSession({.seed = 1, .rules = RuleSet::Rivals, .rivals = {{Driver::Human}}},
                                        Catalogue::standard());
        playWell(*session, [&] {
            return gameOf<Match>(*session).round() == 2 && gameOf<Match>(*session).chooser() == 1;
        });
        w->window.director().play(session->record());
        w->press(Qt::Key_Return);
        w->pass(400ms);
        VERIFY_CONTAINS(w->dialog()->accessibleDescription().toStdString(),
                        " · Player\u00A02:\u00A03\u00A0(+3)");
        VERIFY_CONTAINS(w->dialog()->accessibleDescription().toStdString(), "Player 2 holds: ");
        const std::string second = match().choices().at(1);
        for (const Qt::Key key : {Qt::Key_D, Qt::Key_D, Qt::Key_Return})
            w->press(key);
        QCOMPARE(match().players()[1].cv().cards.back().id, second);
    }

    void whileASeatChoosesTheOthersKeysDoNothing() {
        using Press = std::pair<Qt::Key, Qt::KeyboardModifiers>;
        std::vector<std::vector<Press>> keysOf{
            {{Qt::Key_Right, {}}, {Qt::Key_Left, {}}, {Qt::Key_Up, {}}, {Qt::Key_Down, {}}},
            {{Qt::Key_D, {}}, {Qt::Key_A, {}}, {Qt::Key_W, {}}, {Qt::Key_S, {}}},
            {{Qt::Key_L, {}}, {Qt::Key_J, {}}, {Qt::Key_I, {}}, {Qt::Key_K, {}}},
            {}};
        // With Num Lock and without, and the keys that a finger may slip to.
        for (const Qt::Key key : {Qt::Key_6, Qt::Key_4, Qt::Key_5, Qt::Key_8, Qt::Key_2, Qt::Key_Left,
                                  Qt::Key_Clear, Qt::Key_1, Qt::Key_0, Qt::Key_End, Qt::Key_Enter})
            keysOf[3].emplace_back(key, Qt::KeypadModifier);
        const auto session = newSession({.seed = 1,
                                         .rules = RuleSet::Rivals,
                                         .rivals = {{Driver::Human}, {Driver::Human}, {Driver::Human}}},
                                        Catalogue::standard());
        playWell(*session, [&] { return gameOf<Match>(*session).chooser().has_value(); });
        w->window.director().play(session->record());
        w->press(Qt::Key_Return);

        for (int turn = 0; turn < 4; ++turn) {
            w->pass(400ms);
            const int chooser = match().chooser().value();
            const std::string second = match().choices().at(1);
            const std::string before = inputsSoFar();
            const auto [right, modifiers] = keysOf[chooser].front();
            // Once with the focus on the dialog, and once on its first card.
            for (int presses = 0; presses < 2; ++presses) {
                const QWidget* focus = w->top().focusWidget();
                for (int other = 0; other < 4; ++other) {
                    for (const Press& key : other == chooser ? std::vector<Press>() : keysOf[other]) {
                        w->press(key.first, key.second);
                        QCOMPARE(inputsSoFar(), before);
                        QCOMPARE(w->top().focusWidget(), focus);
                    }
                }
                w->press(right, modifiers);
            }
            w->press(Qt::Key_Return);
            QCOMPARE(match().players()[chooser].cv().cards.back().id, second);
        }
    }

    void twoClicksStartAMatchThatEndsOnAPodium() {
        w->click("rivals");
        w->click("against-easy");
        QCOMPARE(spelt(w->session().options().rivals), "easy");
        QCOMPARE(w->status().simplified(), "① x1 = Python x1 ② x1 = Python x1");
        for (int round = 1; round < 5; ++round) {
            playRound();
            QVERIFY(w->dialog());
            w->press(Qt::Key_1);
            QCOMPARE(phase(), Phase::Ready);
        }
        playRound();
        VERIFY_CONTAINS(w->panelText(), "\n1. ");
        VERIFY_CONTAINS(w->panelText(), " of 1 against Easy computer");
        const bool won = match().leaders() == std::vector{0};
        VERIFY_CONTAINS(w->panelText(), won ? "Player 1's wins: 1 " : "Player 1's wins: 0 ");
        w->click("Replay");
        w->pass(10s);
        QVERIFY(w->session().over());
        w->press(Qt::Key_Escape);
        w->press(Qt::Key_Return);
        QVERIFY(phase() == Phase::Ready && match().round() == 1);
        QCOMPARE(spelt(w->session().options().rivals), "easy");
    }

    void eachPersonHasTheirOwnKeysAndQueue() {
        start({{Driver::Human}, {Driver::Human}, {Driver::Human}});
        countDown();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_W, Qt::Key_Left, Qt::Key_I, Qt::Key_D})
            w->press(key);
        w->press(Qt::Key_2, Qt::KeypadModifier);
        w->press(Qt::Key_Right, Qt::KeypadModifier); // with Num Lock off
        w->pass(330ms);
        QVERIFY2(inputsSoFar().find("(duud)(lrsr)") != std::string::npos, inputsSoFar().c_str());
        VERIFY_CONTAINS(w->find<SeatPlate>("seat-4")->accessibleName().toStdString(),
                        "Player 4: match points 0, this round 0");
    }

    void aMatchIsPausedSavedAndContinued() {
        start({{Driver::Hard}});
        countDown();
        w->pass(400ms);
        w->press(Qt::Key_P);
        const std::string before = inputsSoFar();
        w->pass(5s);
        w->trigger("home");
        w->click("continue-snake");
        QCOMPARE(inputsSoFar(), before);
        QCOMPARE(phase(), Phase::Paused);
    }

    void theSetUpIsRememberedWithItsKeys() {
        w->click("rivals");
        w->click("set-up");
        const auto pick = [&](const char* box, const char* text) {
            auto* combo = w->find<QComboBox>(box);
            combo->setCurrentIndex(combo->findText(text, Qt::MatchStartsWith));
        };
        pick("driver-2", "Person");
        pick("driver-3", "Hard");
        pick("snake-3", "Boa");
        w->click("key-2u");
        w->press(Qt::Key_P);
        QVERIFY(std::ranges::any_of(w->top().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text() == "P is already used for: Pause.";
        }));
        w->click("key-2u");
        w->press(Qt::Key_I); // the computer's seat's
        QCOMPARE(w->find<QAbstractButton>("key-2u")->text() + w->find<QAbstractButton>("key-3u")->text(),
                 "IW");
        w->click("key-2u");
        w->press(Qt::Key_T);
        w->click("Start");
        QCOMPARE(spelt(w->session().options().rivals), "human,hard:boa");
        countDown();
        w->press(Qt::Key_T);
        w->pass(170ms);
        QCOMPARE(match().players()[1].heading(), Direction::Up);

        w->window.saveEverything();
        WindowDriver later(Catalogue::standard(), w->folder);
        later.click("rivals");
        later.click("set-up");
        QCOMPARE(later.find<QAbstractButton>("key-2u")->text(), "T");
        QCOMPARE(later.find<QComboBox>("snake-3")->currentData(), "boa");
    }

    void winsAreCountedAgainstEachLevel() {
        const auto entry = [](const std::vector<Rival>& rivals, std::int64_t winner) {
            return ScoreEntry{.options = {.rules = RuleSet::Rivals, .rivals = rivals},
                              .figures = {{"winner", winner}}};
        };
        const std::vector table{entry({{Driver::Easy}}, 1), entry({{Driver::Easy}}, 0),
                                entry({{Driver::Easy}, {Driver::Hard}}, 1)};
        QCOMPARE(matchTally(table),
                 "Player 1's wins: 2 · 1 of 2 against Easy computer · 1 of 1 against Hard computer");
        QCOMPARE(matchTally({entry({{Driver::Human}}, 2)}), "Player 1's wins: 0 · 0 of 1 against people");
        QCOMPARE(table[0].table(), table[2].table());
    }

    void theDemoPlaysAMatch() {
        w->window.director().play(newRecord({.seed = 1, .rules = RuleSet::Rivals}, Games::standard()),
                                  {.isDemo = true});
        w->clock.pass(30s, 50ms);
        QVERIFY(match().round() > 1);
    }
};

JOBHUNT_UI_TEST_MAIN(RivalsPageTest)
#include "rivals_page_test.moc"
