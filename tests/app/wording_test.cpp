#include "core/record_format.h"
#include "tests/support/program_runner.h"

using namespace jobhunt;
using namespace jobhunt::test;

class WordingTest : public QObject, ProgramRunner {
    Q_OBJECT

    /// What the console shows on resuming a record.
    std::string shown(const Record& record, const QByteArray& commands = {}) {
        write("game.jobhunt", textOfRecord(record));
        const QString game = QString::fromStdString(wordFor(record.options.game));
        const Run resumed = run("console " + game + " --resume game.jobhunt", commands);
        return resumed.out + resumed.error;
    }

private slots:
    void aMessageTakesThePluralOfItsCount() {
        const auto text = [](int count) {
            return Message::tr("%n square(s) in %1", nullptr, count).arg("file(s) 5%n").text();
        };
        QCOMPARE(text(0), "0 squares in file(s) 5%n");
        QCOMPARE(text(1), "1 square in file(s) 5%n");
        QCOMPARE(text(21), "21 squares in file(s) 5%n");
    }

    void aPriceOfOneIsSingular() {
        Record record = sessionOn(GameKind::Quest, "H#Q")->record();
        VERIFY_CONTAINS(shown(record, "r\n"), "remove it for 5 points.");
        record.numbers["wall_price"] = 1;
        VERIFY_CONTAINS(shown(record, "r\n"), "remove it for 1 point.");
    }

    void anItemsLastStepIsSingular() {
        QByteArray circles;
        for (int lap = 0; lap < 15; ++lap)
            circles += "d\nl\nu\nr\n";
        const std::string game = run("console snake --seed 1", circles).out;
        VERIFY_CONTAINS(game, ": 2 steps left");
        VERIFY_CONTAINS(game, ": 1 step left");
    }

    void onlyStarvingInOvertimeIsBlamedOnOvertime() {
        Record record =
            newRecord({.seed = 2, .rules = RuleSet::Ladder, .edition = kFirstEdition}, Games::standard());
        record.numbers["offers_per_round"] = 3;
        record.numbers["salary_1"] = 2'000'000'000;
        const auto overtime = startSession(record, Games::standard());
        playWell(*overtime);
        VERIFY_CONTAINS(shown(overtime->record()), "out of stamina.\nOvertime brings no food.\n");

        record.numbers["stamina_per_second"] = 1000;
        const auto early = startSession(record, Games::standard());
        playWell(*early);
        const std::string ending = shown(early->record());
        VERIFY_CONTAINS(ending, "out of stamina.");
        QVERIFY(ending.find("Overtime") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(WordingTest)
#include "wording_test.moc"
