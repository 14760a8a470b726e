#include "core/record_format.h"
#include "core/snake/floor/built_in_floors.h"
#include "core/snake/floor/floor_file.h"
#include "core/snake/floor/ways.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;

namespace {

const std::vector<std::string> kRows{"........", ".A..##..", "...S....", "......A.", "........"};

std::string faultIn(const std::string& file, int length = 3) {
    return errorOf([&] { return readFloor(file, length); });
}

std::string spaced(const std::string& between) {
    std::string file;
    for (const std::string& row : kRows)
        for (const char& square : row)
            file += square + (&square == &row.back() ? "\r\n" : between);
    return file;
}

} // namespace

class FloorTest : public QObject {
    Q_OBJECT

private slots:
    void itsExitsAreItsSteps() {
        const Floor floor({8, 5}, {{4, 1}, {5, 1}, {0, 3}}, {{{{1, 1}, {7, 3}}}}, {3, 2});
        for (const bool wraps : {false, true}) {
            for (const Position square : floor.size().squares()) {
                for (const Direction way : kDirections) {
                    const Position to = floor.next(square, way, wraps);
                    QCOMPARE(floor.size().squareAt(floor.exits(wraps)[square][static_cast<std::size_t>(way)]),
                             floor.blocks(to) ? square : to);
                }
            }
        }
    }

    void isReadHoweverItIsSaved() {
        const std::string plain = joined(kRows, "\n");
        for (
            const std::string& file :
            {plain, lowered(plain), "\xEF\xBB\xBF" + spaced(""), spaced(" "), spaced(","), spaced("\t"),
             "My first floor, as it is.\n\n" + plain + "\n\nSee A and S above", "```\n" + plain + "\n```",
             std::string(",,,,,,,\n,A,,,#,#,,\n,,,S,,,,\n,,,,,,A,\n,,,,,,,\n"),
             std::string(
                 "  A B C D E F G H\n1 . . . . . . . .\n2 . A . . # # . .\n3 . . . S . . . .\n4 . . . . . . A .\n5 . . . . . . . .")}) {
            QVERIFY2(faultIn(file).empty(), (file + faultIn(file)).c_str());
            QCOMPARE(joined(rowsOf(readFloor(file))), joined(kRows));
            QCOMPARE(gameOfBoard(file), GameKind::Snake);
        }
    }

    void oneThatCannotBePlayedIsRefusedWithThePlaceAndTheCause() {
        QCOMPARE(faultIn("......\n..S...\n....##\n....#."),
                 "line 4, column 6: she cannot reach this square from her start");
        QCOMPARE(faultIn("......\n..S...\n....#.\n....#."),
                 "line 4, column 6: this square is a dead end, and she cannot turn back");
        VERIFY_CONTAINS(faultIn("......\n..S.b.\n......"),
                        "line 2, column 5: a lift is a pair of equal letters, but the floor has 1 of \"B\"");
        VERIFY_CONTAINS(faultIn("B.....\n..S.B.\n.B...."), "line 3, column 2: a lift is a pair");
        VERIFY_CONTAINS(faultIn("......\n.S.BB.\n......"), "must not touch");
        VERIFY_CONTAINS(faultIn("......\n.S..S.\n......"), "line 2, column 5: a second S");
        VERIFY_CONTAINS(faultIn("......\n......\n......"), "has no S");
        VERIFY_CONTAINS(faultIn("......\n.S..@.\n......"), "line 2, column 5: \"@\" is not a square");
        VERIFY_CONTAINS(faultIn("...\n.S.\n..."), "needs at least 12");
        VERIFY_CONTAINS(faultIn("....\n.S..\n....", 12),
                        "line 2, column 2: a snake of 12 squares has no room");
    }

    void aFaultAmongBlanksIsPointedAt() {
        const std::string wall = "############\n";
        QCOMPARE(faultIn(wall + "#          #\n#  S       #\n#          #\n####### ####\n" + wall),
                 "line 5, column 8: this square is a dead end, and she cannot turn back");
        VERIFY_CONTAINS(faultIn(",,,,,\n,,S,,,\n,,,,#,\n,,,,#,"),
                        "line 4, column 7: this square is a dead end");
        VERIFY_CONTAINS(faultIn("#     #\n#  S  #\n#    ##\n#    #"), "line 4, column 7: she cannot reach");
    }

    void spacesNeedAWallToShowWhereTheyBegin() {
        VERIFY_CONTAINS(faultIn("   A    \n  S     \n    #   \n\n     A  "), "may be floor or a margin");
        QCOMPARE(readFloor("  ######\n  #    #\n  # S  #\n  #    #\n  ######").size(), (Size{6, 5}));
    }

    void hyphensAreNotFloor() {
        const std::string file = "----------\n--S-------\n----##----\n----------\n----------\n";
        QCOMPARE(gameOfBoard(file), GameKind::Snake);
        VERIFY_CONTAINS(faultIn(file), "line 1, column 1: \"-\" is not a square");
    }

    void aBankOfLiftsIsNoTitle() {
        const std::vector<std::string> rows{"..ABC...", "........", "...S....", "........", "..ABC..."};
        QCOMPARE(rowsOf(readFloor("Lifts\n--------\n" + joined(rows, "\n"))), rows);
    }

    void aBrokenFileIsBlamedOnTheRightGame() {
        QCOMPARE(gameOfBoard("......\n..S...\n....##\n....#."), GameKind::Snake);
        QCOMPARE(gameOfBoard("A.....\n......\n.....A"), GameKind::Snake);
        QCOMPARE(gameOfBoard("H.S...\n..##..\n.....Q"), GameKind::Quest);
        QCOMPARE(gameOfBoard("H.....\n..##..\n......"), GameKind::Quest);
    }

    void sheStartsWhereverSheHasRoom() {
        for (const Position start : Size{6, 4}.squares()) {
            const Floor floor({6, 4}, {}, {}, start);
            const Floor::Opening opening = floor.opening(8).value();
            const Body body(floor.size(), opening.body);
            QCOMPARE(body.head(), start);
            QCOMPARE(std::ranges::count_if(floor.size().squares(),
                                           [&](Position square) { return body.covers(square); }),
                     8);
            const Position ahead = start.moved(opening.heading);
            QVERIFY(!floor.blocks(ahead) && !body.covers(ahead));
        }
    }

    void eachWorkplaceHasThreeFloorsWithRoomForEverySpecies() {
        for (const std::string_view workplace : kWorkplaces) {
            QVERIFY(floorNamesIn(workplace).size() >= 3);
            for (const std::string& name : floorNamesIn(workplace))
                QVERIFY(builtInFloor(name).opening(Catalogue::kLongestStart));
        }
    }

    void aDeskIsACrashAndALiftCarriesHer() {
        auto crash = interviewOn({"ba>#....", "........"});
        crash.apply({});
        QCOMPARE(crash.loss(), Loss::Desk);

        auto ride = interviewOn({"ba>A....", "........", "....A...", "........"});
        QCOMPARE(apply(ride, "ss"), "");
        QCOMPARE(ride.body().squares(), (std::deque<Position>{{5, 2}, {4, 2}, {2, 0}}));
    }

    void aLiftWhoseOtherDoorSheLiesOnIsACrash() {
        const Floor floor = floorIn({".>A.", "....", ".A.."});
        PosedGame game(classicCatalogue(), {.species = "python", .floors = {floor}},
                       {{.body = {{1, 0}, {1, 1}, {1, 2}, {0, 2}}}});
        game.apply({});
        QCOMPARE(game.loss(), Loss::Self);
    }

    void itemsAppearOnlyWhereSheCanGetInTime() {
        // The far side of the wall is near in rows and columns, and a hundred steps away.
        std::vector<std::string> rows(5, std::string(60, '.'));
        rows[0][3] = 'S';
        std::fill_n(rows[2].begin(), 58, '#');
        const std::string file = joined(rows, "\n");
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            const auto session = startSession(newRecordOnBoard({.seed = seed}, file), Games::standard());
            QCOMPARE(gameOf<Game>(*session).items().size(), 2U);
            for (const Item& item : gameOf<Game>(*session).items())
                QVERIFY(item.at.y < 2 && item.at.x < 52);
        }
    }

    void aTypedFloorPlaysUnderAnyRulesAndItsRecordHoldsIt() {
        for (const RuleSet rules : {RuleSet::Classic, RuleSet::Career, RuleSet::Ladder}) {
            const auto session = startSession(
                newRecordOnBoard({.seed = 3, .rules = rules}, joined(kRows, "\n")), Games::standard());
            playWell(*session, [&] { return gameOf<Game>(*session).round() == 2; });
            const Record record = readRecord(textOfRecord(session->record()));
            QVERIFY(record.board == kRows && !record.ranked());
            QCOMPARE(gameOf<Game>(*resumeSession(record, Games::standard())).round(), 2);
        }
    }

    void aDamagedFloorInARecordIsRefused() {
        for (const std::vector<std::string>& rows :
             std::vector<std::vector<std::string>>{{}, {""}, {"..S", "."}, {"....", "..?S"}, {"S#."}}) {
            Record record = newRecord({.rules = RuleSet::Ladder}, Games::standard());
            record.floors[2] = rows;
            QVERIFY(!errorOf([&] { return startSession(record, Games::standard()); }).empty());
        }
    }
};

QTEST_APPLESS_MAIN(FloorTest)
#include "floor_test.moc"
