#include "core/share_code.h"
#include "tests/support/short_ladder.h"
#include "tests/support/window_driver.h"
#include "ui/scores/day_book.h"
#include "ui/snake/play/real_time_page.h"
#include "ui/storage/files.h"
#include "ui/window/application.h"

#include <QDir>
#include <QLabel>
#include <QPushButton>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

/// Ways in which a game, a ranking or the program itself could be lost.
class NothingLostTest : public QObject {
    Q_OBJECT

    const snake::Catalogue catalogue = snake::Catalogue::standard();

    static void stepAFewTimes(WindowDriver& w) {
        w.steerToRoundEnd([&] { return w.session().inputCount() > 3; });
    }

    static void getHired(WindowDriver& w) {
        const auto session = shortLadder(Level::Easy, 1);
        const auto& game = gameOf<snake::Ladder>(*session);
        playWell(*session, [&] { return game.round() == 12 && game.offers() == 2; });
        w.window.director().play(session->record());
        w.settle();
        w.press(Qt::Key_Return);
        w.pass(1500ms);
        w.steerToRoundEnd();
        w.pass(1s);
        VERIFY_CONTAINS(w.panelText(), "Hired!");
    }

private slots:
    void aTrialTouchesNoOtherGameAndLeavesNothing() {
        for (const char* workshop : {"bench", "editor"}) {
            WindowDriver w(catalogue);
            w.trigger(workshop);
            w.press(Qt::Key_F5);
            stepAFewTimes(w);
            w.openCase("round9-cards");
            const int inputs = w.session().inputCount();
            for (int trial = 0; trial < 2; ++trial) {
                w.trigger(workshop);
                w.press(Qt::Key_F5);
                VERIFY_CONTAINS(w.notice(), "A trial is not saved");
                stepAFewTimes(w);
                w.trigger("restart");
                QCOMPARE(w.message(), "");
                w.press(Qt::Key_Up);
                w.pass(20s);
                QVERIFY(w.session().over());
            }
            w.trigger("home");
            QCOMPARE(w.files("saves").size(), 1);
            QCOMPARE(w.files("scores").size(), 0);
            w.click("continue-snake");
            QCOMPARE(w.session().inputCount(), inputs);
        }
    }

    void aDirectorWhoQuitsCanStillStayOnAndTheRunIsDeletedWhole() {
        const QTemporaryDir folder;
        {
            WindowDriver first(catalogue, folder.path());
            getHired(first);
            first.window.close();
        }
        WindowDriver w(catalogue, folder.path());
        QCOMPARE(w.files("scores").size(), 1);
        VERIFY_CONTAINS(w.find<QPushButton>("continue-snake")->text().toStdString(), "Hired!");
        w.click("continue-snake");
        w.click("Stay on");
        w.click("none");
        w.waitForLanding();
        w.press(Qt::Key_Right);
        w.pass(20s);
        QVERIFY(w.session().over());
        QCOMPARE(w.files("saves").size(), 0);
        QCOMPARE(w.files("scores").size(), 2);
        w.trigger("scores");
        w.click("Delete");
        w.click("Delete");
        QCOMPARE(w.files("scores").size(), 0);
    }

    void playingAgainDeclinesToStayOn() {
        WindowDriver w(catalogue);
        getHired(w);
        w.click("Play again");
        QCOMPARE(w.session().inputCount(), 0);
        QCOMPARE(w.files("saves").size(), 0);
        QCOMPARE(w.files("scores").size(), 1);
    }

    void aSnakesHintAsksFirstAndUnranksThatGameAlone() {
        for (const RuleSet rules : allOf<RuleSet>()) {
            WindowDriver w(catalogue);
            w.window.director().play(Options{.seed = 1, .rules = rules});
            w.settle();
            w.press(Qt::Key_H);
            VERIFY_CONTAINS(w.message(), "out of the ranking");
            w.press(Qt::Key_Return);
            QVERIFY(w.message().empty() && w.session().ranked());
            w.takeHint();
            QVERIFY(w.session().assisted());
            w.press(Qt::Key_H);
            QCOMPARE(w.message(), "");
            w.trigger("restart");
            QVERIFY(w.session().ranked());
        }
    }

    void theKeyThatStartsHerIsNotFatal() {
        WindowDriver w(catalogue);
        w.openCase("facing-a-wall");
        const auto& game = gameOf<snake::Game>(w.session());
        if (game.status() == snake::Status::Choosing) {
            w.press(Qt::Key_Return);
            w.click("none");
        }
        QVERIFY(game.wouldCrash(game.heading()));
        const int inputs = w.session().inputCount();
        w.press(keyFor(Input::move(game.heading())));
        w.pass(1s);
        QCOMPARE(w.session().inputCount(), inputs);
        VERIFY_CONTAINS(w.find<RealTimePage>()->prompt().toStdString(), "blocked");
        w.steerToRoundEnd([&] { return w.session().inputCount() > inputs; });
        QVERIFY(!game.over());
    }

    void theBenchTakesAChainOfAnyLength() {
        WindowDriver w(catalogue);
        w.openCase("101-cards");
        w.trigger("bench");
        VERIFY_CONTAINS(w.find<QLabel>("verdict")->text().toStdString(), "101 cards are too many");
        w.trigger("home");
        w.trigger("bench");
        w.trigger("home"); // also from a bench with no game under it
        QVERIFY(!w.window.pages().workshop());
    }

    void anErrorThatLeavesASlotIsToldAndEndsNothing() {
        WindowDriver w;
        QMetaObject::invokeMethod(
            &w.window, [] { throw Error(Message::verbatim("it broke")); }, Qt::QueuedConnection);
        w.settle();
        QCOMPARE(w.message(), "It broke.");
    }

    void aFolderInPlaceOfALockHoldsNothingUp() {
        WindowDriver w;
        w.click("python");
        stepAFewTimes(w);
        QVERIFY(QDir(w.folder).mkdir("settings.ini.lock"));
        QVERIFY(!w.window.saveEverything());
        w.settle();
        VERIFY_CONTAINS(w.message(), "settings.ini.lock");

        const QString copy = w.scratch.filePath("other/saves/game.jobhunt");
        QVERIFY(QDir().mkpath(copy + ".lock") && QFile::copy(w.files("saves").at(0), copy));
        QCOMPARE(GameKeeper(w.scratch.filePath("other"), classicGames()).waiting().size(), 1U);
    }
};

int main(int argc, char** argv) {
    isolateFromDesktop();
    const Application application(argc, argv);
    useFontOfThisRun();
    NothingLostTest suite;
    return QTest::qExec(&suite, argc, argv);
}
#include "nothing_lost_test.moc"
