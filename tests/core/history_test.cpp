#include "core/history.h"
#include "core/quest/game.h"
#include "core/random.h"
#include "core/record_format.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::test;

class HistoryTest : public QObject {
    Q_OBJECT

    static constexpr int kStride = History<quest::Game>::kTurnsBetweenMilestones;

private slots:
    void undoAndRedoFindEveryStateOfALongGame() {
        const auto session = sessionOn(GameKind::Quest, "H....\n.....\n#####\n....Q");
        const auto hero = [&] { return gameOf<quest::Game>(*session).hero(); };
        std::vector line{hero()};
        int now = 0;
        int longestWayBack = 0;
        Random random(1);
        // Runs longer than what is held whole, and short ones round the milestones.
        for (int run = 0; run < 60; ++run) {
            const int kind = run == 0 ? 0 : random.between(0, 2);
            for (int left = random.between(1, run % 2 == 0 ? 5 * kStride : 3); left > 0; --left) {
                if (kind == 0 && !session->play(Input::move(kDirections.at(random.between(0, 3))))) {
                    line.resize(++now);
                    line.push_back(hero());
                } else if (kind == 1 && !session->play({Input::Action::Undo})) {
                    --now;
                } else if (kind == 2 && !session->play({Input::Action::Redo})) {
                    ++now;
                }
                longestWayBack = std::max(longestWayBack, static_cast<int>(line.size()) - now);
                QVERIFY(hero() == line.at(now));
                QCOMPARE(session->undoDepth(), now);
                QCOMPARE(session->canRedo(), now + 1 < std::ssize(line));
            }
        }
        QVERIFY(longestWayBack > 3 * kStride);
    }

    void aCopyOfALogStaysAsItWas() {
        InputLog log("ud[coffee]");
        const InputLog copy = log;
        QCOMPARE(&copy.text(), &log.text());
        log.cutAt(1);
        log.append({Input::Action::Hint});
        QCOMPARE(log.text(), "uh");
        QCOMPARE(log.count(), 2);
        QCOMPARE(copy.text(), "ud[coffee]");
        QCOMPARE(copy.count(), 3);
        QVERIFY(log != copy && log == InputLog("uh") && InputLog() == InputLog(""));
    }

    void inputsAreReadTheSameHoweverTheyAreSpelt() {
        Record record = newSession({.seed = 7})->record();
        for (const char* text : {"", "ssu", "s[ş]", "s[\"\\]"}) {
            record.inputs = InputLog(text);
            QVERIFY(readRecord(textOfRecord(record)) == record);
        }
        record.inputs = InputLog("ssu");
        const QString written = QString::fromStdString(textOfRecord(record));
        for (const QString& spelling :
             {QString(written).replace("ssu", "s\\u0073u"), QString(written).replace("\n", "\r\n"),
              QString(written).replace("ssu\"", "ssu\", \"later\": 1"), written.simplified()})
            QVERIFY(readRecord(spelling.toStdString()) == record);
        VERIFY_CONTAINS(errorOf([&] { readRecord(written.chopped(2).toStdString()); }), "cut short");
    }
};

QTEST_APPLESS_MAIN(HistoryTest)
#include "history_test.moc"
