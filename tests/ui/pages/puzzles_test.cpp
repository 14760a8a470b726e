#include "core/gems/computer.h"
#include "tests/support/window_driver.h"
#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/quest/quest_texts.h"
#include "ui/quest/quest_view.h"
#include "ui/settings/languages.h"
#include "ui/texts.h"
#include "ui/widgets/statistic.h"

#include <QComboBox>
#include <QSettings>
#include <QTableView>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

class PuzzlesTest : public QObject {
    Q_OBJECT

    static const quest::Game& quest(const WindowDriver& w) { return gameOf<quest::Game>(w.session()); }
    static const DoorGraphic::Spotlight& light(const WindowDriver& w) {
        return dynamic_cast<QuestView&>(w.page().view()).doors().spotlight();
    }

    /// Three rooms in a row, with a walled door and an open one.
    static void openCorridor(WindowDriver& w, const std::string& row = "2#..H.?....9.Q") {
        Record record = newRecord({.game = GameKind::Quest, .level = Level::Easy}, classicGames());
        record.board = {row};
        record.doors = {{6, 0}, {9, 0}};
        record.signs = {{5, 0}, {7, 0}};
        w.window.director().play(record);
        w.settle();
    }

private slots:
    void theWindowDealsAtEasyAndOffersPlainBoards() {
        WindowDriver w;
        w.click("quest");
        w.press(Qt::Key_Return);
        QCOMPARE(w.session().options().level, Level::Easy);
        QCOMPARE(w.find<Statistic>("par")->accessibleName().section(' ', -1),
                 QString::number(quest(w).signage().par));
        w.trigger("home");
        w.click("quest");
        w.click("quest-plain");
        QVERIFY(quest(w).signage().doors.empty());
        w.playGems(Opponent::Medium);
        QCOMPARE(w.session().options().level, Level::Easy);
        w.playGems(Opponent::Human);
        QCOMPARE(w.session().options().level, std::nullopt);
    }

    void aWalledDoorLooksLikeAnOpenOne() {
        const auto door = [](const std::string& row) {
            WindowDriver w;
            openCorridor(w, row);
            BoardView& board = w.page().view().board();
            return board.grab(board.mapFromScene(QRectF(9, 0, 1, 1)).boundingRect()).toImage();
        };
        QVERIFY(door("2#..H.?..?.9.Q") == door("2#..H.?....9.Q"));
    }

    void signsShowTheirDoorsAndDoorsAreMarked() {
        WindowDriver w;
        openCorridor(w);
        QVERIFY(light(w).doors == (std::vector<Position>{{6, 0}}));
        const BoardView& board = w.page().view().board();
        QTest::mouseMove(w.window.windowHandle(),
                         board.viewport()->mapTo(&w.window, board.mapFromScene(centreOf({7, 0}))));
        QCOMPARE(light(w).doors.size(), 2U);
        QTest::mouseClick(board.viewport(), Qt::RightButton, {}, board.mapFromScene(centreOf({9, 0})));
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_Space, Qt::Key_Space})
            w.press(key);
        QVERIFY(quest(w).marks() == (std::vector{DoorMark::Walled, DoorMark::Open}));
        QCOMPARE(w.notice(), "Column 7, row 1: door, marked walled.");
        QVERIFY(w.session().ranked());
    }

    void hintsWarnAndThenGiveReasons() {
        WindowDriver w;
        openCorridor(w);
        for (const char* expected :
             {"out of the ranking", "The sign at column 6, row 1 says 1", "Its other doors are open",
              "Break the wall at column 7, row 1: it leads to $9 and the queen"}) {
            QCOMPARE(w.session().ranked(), w.notice().find("The sign") == std::string::npos);
            w.press(Qt::Key_H);
            VERIFY_CONTAINS(w.notice(), expected);
        }
    }

    void undoAndRedoTakeAWholeClickedWalk() {
        WindowDriver w;
        w.openBoard("H.....Q");
        w.press(Qt::Key_Right);
        w.clickSquare({4, 0});
        w.pass(1s);
        w.press(Qt::Key_Right);
        for (const auto& [key, x] : {std::pair(Qt::Key_Z, 4),
                                     {Qt::Key_Z, 1},
                                     {Qt::Key_Y, 4},
                                     {Qt::Key_Y, 5},
                                     {Qt::Key_Z, 4},
                                     {Qt::Key_Z, 1},
                                     {Qt::Key_Right, 2},
                                     {Qt::Key_Right, 3},
                                     {Qt::Key_Right, 4},
                                     {Qt::Key_Z, 3}}) {
            w.press(key);
            QCOMPARE(quest(w).hero().at.x, x);
        }
    }

    void theFirstUndoOfARankedGameOnlyWarns() {
        for (const GameKind game : {GameKind::Quest, GameKind::Gems}) {
            WindowDriver w;
            w.window.director().play(Options{game, 1});
            w.settle();
            w.press(keyFor(hintFor(w.session()).value()));
            w.press(Qt::Key_Z);
            VERIFY_CONTAINS(w.notice(), "Undo takes this game out of the ranking");
            QVERIFY(w.session().ranked() && w.session().canUndo());
            w.press(Qt::Key_Z);
            QVERIFY(!w.session().ranked() && !w.session().canUndo());
        }
    }

    void theEndingNamesWhatCostPoints() {
        WindowDriver w;
        openCorridor(w);
        for (const Input& input : inputs("lllbllrrrrrrb"))
            w.press(keyFor(input));
        w.playOut();
        VERIFY_CONTAINS(w.panelText(), "Break 1 (column 2, row 1): −3");
        VERIFY_CONTAINS(w.panelText(), "Nearest goal: three stars");
    }

    void theLongestEndingFitsTheSmallestWindow() {
        for (const QString& language : languages()) {
            WindowDriver w;
            w.window.preferences().change([&](Settings& settings) { settings.language = language; });
            w.window.resize(640, 480);
            w.window.director().play(Options{.game = GameKind::Quest, .seed = 1, .level = Level::Easy});
            w.playOut();
            Panel& panel = w.page().panel();
            const quest::Review worst{
                .best = {}, .costlyBreaks = {{{18, 10}, 5}, {{18, 11}, 5}, {{18, 12}, 5}}, .leftBehind = 16};
            panel.setText(panel.text().section('\n', 2, 2) + '\n' + costsOf(worst, placeOf).join('\n'));
            panel.setStanding(QString("standing ").repeated(8), true);
            QVERIFY2(panel.height() <= panel.parentWidget()->height(), qPrintable(language));
        }
    }

    void beingStuckGivesABoardWithSignsAway() {
        WindowDriver w;
        openCorridor(w, "####H.?....9.Q");
        for (const Input& input : inputs("lbllbllb"))
            w.press(keyFor(input));
        VERIFY_CONTAINS(w.panelText(), "Stuck");
        w.click("Same board");
        VERIFY_CONTAINS(w.notice(), "Not ranked: this board's solution was shown before");
    }

    void twoPeopleHaveNamesAndSwapSides() {
        WindowDriver w;
        w.window.preferences().change([](Settings& settings) {
            settings.player = "Şule";
            settings.secondPlayer = "<b>Ada";
        });
        w.playGems(Opponent::Human);
        for (const char* first : {"Şule to move", "<b>Ada to move", "Şule to move"}) {
            QCOMPARE(w.find<Statistic>("player1")->accessibleName().section('\n', 0, 0), first);
            w.playOut();
            VERIFY_CONTAINS(w.panelText(), "Ties: ");
            w.click("Rematch");
        }
        w.trigger("scores");
        const QAbstractItemModel& table = *w.find<QTableView>()->model();
        QStringList players;
        for (int row = 0; row < table.rowCount(); ++row)
            players << table.index(row, 0).data().toString();
        QCOMPARE(players.count("<b>Ada – Şule"), 1);
        w.click("Close");
        w.playGems(Opponent::Easy);
        QCOMPARE(w.find<Statistic>("player1")->accessibleName().section('\n', 0, 0), "Şule to move");
        QCOMPARE(w.find<Statistic>("player2")->accessibleName().section('\n', 0, 0), "Computer");
    }

    void theReviewNamesTheMistakeAndUndoLeadsBackToIt() {
        WindowDriver w;
        const auto session = newSession(
            {.game = GameKind::Gems, .seed = 1, .opponent = Opponent::Perfect, .level = Level::Easy});
        w.window.director().play(session->record());
        w.settle();
        while (!w.session().over()) {
            if (!computerReply(w.session()))
                w.press(keyFor(Input::move(gems::greedyMoves(gameOf<gems::Game>(w.session())).front())));
            w.pass(410ms);
        }
        w.pass(410ms);
        w.click("Review");
        VERIFY_CONTAINS(w.panelText(), "Turn 3, Player 1: ");
        VERIFY_CONTAINS(w.panelText(), "threw away a win. Better: ");
        while (w.session().canUndo())
            w.press(Qt::Key_Z);
        QVERIFY(!w.session().ranked());
        w.playOut();
        VERIFY_CONTAINS(w.panelText(), "Player 1 wins");
    }

    void aPlayersOwnKeyOutranksANewCommandsDefault() {
        const QTemporaryDir folder;
        QSettings(folder.filePath("settings.ini"), QSettings::IniFormat)
            .setValue("keys_quest/break", Key{Qt::Key_Space}.toSetting());
        const WindowDriver w(classicCatalogue(), folder.path());
        const KeyMap& keys = w.window.settings().keys.at(GameKind::Quest);
        QCOMPARE(keys.namesFor(Command::Break), QStringList{"Space"});
        QCOMPARE(keys.namesFor(Command::MarkDoor), QStringList());
    }
};

JOBHUNT_UI_TEST_MAIN(PuzzlesTest)
#include "puzzles_test.moc"
