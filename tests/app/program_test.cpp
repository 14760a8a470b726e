#include "core/record_format.h"
#include "tests/support/program_runner.h"

#include <QJsonArray>
#include <QStandardPaths>

using namespace jobhunt::test;

class ProgramTest : public QObject, ProgramRunner {
    Q_OBJECT

private slots:
    void theLadderTellsWhatEachOfferPaidAndWhatEachCardWouldHavePaid() {
        const auto session = atChoice({"side-project", "certificate", "startup"}, {"startup"});
        write("cv.jobhunt", textOfRecord(session->record()));
        const QJsonObject choosing = run("console snake --resume cv.jobhunt --json").state(0);
        const qint64 paid = choosing["round_points"].toString().toLongLong();
        QVERIFY(paid > 0);
        const auto forecast = [](int at, qint64 points) {
            return QJsonObject{{"at", at}, {"level", 1}, {"points", QString::number(points)}};
        };
        QCOMPARE(choosing["forecast"]["certificate"].toObject(), forecast(2, paid * 3));
        QCOMPARE(choosing["forecast"]["side-project"].toObject(), forecast(1, paid * 6));

        // The same game once more, with its last step typed.
        const std::string inputs = session->record().inputs.text();
        const auto before = startSession(session->record().rewound(), jobhunt::Games::standard());
        for (const jobhunt::Input& input : jobhunt::InputLog(inputs.substr(0, inputs.size() - 1)))
            QVERIFY(!before->play(input));
        write("cv.jobhunt", textOfRecord(before->record()));
        const Run game = run("console snake --resume cv.jobhunt --json", QByteArray(1, inputs.back()) + '\n');
        const QJsonValue slip = game.state(1)["payslips"][0];
        QCOMPARE(slip["points"].toString().toLongLong(), game.state(1)["score"].toString().toLongLong() -
                                                             game.state(0)["score"].toString().toLongLong());
        const QJsonArray lines = slip["lines"].toArray();
        QCOMPARE(lines.first()["source"], "offer");
        QCOMPARE(lines.last()["source"], "startup");
        QCOMPARE(lines.last()["total"], slip["points"]);
    }

    void cleanupTestCase() { QVERIFY(!QFile::exists(folder.filePath("home"))); }

    void printsAStateForEachCommand() {
        const Run game = run("console snake --seed 1 --snake ANACONDA --size small --json",
                             "UP\n\nfly\xFF\nhint\nquit\ns\n");
        QCOMPARE(game.status, 0);
        QCOMPARE(std::ranges::count(game.out, '\n'), 4);
        QCOMPARE(game.state(0)["multiplier"], "2");
        QCOMPARE(game.state(1)["body"].toArray().first().toArray(), QJsonArray({7, 5}));
        QCOMPARE(game.state(1)["stamina"], 99.36);
        QVERIFY(game.state(2)["error"].toString().contains("not a command"));
        QCOMPARE(game.state(3)["body"], game.state(1)["body"]);
        QVERIFY(game.state(3)["assisted"].toBool() && game.state(3).contains("hint"));
    }

    void aWrongCallNamesTheRightOnes() {
        const std::vector<std::pair<QString, std::string>> calls{
            {"console chess", "snake, quest, gems"},
            {"console snake --size huge", "small, normal, large"},
            {"console snake --snake eel", "python, anaconda"},
            {"console snake --seed 4294967296", "0 to 4294967295"},
            {"console snake --seed -1", "0 to 4294967295"},
            {"console gems --opponent me", "human, easy"},
            {"console snake --level hard", "--rules ladder"},
            {"console snake --rules ladder --level mild", "easy, medium, hard"},
            {"console snake --rivals easy,tough", "human, easy, medium, hard"},
            {"console snake --rivals easy --rules career", "rules of its own"},
            {"console snake --rivals easy:cobra", "python, anaconda, boa"},
            {"--colour", "--seed"},
            {"deal snake", "quest, gems"},
            {"solve quest", "--board"},
            {"replay", "FILE"},
            {"consol", "console, deal"},
            {"console quest --code nope", "not a game code"},
            {"console snake extra", "extra"}};
        for (const auto& [arguments, expected] : calls) {
            const Run call = run(arguments);
            QCOMPARE(call.status, 2);
            VERIFY_CONTAINS(call.error, expected);
        }
        VERIFY_CONTAINS(run("--help").out, "jobhunt console GAME");
        VERIFY_CONTAINS(run("--version").out, "jobhunt ");
    }

    void theLaddersCvIsArrangedByCommands() {
        const auto session = atChoice({"side-project", "certificate"}, {"certificate", "side-project"});
        write("cv.jobhunt", jobhunt::textOfRecord(session->record()));
        const Run game = run("console snake --resume cv.jobhunt --json",
                             "move 2 1\ndrop 5\ndrop 2\nchoose certificate at 1\n");
        QCOMPARE(game.state(0)["level"], "medium");
        QCOMPARE(game.state(1)["decorations"].toArray(), QJsonArray({"side-project", "certificate"}));
        QCOMPARE(game.state(1)["multiplier"], "18");
        QCOMPARE(game.state(2)["error"], "there is no place 5: the places are 1 to 2");
        QCOMPARE(game.state(3)["status"], "choosing");
        QCOMPARE(game.state(4)["multiplier"], "8");
        QCOMPARE(game.state(4)["cv"][1]["id"], "side-project");
        VERIFY_CONTAINS(run("console snake --resume cv.jobhunt").out, "  2. Side project, x3 -> x8.\n");
        QCOMPARE(run("console snake --rules ladder --level hard --json").state(0)["level"], "hard");
    }

    void theCvListsPlacesWithTheirLevelsAndCounts() {
        const QJsonObject state =
            run("console snake --rules ladder --cards moonshot,moonshot --json").state(0);
        const QJsonObject place{
            {"id", "moonshot"}, {"acted", 0}, {"spent", false}, {"level", 1}, {"count", 0}};
        QCOMPARE(state["cv"].toArray(), QJsonArray({place, place}));
        QCOMPARE(state["places"], 3);
    }

    void theConsoleShowsFloorsAndWorkplaces() {
        const QJsonObject ladder = run("console snake --rules ladder --seed 1 --json").state(0);
        QVERIFY(!ladder["walls"].toArray().isEmpty() && ladder["twist"].isNull() &&
                ladder["interview"].isString());
        QVERIFY(ladder["workplace"] == 1 && ladder["target"] == "1200000" && ladder["overtime"] == false);

        write("floor.txt", "........\n.A..##..\n...S....\n......A.\n........");
        const QJsonObject typed =
            run("console snake --board floor.txt --rules career --snake cobra --json").state(0);
        QCOMPARE(typed["walls"].toArray(), QJsonArray({QJsonArray{4, 1}, QJsonArray{5, 1}}));
        QCOMPARE(typed["lifts"][0].toArray(), QJsonArray({QJsonArray{1, 1}, QJsonArray{6, 3}}));
        VERIFY_CONTAINS(run("console snake --board floor.txt").out, "# is a desk");
        write("shut.txt", "......\n..S...\n....##\n....#.");
        for (const char* arguments : {"console snake --board shut.txt", "shut.txt --rules ladder"}) {
            const Run call = run(arguments);
            QCOMPARE(call.status, 1);
            VERIFY_CONTAINS(call.error, "shut.txt: line 4, column 6: she cannot reach");
        }
    }

    void twoBotsCanFightInTheConsole() {
        const Run game = run("console snake --rivals human,easy --seed 1 --json", "d,u\nd\nhint\n");
        const QJsonArray players = game.state(1)["players"].toArray();
        QCOMPARE(players.size(), 3);
        QCOMPARE(players[1]["heading"], "u");
        QCOMPARE(game.state(1)["body"], players[0]["body"]);
        QVERIFY(game.state(1)["chooser"].isNull() && game.state(1)["winner"].isNull() &&
                players[2]["out"] == false);
        QVERIFY(game.state(2)["error"].toString().contains("one move for each person"));
        QCOMPARE(game.state(3)["hint"].toString().count(','), 1);
        VERIFY_CONTAINS(run("console snake --rivals hard").out, "Fang (Hard): heading l | Score 0");
    }

    void aBadFileIsNamed() {
        write("bad.txt", "H.\n.x");
        QCOMPARE(run("console quest --board bad.txt --save ./bad.txt").status, 2);
        for (const char* arguments :
             {"solve quest --board bad.txt", "bad.txt", "replay bad.txt", "console gems --resume bad.txt",
              "console snake --save bad.txt/x", "replay bad.txt.none"}) {
            const Run call = run(arguments);
            QCOMPARE(call.status, 1);
            VERIFY_CONTAINS(call.error, "bad.txt");
        }
    }

    void aFileThatCouldBeTwoBoardsIsRefused() {
        write("top.csv", "1,2,3\nH,.,Q");
        for (const char* arguments :
             {"solve quest --board top.csv --json", "console quest --board top.csv --json"}) {
            const Run call = run(arguments);
            VERIFY_CONTAINS(call.error, "top.csv: line 1: these numbers may be labels or rewards");
            QVERIFY(call.status == 1 && call.out.empty());
        }
    }

    void dealSolveAndConsoleAgree() {
        for (const QString game : {"quest", "gems"}) {
            write("dealt.txt", run("deal " + game + " --seed 9").out);
            const QJsonObject best = run("solve " + game + " --board dealt.txt --json").state(0);
            const QJsonObject end = run("console " + game + " --seed 9 --json",
                                        best["line"].toVariant().toStringList().join('\n').toUtf8())
                                        .state(-1);
            QCOMPARE(end["status"], game == "quest" ? "won" : "finished");
            QCOMPARE(end[game == "quest" ? "points" : "winner"], best["value"]);
        }
        write("walled.txt", "H####Q");
        QCOMPARE(run("solve quest --board walled.txt --json").out,
                 "{\"value\":null,\"exact\":true,\"line\":[]}\n");
    }

    void savesResumesAndReplays() {
        const QJsonObject whole =
            run("console gems --seed 3 --opponent easy --json", "r\nd\nr\nd\n").state(-1);
        QVERIFY(whole["moves"].toInt() >= 2 && whole["turn"] == 1);
        run("console gems --seed 3 --opponent easy --save ş.jobhunt", "r\nd\n");
        QCOMPARE(run("console gems --resume ş.jobhunt --save ş.jobhunt --json", "r\nd\n").state(-1), whole);
        QCOMPARE(run("replay ş.jobhunt --json").state(0)["board"], whole["board"]);
        QCOMPARE(run("console --json --code " + whole["code"].toString(), "r\nd\nr\nd\n").state(-1), whole);
        VERIFY_CONTAINS(run("console quest --resume ş.jobhunt").error, "a record of gems, not of quest");
    }

    void aStopSignalStillSaves() {
#ifdef Q_OS_UNIX
        QProcess process;
        start(process, JOBHUNT_PROGRAM, {"console", "snake", "--json", "--save", "stopped.jobhunt"});
        QVERIFY(process.waitForReadyRead());
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(run("replay stopped.jobhunt --json").state(0)["status"], "playing");
#else
        QSKIP("needs signals");
#endif
    }

    void drawsBoardsForAPerson() {
        write("room.txt", "H?7Q");
        const std::string quest = run("console quest --board room.txt", "r\nbreak\nr\nr\nr\n").out;
        VERIFY_CONTAINS(quest, "| H . $ Q |");
        VERIFY_CONTAINS(quest, "That was a hidden wall!");
        VERIFY_CONTAINS(quest, "Par is 117. Stars: 3 of 3.");
        VERIFY_CONTAINS(run("console snake --seed 1").out, "o o >");
        VERIFY_CONTAINS(run("console gems --seed 1", "u\n").out, "Refused: that is the edge of the board.");
    }

    void theManualsBotPlays() {
        const QString python = QStandardPaths::findExecutable("python3");
        if (python.isEmpty())
            QSKIP("needs python3");
        write("bot.py", QString::fromStdString(sourceFile("resources/help/command-line.md"))
                            .section("```python\n", 1)
                            .section("```", 0, 0)
                            .toStdString());
        const Run bot = run("bot.py", {}, python);
        QCOMPARE(bot.error, "");
        QVERIFY(std::stoi(bot.out) >= 500);
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"
