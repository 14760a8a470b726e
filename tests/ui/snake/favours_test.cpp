#include "tests/support/short_ladder.h"
#include "tests/support/window_driver.h"
#include "ui/widgets/card.h"
#include "ui/widgets/statistic.h"

#include <QComboBox>
#include <QLabel>
#include <QTabWidget>
#include <QTableWidget>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

/// Favours, staying on and the collection, in the window.
class FavoursTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> w;

    const Ladder& game() { return gameOf<Ladder>(w->session()); }

    /// Short rounds, and salaries that bring all her favours at once.
    void playUntil(const std::function<bool(const Ladder&)>& done) {
        const auto session = shortLadder(Level::Easy, 1);
        playWell(*session, [&] { return done(gameOf<Ladder>(*session)); });
        w->window.director().play(session->record());
        w->settle();
        w->press(Qt::Key_Return);
        w->pass(game().choices().empty() ? 1500ms : 400ms);
    }

    void beHired() {
        playUntil([](const Ladder& now) { return now.round() == 12 && now.offers() == 2; });
        w->steerToRoundEnd();
        w->pass(400ms);
    }

    void pressInDialog(Qt::Key key) {
        w->press(key);
        w->pass(400ms);
    }

    std::string badge(const char* name) {
        return w->window.findChild<Card*>(name)->accessibleDescription().toStdString();
    }

private slots:
    void init() { w = std::make_unique<WindowDriver>(Catalogue::standard()); }
    void cleanup() { w.reset(); }

    void keysAndClicksSpendFavoursInTheDialog() {
        playUntil([](const Ladder& now) { return !now.choices().empty(); });
        VERIFY_CONTAINS(w->dialog()->accessibleDescription().toStdString(), "Favours: 3");
        const std::vector<std::string> first = game().choices();
        pressInDialog(Qt::Key_Return);
        QCOMPARE(game().favours(), 3);
        pressInDialog(Qt::Key_N);
        QVERIFY(game().favours() == 2 && game().choices() != first);
        w->click("new-hand");
        w->pass(400ms);
        const std::vector<std::string> hand = game().choices();
        pressInDialog(Qt::Key_T);
        pressInDialog(Qt::Key_2);
        QVERIFY(game().round() == 1 && game().favours() == 0 && !w->find<QAbstractButton>("new-hand"));
        w->press(Qt::Key_1);
        QVERIFY(game().round() == 2 &&
                std::ranges::is_permutation(game().cv().ids(),
                                            std::vector<std::string>{"focus", hand[0], hand[1]}));
    }

    void takingNoCardCostsNoFavourAndAHintCanBeFollowed() {
        playUntil([](const Ladder& now) { return !now.choices().empty(); });
        pressInDialog(Qt::Key_T);
        w->press(Qt::Key_0);
        QVERIFY(game().round() == 2 && game().favours() == 3);
        w->steerToRoundEnd();
        w->pass(400ms);
        pressInDialog(Qt::Key_H);
        w->click("Show the hint");
        pressInDialog(Qt::Key_Return);
        QVERIFY(game().round() == 2 && game().favours() == 2 && game().cv().size() == 2);
    }

    void theWinIsFiledBeforeSheStaysOnAndTheRunHasOneRow() {
        beHired();
        QCOMPARE(w->files("scores").size(), 1);
        w->click("Stay on");
        w->pass(400ms);
        w->press(Qt::Key_0);
        w->trigger("home");
        QCOMPARE(w->window.services().scores.folder().entries.size(), 1U);
        w->click("continue-snake");
        QCOMPARE(game().round(), 13);
        while (!game().over()) {
            w->press(game().justRescued() ? keyFor(hintFor(w->session()).value())
                                          : keyFor(Input::move(game().heading())));
            w->pass(5s);
        }
        w->pass(2s);
        VERIFY_CONTAINS(w->panelText(), "Director, year 1");
        QCOMPARE(w->files("scores").size(), 2);
        w->trigger("scores");
        const QAbstractItemModel& table = *w->find<QTableView>()->model();
        QCOMPARE(table.rowCount(), 1);
        QCOMPARE(table.index(0, 4).data(), "Director, year 1");
    }

    void anOlderEditionKeepsItsOwnTable() {
        for (const Edition edition : {kSecondEdition, kThirdEdition}) {
            w->window.director().play(Options{.seed = 1, .rules = RuleSet::Ladder, .edition = edition});
            w->press(Qt::Key_Up);
            w->pass(30s);
        }
        w->trigger("scores");
        const QComboBox& tables = *w->find<QComboBox>();
        QCOMPARE(w->find<QTableView>()->model()->rowCount(), 1);
        QCOMPARE(tables.itemText(1), tables.itemText(0) + " · Edition 2");
    }

    void theCollectionIsWorkedOutFromTheScoresAndStartsARun() {
        w->click("collection");
        VERIFY_CONTAINS(w->find<QLabel>("summary")->text().toStdString(), "Goals: 0 of 12 · Wins: 0 of");
        VERIFY_CONTAINS(badge("focus"), "Not yet. ");
        w->press(Qt::Key_Escape);
        beHired();
        w->trigger("collection");
        VERIFY_CONTAINS(badge("director"), "Done. Be hired as Director.");
        VERIFY_CONTAINS(badge("stayer"), "Not yet. ");
        VERIFY_CONTAINS(badge("focus"), "Games with it: 1.");
        VERIFY_CONTAINS(badge("python-easy"), "Done. Hired in 1 of 1.");
        w->click("boa-hard");
        QVERIFY(w->session().ranked() && w->session().options().snake == "boa" &&
                w->session().options().level == Level::Hard);
    }
};

JOBHUNT_UI_TEST_MAIN(FavoursTest)
#include "favours_test.moc"
#include "ui/storage/score_book.h"
