#include "core/share_code.h"
#include "tests/support/window_driver.h"
#include "ui/daily.h"
#include "ui/help/help_window.h"
#include "ui/pages/replay_page.h"
#include "ui/widgets/prompts.h"

#include <QAbstractButton>
#include <QMessageBox>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

/// What happens between games.
class DirectorTest : public QObject {
    Q_OBJECT

    static void changeTheme(WindowDriver& w) {
        w.window.preferences().change([](Settings& settings) {
            settings.theme = settings.theme == ThemeChoice::Dark ? ThemeChoice::Light : ThemeChoice::Dark;
        });
        w.settle();
    }

private slots:
    void aQuestionIsAnsweredOnlyOnce() {
        WindowDriver w;
        int answers = 0;
        ui::confirm(&w.window, "Title", "Text", {{"Yes", [&] { ++answers; }}});
        w.settle();
        auto* box = w.find<QMessageBox>();
        for (int click = 0; click < 2; ++click)
            box->buttons().front()->click();
        QCOMPARE(answers, 1);
    }

    void aHintedBoardIsNeverRankedAgain() {
        for (const GameKind daily : {GameKind::Quest, GameKind::Gems}) {
            WindowDriver w(snake::Catalogue::standard());
            w.playDaily(daily);
            QVERIFY(w.session().ranked());
            w.trigger("hint"); // The first only warns.
            w.trigger("hint");
            w.trigger("home");
            w.window.preferences().change([](Settings& settings) {
                settings.pace = Pace::Brisk;
                settings.opponent = Opponent::Easy;
            });
            w.playDaily(daily);
            QVERIFY(!w.session().assisted() && !w.session().ranked());
            VERIFY_CONTAINS(w.notice(), "this board's solution was shown before");
            w.trigger("new");
            QVERIFY(w.session().ranked());
        }
    }

    void aShownSolutionOutlivesTheWindow() {
        for (const auto& [game, solution] :
             {std::pair(GameKind::Quest, "Solution"), std::pair(GameKind::Gems, "Review")}) {
            const QTemporaryDir folder;
            const Options options{game, 1, BoardSize::Small};
            {
                WindowDriver w(classicCatalogue(), folder.path());
                w.window.director().play(options);
                w.playOut();
                w.click("Same board");
                QVERIFY(w.session().ranked());
                w.playOut();
                w.click(solution);
            }
            WindowDriver later(classicCatalogue(), folder.path());
            later.trigger("enterCode");
            later.type(QString::fromStdString(shareCode(options)));
            QVERIFY(!later.session().ranked());
        }
    }

    void aGameIsNotRankedIfAnotherWindowShowsItsSolution() {
        WindowDriver w;
        w.playDaily(GameKind::Gems);
        GameKeeper(w.folder, w.window.games()).noteSolutionShown(w.session().record());
        w.playOut();
        VERIFY_CONTAINS(w.panelText(), "Not ranked");
    }

    void playAgainStaysInTheDailyChallengeAndANewBoardLeavesIt() {
        WindowDriver w;
        w.window.preferences().change([](Settings& settings) { settings.size = BoardSize::Small; });
        w.window.director().play(challengeOf({}, w.calendar.today(), w.window.games()));
        const Options daily = w.session().options();
        w.press(Qt::Key_Up);
        w.pass(3s);
        w.press(Qt::Key_Return);
        QCOMPARE(w.session().options(), daily);
        w.trigger("new");
        QVERIFY(w.session().day().empty());
        QCOMPARE(w.session().options().size, BoardSize::Small);
    }

    void aNewBoardHasTheSizeOfTheSetting() {
        WindowDriver w;
        w.window.preferences().change([](Settings& settings) { settings.size = BoardSize::Large; });
        w.window.director().play(newRecordOnBoard({GameKind::Quest}, "H.Q"));
        w.trigger("new");
        QCOMPARE(w.session().options().size, BoardSize::Large);

        w.window.director().play(Options{GameKind::Quest, 1, BoardSize::Small});
        w.trigger("new");
        QCOMPARE(w.session().options().size, BoardSize::Small);
        w.press(Qt::Key_Right);
        w.trigger("home");
        w.click("continue-quest");
        w.trigger("new");
        QCOMPARE(w.session().options().size, BoardSize::Large);
    }

    void aChangeOfLanguageClosesAReplayAndKeepsTheGame() {
        WindowDriver w;
        w.openBoard("3H.Q");
        w.playOut();
        w.click("Solution");
        w.window.preferences().change([](Settings& settings) { settings.language = "en"; });
        w.settle();
        VERIFY_CONTAINS(w.panelText(), "reached the queen");
    }

    void aChangeOfLookClosesNoDialogAndNoPageOfTheManual() {
        WindowDriver w;

        w.window.director().play(Options{.seed = 2});
        w.settle();
        w.steerToRoundEnd();
        changeTheme(w);
        w.click("language");
        QCOMPARE(gameOf<snake::Game>(w.session()).round(), 2);

        w.trigger("manual");
        w.find<HelpWindow>()->showPage("boards");
        changeTheme(w);
        QCOMPARE(w.find<HelpWindow>()->currentPage(), "boards");
    }

    void theWindowNeverWaitsOnADevice() {
        if (!QFile::exists("/dev/zero"))
            QSKIP("needs a device");
        WindowDriver w;
        w.window.director().open("/dev/zero");
        w.settle();
        VERIFY_CONTAINS(w.message(), "a pipe or a device");
    }
};

JOBHUNT_UI_TEST_MAIN(DirectorTest)
#include "director_test.moc"
