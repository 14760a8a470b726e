#include "core/record_format.h"
#include "tests/support/screen_census.h"
#include "tests/support/storm.h"
#include "ui/storage/score_folder.h"

#include <QCryptographicHash>
#include <QFileDialog>
#include <QRandomGenerator>

using namespace jobhunt;
using namespace jobhunt::test;

/// Random events on the real window. JOBHUNT_STORM_EVENTS and JOBHUNT_STORM_SEED make the storm longer, or
/// another, and JOBHUNT_STORM_TRACE prints each event.
class StormTest : public QObject {
    Q_OBJECT

    static constexpr int kUsualRun = 800;
    /// From this length on, a run must see every screen.
    static constexpr int kLongRun = 100'000;

    /// They would make it another storm each day.
    static void disableGamesOfTheDay(const WindowDriver& w) {
        for (const GameKind game : allOf<GameKind>()) {
            const QString word = QString::fromStdString(wordFor(game));
            for (QWidget* button : w.window.findChildren<QWidget*>("today-" + word))
                button->setEnabled(false);
        }
    }

    /// A file dialog could reach outside the test's folder, and a popup would take every key.
    static void closeStrays(WindowDriver& w) {
        for (QFileDialog* dialog : w.window.findChildren<QFileDialog*>())
            dialog->close();
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        w.settle();
    }

private slots:
    void leavesOnlyStatesThatTheRecordReproduces() {
        // The offscreen platform says which window operations it lacks.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const int events = qEnvironmentVariableIsSet("JOBHUNT_STORM_EVENTS")
                               ? qEnvironmentVariableIntValue("JOBHUNT_STORM_EVENTS")
                               : kUsualRun;
        const std::uint32_t seed = qEnvironmentVariableIntValue("JOBHUNT_STORM_SEED");
        const bool tracing = qEnvironmentVariableIsSet("JOBHUNT_STORM_TRACE");
        WindowDriver w(snake::Catalogue::standard());
        Storm storm(w, seed);
        ui::gameSeeds().seed(seed);
        ScreenCensus census;
        QCryptographicHash course(QCryptographicHash::Sha1);
        Record last;
        int checked = 0;
        for (int event = 1; event <= events; ++event) {
            if (events < kLongRun)
                disableGamesOfTheDay(w);
            const char* blow = storm.strike();
            w.settle();
            census.look(w);
            closeStrays(w);
            if (tracing)
                std::fprintf(stderr, "%d %s, then %s over %s\n", event, blow,
                             w.top().metaObject()->className(),
                             w.window.pages().currentWidget()->metaObject()->className());
            if (event % 10'000 == 0)
                qInfo("After %d events, not yet seen: %s", event, qPrintable(census.unseen().join(", ")));
            if (event % 10 == 0 && w.window.pages().page() && w.session().record() != last) {
                last = w.session().record();
                const std::string text = textOfRecord(last);
                QCOMPARE(resumeSession(readRecord(text), w.window.games())->record(), last);
                course.addData(QByteArrayView(text));
                ++checked;
            }
        }
        qInfo("%d records checked, with the digest %s", checked, course.result().toHex().left(8).constData());
        if (events > kUsualRun)
            qInfo("%s", qPrintable(census.report()));
        QVERIFY(checked > events / 100);
        w.files("scores");
        QCOMPARE(ui::ScoreFolder::read(w.folder + "/scores", w.window.games()).problems, QStringList());
        if (events >= kLongRun)
            QVERIFY2(census.unseen().isEmpty(), qPrintable("never seen: " + census.unseen().join(", ")));
    }
};

JOBHUNT_UI_TEST_MAIN(StormTest)
#include "storm_test.moc"
