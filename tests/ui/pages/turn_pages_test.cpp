#include "core/gems/game.h"
#include "core/quest/game.h"
#include "tests/support/window_driver.h"
#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/look/theme.h"
#include "ui/settings/languages.h"
#include "ui/texts.h"
#include "ui/widgets/statistic.h"

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

class TurnPagesTest : public QObject {
    Q_OBJECT

    static const quest::Hero& hero(const WindowDriver& w) { return gameOf<quest::Game>(w.session()).hero(); }
    static const gems::Game& gems(const WindowDriver& w) { return gameOf<gems::Game>(w.session()); }

private slots:
    void questTakesBothSetsOfKeys() {
        WindowDriver w;
        w.openBoard("H...\n...Q");
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_PageUp, Qt::Key_Up})
            w.press(key);
        QCOMPARE(w.notice(), "That is the edge of the board.");
        w.hold(Qt::Key_Right);
        QCOMPARE(w.session().record().inputs.text(), "rdlur");
        VERIFY_CONTAINS(w.page().accessibleDescription().toStdString(), "The hero is at column 2, row 1");
        w.pass(1s);
        QVERIFY(!w.clock.running());
    }

    void aCountOfOneIsSingular() {
        WindowDriver w;
        w.openBoard("H###1#Q");
        for (int wall = 0; wall < 3; ++wall)
            for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Return, Qt::Key_Right})
                w.press(key);
        VERIFY_CONTAINS(w.page().accessibleDescription().toStdString(), "with 0 points.");
        w.press(Qt::Key_Right);
        VERIFY_CONTAINS(w.page().accessibleDescription().toStdString(), "with 1 point.");
        if (!languages().contains("tr"))
            QSKIP("built without the translations");
        w.window.preferences().change([](Settings& settings) { settings.language = "tr"; });
        w.settle();
        VERIFY_CONTAINS(w.page().accessibleDescription().toStdString(), "; puanı 1.");
        quest::Game poor(quest::Board::parse("H#Q"), {.startPoints = 1});
        apply(poor, "r");
        QCOMPARE(translated(poor.apply({Input::Action::Break}).refusal.value()),
                 "bir duvar 5 puan, kahramanın ise 1 puanı var");
    }

    void aHiddenWallIsDrawnAsFloor() {
        const auto picture = [](const QByteArray& board) {
            WindowDriver w;
            w.openBoard(board);
            return std::pair(w.page().grab().toImage(), w.page().accessibleDescription());
        };
        QVERIFY(picture("H?#\n..Q") == picture("H.#\n..Q"));
        QVERIFY(picture("H##\n..Q").first != picture("H.#\n..Q").first);
    }

    void aClickWalksUntilAHiddenWallAndThenBreaksIt() {
        WindowDriver w;
        w.openBoard("H..?.Q");
        w.clickSquare({4, 0});
        w.pass(1s);
        QCOMPARE(hero(w).at, (Position{2, 0}));
        VERIFY_CONTAINS(w.notice(), "A hidden wall! Press Enter");
        w.hold(Qt::Key_Return);
        QCOMPARE(hero(w).points, 15);
        w.clickSquare({3, 0});
        QCOMPARE(hero(w).points, 10);
    }

    void beingStuckIsSaidAtOnce() {
        WindowDriver w;
        w.openBoard("H####Q");
        for (int wall = 0; wall < 3; ++wall)
            for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
                w.press(key);
        VERIFY_CONTAINS(w.panelText(), "Stuck");
        w.click("Undo");
        QCOMPARE(hero(w).points, 5);
        QCOMPARE(w.panelText(), "");
        w.press(Qt::Key_H);
        VERIFY_CONTAINS(w.notice(), "Hint: Undo");
    }

    void hiddenWallsShowOnceTheGameIsOver() {
        // What is drawn on the last square of the second row.
        const auto corner = [](const QByteArray& tile, const std::function<void(WindowDriver&)>& play) {
            WindowDriver w;
            w.openBoard("####H.Q\n######" + tile);
            play(w);
            w.pass(2s);
            BoardView& board = w.window.pages().page()->view().board();
            return board.grab(board.mapFromScene(QRectF(6.1, 1.1, 0.8, 0.8)).boundingRect()).toImage();
        };
        const std::function<void(WindowDriver&)> win = [](WindowDriver& w) { w.playOut(); };
        const std::function<void(WindowDriver&)> watch = [](WindowDriver& w) {
            w.playOut();
            w.click("Solution");
            w.press(Qt::Key_Home);
        };
        for (const auto& play : {win, watch}) {
            QVERIFY(corner("?", play) != corner(".", play));
            QVERIFY(corner("?", play) != corner("#", play));
        }
    }

    void beingStuckShowsTheHiddenWallsAndOffersTheSolution() {
        WindowDriver w;
        w.openBoard("###H?Q");
        for (int wall = 0; wall < 3; ++wall)
            for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Return})
                w.press(key);
        VERIFY_CONTAINS(w.panelText(), "Stuck");
        w.click("Solution");
        VERIFY_CONTAINS(w.window.pages().page()->accessibleDescription().toStdString(), "Right: hidden wall");
        w.pass(2s);
        QCOMPARE(hero(w).points, 110);
    }

    void theWinShowsOneQueen() {
        WindowDriver w;
        w.openBoard("HQ.\n...");
        w.press(Qt::Key_Right);
        w.pass(1s);
        for (QGraphicsItem* item : w.page().view().scene().items())
            item->setVisible(item->zValue() != double{BoardScene::kActors} && item->isVisible());
        const BoardView& board = w.page().view().board();
        QCOMPARE(w.page().view().board().grab().toImage().pixelColor(board.mapFromScene(centreOf({1, 0}))),
                 colours().floorAlternate);
    }

    void anEndingCoversNoneOfTheBoard() {
        for (const GameKind game : {GameKind::Quest, GameKind::Gems}) {
            WindowDriver w;
            w.play({.game = game, .seed = 1, .opponent = Opponent::Easy});
            const QRect before = w.boardArea();
            w.playOut();
            QCOMPARE(w.boardArea(), before);
            for (const QSize size : {QSize(640, 480), QSize(960, 760), QSize(640, 1000)}) {
                w.window.resize(size);
                w.settle();
                const Panel& panel = w.page().panel();
                const BoardView& board = w.page().view().board();
                QVERIFY(!w.boardArea().intersects({panel.mapTo(&w.window, QPoint()), panel.size()}));
                QVERIFY(board.rect().contains(
                    board.mapFromScene(board.scene()->sceneRect().adjusted(0.1, 0.1, -0.1, -0.1))
                        .boundingRect()));
            }
        }
    }

    void theEndingShowsParAndTheSolution() {
        WindowDriver w;
        w.openBoard("3HQ");
        w.press(Qt::Key_Right);
        VERIFY_CONTAINS(w.panelText(), "★★☆\nPoints: 115 · Par: 118 · Steps: 1");
        w.click("Solution");
        w.pass(2s);
        QCOMPARE(hero(w).points, 118);
        w.click("Close");
        w.click("Same board");
        QCOMPARE(w.session().inputCount(), 0);
    }

    void theFocusNeverLeavesAnEnding() {
        WindowDriver w;
        w.openBoard("H.Q\n...");
        w.press(Qt::Key_Right);
        w.press(Qt::Key_Right);
        w.pass(400ms);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Backtab, Qt::Key_Down, Qt::Key_Tab}) {
            w.press(key);
            QVERIFY(w.page().panel().isAncestorOf(QApplication::focusWidget()));
        }
        w.clickSquare({0, 1});
        w.page().setFocus();
        QCOMPARE(w.session().inputCount(), 2);
        w.press(Qt::Key_Return);
        QVERIFY(!w.session().typed());
    }

    void twoPeopleTakeTurnsAndReview() {
        WindowDriver w;
        w.window.preferences().change([](Settings& settings) { settings.opponent = Opponent::Human; });
        w.openBoard("P1G-P2--\n------\nO-----\n------\n------\n------");
        w.press(Qt::Key_S);
        w.press(Qt::Key_D);
        w.hold(Qt::Key_D);
        QCOMPARE(gems(w).moves(), 1);
        QCOMPARE(w.find<Statistic>("player2")->accessibleName(), "Player 2 to move\nTurns left: 15: Gems: 0");
        w.clickSquare({2, 0});
        w.press(Qt::Key_Down);
        QCOMPARE(w.notice(), "An obstacle is in the way.");
        w.press(Qt::Key_R);
        w.press(Qt::Key_L);
        VERIFY_CONTAINS(w.panelText(), "Player 2 wins");
        w.click("Review");
        VERIFY_CONTAINS(w.panelText(), "Turn 1, Player 1: Down threw away a win. Better: Right.");
    }

    void theComputerRepliesAndUndoTakesBothBack() {
        WindowDriver w;
        w.openBoard("P1-----\n------\n--G---\n------\n------\n-----P2");
        w.press(Qt::Key_Down);
        w.press(Qt::Key_Up);
        QCOMPARE(gems(w).moves(), 1);
        w.pass(400ms);
        QCOMPARE(gems(w).moves(), 2);
        w.press(Qt::Key_Z);
        w.press(Qt::Key_Down);
        w.trigger("undo");
        w.pass(1s);
        QCOMPARE(gems(w).moves(), 0);
    }

    void aPassIsSaid() {
        WindowDriver w;
        w.openBoard("P1----G\n------\n------\n------\n-----O\n----OP2");
        w.press(Qt::Key_Right);
        QCOMPARE(w.notice(), "Computer cannot move, and passes.");
    }

    void aBrokenBoardLeavesTheGameAlone() {
        WindowDriver w;
        w.openBoard("H..Q");
        w.press(Qt::Key_Right);
        w.openBoard("H..\n.<Q");
        VERIFY_CONTAINS(w.message(), "board.txt: line 2, column 2: \"<\" is not a square");
        QCOMPARE(hero(w).steps, 1);
    }
};

JOBHUNT_UI_TEST_MAIN(TurnPagesTest)
#include "turn_pages_test.moc"
