#include "core/record_format.h"
#include "tests/support/window_driver.h"
#include "ui/storage/files.h"
#include "ui/storage/score_folder.h"

#include <QSemaphore>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

/// The scan of the finished games, and the threads that it and the searches run on.
class ScoreFolderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder;

    [[nodiscard]] QString index() const { return folder->filePath(ScoreFolder::kCacheName); }

    /// With an empty catalogue no game can be played, so what is found comes from the index alone.
    [[nodiscard]] std::size_t indexed() const {
        return ScoreFolder::read(folder->path(), Games(snake::Catalogue())).entries.size();
    }
    [[nodiscard]] ScoreFolder read() const { return ScoreFolder::read(folder->path(), classicGames()); }

private slots:
    void init() {
        folder = std::make_unique<QTemporaryDir>();
        for (const int rounds : {1, 2}) {
            const auto session = newSession({.seed = 2});
            playWell(*session, [&] { return gameOf<snake::Game>(*session).round() > rounds; });
            play(*session, std::string(40, 's'));
            writeFile(folder->filePath(QString::number(rounds) + ".jobhunt"),
                      textOfRecord(session->record()));
        }
    }

    void theIndexNeverOutranksTheFiles() {
        const ScoreFolder first = read();
        QCOMPARE(numberIn(first.table({}).at(0).figures, "round"), 3);
        QCOMPARE(read().table({}), first.table({}));
        writeFile(index(), QByteArray::fromStdString(readFile(index(), 9999))
                               .replace("\"round\":3", "\"round\":[")
                               .toStdString());
        QCOMPARE(read().table({}), first.table({}));
        writeFile(folder->filePath("2.jobhunt"), "{}");
        QCOMPARE(read().entries.size(), 1U);
        QCOMPARE(read().problems.size(), 1);
        QCOMPARE(std::ranges::count(readFile(index(), 9999), '\n'), 1);
    }

    void eachGameIsPlayedOnlyOnceAndAStoppedScanLosesNothing() {
        QCOMPARE(indexed(), 0U);
        QCOMPARE(read().entries.size(), 2U);
        StopSource source;
        source.askToStop();
        QVERIFY_THROWS_EXCEPTION(Stopped, ScoreFolder::read(folder->path(), classicGames(), source.token()));
        QCOMPARE(indexed(), 2U);
    }

    void everySearchAndScanCanBeStopped() {
        StopSource source;
        source.askToStop();
        const StopToken stop = source.token();
        QVERIFY_THROWS_EXCEPTION(Stopped, ScoreFolder::read(folder->path(), classicGames(), stop));
        for (const GameKind game : {GameKind::Quest, GameKind::Gems}) {
            const auto session = sessionOn(
                game, game == GameKind::Quest ? "H#Q" : "P1-G--P2\n------\n------\n------\n------\n------");
            QVERIFY_THROWS_EXCEPTION(Stopped, typeOf(game).hintSearch(*session)(stop));
            QVERIFY_THROWS_EXCEPTION(Stopped, solveBoard(session->record(), stop));
            playWell(*session);
            QVERIFY_THROWS_EXCEPTION(Stopped, resumeSession(session->record(), classicGames(), stop));
        }
    }

    void aJobIsStoppedByTheNextAndByItsOwnersEnd() {
        Workers workers;
        QSemaphore started;
        std::vector<int> answers;
        const auto note = [&](int answer) { answers.push_back(answer); };
        const auto endless = [&](const StopToken& stop) -> int {
            for (started.release();; QThread::yieldCurrentThread())
                stopIfAsked(stop);
        };
        Job job(workers.scans);
        {
            Job shortLived(workers.scans);
            shortLived.start(endless, note);
            started.acquire();
            job.start(endless, note);
            QCOMPARE(workers.scans.activeThreadCount(), 1);
        }
        started.acquire();
        job.start([](const StopToken&) { return 7; }, note);
        workers.scans.waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(answers, std::vector{7});
    }
};

JOBHUNT_UI_TEST_MAIN(ScoreFolderTest)
#include "score_folder_test.moc"
