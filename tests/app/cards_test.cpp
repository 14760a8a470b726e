#include "tests/support/program_runner.h"

#include <QJsonArray>

using namespace jobhunt::test;

/// What the command line gives someone who tries cards or writes a bot.
class CardsTest : public QObject, ProgramRunner {
    Q_OBJECT

    /// Every state of a game in which the hints are followed, until `enough` holds for one.
    std::vector<QJsonObject> followHints(const QString& options,
                                         const std::function<bool(const QJsonObject&)>& enough) {
        QProcess game;
        start(game, JOBHUNT_PROGRAM, QProcess::splitCommand("console snake --json " + options));
        const auto answerTo = [&](const QString& command) {
            game.write(command.toUtf8());
            while (!game.canReadLine() && game.waitForReadyRead()) {
            }
            return QJsonDocument::fromJson(game.readLine()).object();
        };
        std::vector<QJsonObject> states{answerTo({})};
        while (!enough(states.back()) &&
               QStringList{"playing", "choosing"}.contains(states.back()["status"].toString()))
            states.push_back(answerTo(answerTo("hint\n")["hint"].toString() + '\n'));
        game.closeWriteChannel();
        game.waitForFinished();
        return states;
    }

    static QJsonObject eventIn(const QJsonObject& state, const QString& kind) {
        for (const QJsonValue event : state["events"].toArray())
            if (event["kind"] == kind)
                return event.toObject();
        return {};
    }

private slots:
    void sheStartsInTheCardsUnderEachOfTheRules_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("multiplier");
        QTest::newRow("classic") << "--cards internship,certificate" << "4.5";
        QTest::newRow("spaces") << "--cards \"internship, certificate\"" << "4.5";
        QTest::newRow("career") << "--rules career --snake anaconda --cards language,language" << "8";
        QTest::newRow("ladder") << "--rules ladder --cards side-project,certificate" << "18";
        QTest::newRow("order") << "--rules ladder --cards certificate,side-project" << "8";
    }

    void sheStartsInTheCardsUnderEachOfTheRules() {
        QFETCH(QString, options);
        QFETCH(QString, multiplier);
        const Run game = run("console snake --json --save worn.jobhunt " + options, "u\n");
        QCOMPARE(game.state(0)["multiplier"].toString(), multiplier);
        QVERIFY(!game.state(0).contains("code"));
        const QJsonObject resumed = run("console snake --json --resume worn.jobhunt").state(0);
        for (const char* field : {"multiplier", "decorations", "body"})
            QCOMPARE(resumed[field], game.state(1)[field]);
    }

    void aWrongListNamesTheCause_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown") << "snake --cards langage"
                                 << "\"langage\" is not in this JobHunt's catalogue";
        QTest::newRow("other rules") << "snake --cards side-project" << "it needs --rules ladder";
        QTest::newRow("too many") << "snake --rules ladder --cards language" +
                                         QString(",language").repeated(6)
                                  << "6";
        QTest::newRow("rivals") << "snake --rules rivals --cards language" << "rivals";
        QTest::newRow("a daily game") << "snake --daily --cards language" << "--cards";
        QTest::newRow("another game") << "quest --cards language" << "--cards";
    }

    void aWrongListNamesTheCause() {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        const Run refused = run("console " + options);
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.error, cause.toStdString());
    }

    void everyRowIsListedWithItsTextAndRules() {
        const auto catalogue = jobhunt::snake::Catalogue::standard();
        const QJsonObject list = run("cards --json").state(0);
        QCOMPARE(list.keys(), (QStringList{"cards", "snakes", "twists"}));
        QCOMPARE(list["cards"].toArray().size(), std::ssize(catalogue.allDecorations()));
        QCOMPARE(list["snakes"].toArray().size(), std::ssize(catalogue.allSpecies()));
        QCOMPARE(list["snakes"][0]["rules"], QJsonValue(QJsonArray{"classic", "career", "ladder", "rivals"}));
        const std::string text = run("cards").out;
        for (const QJsonValue entries : list)
            for (const QJsonValue entry : entries.toArray()) {
                QCOMPARE(entry.toObject().keys(), (QStringList{"id", "name", "rules", "text"}));
                QVERIFY(!entry["text"].toString().isEmpty());
                VERIFY_CONTAINS(
                    text, QString(entry["id"].toString() + ": " + entry["name"].toString()).toStdString());
            }
    }

    void aCatchAndACardsActAreEvents() {
        const auto states =
            followHints("--rules ladder --seed 1 --cards closer",
                        [](const QJsonObject& state) { return !eventIn(state, "act").isEmpty(); });
        QCOMPARE(eventIn(states.back(), "act")["card"], "closer");
        QCOMPARE(eventIn(states.back(), "catch")["at"], states.back()["body"][0]);
        qint64 caught = 0;
        for (const QJsonObject& state : states)
            caught += eventIn(state, "catch")["points"].toString().toLongLong();
        QCOMPARE(QString::number(caught), states.back()["score"].toString());
    }

    void aRescueIsAnEvent() {
        const Run game = run("console snake --json --rules ladder --seed 1 --cards insurance",
                             QByteArray("u\n").repeated(20));
        QStringList kinds;
        for (int line = 1; line <= 20 && !game.state(line).contains("error"); ++line)
            for (const char* kind : {"rescue", "crash"})
                if (!eventIn(game.state(line), kind).isEmpty())
                    kinds << kind;
        QCOMPARE(kinds, (QStringList{"rescue", "crash"}));
    }

    void aRefusalOrAHintLeavesTheEventsWithTheRestOfTheState() {
        const Run game = run("console snake --json --rules ladder --seed 1 --cards insurance",
                             "hint\n" + QByteArray("u\nnonsense\nhint\n").repeated(20));
        int withEvents = 0;
        for (int line = 2; line < 62 && !game.state(line).contains("error"); line += 3) {
            withEvents += game.state(line)["events"].toArray().isEmpty() ? 0 : 1;
            for (QJsonObject after : {game.state(line + 1), game.state(line + 2)}) {
                after.remove("error");
                after.remove("hint");
                QCOMPARE(after, game.state(line));
            }
        }
        QVERIFY(withEvents >= 2);
    }

    void lightsDownSaysWhichItemsAreInSight() {
        const auto hides = [](const QJsonObject& state) {
            const QJsonArray items = state["items"].toArray();
            return std::any_of(items.begin(), items.end(),
                               [](const QJsonValue& item) { return item["seen"] == false; });
        };
        QJsonObject dark;
        for (int seed = 1; seed < 40 && !hides(dark); ++seed) {
            const QString options = "--rules ladder --seed " + QString::number(seed);
            if (run("console snake --json " + options).state(0)["interview"] == "blackout")
                dark = followHints(options, hides).back();
        }
        QVERIFY(hides(dark));
        QCOMPARE(dark["twist"], "blackout");
    }

    void aRivalWhoIsOutSaysWhyAndHowSheComesBack() {
        const Run game = run("console snake --json --rivals easy --seed 1", QByteArray("u\n").repeated(60));
        int line = 1;
        while (line < 60 && eventIn(game.state(line), "out")["seat"] != 1)
            ++line;
        const QJsonObject out = game.state(line)["players"][0].toObject();
        QCOMPARE(out["reason"], eventIn(game.state(line), "out")["reason"]);
        QVERIFY(out["cv"].isArray() && out["back_in_us"].toInt() > 0);
        while (line < 60 && game.state(line + 1)["players"][0]["out"].toBool())
            ++line;
        const QJsonValue due = game.state(line)["players"][0];
        const QJsonValue back = game.state(line + 1)["players"][0];
        QCOMPARE(eventIn(game.state(line + 1), "back")["seat"], 1);
        QCOMPARE(back["heading"], due["back_heading"]);
        QCOMPARE(back["body"], due["mark"]);
    }
};

QTEST_GUILESS_MAIN(CardsTest)
#include "cards_test.moc"
