#include "tests/support/program_runner.h"

using namespace jobhunt::test;

/// The program among Unix's files, pipes, signals and displays.
class SurroundingsTest : public QObject, ProgramRunner {
    Q_OBJECT

private slots:
    void initTestCase() {
#ifndef Q_OS_LINUX
        QSKIP("needs Linux");
#endif
    }

    void theArchivePrefersX11WhereBothDisplaysAreSet() {
        const std::string displays = "WAYLAND_DISPLAY=$PWD/none DISPLAY=$PWD/none ";
        QVERIFY(!lack(shell(displays + "jobhunt").error, "xcb;wayland").empty());
        VERIFY_CONTAINS(
            shell("cp \"$(command -v jobhunt)\" . && touch qt.conf && " + displays + "./jobhunt").error,
            "xcb;wayland");
    }

    void closerSavesAGameOfTheLastReleaseFromBeingTurnedDown() {
        const QJsonObject state = run("console snake --json --resume \"" JOBHUNT_SOURCE_DIR
                                      "/tests/cases/closer-turned-down.jobhunt\"",
                                      "r\n")
                                      .state(-1);
        QCOMPARE(state["overtime"], true);
        QCOMPARE(100 * state["earned"].toString().toLongLong() / state["target"].toString().toLongLong(), 85);
    }

    void aRecordThatWasNotResumedIsKept() {
        QCOMPARE(run("console quest --seed 1 --save game").error, "");
        const Run other = run("console gems --seed 1 --save game");
        QCOMPARE(other.status, 0);
        QCOMPARE(other.error, "jobhunt: game: what it held before is kept as game~\n");
        QCOMPARE(run("console gems --resume game --save ./game", "hint\n").error, "");
        QCOMPARE(run("replay game~ --json").state(0)["game"], "quest");
        QCOMPARE(run("replay game --json").state(0)["assisted"], true);
    }

    void aPipeIsWrittenToAndStaysAPipe() {
        const Run piped = shell("mkfifo pipe; jobhunt replay pipe --json &"
                                "jobhunt console gems --save pipe </dev/null >/dev/null; wait; test -p pipe");
        QCOMPARE(piped.status, 0);
        QCOMPARE(piped.state(0)["game"], "gems");
        const std::string both =
            shell("jobhunt console gems --save /dev/stdout </dev/null >log; cat log").out;
        VERIFY_CONTAINS(both, "P1 to move");
        VERIFY_CONTAINS(both, "jobhunt-record");
    }

    void anyNameIsAName_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::newRow("beyond ASCII") << QByteArray("café/ş😀");
        QTest::newRow("like a resource") << QByteArray(":mine");
        QTest::newRow("the name of a resource") << QByteArray(":/art/snakes.json");
    }

    void anyNameIsAName() {
        QFETCH(const QByteArray, name);
        const Run saved =
            shell("set -e; mkdir own; cd own; trap 'rm -r ../own' EXIT; f='" + name.toStdString() +
                  "'\n"
                  "mkdir -p $(dirname $f); echo H.Q >$f\n"
                  "jobhunt solve quest --board $f --json\n"
                  "jobhunt console gems --save $f </dev/null >/dev/null\n"
                  "jobhunt replay $f --json\n"
                  "printf '{\"files\": %d, \"kept\": \"%s\"}' $(find . -type f | wc -l) $(cat $f~)");
        QCOMPARE(saved.error, "jobhunt: " + name.toStdString() + ": what it held before is kept as " +
                                  name.toStdString() + "~\n");
        QCOMPARE(saved.state(0)["value"], 115);
        QCOMPARE(saved.state(1)["game"], "gems");
        QCOMPARE(saved.state(2), QJsonObject({{"files", 2}, {"kept", "H.Q"}}));
    }

    void aNameThatIsNotUtf8IsRefusedAndNoOtherFileIsWritten() {
        for (const std::string call : {"solve quest --board $f", "console gems --save $f", "replay $f"}) {
            const Run refused =
                shell("mkdir own; cd own; trap 'rm -r ../own' EXIT; f='caf\xE9'; echo H.Q >$f\n"
                      "jobhunt " +
                      call + " </dev/null; echo $? $(cat *)");
            QCOMPARE(refused.out, "1 H.Q\n");
            VERIFY_CONTAINS(refused.error, "the name is not valid UTF-8: rename");
        }
    }

    void aLinkIsFollowedAndStaysALink() {
        const Run saved =
            shell("set -e; ln -s target link; for game in quest gems; do\n"
                  "jobhunt console $game --save link </dev/null >/dev/null; done; test -L link\n"
                  "jobhunt replay target --json; jobhunt replay link~ --json");
        QCOMPARE(saved.status, 0);
        QCOMPARE(saved.state(0)["game"], "gems");
        QCOMPARE(saved.state(1)["game"], "quest");
    }

    void aWriteThatStopsHalfWayNamesItsCause() {
        write("limited", "old");
        const Run limited =
            shell("ulimit -f 1; jobhunt console snake --rules ladder --save limited </dev/null");
        QCOMPARE(limited.status, 1);
        VERIFY_CONTAINS(limited.error, "limited: cannot be written: File too large\n");
        QCOMPARE(shell("cat limited; ls limited*").out, "oldlimited\nlimited~\n");
    }

    void noTextOfAUsersGivesTheTerminalOrders() {
        // An escape code in both spellings, line breaks of three kinds, and a change of direction.
        const std::string text = "a\x1B[2J\xC2\x9B"
                                 "2J\n\r\xE2\x80\xA8\xE2\x80\xAE"
                                 "ş";
        for (const std::string call :
             {R"(replay "$t")", R"("$t")", R"(solve quest --board "$t")", R"(console gems --save "$t/x")",
              R"(console "$t")", R"(console snake --snake "$t")", R"("--$t")", R"(--code "$t")"}) {
            const std::string error =
                shell(("t='" + text + "'; jobhunt ").append(call).append(" </dev/null")).error;
            VERIFY_CONTAINS(jobhunt::lowered(error), "a?[2j?2j????ş");
            QCOMPARE(std::ranges::count(error, '\n'), 1);
        }
        QCOMPARE(
            shell("t='" + text + R"('; echo old >"$t"; jobhunt console gems --save "$t" </dev/null)").error,
            "jobhunt: a?[2J?2J????ş: what it held before is kept as a?[2J?2J????ş~\n");
        VERIFY_CONTAINS(run("console gems", QByteArray::fromStdString(text)).out,
                        "\"a?[2J?2J\" is not a command");
    }

    void aDailyGameIsSavedWithTheLocalDay() {
        // Twenty-six hours apart, so never on the same date.
        QStringList days;
        for (const std::string zone : {"WEST12", "EAST-14"}) {
            const std::string record =
                shell("TZ=" + zone +
                      " jobhunt console gems --daily --save daily </dev/null >/dev/null; cat daily")
                    .out;
            const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(record)).object();
            days << json["day"].toString();
            QVERIFY(json["on_the_day"].toString().startsWith(days.back() + 'T'));
        }
        QVERIFY(days.front() < days.back());
    }

    void outputThatCannotBeWrittenIsAFailure() {
        for (const std::string call : {"--help", "--version", "deal gems"}) {
            const Run full = shell("jobhunt " + call + " >/dev/full");
            QCOMPARE(full.status, 1);
            VERIFY_CONTAINS(full.error, "standard output");
        }
    }

    void anEndlessLineEndsTheConsoleAndLosesNothing() {
        const Run endless = shell("(echo hint; cat /dev/zero) | jobhunt console gems --save endless");
        QCOMPARE(endless.status, 1);
        VERIFY_CONTAINS(endless.error, "longer than 64 KB");
        QCOMPARE(run("replay endless --json").state(0)["assisted"], true);
        const Run longest = run("console gems --json", "hint" + QByteArray(64 * 1024 - 4, ' ') + '\n');
        QCOMPARE(longest.status, 0);
        QCOMPARE(longest.state(1)["assisted"], true);
    }

    void nohupProtectsAgainstAHangUp() {
        QProcess process;
        start(process, "nohup", {JOBHUNT_PROGRAM, "console", "snake", "--json"});
        QVERIFY(process.waitForReadyRead());
        QCOMPARE(shell("kill -HUP " + std::to_string(process.processId())).status, 0);
        process.write("s\ns\n");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.readAll().count('\n'), 3);
    }

    void aMissingPlugInIsNotBlamedOnTheDisplay() {
        write("qt.conf", "[Paths]\nPlugins = nowhere\n");
        const Run run =
            shell("cp \"$(command -v jobhunt)\" . && unset QT_PLUGIN_PATH XDG_SESSION_TYPE && ./jobhunt");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.error, "Qt's plug-in \"xcb\" is not in its \"platforms\" folder");
    }

    void aDeadDisplayIsSaidInOneLine() {
        // The last is the call with which a session manager starts the program again.
        for (const std::string call :
             {"jobhunt", "DISPLAY=$PWD/nothing jobhunt", "WAYLAND_DISPLAY=nothing jobhunt",
              "jobhunt -session 10c6_17 -name jobhunt"}) {
            const Run dead = shell("export XDG_RUNTIME_DIR=$PWD; unset XDG_SESSION_TYPE; " + call);
            QCOMPARE(dead.status, 2);
            VERIFY_CONTAINS(dead.error, "the window needs a display");
            QCOMPARE(std::ranges::count(dead.error, '\n'), 1);
        }
    }
};

QTEST_GUILESS_MAIN(SurroundingsTest)
#include "surroundings_test.moc"
