#include "core/share_code.h"
#include "tests/support/window_driver.h"
#include "ui/pages/home_page.h"
#include "ui/settings/languages.h"
#include "ui/widgets/statistic.h"

#include <QClipboard>
#include <QComboBox>
#include <QScrollBar>
#include <QTableView>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

class HomeTest : public QObject {
    Q_OBJECT

    /// One round, a card, and then straight on.
    static void loseAfterARound(WindowDriver& w) {
        w.steerToRoundEnd();
        w.click("language");
        w.press(keyFor(Input::move(gameOf<snake::Game>(w.session()).heading())));
        w.pass(10s);
    }

    static std::string textOf(const WindowDriver& w, const char* button) {
        return w.find<QAbstractButton>(button)->accessibleDescription().toStdString();
    }

private slots:
    void itRemembersTheSnakeAndShowsHerBest() {
        WindowDriver w;
        w.click("anaconda");
        w.window.director().play(Options{.seed = 2, .snake = "anaconda"});
        loseAfterARound(w);
        const std::string score = textIn(w.session().result(), "score");
        w.click("Home");
        QCOMPARE(QApplication::focusWidget()->objectName(), "anaconda");
        VERIFY_CONTAINS(w.find<Card>("anaconda")->accessibleDescription().toStdString(), "Best: " + score);
        QVERIFY(!w.find<Card>("python")->accessibleDescription().contains("Best"));
        w.click("classic");
        w.find<QComboBox>("pace")->setCurrentIndex(2);
        w.click("OK");
        QVERIFY(!w.find<Card>("anaconda")->accessibleDescription().contains("Best"));
        w.click("python");
        QCOMPARE(w.session().options().pace, Pace::Brisk);
    }

    void tabGoesInReadingOrder() {
        WindowDriver w;
        QStringList names;
        for (; names.size() < 16; w.press(Qt::Key_Tab))
            names << QApplication::focusWidget()->objectName();
        QCOMPARE(names.join(' '),
                 "python anaconda classic ladder plus rivals quest gems day-before today-snake "
                 "today-quest today-gems bench editor collection python");
        QVERIFY(!w.find<QComboBox>());
    }

    void anEntryOpensItsOptionsAndEscComesBack() {
        WindowDriver w;
        w.click("gems");
        QCOMPARE(QApplication::focusWidget()->objectName(), "against-medium");
        w.press(Qt::Key_Escape);
        QCOMPARE(QApplication::focusWidget()->objectName(), "gems");
        w.press(Qt::Key_Return);
        w.find<QComboBox>("level-gems")->setCurrentIndex(1);
        w.click("against-perfect");
        QVERIFY(w.session().options().opponent == Opponent::Perfect &&
                w.session().options().level == Level::Medium);
    }

    void aClassicEndingPointsToTheLadderUntilItHasBeenPlayed() {
        WindowDriver w(snake::Catalogue::standard());
        const auto lose = [&] {
            w.press(Qt::Key_Up);
            w.pass(30s);
        };
        w.click("python");
        lose();
        VERIFY_CONTAINS(w.panelText(), "Nearest goal: a job, on the career ladder");
        w.click("Home");
        w.click("ladder");
        w.click("boa");
        QCOMPARE(w.session().options().rules, RuleSet::Ladder);
        lose();
        w.click("Home");
        w.click("python");
        lose();
        QVERIFY(w.session().over() && w.panelText().find("ladder") == std::string::npos);
    }

    void noPointsAreNoBest() {
        WindowDriver w;
        w.window.director().play(Options{.seed = 2});
        w.press(Qt::Key_Up);
        w.pass(10s);
        QCOMPARE(textIn(w.session().result(), "score"), "0");
        QVERIFY(w.session().over() && w.panelText().find("best") == std::string::npos);
        w.click("Play again");
        w.press(Qt::Key_Up);
        QCOMPARE(w.find<QLabel>("aim")->text(), "Offers this round");
        w.trigger("home");
        QCOMPARE(w.files("scores").size(), 1);
        QVERIFY(!w.find<Card>("python")->accessibleDescription().contains("Best"));
    }

    void passingTheBestIsCelebrated() {
        WindowDriver w;
        w.window.director().play(Options{.seed = 2});
        loseAfterARound(w);
        w.window.director().play(Options{.seed = 2, .snake = "anaconda"});
        w.press(Qt::Key_Right);
        VERIFY_CONTAINS(w.find<QLabel>("aim")->text().toStdString(), "Best ");
        w.steerToRoundEnd();
        QCOMPARE(w.find<QLabel>("aim")->text(), "New best!");
        QCOMPARE(w.notice(), "New personal best!");
    }

    void itFitsTheSmallestWindowInEveryLanguage() {
        for (const QString& language : languages()) {
            WindowDriver w(snake::Catalogue::standard());
            w.window.preferences().change([&](Settings& settings) { settings.language = language; });
            w.settle();
            w.window.resize(640, 480);
            w.playGems(Opponent::Human);
            w.press(keyFor(hintFor(w.session()).value()));
            w.trigger("home");
            QVERIFY(language != "en" ||
                    w.find<QAbstractButton>("continue-gems")->text().startsWith("Continue: Gem Hunters"));
            for (const char* rules : {"ladder", "back", "rivals", "back", "quest", "back", "gems"}) {
                w.click(rules);
                QCOMPARE(w.window.pages().home()->horizontalScrollBar()->maximum(), 0);
                if (w.window.games().catalogue().allSpecies().size() <= 4) // A fifth needs a second row.
                    QCOMPARE(w.window.pages().home()->verticalScrollBar()->maximum(), 0);
            }
        }
    }

    void todayShowsTheFirstAttemptAndCopiesIt() {
        WindowDriver w(snake::Catalogue::standard());
        QCOMPARE(textOf(w, "today-quest"), "Play now ›");
        w.click("today-quest");
        const Options played = w.session().options();
        QCOMPARE(played.level, Level::Medium);
        w.playOut();
        w.click("Home");
        QCOMPARE(textOf(w, "today-quest"), "✓ ★★★");
        w.click("copy-result");
        QCOMPARE(w.find<QAbstractButton>("copy-result")->text(), "✓ Copied");
        VERIFY_CONTAINS(textOf(w, "quest"), "Best: par in");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text().toStdString(),
                        "Queen's Quest: ★★★ · " + shareCode(played));
        w.click("day-before");
        QCOMPARE(textOf(w, "today-quest"), "Play now ›");
        w.click("today-snake");
        QCOMPARE(w.session().options().rules, RuleSet::Ladder);
    }

    void theOldDailyGamesStay() {
        const auto day = std::chrono::year(2030) / 3 / 2;
        const Options career = dailyChallenge({.rules = RuleSet::Career}, day);
        QVERIFY(career.rules == RuleSet::Classic && !career.level && career.snake.empty());
        QVERIFY(dailyChallenge({.rules = RuleSet::Ladder}, day).snake !=
                dailyChallenge({.rules = RuleSet::Ladder}, std::chrono::year(2030) / 3 / 3).snake);
    }

    void scoresOpenOnTheLastGameAndPlayItsBoardAgain() {
        WindowDriver w;
        w.trigger("scores");
        VERIFY_CONTAINS(w.find<QLabel>("summary")->text().toStdString(), "Finish one with these options");
        w.press(Qt::Key_Escape);
        for (const std::uint32_t seed : {1, 2}) {
            w.window.director().play(Options{GameKind::Quest, seed, BoardSize::Small});
            w.playOut();
        }
        const QString steps = QString::number(numberIn(w.session().result(), "steps"));
        w.trigger("home");
        w.trigger("scores");
        const QTableView& view = *w.find<QTableView>();
        const int row = view.currentIndex().row();
        QVERIFY(view.model()->headerData(row, Qt::Vertical).toString().startsWith("▶"));
        QCOMPARE(view.model()->index(row, 3).data(), "★★★");
        QCOMPARE(view.model()->index(row, 4).data(), "0");
        QCOMPARE(view.model()->index(row, 5).data().toString(), steps);
        w.click("Play this board");
        QVERIFY(w.session().options().size == BoardSize::Small && w.session().inputCount() == 0);
    }

    void aSnakesEntryShowsHerCards() {
        WindowDriver w;
        w.window.director().play(Options{.seed = 2});
        loseAfterARound(w);
        w.trigger("scores");
        const QAbstractItemModel& table = *w.find<QTableView>()->model();
        QCOMPARE(table.index(0, table.columnCount() - 1).data(Qt::AccessibleDescriptionRole),
                 "x2\nForeign language");
    }
};

JOBHUNT_UI_TEST_MAIN(HomeTest)
#include "home_test.moc"
