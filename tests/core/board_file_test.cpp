#include "core/gems/board.h"
#include "core/quest/board.h"
#include "core/random.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>
#include <QTest>

#include <span>

using namespace jobhunt;
using namespace jobhunt::test;

namespace {

/// The rows of the board, parted by slashes and without spaces, then each note. Or else the error.
std::string reading(const std::string& bytes) {
    try {
        const GameKind game = gameOfBoard(bytes);
        std::string text = joined(newRecordOnBoard({game}, bytes).board, "/");
        std::erase(text, ' ');
        for (const Message& note : notesOnBoard(game, bytes))
            text += " (" + note.text() + ')';
        return text;
    } catch (const Error& error) {
        return error.what();
    }
}

void addColumns() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QByteArray>("expected");
}

void add(const char* name, const std::string& bytes, const std::string& expected) {
    QTest::newRow(name) << QByteArray::fromStdString(bytes) << QByteArray::fromStdString(expected);
}

std::string replaced(const std::string& text, const char* from, const char* to) {
    return QByteArray::fromStdString(text).replace(from, to).toStdString();
}

const std::string kGems = "------/-P1--G-/--O---/G-----/---O-P2/------";
const std::string kPackedGems = replaced(kGems, "/", "\n");
const std::string kSpacedGems =
    "- - - - - -\n- P1 - - G -\n- - O - - -\nG - - - - -\n- - - O - P2\n- - - - - -\n";
const std::string kMargin = " (blanks round the board were read as a margin, not as floor)";
const std::string kGaps = " (spaces were read as gaps between squares, not as floor)";

void addCells() {
    add("empty cells", "H,,#\n,7,\n#,,Q", "H.#/.7./#.Q");
    add("tabs", "\tH\t\n#\t\tQ", ".H./#.Q");
    add("one square a row", "H;;\n;;Q", "H../..Q");
    add("empty row", "H,,#\n,,\n#,,Q", "H.#/.../#.Q");
    add("empty row, floor written", "H,.,#\n,,\n#,.,Q", "H.#/#.Q");
    add("empty cell, floor written", "H,,#\n.,.,Q", "H.#/..Q");
    add("margins", ",,,,\n,H,,#,\n,,#,Q,\n,,,,", "H.#/.#Q" + kMargin);
    add("margins, floor written", ",,,,\n,H,.,#,\n,.,#,Q,\n,,,,", "H.#/.#Q");
    add("dropped cells", "H\n,#\n,,Q", "H../.#./..Q");
    add("dropped row", "H\n\n,,Q", "H../.../..Q (the empty line 2 was read as a row of floor)");
    add("empty line", "H,,\n\n,,Q", "H../..Q (the empty line 2 was skipped, not read as floor)");
    add("line of spaces in cells", "H,,\n  \n,,Q",
        "H../..Q (the empty line 2 was skipped, not read as floor)");
    add("short row", "H,,\n,#\n,,Q", "H../.#./..Q (line 2 is short, and was filled up with floor)");
    add("doubled tabs", "H\t\t.\n#\t\tQ",
        "H./#Q (the empty cells in line 1 were skipped, not read as floor)");
    add("empty column", "H,.,,#\n#,.,,Q", "H..#/#..Q (the empty cells in line 1 were read as floor)");
    add("quoted and padded", "sep=;\nMy maze;;\n\"H\"; \"\" ;5,0\n ; # ;Q", "H.5/.#Q");
    add("fraction", "H,5.0,\n,,Q", "H5./..Q");
    add("whole rows in cells", "Maze,,\nH.#,,\n..Q,,", "H.#/..Q");
    add("gems in cells", ",,,,,\n,P1,,,G,\n,,O,,,\nG,,,,,\n,,,O,,P2\n,,,,,", kGems);
}

void addSpaces() {
    add("spaces", "#H #\n#  #\n## Q", "#H.#/#..#/##.Q");
    add("trimmed spaces", "H ##\n#\n  #Q", "H.##/#.../..#Q");
    add("indented", "  H ##\n  ## Q", "H.##/##.Q" + kMargin);
    add("line of spaces", "H ##\n    \n## Q", "H.##/..../##.Q");
    add("trimmed line", "H ##\n\n## Q", "H.##/..../##.Q (the empty line 2 was read as a row of floor)");
    add("spaces between", "H # 7\n# # Q", "H#7/##Q" + kGaps);
    add("spaces for both", "# # #\nH   Q", "###/H.Q" + kGaps);
    add("wide spaces", "H  Q", "H..Q (spaces were read as floor, not as gaps between squares)");
    add("spaces beside floor", "H. #\n. .Q", "H.#/..Q" + kGaps);
    add("gems in spaces", replaced(kPackedGems, "-", " "), kGems);
    add("gems in wide spaces", replaced(kSpacedGems, "-", " "), kGems);
}

void addFrames() {
    add("frame", "+---+\n|H|.|\n|-.Q|\n+---+", "H#./#.Q");
    add("frame round spaces", "+----+\n|H # |\n| #Q |\n|    |\n+----+", "H.#./.#Q./....");
    add("box", "┌───────┐\n│ H . # │\n│ . . Q │\n└───────┘", "H.#/..Q");
    add("ruled box", "┌───┬───┐\n│ H │   │\n├───┼───┤\n│ # │ Q │\n└───┴───┘", "H./#Q");
    add("walls", "Title\n-----\n|H.Q|\n-----", "#####/#H.Q#/#####");
    add("inner walls", "|H.|.Q|\n|--|--|", "#H.#.Q#/#######");
    add("table", "| H | . | # |\n|---|---|---|\n| . |   | Q |", "H.#/..Q");
    add("labelled table", "|   | A | B |\n|:-:|:-:|:-:|\n| 1 | H |   |\n| 2 | # | Q |", "H./#Q");
    add("gems in a frame", "+------+\n|" + replaced(kPackedGems, "\n", "|\n|") + "|\n+------+", kGems);
    add("console",
        "Commands, one a line: u, d, quit.\n\n+-------+\n| H $ # |\n| $ . Q |\n+-------+\n"
        "Points 15 | Steps 0 | Rewards, in reading order: $7 $2\n> ",
        "H7#/2.Q");
    add("gems console",
        kSpacedGems + "P1: gems 0, turns left 15 | P2: gems 0, turns left 15\nP1 to move.\n> ", kGems);
    add("record's rows", "  \"board\": [\n    \"H.#\",\n    \"..Q\"\n  ],", "H.#/..Q");
    add("JSON's rows", R"("status":"playing","board":["H.#","..Q"],"hero":[0,0])", "H.#/..Q");
    add("list of rows", R"("H.#", "..Q")", "H.#/..Q");
}

void addLabels() {
    add("letters and numbers", ",A,B,C\n1,H,,\n2,,,\n3,#,Q,", "H../.../#Q.");
    add("no corner", "a b c\n1 H . #\n2 . . Q", "H.#/..Q");
    add("from 0", "y/x;0;1;2\n0;H;.;#\n1;.;.;Q", "H.#/..Q");
    add("0 in the corner", "0,1,2,3\n1,H,.,#\n2,.,.,Q", "H.#/..Q");
    add("numbers twice", "  1 2 3\n1 H . #\n2 . . Q", "H.#/..Q");
    add("lettered rows", "  123\nA H.#\nB ..Q", "H.#/..Q");
    add("column H", "A B C D E F G H\n. . . . H . . Q", "....H..Q");
    add("ten columns", "1,2,3,4,5,6,7,8,9,10\nH,,,,,,,,Q,", "H.......Q.");
    add("chess", "2 H . # 2\n1 . . Q 1\n  a b c", "H.#/..Q");
    add("outside a frame", "    A B C\n  +-------+\n1 | H . # |\n2 | . . Q |\n  +-------+", "H.#/..Q");
    add("labels round an empty line", ",A,B\n1,H,.\n \n2,.,Q", "H./.Q");
    add("colons", "1: H.#\n2: ..Q", "H.#/..Q");
    add("numbers on top", "1 2 3\nH . Q", "123/H.Q (line 1 was read as rewards, not as column numbers)");
    add("numbers beside", "1,H,.\n2,.,Q",
        "1H./2.Q (the first column was read as rewards, not as row numbers)");
    add("numbers apart", "1 H.#\n2 ..Q",
        "H.#/..Q (the first column was read as row numbers, not as rewards)");
    add("gems labelled", ",1,2,3,4,5,6\nA\nB,,P1,,,G\nC,,,O\nD,G\nE,,,,O,,P2\nF", kGems);
}

void addText() {
    add("text and fence", "# Maze 2\n\n```text\nH.#\n..Q\n```\nHave fun!", "H.#/..Q");
    add("size", "2 3\nH.#\n..Q", "H.#/..Q");
    add("size with x", "3×2\nH.#\n..Q", "H.#/..Q");
    add("size or row", "2 2\nH .\n. Q", "22/H./.Q (line 1 was read as a row, not as text)");
    add("size under a title", "Maze\n----\n2 3\nH.#\n..Q", "H.#/..Q");
    add("underline", "My maze\n-------\nH.#\n..Q", "H.#/..Q");
    add("underline or wall", "Map\n---\nH.#\n..Q", "H.#/..Q (line 2 was read as text, not as a row)");
    add("wall or underline", "My maze\n---\nH.Q", "###/H.Q (line 2 was read as a row, not as text)");
    add("gems sized", "6 6\n" + kSpacedGems + "Good luck", kGems);
    add("gems underlined", "My map\n------\n" + kSpacedGems, kGems);
    add("gems titled", "My map\n" + kPackedGems, kGems);
    add("ellipsis", "…\nH−Q", ".../H#Q");
    add("curly quotes", "“H”,“.”,“Q”", "H.Q");
    add("Windows-1252", "\x93\x85\x94\n\x93H\x96Q\x94", ".../H#Q");
    add("gems with dashes", replaced(kSpacedGems, "-", "—"), kGems);
    add("gems with joined hyphens", replaced(kPackedGems, "--", "—"), kGems);
    add("dash of any length", "H—Q", "H#Q (each long dash was read as the fewest hyphens that fit)");
}

} // namespace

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
        VERIFY_CONTAINS(error("H.Q\nthe end\n..."), "line 2, column 1");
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

    void readsEveryLayout_data() {
        addColumns();
        addCells();
        addSpaces();
        addFrames();
        addLabels();
        addText();
    }

    void readsEveryLayout() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QByteArray, expected);
        QCOMPARE(QByteArray::fromStdString(reading(bytes.toStdString())), expected);
    }

    void refusesWhatItCannotRead_data() {
        addColumns();
        add("two digits", "H,.,12\n.,.,Q", "line 1, column 5: \"12\" is not a square: a reward is 1 to 9");
        add("ten", "10,,\nH,,Q", "line 1, column 1: \"10\" is not a square: a reward is 1 to 9");
        add("two digits, spaced", "H . 12\n34 . Q", "line 1, column 5: \"12\" is not a square: a reward");
        add("two squares", "H,##,Q", "line 1, column 3: a cell holds one square");
        add("typo in the first row", "xx.\nH.Q", "line 1, column 1: \"x\"");
        add("typo in the last row", "H.Q\n..o\nThe end", "line 2, column 3: \"o\"");
        add("typo among empty cells", "H,,Q\n,x,", "line 2, column 2: \"x\"");
        add("word in a cell", "#,wall,.\nH,.,Q", "line 1, column 3: \"w\"");
        add("words in a cell", "H,.,Q\n.,a wall,.,#", "line 2, column 3: \"a\"");
        add("comment on a row", "..#. the way out\nH..Q", "line 1, column 6: \"t\"");
        add("typo in a frame", "+---+\n|H.Q|\n|.+.|\n+---+", "line 3, column 3: \"+\"");
        add("typo after a label", "A H.Q\nB .x.", "line 2, column 4: \"x\"");
        add("typo after an ellipsis", "H...Q\n…x.", "line 2, column 2: \"x\"");
        add("typo in gems", kSpacedGems.substr(0, kSpacedGems.size() - 2) + "0", "line 6, column 11: \"0\"");
        add("short first row", "57\nH.Q", "line 2: this row has 3 squares, but the row in line 1 has 2");
        add("wrong row label", ",A,B\n1,H,.\n3,.,Q", "line 1: there are 2 column labels, but a row has 3");
        add("far too many rows", "HQ" + replaced(std::string(20000, 'r'), "r", "\n--"),
            "line 65: the board is larger");
        add("two boards", "H.Q\nThe next\nQ.H", "line 2, column 1");
        add("lost reward", "H$$Q\nRewards, in reading order: $7", "has 2 $, but the list of rewards has 1");
    }

    void refusesWhatItCannotRead() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QByteArray, expected);
        VERIFY_CONTAINS(reading(bytes.toStdString()), expected.toStdString());
    }

    /// Records keep their boards as rows.
    void readsWhatItWrites() {
        const std::vector<std::string> alphabets{"....#?123456789", "#", "123", "#?5"};
        for (std::uint32_t seed = 0; seed < 500; ++seed) {
            Random random(seed);
            const std::string alphabet = random.pick(alphabets);
            const int width = random.between(1, 12);
            const Size size{width, random.between(width == 1 ? 2 : 1, 5)};
            std::vector<std::string> rows(size.height);
            const bool numbered = random.chance(30);
            std::vector<Position> squares = size.squares();
            for (const auto [x, y] : squares)
                rows[y] += numbered && x * y == 0 ? static_cast<char>('1' + (x + y) % 9)
                                                  : alphabet[random.next() % alphabet.size()];
            random.shuffle(squares);
            rows[squares[0].y][squares[0].x] = 'H';
            rows[squares[1].y][squares[1].x] = 'Q';
            QCOMPARE(quest::Board::parse(joined(rows, "\n")).rows(), rows);

            squares = gems::Board::kSize.squares();
            random.shuffle(squares);
            gems::Board board{.starts = {squares[0], squares[1]}};
            board.cells[squares[2]] = gems::Cell::Gem;
            for (const Position square : std::span(squares).last(random.between(0, size.area() / 2)))
                board.cells[square] = gems::Cell::Obstacle;
            QVERIFY(gems::Board::parse(joined(board.rows(), "\n")) == board);
        }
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
