#include "tests/support/window_driver.h"
#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/look/theme.h"
#include "ui/pages/replay_page.h"
#include "ui/snake/drawing/floor_look.h"
#include "ui/snake/drawing/snake_graphic.h"
#include "ui/snake/solo/snake_page.h"
#include "ui/snake/solo/snake_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/zoom_view.h"

#include <QLabel>
#include <QPushButton>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;
using Phase = SnakePage::Phase;

class SnakePageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> w;

    SnakePage& page() { return dynamic_cast<SnakePage&>(w->page()); }
    SnakeView& view() { return dynamic_cast<SnakeView&>(w->page().view()); }
    const Game& game() { return gameOf<Game>(w->session()); }
    std::string inputsSoFar() { return w->session().record().inputs.text(); }
    QString statusBar() { return w->status(); }

    QString legendKeys() { return view().legend().accessibleDescription(); }

    void reachDialog() {
        w->steerToRoundEnd();
        w->pass(400ms);
    }

private slots:
    void init() {
        w.reset();
        w = std::make_unique<WindowDriver>();
        w->window.director().play(Options{.seed = 2});
        w->settle();
    }
    void cleanupTestCase() { w.reset(); }

    void fromHomeThroughTheDialogToGameOver() {
        w->trigger("home");
        w->click("anaconda");
        QCOMPARE(statusBar(), "x2 = Anaconda x2");
        w->pass(5s);
        QCOMPARE(page().phase(), Phase::Ready);
        QVERIFY(!w->clock.running());
        reachDialog();
        VERIFY_CONTAINS(w->find<Card>("certificate")->accessibleDescription().toStdString(), "x2 → x6");
        w->click("certificate");
        w->pass(10s);
        QCOMPARE(page().prompt(), "Press an arrow key to go on");
        w->press(keyFor(hintFor(w->session()).value()));
        w->pass(10s);
        VERIFY_CONTAINS(w->panelText(), "She hit the border");
        VERIFY_CONTAINS(w->panelText(), "New personal best!");
        QVERIFY(!w->clock.running());
        w->press(Qt::Key_Return);
        QCOMPARE(page().phase(), Phase::Ready);
        QCOMPARE(game().stepTime(), 160ms);
        QCOMPARE(statusBar(), "x2 = Anaconda x2");
    }

    void aPauseBeforeTheStartGoesBackToWaiting() {
        w->press(Qt::Key_Escape);
        VERIFY_CONTAINS(w->panelText(), "Paused");
        w->press(Qt::Key_P);
        w->pass(5s);
        QCOMPARE(page().prompt(), "Press an arrow key to start");
        QCOMPARE(inputsSoFar(), "");
        w->press(Qt::Key_Up);
        w->press(Qt::Key_P);
        w->press(Qt::Key_P);
        QCOMPARE(page().phase(), Phase::Countdown);
    }

    void statusBarGoesOneTwoFourSix() {
        QCOMPARE(statusBar(), "x1 = Python x1");
        reachDialog();
        w->press(Qt::Key_1);
        QCOMPARE(statusBar(), "x2 = Python x1 · Foreign language x2");
        reachDialog();
        w->click("language");
        QCOMPARE(statusBar(), "x4 = Python x1 · Foreign language x2²");
        reachDialog();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            w->press(key);
        QCOMPARE(statusBar(), "x6 = Python x1 · Foreign language x2² · Internship x1.5");
        QTest::mouseClick(w->find<QAbstractButton>("status"), Qt::LeftButton);
        QCOMPARE(w->find<ZoomView>()->accessibleDescription(),
                 "Internship: 6\nForeignLanguage: 4\nForeignLanguage: 2\nPython: 1");
    }

    void aLongNumberMovesNothing() {
        const auto layout = [&] { return std::pair(w->boardArea(), w->window.size()); };
        const auto before = layout();
        const auto rich = newSession({.seed = 2});
        playWell(*rich, [&] { return gameOf<Game>(*rich).round() == 12; });
        w->window.director().play(rich->record());
        w->settle();
        QCOMPARE(w->find<QLabel>("multiplier")->text(), "x177\u202F147");
        playWell(*rich, [&] { return gameOf<Game>(*rich).round() == 42; });
        w->window.director().play(rich->record(), {.isDemo = true});
        w->settle();
        QCOMPARE(w->find<QLabel>("multiplier")->text(), "x3.6·10¹⁹");
        VERIFY_CONTAINS(w->find<QAbstractButton>("status")->toolTip().toStdString(), "x36472996377170786403");
        QVERIFY(layout() == before);
    }

    void quickTurnsAreQueuedAndNeverReverse() {
        for (const Qt::Key key :
             {Qt::Key_Left, Qt::Key_Up, Qt::Key_Up, Qt::Key_Down, Qt::Key_A, Qt::Key_Down})
            w->press(key);
        QCOMPARE(view().snakeGraphic().drawing().gaze, QPointF(0, -1));
        w->pass(340ms);
        QCOMPARE(inputsSoFar(), "uls");
    }

    void pauseStopsTimeAndEmptiesTheQueue() {
        w->press(Qt::Key_Right);
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Space, Qt::Key_Escape}) {
            w->pass(150ms);
            const std::string before = inputsSoFar();
            w->press(Qt::Key_Up);
            w->press(key);
            w->hold(key);
            w->pass(20s);
            QVERIFY(!w->clock.running());
            VERIFY_CONTAINS(w->panelText(), "Paused");
            w->press(key);
            w->pass(1500ms);
            QCOMPARE(inputsSoFar(), before);
        }
        QCOMPARE(inputsSoFar(), "sss");
    }

    void aTurnInTheCountdownIsTaken() {
        w->press(Qt::Key_Right);
        w->pass(16ms);
        w->press(Qt::Key_P);
        w->click("Resume");
        w->pass(600ms);
        QCOMPARE(page().prompt(), "2");
        w->press(Qt::Key_Down);
        w->pass(1100ms);
        QCOMPARE(inputsSoFar(), "sd");
    }

    void aKeyThatSheCannotFollowDoesNotStartHer() {
        w->press(Qt::Key_Left);
        w->pass(1s);
        QCOMPARE(inputsSoFar(), "");
        QCOMPARE(page().prompt(), "She cannot turn back: press another arrow");
    }

    void afterAChoiceOnlyADirectionStartsHer() {
        reachDialog();
        w->press(Qt::Key_1);
        const std::string chosen = inputsSoFar();
        w->trigger("home");
        w->click("continue-snake");
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Space, Qt::Key_P, keyFor(Input::move(opposite(game().heading())))}) {
            w->press(key);
            w->pass(3s);
        }
        QCOMPARE(inputsSoFar(), chosen);
        QCOMPARE(page().phase(), Phase::Ready);
    }

    void facingACrashSheWaitsAfterAPause() {
        w->press(Qt::Key_Up);
        while (game().body().head().y > 0)
            w->pass(16ms);
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_P, Qt::Key_Return})
            w->press(key);
        w->pass(5s);
        QCOMPARE(page().phase(), Phase::Ready);
        w->press(Qt::Key_Left);
        w->pass(100ms);
        QCOMPARE(inputsSoFar(), "ussssssssl");
    }

    void steeringOnAfterTheEndLeavesEnterAlone() {
        w->press(Qt::Key_Up);
        w->pass(3s);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Up, Qt::Key_Right, Qt::Key_Up}) {
            w->press(key);
            w->pass(700ms);
        }
        const auto* again = qobject_cast<QPushButton*>(QApplication::focusWidget());
        QCOMPARE(again->text(), "Play again (Enter)");
        QCOMPARE(legendKeys(), "Next button: Tab. Mute: M");
        w->press(Qt::Key_Tab);
        QCOMPARE(again->text(), "Play again");
        w->press(Qt::Key_Left);
        w->press(Qt::Key_Return);
        QCOMPARE(page().phase(), Phase::Ready);
    }

    void withTheCardsOpenEveryKeyOnScreenWorks() {
        reachDialog();
        QCOMPARE(w->panelText(), "");
        QCOMPARE(legendKeys(), "Hint: H. Mute: M");
        w->press(Qt::Key_M);
        QVERIFY(w->window.settings().muted);
        w->takeHint();
        w->press(Qt::Key_Return);
        QCOMPARE(statusBar(), "x3 = Python x1 · Training certificate x3");
    }

    void openBordersLookOpenAndALimitIsSaid() {
        const Catalogue catalogue = Catalogue::standard();
        const auto wearing = [&](const std::string& id, int times) {
            Record record = newRecord({.seed = 1, .rules = RuleSet::Career}, Games(catalogue));
            record.catalogue = {id};
            const auto session = startSession(record, Games(catalogue));
            for (int round = 0; round <= times; ++round) {
                session->play(Input::choose(id));
                playWell(*session, [&] { return !gameOf<Game>(*session).choices().empty(); });
            }
            w = std::make_unique<WindowDriver>(catalogue);
            w->window.director().play(session->record());
            w->settle();
            w->press(Qt::Key_Return);
            return w->find<Card>(QString::fromStdString(id))->accessibleDescription().toStdString();
        };
        VERIFY_CONTAINS(wearing("mentor", 2), "She moves 10% slower (the limit)");
        VERIFY_CONTAINS(wearing("mentor", 3), "Her speed stays at its limit");
        VERIFY_CONTAINS(wearing("remote", 1), "The borders wrap already");
        QVERIFY(view().scene().frameIsOpen());

        wearing("remote", 0);
        const auto pixelOfFrame = [&] {
            return view().board().grab().toImage().pixelColor(view().board().mapFromScene(3.5, -0.15));
        };
        QCOMPARE(pixelOfFrame(), colourOfWorkplace(0));
        w->click("remote");
        QCOMPARE(pixelOfFrame().name(), view().palette().color(QPalette::Window).name());
    }

    void aTurnThatIsAMomentLateIsStillTaken() {
        for (const auto& [late, survives] : {std::pair(32ms, true), std::pair(112ms, false)}) {
            init();
            w->press(Qt::Key_Up);
            while (game().body().head().y > 0)
                w->pass(16ms);
            w->pass(160ms + late);
            w->press(Qt::Key_Left);
            w->pass(100ms);
            QCOMPARE(!game().over(), survives);
        }
    }

    void aPauseHasTheKeysTheCodeRestartAndHome() {
        w->press(Qt::Key_Right);
        w->pass(200ms);
        w->press(Qt::Key_P);
        VERIFY_CONTAINS(w->panelText(), "Steer: ↑ ← ↓ → / W A S D");
        VERIFY_CONTAINS(w->panelText(), "Code: PYTHON-");
        w->click("Restart");
        QCOMPARE(inputsSoFar(), "");
        w->press(Qt::Key_P);
        w->click("Home");
        QVERIFY(w->find<QAbstractButton>("continue-snake"));
    }

    void numbersReadAsTheyAreSaid() {
        for (const auto& [exact, said] :
             std::vector<std::pair<std::string, QString>>{{"2.25", "2.25"},
                                                          {"1297.4633789", "1297"},
                                                          {"25.62890625", "25.63"},
                                                          {"999999", "999\u202F999"},
                                                          {"1000000", "1 million"},
                                                          {"4729000000", "4.73 billion"},
                                                          {"999999999.5", "1 billion"},
                                                          {std::string("12").append(33, '0'), "12 decillion"},
                                                          {std::string("47").append(35, '0'), "4.7 × 10³⁶"}})
            QCOMPARE(shortened(exact), said);
    }

    void aStallIsNeverMadeUpFor() {
        w->press(Qt::Key_Right);
        w->clock.pass(490ms, 490ms);
        w->pass(16ms);
        QCOMPARE(inputsSoFar(), "s");
        w->clock.pass(510ms, 510ms);
        QCOMPARE(page().phase(), Phase::Paused);
        QCOMPARE(inputsSoFar(), "s");
    }

    void losingFocusOrBeingMinimisedPauses() {
        w->press(Qt::Key_Right);
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QCOMPARE(page().phase(), Phase::Paused);
        w->settle();
        w->press(Qt::Key_Return);
        QCOMPARE(page().phase(), Phase::Countdown);
        w->window.showMinimized();
        QCOMPARE(page().phase(), Phase::Paused);
    }

    void aDialogPausesBeforeItHasTheFocus() {
        w->press(Qt::Key_Right);
        w->window.showSettings();
        QCOMPARE(page().phase(), Phase::Paused);
    }

    void quittingFromTheDialogSavesTheChoice() {
        reachDialog();
        w->press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!w->window.isVisible());
        QCOMPARE(w->window.director().keeper().waiting().at(0).record, w->session().record());
    }

    void everyRoundIsReallyFaster() {
        // Steps of 160, 149 and 140 ms are not whole frames of 16.
        for (const int stepMs : {160, 149, 140}) {
            const auto start = w->clock.now();
            const int before = w->session().inputCount();
            ui::Time lastStep{};
            const auto watching = connect(&page(), &Page::changed, this, [&] {
                lastStep = page().phase() == Phase::Arriving ? w->clock.now() : lastStep;
            });
            w->steerToRoundEnd();
            disconnect(watching);
            const double mean = (lastStep - start) / 1.0ms / (w->session().inputCount() - before - 1);
            QVERIFY2(std::abs(mean - stepMs) < 1, qPrintable(QString::number(mean)));
            w->click("none");
        }
    }

    void theDialogChoosesNothingByItself() {
        w->steerToRoundEnd();
        w->press(Qt::Key_1);
        w->pass(400ms);
        w->hold(Qt::Key_2);
        w->hold(Qt::Key_Right);
        w->press(Qt::Key_Return);
        w->press(Qt::Key_Space);
        QVERIFY(w->dialog());
        w->press(Qt::Key_Escape);
        QVERIFY(!w->dialog());
        QCOMPARE(game().status(), Status::Choosing);
        w->press(Qt::Key_Return);
        w->pass(400ms);
        w->press(Qt::Key_0);
        QCOMPARE(game().round(), 2);
        QCOMPARE(statusBar(), "x1 = Python x1");
    }

    void aPendingChoiceOutlivesTheWindow() {
        reachDialog();
        const Result before = w->session().result();
        const QTemporaryDir copy;
        QCOMPARE(w->window.saveEverything().has_value(), false);
        QVERIFY(QDir().mkpath(copy.filePath("saves")) &&
                QFile::copy(w->files("saves").at(0), copy.filePath("saves/snake-1.jobhunt")));
        w.reset();
        WindowDriver later(classicCatalogue(), copy.path());
        later.click("continue-snake");
        QCOMPARE(later.session().result(), before);
        later.press(Qt::Key_Return);
        QVERIFY(later.dialog());
    }

    void abandoningAsksFirst() {
        w->press(Qt::Key_Up);
        w->pass(200ms);
        QCOMPARE(inputsSoFar(), "us");
        w->trigger("restart");
        QCOMPARE(inputsSoFar(), "");
        QCOMPARE(w->session().options().seed, 2U);
        QCOMPARE(w->files("saves").size(), 1);
    }

    void starvesWithAWarningAndReplaysTheEnd() {
        std::vector<Sound> sounds;
        connect(&w->window.speaker(), &Speaker::played, this, [&](Sound sound) { sounds.push_back(sound); });
        for (int step = 0; !game().over(); ++step) {
            w->press(std::array{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right}[step % 4]);
            w->clock.pass(step == 0 ? 16ms : 160ms);
        }
        w->pass(1s);
        VERIFY_CONTAINS(w->panelText(), "ran out of stamina");
        QCOMPARE(w->find<Meter>("stamina")->reading().value, 0);
        QCOMPARE(std::vector(sounds.end() - 2, sounds.end()), (std::vector{Sound::Warning, Sound::Crash}));
        w->window.speaker().disconnect(this);

        const int length = w->session().inputCount();
        w->click("Replay");
        QCOMPARE(w->find<ReplayPage>()->position(), length - 32);
        w->pass(2s);
        w->press(Qt::Key_Space);
        const int paused = w->find<ReplayPage>()->position();
        w->press(Qt::Key_Left);
        w->pass(2s);
        QCOMPARE(w->session().inputCount(), paused - 1);
        w->press(Qt::Key_Space);
        w->pass(4s);
        QVERIFY(w->session().over() && !w->clock.running());
        w->press(Qt::Key_Escape);
        VERIFY_CONTAINS(w->panelText(), "ran out of stamina");
    }

    void theWholeBoardFitsAtAnySize() {
        for (const QSize size : {QSize(640, 480), QSize(2200, 500), QSize(700, 1500)}) {
            w->window.resize(size);
            w->settle();
            w->press(Qt::Key_PageDown);
            const BoardView& board = view().board();
            const QRect shown = board.mapFromScene(QRectF(0, 0, 24, 18)).boundingRect();
            QCOMPARE(w->window.size(), size);
            QVERIFY(board.viewport()->rect().contains(shown));
            QVERIFY(shown.width() > 0.9 * board.width() || shown.height() > 0.9 * board.height());
        }
    }
};

JOBHUNT_UI_TEST_MAIN(SnakePageTest)
#include "snake_page_test.moc"
