#include "core/share_code.h"
#include "core/snake/ladder/outlook.h"
#include "tests/support/short_ladder.h"
#include "tests/support/window_driver.h"
#include "ui/scores/day_book.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/multiplier_texts.h"

#include <QLabel>
#include <QPushButton>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

/// What the window says must be so.
class TrueFiguresTest : public QObject {
    Q_OBJECT

    const Catalogue catalogue = Catalogue::standard();

    [[nodiscard]] QString workingOf(const std::vector<std::string>& cards) const {
        return MultiplierText::of(Cv::of("python", cards).build(catalogue)->layers(), false).line;
    }

private slots:
    void theWorkingIsCorrectArithmetic() {
        QCOMPARE(workingOf({"language", "language", "internship"}),
                 "x6 = Python x1 · Foreign language x2² · Internship x1.5");
        QCOMPARE(workingOf({"seniority", "seniority"}), "x1.5 = Python x1 · Seniority x1 · Seniority x1.5");
    }

    void aLongNumberIsRoundedToTheNearest() {
        const std::map<std::string, QString> cases{
            {"1199340", "1.2 million"}, {"1064999", "1.06 million"}, {"5935001", "5.94 million"},
            {"999500000", "1 billion"}, {"999999.5", "1 million"},   {"25.628906", "25.63"},
            {"99.9996", "100"},         {"129.746", "130"},          {"2.25", "2.25"},
            {"999999", "999\u202F999"}};
        for (const auto& [exact, shown] : cases)
            QCOMPARE(shortened(exact), shown);
    }

    void aMissedSalaryNeverLooksMet() {
        const Score salary(7'000'000);
        QCOMPARE(outOf("%1 of %2", Score(6'999'999), salary).simplified(), "6 999 999 of 7 000 000");
        QCOMPARE(outOf("%1 of %2", Score(6'990'000), salary), "6.99 million of 7 million");
        QCOMPARE(outOf("%1 of %2", Score(7'000'001), salary), "7 million of 7 million");
    }

    void noNumberBringsAFullStopOfItsOwn() {
        for (const QString& language : languages()) {
            WindowDriver w(catalogue);
            w.window.preferences().change([&](Settings& settings) { settings.language = language; });
            for (std::string number = "71800000"; number.size() < 45; number += "000")
                QVERIFY2(!shortened(number).endsWith('.'), qPrintable(shortened(number)));
        }
    }

    void theForecastTakesTheLengthThatSheWillHave() {
        Record record = shortLadder(Level::Medium, 1)->record();
        record.numbers["offers_per_round"] = 12;
        const auto session = startSession(record, Games::standard());
        const auto& game = gameOf<Ladder>(*session);
        const auto worthAfter = [&](int round) {
            playWell(*session, [&] { return game.round() == round && game.status() == Status::Choosing; });
            return forecast(game, game.player(), Cv::of("python", {"travel-light"})).roughly() /
                   forecast(game, game.player(), Cv::of("python", {})).roughly();
        };
        QVERIFY(worthAfter(1) < 3);               // She has 15 squares, and soon more than 18.
        QCOMPARE(qRound(10 * worthAfter(3)), 50); // The next workplace starts her at 3.
    }

    void onHardTheCardThatWasNamedIsTheOneThatGoes() {
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
            WindowDriver w(catalogue);
            w.openCase("hard-forfeit");
            const auto& game = gameOf<Ladder>(w.session());
            const QString named = doomedCardOf(game, game.cv());
            QVERIFY(!named.isEmpty());
            w.press(Qt::Key_Return);
            w.pass(400ms);
            w.press(key);
            for (int presses = 0; presses < 2 && game.status() == Status::Choosing; ++presses)
                w.press(Qt::Key_Return);
            QCOMPARE(game.status(), Status::Playing);
            QCOMPARE(doomedCardOf(game, game.cv()), named);
        }
    }

    void scoresThatAreStillBeingReadAreNotShownAsNone() {
        const QTemporaryDir folder;
        ManualClock clock;
        ManualCalendar calendar;
        MainWindow window(Games(catalogue), clock, calendar,
                          {folder.filePath("settings.ini"), folder.path()});
        window.director().goHome(); // The scores are read once the window is shown.
        QCOMPARE(window.findChild<QAbstractButton*>("today-quest")->accessibleDescription(), "…");
        window.findChild<QAction*>("collection")->trigger();
        QCOMPARE(window.findChild<QLabel*>("summary")->text(), "Reading the scores…");
    }

    void aSecondWindowsTodayRowFollowsAndItsResultIsACode() {
        WindowDriver first(catalogue);
        WindowDriver second(catalogue, first.folder);
        for (const GameKind daily : {GameKind::Quest, GameKind::Gems}) {
            first.playDaily(daily);
            first.playOut();
        }
        second.settle();
        QVERIFY(second.find<QAbstractButton>("today-gems")->accessibleDescription().startsWith(u'✓'));

        const QString result = DayBook(second.window.services()).textToShare(second.calendar.today());
        second.trigger("enterCode");
        second.type(QString(result).replace('\n', ' '));
        second.click("Gem Hunters");
        QCOMPARE(second.session().options(), first.session().options());
        QCOMPARE(fromShareCodesIn(result.section('\n', 0, 1).toStdString(), Games::standard()).size(), 1U);
    }

    void theBenchNamesOnlyRulesThatTakeTheChain() {
        WindowDriver w(catalogue);
        Record record = newRecord({.seed = 1, .rules = RuleSet::Ladder}, Games::standard());
        record.numbers["cv_size"] = 7;
        record.signature.clear();
        record.options.cards.assign(7, "referral");
        w.window.director().play(record);
        w.trigger("bench");
        VERIFY_CONTAINS(w.find<QLabel>("verdict")->text().toStdString(), "7 cards are too many");
    }
};

JOBHUNT_UI_TEST_MAIN(TrueFiguresTest)
#include "true_figures_test.moc"
