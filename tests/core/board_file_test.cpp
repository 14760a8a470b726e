#include "core/gems/board.h"
#include "core/quest/board.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>
#include <QTest>

using namespace jobhunt;
using namespace jobhunt::test;

class BoardFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSameHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString titled = "Bölüm 😀 one\r\nH.#\r\n5?Q\r\n";
        QTest::newRow("other symbols, lower case") << QByteArray("h.|\n$?q");
        QTest::newRow("old Mac line ends") << QByteArray("H.-\r5?Q\r");
        QTest::newRow("mark and blank lines") << QByteArray("\xEF\xBB\xBF\n\nH.#\n \n5?Q\n\n\x1A");
        QTest::newRow("spreadsheet") << QByteArray("sep=;\n\"H\";\".\";\"#\";\n;;;\n5,\t?\xC2\xA0Q");
        QTest::newRow("title in Latin-1") << QByteArray("Ch\xE2teau 1\nH.#\n5?Q");
        QTest::newRow("UTF-16 with a mark")
            << QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(titled));
        QTest::newRow("UTF-16 without") << QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(titled));
    }

    void readsTheSameHoweverItWasSaved() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(joined(quest::Board::parse(bytes.toStdString()).rows()), "H.#, 5?Q");
        QCOMPARE(gameOfBoard(bytes.toStdString()), GameKind::Quest);
    }

    void namesTheLineAndTheCause() {
        const auto error = [](const std::string& bytes) {
            return errorOf([&] { quest::Board::parse(bytes); });
        };
        VERIFY_CONTAINS(error("H..\r\n\r\n.şQ"), "line 3, column 2: \"ş\" is not a square");
        VERIFY_CONTAINS(error("H.Q\nthe end"), "line 2, column 1");
        VERIFY_CONTAINS(error("Hx\n.Q"), "line 1, column 2");
        QCOMPARE(error("H..\n.Q"), "line 2: this row has 2 squares, but the row in line 1 has 3");
        QCOMPARE(error("H.Q\n. H ."), "line 2, column 3: a second H; the first is in line 1");
        QCOMPARE(error("H.\n.."), "lines 1 to 2: the board has no Q");
        QCOMPARE(error(" \n"), "line 1: the file is empty");
        VERIFY_CONTAINS(error("\nonly words"), "line 2: there is text, but no board");
        VERIFY_CONTAINS(error("\x7F"
                              "ELF\x02\x01"),
                        "binary");
        VERIFY_CONTAINS(error("HQ" + std::string(63, '.')), "larger than 64 by 64");
        QCOMPARE(error("HQ" + std::string(62, '.')), "");
        VERIFY_CONTAINS(error("HQ" + std::string(1 << 20, ' ')), "over 1 MB");
    }

    void checksGemHuntersLimits() {
        const std::string floor = "\n------\n......\n------";
        const auto error = [](const std::string& bytes) {
            return errorOf([&] { gems::Board::parse(bytes); });
        };
        const std::string twelve = "p1,-,-,o,-,p2\ngggggg\nGGGGGG" + floor;
        QCOMPARE(gems::Board::parse(twelve).rows()[0], "P1 - - O - P2");
        QCOMPARE(gameOfBoard(twelve), GameKind::Gems);
        QCOMPARE(error("P1G---P2\nGGGGGG\nGGGGGG" + floor), "line 3, column 6: more than 12 gems");
        VERIFY_CONTAINS(error("P1----P2\n------\n------" + floor), "no G");
        VERIFY_CONTAINS(error("P1G---P2" + floor), "is 6 by 4 squares, but must be 6 by 6");
        VERIFY_CONTAINS(error("P1G---P3" + floor), "line 1, column 7");
    }
};

QTEST_APPLESS_MAIN(BoardFileTest)
#include "board_file_test.moc"
