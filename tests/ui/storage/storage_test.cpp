#include "core/share_code.h"
#include "tests/support/window_driver.h"
#include "tests/support/write_limits.h"
#include "ui/pages/replay_page.h"
#include "ui/storage/loading.h"
#include "ui/widgets/prompts.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QTableView>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

class StorageTest : public QObject {
    Q_OBJECT

    static void startQuest(WindowDriver& w, std::uint32_t seed, int moves) {
        w.window.director().play(Options{GameKind::Quest, seed, BoardSize::Small});
        w.settle();
        for (int move = 0; move < moves; ++move)
            w.press(move % 2 == 0 ? Qt::Key_Right : Qt::Key_Left);
    }

    static int inputsIn(const QString& file) { return loadGame(file, classicGames()).record.inputs.count(); }

private slots:
    void theSnakeIsSavedAsSheGoesAndComesBackPaused() {
        const QTemporaryDir folder;
        {
            WindowDriver w(classicCatalogue(), folder.path());
            w.window.director().play(Options{.seed = 2, .size = BoardSize::Large});
            w.press(Qt::Key_Right);
            w.pass(2200ms);
            QCOMPARE(inputsIn(w.files("saves").at(0)), 13);
            w.window.close();
        }
        WindowDriver w(classicCatalogue(), folder.path());
        w.press(Qt::Key_Return);
        QCOMPARE(w.session().inputCount(), 14);
        VERIFY_CONTAINS(w.panelText(), "Paused");
        QVERIFY(w.session().ranked());
    }

    void twoWindowsKeepTheirOwnGames() {
        WindowDriver first;
        startQuest(first, 1, 2);
        first.files("saves");
        WindowDriver second(classicCatalogue(), first.folder);
        QVERIFY(!second.find<QPushButton>("continue-quest"));
        startQuest(second, 2, 3);
        QCOMPARE(second.files("saves").size(), 2);
        second.playOut();
        QCOMPARE(second.files("scores").size(), 1);
        QCOMPARE(inputsIn(second.files("saves").at(0)), 2);
    }

    void aDamagedSaveIsKeptAndToldOnce() {
        const QTemporaryDir folder;
        QDir().mkpath(folder.filePath("saves"));
        const QString file = folder.filePath("saves/quest-1.jobhunt");
        writeFile(file, "{\"format\": ");
        VERIFY_CONTAINS(WindowDriver(classicCatalogue(), folder.path()).message(),
                        "quest-1.jobhunt: the record is cut short");
        WindowDriver w(classicCatalogue(), folder.path());
        QCOMPARE(w.message(), "");
        startQuest(w, 1, 1);
        QCOMPARE(w.files("saves").size(), 2);
        QCOMPARE(readFile(file, 100), "{\"format\": ");
    }

    void twoDamagedSavesAreToldInOneBox() {
        const QTemporaryDir folder;
        QDir().mkpath(folder.filePath("saves"));
        for (const char* name : {"saves/quest-1.jobhunt", "saves/gems-1.jobhunt"})
            writeFile(folder.filePath(name), "{");
        WindowDriver w(classicCatalogue(), folder.path());
        VERIFY_CONTAINS(w.message(), "quest-1.jobhunt");
        VERIFY_CONTAINS(w.message(), "gems-1.jobhunt");
        tell(&w.window, "Later", "A second message");
        QCOMPARE(w.window.findChildren<QMessageBox*>().size(), 1);
        w.press(Qt::Key_Return);
        QCOMPARE(w.message(), "A second message");
        w.press(Qt::Key_Return);
        QCOMPARE(w.message(), "");
    }

    void everySavedGameIsOfferedAndOnlyTheNamedOneIsAbandoned() {
        const QTemporaryDir folder;
        {
            WindowDriver first(classicCatalogue(), folder.path());
            startQuest(first, 1, 2);
            WindowDriver second(classicCatalogue(), folder.path());
            startQuest(second, 2, 3);
        }
        WindowDriver w(classicCatalogue(), folder.path());
        QVERIFY(w.find<QPushButton>("continue-quest"));
        w.click("continue-quest2");
        const int seen = w.session().inputCount();
        const std::string code = shareCode(w.session().options());
        w.trigger("home");
        w.click(w.find<QPushButton>("continue-quest")->accessibleDescription().contains(code.c_str())
                    ? "discard-quest"
                    : "discard-quest2");
        VERIFY_CONTAINS(w.message(), code);
        w.click("Delete");
        QCOMPARE(w.files("saves").size(), 1);
        QCOMPARE(inputsIn(w.files("saves").at(0)), 5 - seen);
        w.click("quest");
        w.click("quest-easy");
        w.press(Qt::Key_Right);
        QCOMPARE(w.files("saves").size(), 2);
    }

    void aNewGameKeepsTheOldOneAndOlderOnesWaitBehindMore() {
        WindowDriver w;
        for (std::uint32_t seed = 1; seed <= 5; ++seed)
            startQuest(w, seed, 2);
        w.trigger("home");
        QCOMPARE(w.files("saves").size(), 5);
        QVERIFY(w.find<QPushButton>("continue-quest2") && !w.find<QPushButton>("continue-quest3"));
        w.click("more-saves");
        w.click("continue-quest5");
        QCOMPARE(w.session().inputCount(), 2);
    }

    void aGameThatAnotherWindowHasPlayedIsNotAbandoned() {
        const QTemporaryDir folder;
        {
            WindowDriver first(classicCatalogue(), folder.path());
            startQuest(first, 1, 2);
        }
        const Games games = classicGames();
        GameKeeper asking(folder.path(), games);
        const SavedGame askedAbout = asking.waiting().at(0);
        {
            WindowDriver other(classicCatalogue(), folder.path());
            other.click("continue-quest");
            other.press(Qt::Key_Right);
        }
        asking.abandon(askedAbout);
        QCOMPARE(asking.waiting().at(0).record.inputs.count(), 3);
    }

    void aDeletedDataFolderCostsNoGame() {
        WindowDriver w;
        startQuest(w, 1, 2);
        w.files("saves");
        QVERIFY(QDir(w.folder).removeRecursively());
        QVERIFY(w.window.close());
        const QFileInfoList saves = QDir(w.folder + "/saves").entryInfoList({"*.jobhunt"});
        QCOMPARE(inputsIn(saves.value(0).filePath()), 2);
    }

    void saveAsAsksBeforeTheSuffixMakesItReplaceAFile() {
        WindowDriver w;
        startQuest(w, 1, 2);
        const QString file = w.scratch.filePath("mine.jobhunt");
        writeFile(file, "precious");
        for (const char* answer : {"Cancel", "Replace"}) {
            QCOMPARE(readFile(file, 100), "precious");
            w.trigger("saveAs");
            QCOMPARE(w.find<QFileDialog>()->defaultSuffix(), "");
            w.type(w.scratch.filePath("mine"));
            VERIFY_CONTAINS(w.message(), "mine.jobhunt already exists");
            w.click(answer);
        }
        QCOMPARE(inputsIn(file), 2);
    }

    void aWriteThatFailsHalfWayKeepsTheOldFile() {
#ifdef Q_OS_LINUX
        WindowDriver w;
        startQuest(w, 1, 1);
        const QString file = w.files("saves").at(0);
        bool failed = false;
        {
            const FileSizeLimit limit(200);
            w.press(Qt::Key_Left);
            failed = w.window.director().keeper().flush().has_value();
        }
        w.settle();
        QVERIFY(failed);
        VERIFY_CONTAINS(w.message(), "cannot be written: File too large");
        QCOMPARE(inputsIn(file), 1);
        QCOMPARE(inputsIn(w.files("saves").at(0)), 2);
#else
        QSKIP("needs a limit on file size");
#endif
    }

    void quittingWithAnUnsavedGameAsksFirst() {
        WindowDriver w;
        writeFile(w.folder + "/saves", "a file in the folder's way");
        startQuest(w, 1, 1);
        w.files("saves");
        w.settle();
        w.click("OK");
        QVERIFY(!w.window.close());
        w.click("Quit anyway");
        QVERIFY(!w.window.isVisible());
    }

    void scoresAreRankedNamedWatchedAndDeleted() {
        WindowDriver w;
        w.window.preferences().change([](Settings& settings) { settings.player = "<b>Şule</b>, &co"; });
        startQuest(w, 1, 2);
        w.playOut();
        startQuest(w, 1, 0);
        w.playOut();
        VERIFY_CONTAINS(w.panelText(), "New personal best! Your previous best: par in");
        startQuest(w, 1, 0);
        w.press(Qt::Key_H);
        w.press(Qt::Key_H);
        w.playOut();
        VERIFY_CONTAINS(w.panelText(), "Not ranked");

        w.trigger("scores");
        const QAbstractItemModel& table = *w.find<QTableView>()->model();
        // These games ended within one second, so any of them may count as the last.
        w.top().findChild<QComboBox*>()->setCurrentIndex(0);
        QCOMPARE(table.rowCount(), 2);
        QCOMPARE(table.index(1, 0).data().toString(), "<b>Şule</b>, &co");
        VERIFY_CONTAINS(table.index(1, 0).data(Qt::ToolTipRole).toString().toStdString(), "&lt;b&gt;");
        QVERIFY(table.index(0, 5).data().toInt() < table.index(1, 5).data().toInt());
        w.click("Delete");
        w.click("Delete");
        QCOMPARE(w.files("scores").size(), 2);
        w.top().findChild<QComboBox*>()->setCurrentIndex(1);
        QCOMPARE(table.rowCount(), 1);
        w.click("Watch");
        QVERIFY(w.find<ReplayPage>()->playing());
        w.trigger("saveAs");
        w.type(w.scratch.filePath("exported"));
        QVERIFY(loadGame(w.scratch.filePath("exported.jobhunt"), classicGames()).record.assisted);
        w.press(Qt::Key_Escape); // and the table is back
        w.click("Watch");
        w.trigger("home");
        w.settle();
        QVERIFY(!w.window.findChild<QTableView*>());
    }

    void aScoreThatCannotBeWrittenKeepsItsSaveAndItsLock() {
        WindowDriver w;
        writeFile(w.folder + "/scores", "a file in the folder's way");
        startQuest(w, 1, 1);
        w.playOut();
        QCOMPARE(w.files("saves").size(), 1);
        w.settle();
        w.click("OK");
        QVERIFY(GameKeeper(w.folder, w.window.games()).waiting().empty());
        QVERIFY(QFile::remove(w.folder + "/scores"));
        QVERIFY(loadGame(w.files("scores").at(0), classicGames()).session->over());
        QVERIFY(w.files("saves").isEmpty());
    }

    void aGameThatEndsWhileTheScoresCannotBeWrittenIsFiledAtALaterStart() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("scores"), "a file in the folder's way");
        {
            WindowDriver w(classicCatalogue(), folder.path());
            startQuest(w, 1, 1);
            w.playOut();
            w.files("saves");
            w.settle();
            w.click("OK");
            QVERIFY(!w.window.saveEverything()); // All that a stop signal leaves time for.
        }
        {
            WindowDriver stillBlocked(classicCatalogue(), folder.path());
            QCOMPARE(stillBlocked.files("saves").size(), 1);
            stillBlocked.settle();
            VERIFY_CONTAINS(stillBlocked.message(), "cannot be written: Not a directory");
        }
        QVERIFY(QFile::remove(folder.filePath("scores")));
        WindowDriver w(classicCatalogue(), folder.path());
        const LoadedGame filed = loadGame(w.files("scores").value(0), classicGames());
        QVERIFY(filed.session->over() && filed.record.ranked());
        QVERIFY(w.files("saves").isEmpty());
    }

    void aFinishedGameThatIsNowhereOnTheDiskIsALoss() {
        WindowDriver w;
        for (const char* folder : {"/saves", "/scores"})
            writeFile(w.folder + folder, "a file in the folder's way");
        const auto finished = newSession({GameKind::Gems});
        playWell(*finished);
        w.window.director().keeper().finish(finished->record());
        QVERIFY(w.window.saveEverything());
    }

    void gemHuntersKeepsATally() {
        WindowDriver w;
        w.playGems(Opponent::Perfect);
        w.playOut();
        VERIFY_CONTAINS(w.panelText(), "Your wins: 1 · Ties: 0 · Losses: 0");
    }

    void aGamePlayedOnFromAFileIsNotRanked() {
        WindowDriver w;
        startQuest(w, 1, 2);
        w.trigger("saveAs");
        w.type(w.scratch.filePath("mine"));
        w.trigger("open");
        w.type(w.scratch.filePath("mine.jobhunt"));
        QCOMPARE(w.session().inputCount(), 2);
        QVERIFY(!w.session().ranked());
    }

    void aCopiedCodeGivesTheSameGame() {
        WindowDriver w;
        w.playDaily(GameKind::Gems);
        const Record daily = w.session().record();
        w.trigger("copyCode");
        w.play({GameKind::Quest});
        w.trigger("enterCode");
        w.type("nonsense");
        VERIFY_CONTAINS(w.find<QInputDialog>()->labelText().toStdString(), "not a game code");
        w.type(QGuiApplication::clipboard()->text().toLower());
        QCOMPARE(w.session().record(), daily);
    }
};

JOBHUNT_UI_TEST_MAIN(StorageTest)
#include "storage_test.moc"
