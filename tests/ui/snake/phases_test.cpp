#include "ui/snake/play/phases.h"

#include <QTest>

using namespace jobhunt::ui;
using namespace std::chrono_literals;
using Phase = Phases::Phase;
using Due = Phases::Due;

/// The phases need no window and no game.
class PhasesTest : public QObject {
    Q_OBJECT

    int changes = 0;
    Phases phases{[this] { ++changes; }};

    Due pass(Phases::Time time, bool fatal = false) { return phases.advance(time, 100ms, fatal, 900ms); }

private slots:
    void init() {
        phases.enter(Phase::Ready);
        changes = 0;
    }

    void sheStepsAtOnceAndThenOnTime() {
        QCOMPARE(pass(1s), Due::Nothing);
        phases.enter(Phase::Running);
        QCOMPARE(pass(10ms), Due::Step);
        QCOMPARE(pass(80ms), Due::Nothing);
        QCOMPARE(pass(20ms), Due::Step);
    }

    void aPauseEndsWithThreeBeats() {
        phases.enter(Phase::Running);
        phases.pause();
        phases.resume(false);
        std::vector<int> beats;
        for (; phases.now() == Phase::Countdown; pass(500ms))
            beats.push_back(phases.beat());
        QCOMPARE(beats, (std::vector{3, 2, 1}));
        QCOMPARE(phases.now(), Phase::Running);
        QCOMPARE(changes, 6);
    }

    void aPauseBeforeTheStartOrBeforeACrashEndsInWaiting() {
        phases.pause();
        phases.resume(false);
        QCOMPARE(phases.now(), Phase::Ready);
        phases.enter(Phase::Running);
        phases.pause();
        phases.resume(true);
        QCOMPARE(phases.now(), Phase::Ready);
    }

    void aLastCatchHasTimeToLandAndCannotBePaused() {
        phases.enter(Phase::Arriving);
        phases.pause();
        QCOMPARE(pass(100ms), Due::Nothing);
        QCOMPARE(phases.progress(), 1.0);
        QCOMPARE(pass(700ms), Due::Nothing);
        QCOMPARE(pass(100ms), Due::Arrival);
    }
};

QTEST_APPLESS_MAIN(PhasesTest)
#include "phases_test.moc"
