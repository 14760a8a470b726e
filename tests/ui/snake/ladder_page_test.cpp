#include "core/snake/floor/ways.h"
#include "tests/support/window_driver.h"
#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/snake/drawing/snake_graphic.h"
#include "ui/snake/play/real_time_page.h"
#include "ui/snake/play/step_news.h"
#include "ui/snake/solo/snake_view.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/multiplier_texts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/statistic.h"

#include <QClipboard>
#include <QLabel>
#include <QPushButton>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

class LadderPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> w;

    const Ladder& game() { return gameOf<Ladder>(w->session()); }
    SnakeView& view() { return dynamic_cast<SnakeView&>(w->page().view()); }
    std::string briefing() { return view().briefing().toStdString(); }

    /// Short rounds, and a first interview with this twist.
    void playUntil(const std::function<bool(const Ladder&)>& done, const std::string& twist = "moving",
                   int salary = 0) {
        Record record =
            newRecord({.seed = 2, .rules = RuleSet::Ladder, .edition = kFirstEdition}, Games::standard());
        record.numbers["offers_per_round"] = 3;
        record.numbers["salary_1"] = salary;
        record.twists[0] = twist;
        const auto session = startSession(record, Games::standard());
        playWell(*session, [&] { return done(gameOf<Ladder>(*session)); });
        w->window.director().play(session->record());
        w->settle();
    }

    void chooseAfterRound(int round, const std::string& twist = "moving", int salary = 0) {
        playUntil([round](const Ladder& now) { return now.round() == round && !now.choices().empty(); },
                  twist, salary);
        w->press(Qt::Key_Return);
        w->pass(400ms);
    }

private slots:
    void init() { w = std::make_unique<WindowDriver>(Catalogue::standard()); }
    void cleanup() { w.reset(); }

    void thePanelIsAsWideAsItsButton() {
        playUntil([](const Ladder& now) { return !now.choices().empty(); });
        for (const QSize size : {QSize(1222, 967), QSize(640, 480), QSize(1900, 1400)}) {
            w->window.resize(size);
            w->settle();
            const auto* button = w->page().panel().findChild<QPushButton*>();
            QVERIFY(button->width() >= button->sizeHint().width());
        }
    }

    void itsEntryShowsEachSnakesOwnCardAndStartsHerInIt() {
        w->click("ladder");
        VERIFY_CONTAINS(
            w->find<QAbstractButton>("boa")->accessibleDescription().toStdString(),
            "Starts at x5.75\nStarting length: 8\nStamina falls 30% slower\nHer own card: Well fed");
        w->click("python");
        QCOMPARE(game().cv().ids(), std::vector<std::string>{"focus"});
        VERIFY_CONTAINS(
            briefing(),
            "Professor Owl: “Earn 1.2 million here by the end of round 3.”\nInterview in round 3: ");
        QCOMPARE(w->window.findChild<QLabel*>("aim")->text(), "Salary 1.2 million");
    }

    void theNextWorkplaceIsAnnouncedAndThenDrawn() {
        chooseAfterRound(3);
        VERIFY_CONTAINS(w->dialog()->accessibleDescription().toStdString(), "The start-up is next");
        w->press(Qt::Key_1);
        w->waitForLanding();
        VERIFY_CONTAINS(briefing(), "Promoted! Founder Fox");
        QCOMPARE(view().scene().boardSize(), (Size{20, 15}));
        QCOMPARE(view().snakeGraphic().drawing().look.outfit, "job-2");
        const QRect shown = view().board().mapFromScene(QRectF(0, 0, 20, 15)).boundingRect();
        QVERIFY(view().board().rect().contains(shown) && (shown.height() > 0.9 * view().board().height() ||
                                                          shown.width() > 0.9 * view().board().width()));
    }

    void theLightsGoDownForTheInterviewAlone() {
        chooseAfterRound(2, "blackout");
        const auto darkSquares = [&] {
            const QImage picture = view().board().grab().toImage();
            return std::ranges::count_if(game().size().squares(), [&](Position square) {
                return qGray(picture.pixel(view().board().mapFromScene(centreOf(square)))) < 40;
            });
        };
        w->press(Qt::Key_0);
        VERIFY_CONTAINS(briefing(), "Your interview begins: Lights down");
        QVERIFY(darkSquares() > 200);
        w->steerToRoundEnd();
        QVERIFY(darkSquares() < 10);
    }

    void overtimeIsSaidAndShown() {
        chooseAfterRound(2, "moving", 2'000'000'000);
        w->press(Qt::Key_0);
        w->steerToRoundEnd();
        VERIFY_CONTAINS(w->find<QLabel>("aim")->text().toStdString(), "Overtime to");
        QCOMPARE(game().loss(), Loss::Stamina);
        VERIFY_CONTAINS(w->panelText(), "Overtime brings no food. Here she earned");
    }

    void aReopenedOvertimeSaysSoAndItsEndingGivesTheShortfall() {
        playUntil([](const Ladder& now) { return now.overtime() && now.offers() > 3; }, "moving", 900'000);
        VERIFY_CONTAINS(w->notice(), "Overtime!");
        w->press(Qt::Key_Return);
        w->pass(1500ms);
        w->steerToRoundEnd();
        VERIFY_CONTAINS(w->panelText(), "of the salary of 900\u202F000.");
    }

    void theStreakIsExplainedWhenItBegins() {
        playUntil([](const Ladder& now) { return now.round() == 1 && now.offers() == 1; });
        w->press(Qt::Key_Return);
        w->pass(1500ms);
        w->steerToRoundEnd();
        VERIFY_CONTAINS(w->notice(), "A streak");
    }

    void aRareItemIsExplainedTheFirstTime() {
        const auto session = newSession({.seed = 1, .rules = RuleSet::Ladder}, Catalogue::standard());
        QStringList lessons;
        playWell(*session, [&] {
            lessons << StepNews::of(gameOf<Ladder>(*session), eventsOf<Game>(*session)).lesson;
            return gameOf<Ladder>(*session).round() == 6;
        });
        QCOMPARE(lessons.filter("A dream job").size(), 1);
        QCOMPARE(lessons.filter("is a scam").size(), 1);
    }

    void theEndingNamesHerJobAndAGoalAndCanBeCopied() {
        chooseAfterRound(4);
        w->press(Qt::Key_1);
        const QRect before = w->boardArea();
        while (!game().over()) {
            w->press(
                keyFor(game().justRescued() ? hintFor(w->session()).value() : Input::move(game().heading())));
            w->pass(5s);
        }
        w->pass(1s);
        QCOMPARE(w->boardArea(), before);
        VERIFY_CONTAINS(w->panelText(), "Junior associate. Here she earned ");
        VERIFY_CONTAINS(w->panelText(), "Nearest goal: ");
        w->click("Copy result");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text().toStdString(), "\n🟩🟩🟨🟩🟥⬜⬜⬜⬜⬜⬜⬜ ");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text().toStdString(), "\nPYTHON-");
        VERIFY_CONTAINS(w->panelText(), "New personal best!");
    }

    void someKeyGoesOnAfterARescueInADeadEnd() {
        std::vector<std::string> rows(8, std::string(14, '.'));
        rows[0].replace(4, 3, "#A#");
        rows[3][3] = 'S';
        rows[5][9] = 'A';
        for (const int version : {1, 2}) {
            Record record = newRecordOnBoard({.seed = 1, .rules = RuleSet::Ladder}, joined(rows, "\n"));
            record.rulesVersion = version;
            record.catalogue = {"insurance"};
            const auto session = startSession(record, Games::standard());
            const Ladder& now = gameOf<Ladder>(*session);
            playWell(*session, [&] { return now.round() == 2; });
            for (const Position corner{0, 6}; now.body().head() != corner;) {
                Grid<int> inTheWay(now.size());
                markBody(inTheWay, now.body());
                QVERIFY(!session->play(Input::move(
                    waysFrom(now.floor(), now.body().head(), now.heading(), false, inTheWay)[corner].first)));
            }
            QCOMPARE(play(*session, "drrrrrrrrruuu"), "");
            QVERIFY(now.justRescued() && now.body().head() == Position({5, 0}));

            init();
            w->window.director().play(session->record());
            w->settle();
            w->press(version == 1 ? Qt::Key_Left : Qt::Key_Down);
            w->pass(150ms);
            QCOMPARE(game().over(), version == 1);
            QCOMPARE(game().body().head().y > 0, version == 2);
        }
    }

    void fillingASmallFloorIsNoPromotion() {
        const auto session = startSession(
            newRecordOnBoard({.seed = 1, .rules = RuleSet::Ladder}, "..S.\n....\n...."), Games::standard());
        const Ladder& now = gameOf<Ladder>(*session);
        // A round trip through all twelve squares.
        const std::array<std::string, 3> trip{"rrrd", "udld", "ulul"};
        while (!now.over())
            QCOMPARE(play(*session, {trip[now.body().head().y][now.body().head().x]}), "");
        QCOMPARE(now.status(), Status::Won);
        QCOMPARE(jobTitle(now), "Intern");
    }

    void aFloorOfOnesOwnOpensAndIsPlayedAgain() {
        w->openBoard("........\n.A..##..\n...S....\n......A.\n........");
        QCOMPARE(view().scene().boardSize(), (Size{8, 5}));
        w->press(Qt::Key_Up);
        w->pass(3s);
        VERIFY_CONTAINS(w->panelText(), "Not ranked: a board from a file");
        w->press(Qt::Key_Return);
        QVERIFY(w->session().typed() && !w->session().over());
    }
};

JOBHUNT_UI_TEST_MAIN(LadderPageTest)
#include "ladder_page_test.moc"
