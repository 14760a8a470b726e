#include "core/share_code.h"
#include "tests/support/window_driver.h"
#include "ui/daily.h"
#include "ui/settings/languages.h"
#include "ui/storage/files.h"
#include "ui/window/status_line.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QTableView>

#include <filesystem>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

/// The daily games and the dates, on a desktop that writes dates as Germans do. The window opens on 4 March
/// 2030, at noon in UTC.
class CalendarTest : public QObject {
    Q_OBJECT

    // As POSIX spells them, which needs no database of zones.
    static constexpr const char* kBerlin = "CET-1CEST,M3.5.0,M10.5.0/3";
    static constexpr const char* kHavana = "CST5CDT,M3.2.0/0,M11.1.0/1"; // It changes its clocks at midnight.
    static constexpr const char* kLosAngeles = "PST8";
    static constexpr const char* kTokyo = "JST-9";
    static constexpr const char* kFarthestWest = "WEST12";
    static constexpr const char* kFarthestEast = "EAST-14";

    static void beIn(const char* zone) { qputenv("TZ", zone); }

    static void moveTheMouse(WindowDriver& w) {
        QMouseEvent move(QEvent::MouseMove, {1, 1}, {1, 1}, Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(w.window.windowHandle(), &move);
    }

    static void flyTo(WindowDriver& w, const char* zone) {
        beIn(zone);
        moveTheMouse(w);
    }

    static std::uint32_t seedOf(GameKind game, int dayOfMarch) {
        return dailyChallenge({game}, std::chrono::year(2030) / 3 / dayOfMarch).seed;
    }

    static QString dayLabel(const WindowDriver& w) { return w.find<QLabel>("day")->text(); }
    static QString dayShown(const WindowDriver& w) { return dayLabel(w).section(" · ", -1); }
    static int streak(const WindowDriver& w) {
        return dayLabel(w).section("Streak: ", 1).section(" · ", 0, 0).toInt();
    }
    static QString outcome(const WindowDriver& w, const char* button = "today-snake") {
        return w.find<QAbstractButton>(button)->accessibleDescription().remove("✓ ");
    }

    static std::string statusOf(const WindowDriver& w) {
        QStringList texts;
        for (const QLabel* label : w.window.statusLine().findChildren<QLabel*>())
            texts << label->text();
        return texts.join('|').toStdString() + '|';
    }

    /// After one offer, since a run with no points does not count.
    static void lose(WindowDriver& w) {
        w.steerToRoundEnd([&] { return textIn(w.session().result(), "score") != "0"; });
        w.pass(60s);
        if (!w.session().over())
            throw std::runtime_error("the snake is still alive");
    }

    static void playToday(WindowDriver& w) {
        w.click("today-snake");
        lose(w);
        w.trigger("home");
    }

    static void playAt(WindowDriver& w, const QStringList& times) {
        for (const QString& time : times) {
            w.calendar.waitUntil(time);
            playToday(w);
        }
    }

    static void deleteTheLastScore(WindowDriver& w) {
        w.trigger("scores");
        w.click("Delete");
        w.click("Delete");
    }

    static void copyReleasedStreak(const QTemporaryDir& folder) {
        std::filesystem::copy(QDir(JOBHUNT_SOURCE_DIR "/tests/released/fb7a295-streak").filesystemPath(),
                              QDir(folder.path()).filesystemPath(), std::filesystem::copy_options::recursive);
    }

    const snake::Catalogue catalogue = snake::Catalogue::standard();

private slots:
    void initTestCase() {
#ifndef Q_OS_LINUX
        QSKIP("sets the time zone and the locale as Linux does");
#endif
    }

    void init() { beIn(kBerlin); }

    void theRowFollowsMidnight() {
        WindowDriver w(catalogue);
        QCOMPARE(w.calendar.waitUntil("2030-03-04T23:59:59+01:00"), 0);
        QCOMPARE(dayShown(w), "04.03.30");
        QCOMPARE(w.calendar.waitUntil("2030-03-05T00:00:00+01:00"), 1);
        QCOMPARE(dayShown(w), "05.03.30");
        w.click("day-before");
        w.calendar.waitUntil("2030-03-06T00:00:00+01:00");
        QCOMPARE(dayShown(w), "04.03.30");
        w.click("day-after");
        w.click("day-after");
        w.click("today-quest");
        QCOMPARE(w.session().options().seed, seedOf(GameKind::Quest, 6));
    }

    void aCrashWithNoPointsEarnsNoTickAndTheMenuHasTheSameGame() {
        WindowDriver w(catalogue);
        w.click("today-snake");
        const Options options = w.session().options();
        w.press(Qt::Key_Up);
        w.pass(60s);
        QVERIFY(w.session().over() && textIn(w.session().result(), "score") == "0");
        w.trigger("home");
        QVERIFY(outcome(w) == "Play now ›" && streak(w) == 0);
        w.playDaily(GameKind::Snake);
        QCOMPARE(w.session().options(), options);
        lose(w);
        w.trigger("home");
        QVERIFY(outcome(w).startsWith("Intern") && streak(w) == 1);
    }

    void theDaysGameFromTheFirstEditionCountsToo() {
        WindowDriver w(catalogue);
        Options old = challengeOf({.rules = RuleSet::Ladder}, {2030, 3, 4}, Games(catalogue));
        QCOMPARE(std::exchange(old.edition, kFirstEdition), kThirdEdition);
        w.window.director().play(old);
        lose(w);
        w.trigger("home");
        QCOMPARE(streak(w), 1);
    }

    void theRowFollowsSleep() {
        WindowDriver w(catalogue);
        w.calendar.sleepUntil("2030-03-05T23:00:00+01:00");
        moveTheMouse(w);
        QCOMPARE(dayShown(w), "05.03.30");
        QCOMPARE(w.calendar.waitUntil("2030-03-06T00:00:00+01:00"), 1);
        QCOMPARE(dayShown(w), "06.03.30");

        w.calendar.sleepUntil("2030-03-08T08:00:00+01:00");
        w.find<QAbstractButton>("today-quest")->click(); // as a screen reader does, with no key or mouse
        QCOMPARE(w.session().options().seed, seedOf(GameKind::Quest, 8));
        w.calendar.sleepUntil("2030-03-09T08:00:00+01:00");
        w.playDaily(GameKind::Gems);
        QCOMPARE(w.session().options().seed, seedOf(GameKind::Gems, 9));
    }

    void itWakesOnceADayThroughDaylightSaving() {
        for (const char* zone : {kBerlin, kHavana}) {
            beIn(zone);
            WindowDriver w(catalogue);
            QDate day = w.calendar.today();
            connect(&w.calendar, &Calendar::changed, this, [&] {
                QCOMPARE(w.calendar.now().addMSecs(-1).date(), day);
                day = day.addDays(1);
                QCOMPARE(w.calendar.today(), day);
            });
            QCOMPARE(w.calendar.waitUntil("2031-03-04T12:00:00Z"), 365);
            QCOMPARE(day, QDate(2031, 3, 4));
        }
    }

    void daylightSavingNeitherBreaksAStreakNorExcusesADay() {
        WindowDriver w(catalogue);
        playAt(w, {"2030-03-30T00:10:00+01:00", "2030-03-31T23:50:00+02:00", "2030-04-01T00:10:00+02:00"});
        QCOMPARE(streak(w), 3);
        WindowDriver lazy(catalogue);
        playAt(lazy, {"2030-03-30T12:00:00+01:00", "2030-04-01T12:00:00+02:00"});
        QCOMPARE(streak(lazy), 1);
    }

    void aRunThatCrossesMidnightEarnsTheDayThatItWasDealtFor() {
        WindowDriver w(catalogue);
        w.calendar.waitUntil("2030-03-04T23:59:00+01:00");
        w.click("today-snake");
        w.calendar.waitUntil("2030-03-05T00:01:00+01:00");
        lose(w);
        w.trigger("home");
        QCOMPARE(streak(w), 1);
        QCOMPARE(outcome(w), "Play now ›");
        playToday(w);
        QCOMPARE(streak(w), 2);
        w.calendar.waitUntil("2030-03-06T23:59:59+01:00");
        QCOMPARE(streak(w), 2);
        w.calendar.waitUntil("2030-03-07T00:00:00+01:00");
        QCOMPARE(streak(w), 0);
    }

    void aSavedGameKeepsItsDay() {
        const QTemporaryDir folder;
        {
            WindowDriver w(catalogue, folder.path());
            w.click("today-gems");
            w.press(keyFor(hintFor(w.session()).value()));
            w.window.close();
        }
        WindowDriver w(catalogue, folder.path());
        w.calendar.waitUntil("2030-03-05T12:00:00Z");
        w.click("continue-gems");
        w.playOut();
        w.trigger("home");
        QCOMPARE(streak(w), 1);
    }

    void theFlagsClassicChallengeStaysItsDaysAfterMidnight() {
        WindowDriver w;
        w.window.director().play(challengeOf({}, w.calendar.today(), w.window.games()));
        VERIFY_CONTAINS(statusOf(w), "Daily challenge|");
        w.calendar.waitUntil("2030-03-05T00:01:00+01:00");
        VERIFY_CONTAINS(statusOf(w), "Daily challenge of 04.03.30|");
        lose(w);
        w.click("Play again");
        QCOMPARE(w.session().options().seed, seedOf(GameKind::Snake, 4));
        w.trigger("new");
        QVERIFY(w.session().day().empty());
        w.trigger("home");
        QCOMPARE(streak(w), 0); // Only the row's games make a streak.
    }

    void aPastDaysGameShowsOnItsDayButDoesNotEarnIt() {
        WindowDriver w(catalogue);
        w.click("day-before");
        playToday(w);
        QCOMPARE(streak(w), 0);
        QCOMPARE(outcome(w), "Play now ›");
        w.click("day-before");
        QVERIFY(outcome(w).contains("points"));
    }

    void anotherPlayersRecordEarnsNoDay() {
        WindowDriver other(catalogue);
        playToday(other);
        WindowDriver w(catalogue);
        w.calendar.waitUntil("2030-03-05T12:00:00Z");
        w.window.director().play(loadRecord(other.files("scores").at(0)).rewound());
        lose(w);
        w.trigger("home");
        QCOMPARE(streak(w), 0);
    }

    void aCodeFromWhereItIsTomorrowCountsIfItEndsOnItsDay() {
        WindowDriver w(catalogue);
        w.window.director().play(challengeOf({.rules = RuleSet::Ladder}, {2030, 3, 5}, Games(catalogue)));
        w.calendar.waitUntil("2030-03-05T00:01:00+01:00");
        lose(w);
        w.trigger("home");
        QCOMPARE(streak(w), 1);
    }

    void noTimeZoneShrinksAStreak() {
        WindowDriver w(catalogue);
        playAt(w, {"2030-03-04T23:50:00+01:00", "2030-03-05T00:10:00+01:00", "2030-03-06T23:50:00+01:00",
                   "2030-03-07T00:10:00+01:00"});
        for (const char* zone : {kLosAngeles, kTokyo, kFarthestWest, kFarthestEast, kBerlin}) {
            flyTo(w, zone);
            QCOMPARE(streak(w), 4);
        }
    }

    void aJourneyWestLivesADayTwiceAndCountsItOnce() {
        beIn(kTokyo);
        WindowDriver w(catalogue);
        playAt(w, {"2030-03-04T22:00:00+09:00", "2030-03-05T08:00:00+09:00"});
        flyTo(w, kLosAngeles);
        QCOMPARE(streak(w), 2);
        w.click("today-snake");
        QCOMPARE(w.session().options().seed, seedOf(GameKind::Snake, 4));
        w.trigger("home");
        playAt(w, {"2030-03-05T08:00:00-08:00", "2030-03-06T08:00:00-08:00"});
        QCOMPARE(streak(w), 3);
    }

    void aJourneyEastMayCostOneDay() {
        for (const auto& [arrival, expected] :
             {std::pair("2030-03-06T05:00:00+09:00", 2), std::pair("2030-03-07T05:00:00+09:00", 1)}) {
            beIn(kLosAngeles);
            WindowDriver w(catalogue);
            playAt(w, {"2030-03-04T22:00:00-08:00"});
            w.calendar.sleepUntil(arrival);
            flyTo(w, kTokyo);
            QCOMPARE(streak(w), expected - 1);
            playToday(w);
            QCOMPARE(streak(w), expected);
            flyTo(w, kLosAngeles);
            QCOMPARE(streak(w), expected);
        }
    }

    void deletingAScoreChangesNeitherTheStreakNorTheFirstAttempt() {
        WindowDriver w(catalogue);
        w.window.preferences().change([](Settings& settings) { settings.player = "Ada"; });
        w.click("today-gems");
        w.trigger("hint"); // The first only warns.
        w.trigger("hint");
        w.playOut();
        w.trigger("home");
        const QString first = outcome(w, "today-gems");
        QVERIFY(first.endsWith("with help"));
        deleteTheLastScore(w);
        w.click("Close");
        QVERIFY(w.files("scores").isEmpty());
        const WindowDriver later(catalogue, w.folder);
        QCOMPARE(streak(later), 1);
        QCOMPARE(outcome(later, "today-gems"), first);
        const QString kept = QDir(w.folder + "/days").entryInfoList(QDir::Files).at(0).filePath();
        QCOMPARE(readFile(kept, 9999).find("Ada"), std::string::npos);
    }

    void aLaterAttemptDoesNotTakeADeletedOnesPlace() {
        WindowDriver w(catalogue);
        w.click("today-snake");
        lose(w);
        QVERIFY(QFile::remove(w.files("scores").at(0)));
        w.calendar.waitUntil("2030-03-04T13:00:00Z");
        w.trigger("home");
        const QString first = outcome(w);
        QVERIFY(first.endsWith("points"));
        w.click("today-snake");
        w.trigger("hint");
        w.click("Show the hint");
        lose(w);
        QVERIFY(w.session().assisted());
        w.trigger("home");
        QCOMPARE(outcome(w), first);
    }

    void aScoreIsNotDeletedWhileItAloneHoldsItsDay() {
        WindowDriver w(catalogue);
        QVERIFY(QDir(w.folder).rmdir("days"));
        writeFile(w.folder + "/days", "a file in the folder's way");
        playToday(w);
        QCOMPARE(streak(w), 1);
        deleteTheLastScore(w);
        VERIFY_CONTAINS(w.message(), "cannot be written");
        QCOMPARE(w.files("scores").size(), 1);
    }

    void aDamagedDayIsMendedFromItsScoreOrElseNamed() {
        WindowDriver w(catalogue);
        playToday(w);
        const QString kept = QDir(w.folder + "/days").entryInfoList(QDir::Files).at(0).filePath();
        const std::string whole = readFile(kept, 9999);
        writeFile(kept, "{");
        QCOMPARE(streak(WindowDriver(catalogue, w.folder)), 1);
        QCOMPARE(readFile(kept, 9999), whole);
        writeFile(w.folder + "/days/other.json", "{");
        w.trigger("scores");
        VERIFY_CONTAINS(w.find<QLabel>("summary")->text().toStdString(), "other.json: not the result");
    }

    void aTypedFloorIsNeverTheDaysGame() {
        WindowDriver w(catalogue);
        const Options daily = challengeOf({.rules = RuleSet::Ladder}, {2030, 3, 4}, Games(catalogue));
        w.window.director().play(newRecordOnBoard(
            daily, "..........\n..........\n....S.....\n..........\n..........", Games(catalogue)));
        QCOMPARE(w.session().options(), newRecord(daily, Games(catalogue)).options);
        QCOMPARE(statusOf(w).find("Daily"), std::string::npos);
        lose(w);
        w.trigger("home");
        QCOMPARE(streak(w), 0);
        QCOMPARE(outcome(w), "Play now ›");
    }

    // The release's window wrote these scores in Los Angeles: a game a day from 20 to 25 December 2026, at
    // all hours, and on the 25th also the Quest of the 19th.
    void aReleasedStreakHoldsInEveryTimeZone() {
        for (const char* zone : {kLosAngeles, kBerlin, kFarthestEast}) {
            beIn(zone);
            const QTemporaryDir folder;
            copyReleasedStreak(folder);
            WindowDriver w(catalogue, folder.path());
            w.calendar.sleepUntil("2026-12-26T06:00:00Z");
            moveTheMouse(w);
            QCOMPARE(streak(w), 6);
        }
    }

    void aReleasedStreakOutlivesItsScoresAndGoesOn() {
        beIn(kLosAngeles);
        const QTemporaryDir folder;
        copyReleasedStreak(folder);
        WindowDriver w(catalogue, folder.path());
        QVERIFY(QDir(folder.filePath("scores")).removeRecursively());
        w.calendar.sleepUntil("2026-12-26T12:00:00-08:00");
        playToday(w);
        QCOMPARE(streak(w), 7);
        for (int day = 26; day > 19; --day)
            w.click("day-before");
        QCOMPARE(outcome(w, "today-quest"), "★★★");
    }

    void datesFollowTheDesktopInEveryLanguage() {
        WindowDriver w(catalogue);
        playToday(w);
        for (const std::uint32_t seed : {1, 2}) {
            w.window.director().play(Options{GameKind::Quest, seed});
            w.press(keyFor(hintFor(w.session()).value()));
        }
        w.trigger("home");
        const QRegularExpression germanTime(R"(\d\d\.\d\d\.\d\d \d\d:\d\d$)");
        for (const QString& language : languages()) {
            w.window.preferences().change([&](Settings& settings) { settings.language = language; });
            w.window.director().goHome();
            w.settle();
            w.click("day-before");
            QCOMPARE(dayLabel(w), "03.03.30");
            const auto* saved = w.find<QAbstractButton>("continue-quest");
            QVERIFY(saved->accessibleDescription().contains(germanTime));
            QVERIFY(saved->toolTip().remove("</p>").contains(germanTime));
            w.trigger("scores");
            QCOMPARE(w.find<QTableView>()->model()->index(0, 1).data(), "04.03.30 13:00");
            w.press(Qt::Key_Escape);
        }
    }
};

int main(int argc, char** argv) {
    isolateFromDesktop();
    qunsetenv("LC_ALL");
    qputenv("LANG", "C.UTF-8");
    qputenv("LC_TIME", "de_DE.UTF-8");
    const QApplication application(argc, argv);
    CalendarTest suite;
    return QTest::qExec(&suite, argc, argv);
}

#include "calendar_test.moc"
