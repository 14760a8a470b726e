#include "core/share_code.h"
#include "tests/support/window_driver.h"
#include "ui/editor/board_kit.h"
#include "ui/editor/draft.h"
#include "ui/scores/day_book.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;

/// What players stored with the releases 7ac5f17 and e6b5c5d. Their windows wrote the folders, and the first
/// one's console the codes.
class ReleasedDataTest : public QObject {
    Q_OBJECT

    QTemporaryDir copy;
    QTemporaryDir laterCopy;

private slots:
    void initTestCase() {
        for (const auto& [release, to] : {std::pair("7ac5f17", &copy), std::pair("e6b5c5d", &laterCopy)})
            std::filesystem::copy(QDir(JOBHUNT_SOURCE_DIR "/tests/released").filesystemPath() / release,
                                  QDir(to->path()).filesystemPath(),
                                  std::filesystem::copy_options::recursive);
    }

    // The scores of 30 December were deleted, so that day lives only in days/.
    void theDaysHold() {
        WindowDriver w(snake::Catalogue::standard(), laterCopy.path());
        w.calendar.sleepUntil("2026-12-31T12:00:00Z");
        const DayBook book(w.window.services());
        QCOMPARE(w.window.services().scores.folder().problems, QStringList());
        QCOMPARE(w.window.services().scores.folder().entries.size(), 3U);
        QCOMPARE(book.streak(), 2);
        QCOMPARE(book.textToShare({2026, 12, 30}).simplified(),
                 "JobHunt · 2026-12-30 Career ladder: Intern, 156 238 points · ANACONDA-3GT9Q-W8SZF-01002 "
                 "Queen's Quest: ★★★ · QUEST-1STWY-TJHRF-00002 Gem Hunters: Win · GEMS-5FFZG-MCXXQ-00002");
    }

    void theDraftsAndTheLaterSavesHold() {
        WindowDriver w(snake::Catalogue::standard(), laterCopy.path());
        QCOMPARE(w.window.settings().player, "Zoë");
        QCOMPARE(w.window.settings().rivals, "hard:boa,easy");
        for (const GameKind game : allOf<GameKind>()) {
            const auto kit = w.window.uis()[game].boardKit();
            const Draft& draft = w.window.services().drafts.of(game, *kit);
            QVERIFY(draft.isUnsaved());
            QCOMPARE((draft.sketch()[{2, 3}]), kit->brushes()[1].symbols.front());
        }
        const std::vector<SavedGame> saves = w.window.director().keeper().waiting();
        QCOMPARE(saves.size(), 2U);
        for (const SavedGame& save : saves) {
            w.window.director().resume(save.name);
            w.settle();
            QCOMPARE(numberIn(w.session().result(), "round"), 2);
            w.trigger("home");
        }
    }

    void theSettingsHold() {
        const WindowDriver w(snake::Catalogue::standard(), copy.path());
        const Settings& settings = w.window.settings();
        QCOMPARE(settings.player, "Şule");
        QCOMPARE(settings.language, "en");
        QCOMPARE(settings.volume, 50);
        QVERIFY(settings.pace == Pace::Brisk && settings.size == BoardSize::Small);
        QVERIFY(settings.theme == ThemeChoice::Dark && settings.reduceMotion);
        QCOMPARE(settings.keys.at(GameKind::Snake).namesForMoving(), "↑ ← ↓ → / I A S D");
    }

    void theScoresHold() {
        const ScoreFolder folder = ScoreFolder::read(copy.filePath("scores"), Games::standard());
        QCOMPARE(folder.problems, QStringList());
        QCOMPARE(folder.entries.size(), 5U);
        QCOMPARE(folder.table({}).at(0).options.snake, "anaconda");
        QCOMPARE(numberIn(folder.table({GameKind::Gems}).at(0).figures, "gems_1"), 3);
        const ScoreEntry quest = folder.table({GameKind::Quest, 0, BoardSize::Small}).at(0);
        QCOMPARE(quest.player, "Şule");
        QCOMPARE(textIn(quest.figures, "points") + ' ' + textIn(quest.figures, "below_par"), "144 0");
        QCOMPARE(textIn(folder.unranked().at(0).figures, "score"), "72500");
    }

    void theSavesGoOn() {
        WindowDriver w(snake::Catalogue::standard(), copy.path());
        QCOMPARE(w.message(), "");
        w.click("continue-snake");
        VERIFY_CONTAINS(w.panelText(), "Round 3 complete");
        w.press(Qt::Key_Return);
        w.click("none");
        w.steerToRoundEnd();
        w.click("none");
        QCOMPARE(numberIn(w.session().result(), "round"), 5);
        for (const char* game : {"continue-quest", "continue-gems"}) {
            w.trigger("home");
            w.click(game);
            QVERIFY(w.session().inputCount() > 1);
            w.playOut();
            QVERIFY(w.session().over());
        }
    }

    void theCodesGiveTheSameGames() {
        const QJsonArray codes = QJsonDocument::fromJson(QByteArray::fromStdString(
                                                             sourceFile("tests/released/7ac5f17-codes.json")))
                                     .array();
        QCOMPARE(codes.size(), 7);
        for (const auto& released : codes) {
            const std::string code = released.toObject()["code"].toString().toStdString();
            const auto session =
                newSession(fromShareCode(code, Games::standard()), snake::Catalogue::standard());
            QCOMPARE(shareCode(session->options()), code);
            QJsonArray start;
            for (const std::string& row : session->record().board)
                start << QString::fromStdString(row).replace('?', '.');
            if (start.isEmpty())
                for (const snake::Item& item : gameOf<snake::Game>(*session).items())
                    start.push_back(QJsonArray{item.at.x, item.at.y});
            QCOMPARE(start, released.toObject()["start"].toArray());
        }
    }
};

JOBHUNT_UI_TEST_MAIN(ReleasedDataTest)
#include "released_data_test.moc"
