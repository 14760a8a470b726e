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
        QTest::newRow("Latin-1") << QByteArray("caf\xE9");
        QTest::newRow("in a Latin-1 folder") << QByteArray("\xFF\xED\xB3\xBF/ş😀");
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
