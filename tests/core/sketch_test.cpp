#include "core/gems/board.h"
#include "core/quest/board.h"
#include "core/random.h"
#include "core/sketch.h"
#include "core/snake/floor/floor_file.h"
#include "core/text.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::test;

namespace {

/// The rows, with the number of its fault on each square that has one.
std::string marked(std::vector<std::string> rows) {
    const Faults faults = snake::faultsInFloor(BoardFile::ofRows(rows, snake::floorSymbols()), 3);
    for (char number = '1'; const Fault& fault : faults) {
        for (const auto [x, y] : fault.squares)
            rows[y][x] = number;
        ++number;
    }
    return joined(rows, "/");
}

} // namespace

class SketchTest : public QObject {
    Q_OBJECT

private slots:
    void everyFaultOfAFloorHasItsSquares() {
        QCOMPARE(marked({"..A...#..", ".S..S.#..", "..BB..###", ".#......."}),
                 "..2...#44/.S..1.#44/..33..###/5#......5");
        QCOMPARE(marked({"..A...#.A", ".S....#..", "......#.."}), "..A...#.A/.S....#../......#..");
    }

    void aFloorWithoutAStartStillShowsItsDeadEnds() {
        QCOMPARE(marked({".#....", "......", "......"}), "2#..../....../......");
    }

    void theBoardGamesReportEveryFault() {
        const Faults quest =
            quest::Board::faultsIn(BoardFile::ofRows({"H.H", "..H"}, quest::Board::symbols()));
        QCOMPARE(quest.size(), 2U);
        QCOMPARE(quest[0].squares, (std::vector<Position>{{2, 0}, {2, 1}}));
        QVERIFY(quest[1].squares.empty());
        const Faults gems = gems::Board::faultsIn(BoardFile::ofRows(
            {"GGGGGG", "GGGGGG", "GG----", "------", "------", "------"}, gems::Board::symbols()));
        QCOMPARE(gems.size(), 3U);
        QCOMPARE(gems[2].squares, (std::vector<Position>{{0, 2}, {1, 2}}));
    }

    void aFileIsRefusedWithItsFirstFault() {
        QCOMPARE(
            errorOf([] { snake::readFloor("..A...#..\n.S....#..\n.#....###"); }),
            "line 1, column 3: a lift is a pair of equal letters, but the floor has 1 of \"A\": desks are written #, and floor .");
    }

    void resizingKeepsTheTopLeft() {
        const BoardSymbols symbols = quest::Board::symbols();
        const Sketch sketch = sketchOf(BoardFile::ofRows({"H#1", "?Q2"}, symbols));
        QCOMPARE(joined(rowsOf(resized(sketch, {2, 3}, "."), symbols), "/"), "H#/?Q/..");
    }

    void rewardsThatLookLikeLabelsAreSavedWithLabels() {
        const BoardSymbols symbols = quest::Board::symbols();
        const auto textOf = [&](const std::vector<std::string>& rows) {
            return fileTextOf(sketchOf(BoardFile::ofRows(rows, symbols)), symbols);
        };
        QCOMPARE(textOf({"1.3", "H.Q"}), "1.3\nH.Q\n");
        QCOMPARE(joined(quest::Board::parse(textOf({"123", "H.Q"})).rows(), "/"), "123/H.Q");
    }

    void aSketchThatNoFileHoldsIsRefused() {
        const BoardSymbols symbols = snake::floorSymbols();
        const Sketch words = sketchOf(BoardFile::ofRows({"MOI", "UPF", "CUR"}, symbols));
        VERIFY_CONTAINS(errorOf([&] { return fileTextOf(words, symbols); }),
                        "would be read as another board");
    }

    void anySketchIsReadBackFromItsFile() {
        Random random(1, 0);
        for (const BoardSymbols& symbols :
             {snake::floorSymbols(), quest::Board::symbols(), gems::Board::symbols()}) {
            std::vector<std::string_view> painted = symbols.squares;
            if (!symbols.fixedSize) // The editor writes Quest's walls as #.
                std::erase_if(painted,
                              [](std::string_view symbol) { return symbol == "|" || symbol == "-"; });
            for (int round = 0; round < 600; ++round) {
                const auto side = [&] { return 3 + static_cast<int>(random.next() % 6); };
                Sketch sketch(symbols.fixedSize ? symbols.largest : Size{side(), side()},
                              symbols.squareAtStartOf(symbols.floors));
                for (const Position square : sketch.size().squares())
                    if (static_cast<int>(random.next() % 5) < round % 6)
                        sketch[square] = random.pick(painted);
                sketch[random.pick(sketch.size().squares())] = symbols.keys.front();
                const std::vector<std::string> rows = rowsOf(sketch, symbols);
                QVERIFY(sketchOf(BoardFile::ofRows(rows, symbols)) == sketch);
                Sketch read;
                const std::string error =
                    errorOf([&] { read = sketchOf(BoardFile::read(fileTextOf(sketch, symbols), symbols)); });
                QVERIFY2(read == sketch, (joined(rows, "/") + ": " + error).c_str());
            }
        }
    }
};

QTEST_APPLESS_MAIN(SketchTest)
#include "sketch_test.moc"
