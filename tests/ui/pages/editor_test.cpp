#include "tests/support/window_driver.h"
#include "ui/editor/canvas.h"
#include "ui/editor/check_list.h"
#include "ui/editor/draft.h"
#include "ui/storage/files.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QSpinBox>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;

class EditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> w;

    void open(GameKind game, const QString& folder = {}) {
        w.reset();
        w = std::make_unique<WindowDriver>(classicCatalogue(), folder);
        w->click("editor");
        auto* games = w->find<QComboBox>("game");
        games->setCurrentIndex(static_cast<int>(game));
        emit games->activated(games->currentIndex());
        w->find<Canvas>()->setFocus();
        w->settle();
    }

    void paint(char symbol, const std::vector<Position>& squares) {
        for (const Position square : squares) {
            w->find<Canvas>()->moveCursorTo(square);
            QTest::keyClick(w->find<Canvas>(), symbol);
        }
        w->settle();
    }

    [[nodiscard]] QPoint pointOf(Position square) const {
        return w->find<Canvas>()->mapFromScene(QPointF(square.x + 0.5, square.y + 0.5));
    }

    [[nodiscard]] std::string checks() const {
        QStringList lines;
        for (const QListWidgetItem* item : w->find<CheckList>()->findItems({}, Qt::MatchContains))
            lines << item->text();
        return lines.join('\n').toStdString();
    }

    /// The board as the game gets it.
    std::vector<std::string> played() {
        w->press(Qt::Key_F5);
        const std::vector<std::string> rows =
            w->find<Canvas>() ? std::vector<std::string>() : w->session().record().board;
        w->press(Qt::Key_F5);
        return rows;
    }

    void openFile(const QByteArray& text) {
        QFile file(w->scratch.filePath("board.csv"));
        QVERIFY(file.open(QFile::WriteOnly) && file.write(text) > 0 && file.flush());
        w->press(Qt::Key_O, Qt::ControlModifier);
        w->type(file.fileName());
    }

private slots:
    void cleanup() { w.reset(); }

    void aLiftIsDrawnWithTheMouseAndRidden() {
        open(GameKind::Snake);
        w->press(Qt::Key_F5);
        const Position head = gameOf<snake::Game>(w->session()).body().head();
        w->press(Qt::Key_F5);
        w->find<QListWidget>()->setCurrentRow(2);
        QTest::mouseClick(w->find<Canvas>()->viewport(), Qt::LeftButton, {}, pointOf({head.x + 2, head.y}));
        QCOMPARE(w->find<CheckList>()->faults().size(), 1U);
        w->press(Qt::Key_F5);
        QVERIFY(w->find<Canvas>());
        QTest::mouseClick(w->find<Canvas>()->viewport(), Qt::LeftButton, {}, pointOf({3, 2}));
        w->press(Qt::Key_F5);
        w->press(Qt::Key_Right);
        for (int frame = 0; frame < 100 && w->session().inputCount() < 3; ++frame)
            w->pass(std::chrono::milliseconds(16));
        QCOMPARE(gameOf<snake::Game>(w->session()).body().head().y, 2);
    }

    void everyFaultIsListedWithItsSquares() {
        open(GameKind::Snake);
        paint('#', {{1, 0}, {0, 1}});
        paint('a', {{9, 9}});
        const Faults& faults = w->find<CheckList>()->faults();
        std::vector<Position> marked;
        for (const Fault& fault : faults)
            marked.insert(marked.end(), fault.squares.begin(), fault.squares.end());
        QVERIFY(std::ranges::count(marked, Position{0, 0}) > 0 &&
                std::ranges::count(marked, Position{9, 9}) == 1);
        QCOMPARE(w->find<CheckList>()->count(), std::ssize(faults));
    }

    void aStrokeIsOneStepToUndoAndASizeKeepsWhatItCutOff() {
        open(GameKind::Snake);
        const std::vector<std::string> blank = played();
        w->find<Canvas>()->moveCursorTo({14, 3});
        w->press(Qt::Key_Space);
        for (int square = 0; square < 2; ++square)
            w->press(Qt::Key_Right, Qt::ShiftModifier);
        const std::vector<std::string> drawn = played();
        QCOMPARE(drawn.at(3).substr(13, 5), ".###.");
        w->find<QSpinBox>("width")->setValue(12);
        w->find<QSpinBox>("width")->setValue(static_cast<int>(blank.at(0).size()));
        QCOMPARE(played(), drawn);
        while (w->find<QAbstractButton>("undo")->isEnabled())
            w->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(played(), blank);
        w->press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(played().at(3).substr(13, 5), ".#...");
        w->press(Qt::Key_Y,
                 Qt::ControlModifier); // Shift and an arrow paint both of their squares as one stroke.
        QCOMPARE(played().at(3).substr(13, 5), ".##..");
    }

    void aBoardShowsItsParOrItsValue() {
        open(GameKind::Snake);
        openFile("My board\r\nh;9;#;q\r\n");
        QCOMPARE(w->find<QComboBox>("game")->currentText(), "Queen's Quest");
        VERIFY_CONTAINS(
            checks(),
            "Par: " + std::to_string(solveBoard(newRecordOnBoard({GameKind::Quest}, "H9#Q")).value.value()));
        open(GameKind::Gems);
        openFile("P1 G - - - -\n- - - - - -\n- - - - - -\n- - - - - -\n- - - - - -\n- - - - - P2\n");
        VERIFY_CONTAINS(checks(), "player 1 wins by 1 gem");
    }

    void aDealtBoardIsPlayableAndIsSavedAsAFileThatOpens_data() {
        QTest::addColumn<GameKind>("game");
        for (const GameKind game : allOf<GameKind>())
            QTest::newRow(wordFor(game).c_str()) << game;
    }

    void aDealtBoardIsPlayableAndIsSavedAsAFileThatOpens() {
        QFETCH(GameKind, game);
        open(game);
        w->click("deal");
        const std::vector<std::string> rows = played();
        QVERIFY(!rows.empty());
        w->press(Qt::Key_S, Qt::ControlModifier);
        w->type(w->scratch.filePath("mine"));
        QFile file(w->scratch.filePath("mine.txt"));
        QVERIFY(file.open(QFile::ReadOnly));
        w->openBoard(file.readAll());
        QCOMPARE(w->session().record().board, rows);
    }

    void unsavedWorkSurvivesQuittingAndIsNotReplacedUnasked() {
        const QTemporaryDir folder;
        open(GameKind::Snake, folder.path());
        paint('#', {{9, 3}});
        w->window.close();
        open(GameKind::Snake, folder.path());
        QCOMPARE(played().at(3).at(9), '#');
        for (const char* replacing : {"new", "deal"}) {
            w->click(replacing);
            VERIFY_CONTAINS(w->message(), "not saved");
            w->press(Qt::Key_Escape);
        }
        openFile("S....\n.....\n.....\n.....\n");
        VERIFY_CONTAINS(w->message(), "not saved");
        w->press(Qt::Key_Escape);
        QCOMPARE(played().at(3).at(9), '#');
        w->click("new");
        w->click("Replace");
        QCOMPARE(played().at(3).at(9), '.');
        w.reset(); // before its folder goes
    }

    void savingKeepsAFilesTitleAndNotes() {
        const std::string title = "Level 3 - the vault\n===================\n\n";
        const std::string notes = "\nNotes: in level 4, move the 7 behind two walls.\n";
        open(GameKind::Quest);
        openFile(QByteArray::fromStdString(title + "H.#.7\n.?#.#\n..#.Q\n" + notes));
        paint('#', {{1, 0}});
        Draft& draft =
            w->window.services().drafts.of(GameKind::Quest, *w->window.uis()[GameKind::Quest].boardKit());
        const std::string expected = title + "H##.7\n.?#.#\n..#.Q\n" + notes;
        for (const char* name : {"board.csv", "copy.txt"}) {
            draft.saveAs(w->scratch.filePath(name));
            QCOMPARE(readFile(w->scratch.filePath(name), 1000), expected);
        }
        const QString sized = w->scratch.filePath("sized.txt");
        writeFile(sized, "My maze\n2 3\nH..\n..Q\n");
        draft.saveAs(sized);
        QCOMPARE(readFile(sized, 1000), "My maze\nH##.7\n.?#.#\n..#.Q\n");
        writeFile(sized, "Caf\xE9 of the queen\nH..\n..Q\n");
        VERIFY_CONTAINS(errorOf([&] { draft.saveAs(sized); }), "not UTF-8");
    }

    void steadyPaintingDoesNotPutTheCopyOff() {
        open(GameKind::Snake);
        paint('#', {{9, 3}});
        Draft& draft =
            w->window.services().drafts.of(GameKind::Snake, *w->window.uis()[GameKind::Snake].boardKit());
        draft.change(resized(draft.sketch(), {15, 15}, "."));
        const int timer = draft.findChild<QTimer*>()->timerId(); // A timer that starts again gets another.
        draft.change(resized(draft.sketch(), {16, 16}, "."));
        QVERIFY(timer > 0);
        QCOMPARE(draft.findChild<QTimer*>()->timerId(), timer);
    }

    void theUnsavedBoardsOfTwoWindowsBothComeBack() {
        const QTemporaryDir folder;
        open(GameKind::Snake, folder.path());
        paint('#', {{9, 3}});
        std::unique_ptr<WindowDriver> first = std::move(w);
        open(GameKind::Snake, folder.path());
        paint('#', {{10, 3}});
        first.reset();
        std::vector<std::string> seen;
        for (int turn = 0; turn < 2; ++turn) { // The second comes once the first is put away.
            open(GameKind::Snake, folder.path());
            seen.push_back(played().at(3).substr(9, 2));
            w->click("Blank");
            w->click("Replace");
        }
        QCOMPARE(std::minmax(seen[0], seen[1]).first + std::minmax(seen[0], seen[1]).second, "#..#");
        w.reset(); // before its folder goes
    }

    void aTypedSizeCountsWithoutEnterAndUndoTakesItBack() {
        open(GameKind::Snake);
        auto* width = w->find<QSpinBox>("width");
        const auto typeWidth = [&] {
            width->setFocus();
            width->selectAll();
            w->press(Qt::Key_1);
            w->press(Qt::Key_5);
        };
        typeWidth();
        w->press(Qt::Key_Return);
        w->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(played().at(0).size(), 20U);
        typeWidth();
        QCOMPARE(played().at(0).size(), 15U);
    }

    void theRulesOfATrialAreShownAndChosen() {
        w = std::make_unique<WindowDriver>(snake::Catalogue::standard());
        w->click("editor");
        w->window.preferences().change([](Settings& settings) { settings.rules = RuleSet::Rivals; });
        QCOMPARE(w->find<QComboBox>("mode")->currentText(), "Classic");
        w->press(Qt::Key_F5);
        QCOMPARE(w->session().options().rules, RuleSet::Classic);
        w->press(Qt::Key_F5);
        w->find<QComboBox>("mode")->setCurrentText("Rivals");
        w->press(Qt::Key_F5);
        QCOMPARE(w->session().options().rules, RuleSet::Rivals);
        open(GameKind::Gems);
        w->click("deal");
        w->find<QComboBox>("mode")->setCurrentText("Easy computer");
        w->press(Qt::Key_F5);
        QCOMPARE(w->session().options().opponent, Opponent::Easy);
    }

    void aFileWithATypoIsRefusedAndTheBoardStays() {
        open(GameKind::Quest);
        const std::vector<std::string> before = played();
        openFile("H.#.\n.%..\n...Q\n");
        VERIFY_CONTAINS(w->message(), "line 2");
        w->press(Qt::Key_Escape);
        QCOMPARE(played(), before);
    }
};

JOBHUNT_UI_TEST_MAIN(EditorTest)
#include "editor_test.moc"
