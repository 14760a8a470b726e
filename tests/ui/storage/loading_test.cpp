#include "core/record_format.h"
#include "tests/support/fixtures.h"
#include "ui/storage/loading.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;

class LoadingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString fileOf(const std::string& bytes) const {
        const QString path = folder_.filePath("file");
        writeFile(path, bytes);
        return path;
    }

    Record opened(const std::string& bytes) const {
        return loadRecordOrBoard(fileOf(bytes), classicGames(), {}).record;
    }

private slots:
    void aByteOrderMarkNamesTheEncoding() {
        Record record = startSession(newRecordOnBoard({GameKind::Quest}, "H.Q"), classicGames())->record();
        record.player = "Ayşe";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const auto saved = [&](const std::string& text) {
                QStringEncoder encoder(encoding, QStringEncoder::Flag::WriteBom);
                return QByteArray(encoder(QString::fromStdString(text))).toStdString();
            };
            const std::string board = saved("Bölüm 😀 one\r\n…\r\nH#Q\r\n");
            QCOMPARE(joined(opened(board).board), "..., H#Q");
            QCOMPARE(joined(loadBoard(fileOf(board), {GameKind::Quest}, classicGames()).record.board),
                     "..., H#Q");
            QCOMPARE(loadRecord(fileOf(saved(textOfRecord(record)))), record);
            QCOMPARE(opened(saved(textOfRecord(record))).player, record.player);
        }
    }

    void aTitleInAnOldCodePageDoesNoHarm() {
        // Windows-1252, 1254 and 1251, and Shift JIS.
        for (const std::string title :
             {"Ch\xE2teau 1", "B\xF6l\xFCm \xDD\xFE", "\xCA\xE0\xF0\xF2\xE0", "\x96\xC0\x98\x48 1"})
            QCOMPARE(joined(opened(title + "\nH.#..#\n..#..Q").board), "H.#..#, ..#..Q");
    }

    void rowsInAnotherEncodingAreRefusedWithTheWayOut() {
        VERIFY_CONTAINS(errorOf([&] { return opened("H\x85Q\n..#.."); }),
                        "line 1, column 2: this character cannot be read: save the board as UTF-8");
        VERIFY_CONTAINS(errorOf([&] { return opened(std::string("H\0.\0Q\0", 6)); }),
                        "save the board as UTF-8");
    }

    void tooLargeAFileIsRefused() {
        const std::string board = "HQ" + std::string(1 << 20, ' ');
        VERIFY_CONTAINS(errorOf([&] { return opened(board); }), "over 1 MB");
        VERIFY_CONTAINS(errorOf([&] { return loadBoard(fileOf(board), {GameKind::Quest}, classicGames()); }),
                        "over 1 MB");
        VERIFY_CONTAINS(errorOf([&] { return loadRecord(fileOf(std::string(kMaxRecordBytes + 1, ' '))); }),
                        "over 16 MB");
    }
};

QTEST_APPLESS_MAIN(LoadingTest)
#include "loading_test.moc"
