#include "core/gems/board.h"
#include "core/quest/board.h"
#include "core/random.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <span>

using namespace jobhunt;
using namespace jobhunt::test;

namespace {

/// The rows of the board, parted by slashes and without spaces. Or else the error.
std::string reading(const std::string& bytes) {
    try {
        std::string text = joined(newRecordOnAnyBoard({}, bytes, Games::standard()).board, "/");
        std::erase(text, ' ');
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
const std::string kManualGems = "P1-G---/-O--G-/---O--/-G----/--O-G-/-----P2";
const std::string kManualGemsFile =
    "P1 - G - - -\n- O - - G -\n- - - O - -\n- G - - - -\n- - O - G -\n- - - - - P2\n";

void addCells() {
    add("empty cells", "H,,#\n,7,\n#,,Q", "H.#/.7./#.Q");
    add("tabs", "\tH\t\n#\t\tQ", ".H./#.Q");
    add("one square a row", "H;;\n;;Q", "H../..Q");
    add("empty row", "H,,#\n,,\n#,,Q", "H.#/.../#.Q");
    add("empty row, floor written", "H,.,#\n,,\n#,.,Q", "H.#/#.Q");
    add("empty cell, floor written", "H,,#\n.,.,Q", "H.#/..Q");
    add("empty row under a title", "My maze,,\n,,\nH,,#\n,#,Q", "H.#/.#Q");
    add("empty cells after the last", "H,,,#,\n,#,,,9\n,#,,,Q\n", "H..#./.#..9/.#..Q");
    add("gems, empty cells", "P1,,G,,,\n,O,,,G,\n,,,O,,\n,G,,,,\n,,O,,G,\n,,,,,P2\n", kManualGems);
    add("margins, floor written", ",,,,\n,H,.,#,\n,.,#,Q,\n,,,,", "H.#/.#Q");
    add("dropped cells", "H\n,#\n,,Q", "H../.#./..Q");
    add("dropped row", "H\n\n,,Q", "H../.../..Q");
    add("empty line", "H,,\n\n,,Q", "H../..Q");
    add("line of spaces in cells", "H,,\n  \n,,Q", "H../..Q");
    add("short row", "H,,\n,#\n,,Q", "H../.#./..Q");
    add("empty column", "H,.,,#\n#,.,,Q", "H..#/#..Q");
    add("quoted and padded", "sep=;\nMy maze;;\n\"H\"; \"\" ;5,0\n ; # ;Q", "H.5/.#Q");
    add("fraction", "H,5.0,\n,,Q", "H5./..Q");
    add("whole rows in cells", "Maze,,\nH.#,,\n..Q,,", "H.#/..Q");
    add("gems in cells", ",,,,,\n,P1,,,G,\n,,O,,,\nG,,,,,\n,,,O,,P2\n,,,,,", kGems);
}

void addSpaces() {
    add("spaces", "#H #\n#  #\n## Q", "#H.#/#..#/##.Q");
    add("trimmed spaces", "H ##\n#\n  #Q", "H.##/#.../..#Q");
    add("indented", "  H ##\n  ## Q", "H.##/##.Q");
    add("line of spaces", "H ##\n    \n## Q", "H.##/..../##.Q");
    add("trimmed line", "H ##\n\n## Q", "H.##/..../##.Q");
    add("spaces between", "H # 7\n# # Q", "H#7/##Q");
    add("spaces for both", "# # #\nH   Q", "###/H.Q");
    add("wide spaces", "H  Q", "H..Q");
    add("dots and spaces", "########\n#H  ..5#\n# ##.# #\n#..   Q#\n########\n",
        "########/#H....5#/#.##.#.#/#.....Q#/########");
    add("dots and one space a row", "H. #\n. .Q", "H..#/...Q");
    add("dots and spaces, spaced", "H . #\n.   Q", "H.#/..Q");
    add("one row without gaps", "H . #\n..Q", "H.#/..Q");
    add("spaces in one column", "H ##\n# ##\n# Q#\n", "H.##/#.##/#.Q#");
    add("spaces within walls", "#####\n#H  #\n### #\n#Q  #\n#####\n", "#####/#H..#/###.#/#Q..#/#####");
    add("spaces for both, no full row", "H # 7  \n  # # #\n#   # Q", "H#7./.###/#.#Q");
    add("double-spaced", "H ##\n\n#  #\n\n## Q", "H.##/#..#/##.Q");
    add("gems, aligned", "P1    G\n   O        G\n         O\n   G\n      O     G\n               P2",
        kManualGems);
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
    add("whole console",
        "Queen's Quest. Lead the hero (H) to the queen (Q), with rewards ($) on the way.\n"
        "Walk into a wall (#) and break it, for a price. Some walls are hidden.\n"
        "Commands, one a line: u, d, l, r, break, undo, hint, quit.\n\n"
        "+-----------+\n| H . # . Q |\n| . . # . . |\n+-----------+\nPoints 15 | Steps 0\n> ",
        "H.#.Q/..#..");
    add("whole gems console",
        "Gem Hunters. P1 and P2 take turns to collect gems (G) between the obstacles (O).\n"
        "Commands, one a line: u, d, l, r, undo, hint, quit.\n\n"
        " P1  -  G  -  -  -\n  -  O  -  -  G  -\n  -  -  -  O  -  -\n"
        "  -  G  -  -  -  -\n  -  -  O  -  G  -\n  -  -  -  -  - P2\n"
        "P1: gems 0, turns left 15 | P2: gems 0, turns left 15\nP1 to move.\n> ",
        kManualGems);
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
    add("spreadsheet", ",A,B,C,D\n1,H,.,#,.\n2,.,.,#,.\n3,.,.,#,Q\n", "H.#./..#./..#Q");
    add("rewards in order, labelled", ",A,B,C\n1,1,2,3\n2,2,H,Q", "123/2HQ");
    add("rewards under letters", "A,B,C\n1,2,3\nH,.,Q", "123/H.Q");
    add("padded labels", "1  H ##\n2  #\n3  #\n4  #\n5  #\n6  #\n7  #\n8  #\n9  #\n10 ## Q",
        "H.##/" + replaced("rrrrrrrr", "r", "#.../") + "##.Q");
    add("numbers apart", "1 H.#\n2 ..Q", "H.#/..Q");
    add("gems labelled", ",1,2,3,4,5,6\nA\nB,,P1,,,G\nC,,,O\nD,G\nE,,,,O,,P2\nF", kGems);
}

void addText() {
    add("text and fence", "# Maze 2\n\n```text\nH.#\n..Q\n```\nHave fun!", "H.#/..Q");
    add("size", "2 3\nH.#\n..Q", "H.#/..Q");
    add("size with x", "3×2\nH.#\n..Q", "H.#/..Q");
    add("size under a title", "Maze\n----\n2 3\nH.#\n..Q", "H.#/..Q");
    add("underline", "My maze\n-------\nH.#\n..Q", "H.#/..Q");
    add("wall below an empty line", "My maze\n\n---\nH.Q", "###/H.Q");
    add("text all round", "Level 1\n2 5\n```\nH.#.Q\n..#..\n```\nmade on a train\n", "H.#.Q/..#..");
    add("title in an old code page", "\uFFFD\uFFFD\uFFFD\nH.#\n..Q\nCh\uFFFDteau", "H.#/..Q");
    add("such a title, a third as wide", "\uFFFD\uFFFD\nH....Q", "H....Q");
    add("gems, underlined title", "My board\n--------\n" + kManualGemsFile, kManualGems);
    add("gems, en dashes", replaced(kManualGemsFile, "-", "–"), kManualGems);
    add("row of ellipses", "……\nH.##.Q\n..##..\n", "....../H.##.Q/..##..");
    add("gems sized", "6 6\n" + kSpacedGems + "Good luck", kGems);
    add("gems underlined", "My map\n------\n" + kSpacedGems, kGems);
    add("gems that spell a word", "GOP1---\n" + replaced("rrrr", "r", "------\n") + "---OGP2",
        "GOP1---/------/------/------/------/---OGP2");
    add("gems titled", "My map\n" + kPackedGems, kGems);
    add("ellipsis", "…\nH−Q", ".../H#Q");
    add("curly quotes", "“H”,“.”,“Q”", "H.Q");
    add("gems with dashes", replaced(kSpacedGems, "-", "—"), kGems);
    add("gems with joined hyphens", replaced(kPackedGems, "--", "—"), kGems);
    add("dash that fits one way", "H—Q\n....", "H##Q/....");
}

} // namespace

class BoardFileTest : public QObject {
    Q_OBJECT

private slots:
    void aRowOfLiftsIsNoTitle() {
        const std::string inside = "\n#........#\n#.S......#\n#........#\n";
        for (const std::string edge : {"##ABCDEF##", "##abcdef##", "#BCDEFGHI#"}) {
            const std::string floor = std::string(edge).append(inside).append(edge);
            const std::string lifts = edge[1] == '#' ? "##ABCDEF##" : "#ABCDEFGH#"; // They are lettered anew.
            for (const std::string& file : {floor, "The lifts\n" + floor + "\nby a student"})
                QCOMPARE(reading(file), joined({lifts, "#........#/#.S......#/#........#", lifts}, "/"));
        }
        QCOMPARE(reading("Playground\n.S........\n..........\n"), ".S......../..........");
        VERIFY_CONTAINS(reading("##ABCDEF##" + inside + "##ABCDEG##"), "line 1, column 8: a lift is a pair");
    }

    void aRefusalNamesWhatToWrite() {
        VERIFY_CONTAINS(reading("........\n..###...\n........\n"), "no start: S for a floor, or H and Q");
        VERIFY_CONTAINS(reading("xxxxxxxx\nx      x\nx  S   x\nx      x\nx      x\nxxxxxxxx\n"),
                        "the floor has 24 of \"X\": desks are written #");
        for (const char* zeros :
             {"0,0,0,0,0,0,\n0,1,1,0,0,0,\n0,0,0,0,1,0,\n", "0000\n0110\n", "0 H 1\n0 0 Q"})
            VERIFY_CONTAINS(reading(zeros),
                            "line 1, column 1: \"0\" is not a square: floor is . and a wall #");
    }
    void readsTheSameHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("title") << QByteArray("Bölüm 😀 one\r\nH.#\r\n5?Q\r\n");
        QTest::newRow("other symbols, lower case") << QByteArray("h.|\n$?q");
        QTest::newRow("old Mac line ends") << QByteArray("H.-\r5?Q\r");
        QTest::newRow("mark and blank lines") << QByteArray("\xEF\xBB\xBF\n\nH.#\n \n5?Q\n\n\x1A");
        QTest::newRow("spreadsheet") << QByteArray("sep=;\n\"H\";\".\";\"#\";\n;;;\n5,\t?,\xC2\xA0Q");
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
        add("two digits in each row", "H,.,12\n#,#,12\n15,.,Q\n",
            "line 1, column 5: \"12\" is not a square: a reward is 1 to 9");
        add("not UTF-8", "H.\uFFFDQ",
            "line 1, column 3: this character cannot be read: save the board as UTF-8");
        add("ellipses, not UTF-8", "\uFFFD\uFFFD\nH.##.Q", "line 1, column 1: this character cannot be read");
        add("ellipses and a wall, not UTF-8", "\uFFFD\uFFFD\uFFFD#\nH#######.Q",
            "line 1, column 1: this character");
        add("word for a label", ",A,B,C,D\nNaN,H,.,#,.\n2,.,.,#,.\n3,.,.,#,Q", "line 2, column 1: \"N\"");
        add("word in every row", "H,.,north\n.,Q,south", "line 1, column 5: \"n\"");
        add("row of blocks", "███\nH.Q", "line 1, column 1: \"█\"");
        add("short row with spaces", "#H  .#\n#. Q#",
            "line 2: this row has 5 squares, but the row in line 1 has 6");
        add("short row with gaps", "H . # .\n.  . Q",
            "line 2: this row has 3 squares, but the row in line 1 has 4");
        add("wrong size", "2 4\nH.#\n..Q", "line 1: this line gives a size, but the board below is 3 by 2");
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

    void refusesWhatCouldBeTwoBoards_data() {
        addColumns();
        const std::string numbers = "line 1: these numbers may be labels or rewards";
        add("numbers on top", "1,2,3,4\nH,.,#,.\n.,.,#,Q\n",
            numbers +
                ": if they are labels, delete them; if they are rewards, label both the rows and the columns");
        add("numbers on top, packed", "123\nH.Q", numbers);
        add("numbers below", "H . Q\n1 2 3", "line 2: these numbers may be labels");
        add("numbers beside", "1,H,.\n2,.,Q", numbers);
        add("numbers counting down", "2 H .\n1 . Q", numbers);
        add("square in the corner", "#,1,2\n1,H,.\n2,.,Q", numbers);
        add("size or row", "2 2\nH .\n. Q", numbers);
        const std::string margin = "line 1: the blanks along the side of this board may be floor or a margin";
        add("empty cells on the left", ",H,,#\n,,#,Q", margin);
        add("empty cells below", "H,,#\n,#,Q\n,,", margin);
        add("gems with seven columns", ",P1,,,,,\n,G,,,,,\n,O,,,,,\n,O,,,,,\n,O,,,,,\n,P2,,,,,", margin);
        add("doubled tabs", "H\t\t.\n#\t\tQ", "line 1: every other cell is empty");
        add("squares in groups", "H.. #..\n... ..Q",
            "line 1: the spaces in this board may be floor or only gaps");
        add("no full row", "H   #\n  #\n#   Q", "line 1: the spaces in this board may be floor or only gaps");
        add("underline or wall", "Map\n---\nH.#\n..Q", "line 2: these hyphens may be walls or an underline");
        add("dash of any length", "H—Q", "line 1: a long dash may stand for one hyphen or more");
    }

    void refusesWhatCouldBeTwoBoards() { refusesWhatItCannotRead(); }

    /// Records keep their boards as rows, and those must open even if a file of them would be refused.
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
            QCOMPARE(quest::Board::ofRows(rows).rows(), rows);
            if (const std::string read = reading(joined(rows, "\n")); read != joined(rows, "/"))
                VERIFY_CONTAINS(read, "may be labels or rewards");

            squares = gems::Board::kSize.squares();
            random.shuffle(squares);
            gems::Board board{.starts = {squares[0], squares[1]}};
            board.cells[squares[2]] = gems::Cell::Gem;
            for (const Position square : std::span(squares).last(random.between(0, size.area() / 2)))
                board.cells[square] = gems::Cell::Obstacle;
            QVERIFY(gems::Board::ofRows(board.rows()) == board);
            QVERIFY(gems::Board::parse(joined(board.rows(), "\n")) == board);
        }
    }

    void aStoredBoardWithRewardsInOrderOpens() {
        Record record = newRecordOnBoard({GameKind::Quest}, "...\nH.Q");
        record.board = {"123", "H.Q"};
        QCOMPARE(startSession(record, classicGames())->record().board, record.board);
        record.board = {"12", "H.Q"};
        VERIFY_CONTAINS(errorOf([&] { startSession(record, classicGames()); }),
                        "\"board\": line 2: this row has 3 squares");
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
