#include "core/record_format.h"
#include "core/share_code.h"
#include "core/snake/floor/built_in_floors.h"
#include "core/snake/rivals/rival_bot.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using Kind = Event::Kind;

namespace {

Match::Setup setupFor(int seats, Floor floor) {
    return {MatchRules::of(seats, kFirstEdition),        RuleSet::Rivals,   1, "python",
            {"language", "certificate", "side-project"}, {std::move(floor)}};
}

/// Heads are the seats' numbers, and their bodies are a, b, c and d. J is an offer, # a desk and A a lift.
PosedMatch matchOn(const std::vector<std::string>& rows,
                   const std::function<void(std::vector<Pose>&)>& adjust = {}) {
    const Size size{24, 18};
    std::map<char, std::vector<Position>> found;
    for (const Position square :
         Size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}.squares())
        found[rows[square.y][square.x]].push_back(square);
    std::vector<Pose> poses;
    for (char seat = 0; found.contains(static_cast<char>('1' + seat)); ++seat) {
        std::vector body = found[static_cast<char>('1' + seat)];
        for (std::vector rest = found[static_cast<char>('a' + seat)]; !rest.empty();
             std::erase(rest, body.back()))
            body.push_back(
                std::ranges::min(rest, {}, [&](Position square) { return distance(square, body.back()); }));
        poses.push_back({body, *std::ranges::find(kDirections, body[0],
                                                  [&](Direction way) { return body[1].moved(way); })});
    }
    if (adjust)
        adjust(poses);
    std::vector<Item> items;
    for (const Position square : found['J'])
        items.push_back({ItemKind::Offer, square, Time(8'000'000), Time(8'000'000)});
    std::vector<Floor::Lift> lifts;
    if (found.contains('A'))
        lifts.push_back({found['A'][0], found['A'][1]});
    return {Catalogue::standard(),
            setupFor(static_cast<int>(poses.size()), Floor(size, found['#'], lifts, {3, 14})), poses, items,
            std::vector(poses.size() - 1, Rival{Driver::Human})};
}

Outcome<Event> step(Match& match, const std::string& command) {
    return match.apply(match.completed(Input::fromCommand(command).value()));
}

/// For each seat, why she went out, or "-".
std::string fates(Match& match, const std::string& command) {
    std::vector<std::string> words(match.seats().size(), "-");
    for (const Event& event : step(match, command).events)
        if (event.loss)
            words[event.seat] = wordFor(*event.loss);
    return joined(words, " ");
}

std::string fates(Match&& match, const std::string& command) {
    return fates(match, command);
}

std::unique_ptr<Session> against(const std::vector<Rival>& rivals, std::uint32_t seed = 1) {
    return newSession({.seed = seed, .rules = RuleSet::Rivals, .rivals = rivals}, Catalogue::standard());
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void twoHeadsOnOneSquareBothCrashAndTheItemStays() {
        auto match = matchOn({"aa1J2bb"});
        QCOMPARE(fates(match, "s,s"), "head-on head-on");
        QCOMPARE(match.items().front().at, (Position{3, 0}));
        QCOMPARE(match.players()[0].offers() + match.players()[1].offers(), 0);
    }

    void swappingSquaresIsACrashForBoth() { QCOMPARE(fates(matchOn({"aa12bb"}), "s,s"), "head-on head-on"); }

    void threeAtOnce() {
        QCOMPARE(fates(matchOn({"aa1.2bb", "...3...", "...c...", "..4dd.."}), "s,s,s,s"),
                 "head-on head-on head-on -");
    }

    void aTailThatLeavesIsFreeAndOneThatStaysIsNot() {
        QCOMPARE(fates(matchOn({"aa1bb2."}), "s,s"), "- -");
        QCOMPARE(fates(matchOn({"aa1bb2J"}), "s,s"), "rival -");
    }

    void aSnakeThatCrashesHasMovedToo() {
        QCOMPARE(fates(matchOn({"aa1bb2#"}), "s,s"), "- desk");
        QCOMPARE(fates(matchOn({".bb2#", "..1..", "..a.."}), "s,s"), "rival desk");
        QCOMPARE(fates(matchOn({"aa1J..", "...2..", "...b..", "3..b..", "c....."}), "s,s,r"),
                 "head-on head-on -");
    }

    void bordersAndHerOwnBody() {
        QCOMPARE(fates(matchOn({"1aa....", "...2bbb"}), "s,s"), "border -");
        auto coiled = matchOn({"aa1", "...", "bb2"}, [](auto& poses) {
            poses[0] = {{{1, 0}, {1, 1}, {2, 1}, {2, 0}, {3, 0}}, Direction::Up};
        });
        QCOMPARE(fates(coiled, "r,s"), "self -");
    }

    void throughALift() {
        // Each goes in at one door, so they pass; but a snake on the far door is in the way.
        auto match = matchOn({"aa1A....", "........", "....A2bb", "........"});
        QCOMPARE(fates(match, "s,s"), "- -");
        QCOMPARE(match.players()[0].body().head(), (Position{4, 2}));
        QCOMPARE(match.players()[1].body().head(), (Position{3, 0}));
        QCOMPARE(fates(matchOn({"aa1A2bb.", "........", "....A..."}), "s,s"), "head-on head-on");
        auto blocked = matchOn({"aa1A....", "........", "....A2bb"},
                               [](auto& poses) { poses[1].body = {{3, 2}, {4, 2}, {5, 2}}; });
        QCOMPARE(fates(blocked, "s,s"), "rival -");
    }

    void permutingTheSeatsPermutesTheResult() {
        const std::vector<std::string> crowd{"aa1.J2bb", "..A.....", "J...A.J.", "cc3..4dd"};
        int crashes = 0;
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            Random random(seed);
            std::vector<int> order{0, 1, 2, 3};
            random.shuffle(order);
            auto plain = matchOn(crowd);
            auto permuted = matchOn(crowd, [&](std::vector<Pose>& poses) {
                const std::vector before = poses;
                for (int seat = 0; seat < 4; ++seat)
                    poses[order[seat]] = before[seat];
            });
            for (int steps = 0; steps < 20; ++steps) {
                Input mine{.action = Input::Action::AllSeats, .moves = std::vector<Input::Action>(4)};
                Input theirs = mine;
                for (int seat = 0; seat < 4; ++seat)
                    theirs.moves[order[seat]] = mine.moves[seat] =
                        static_cast<Input::Action>(random.between(0, 4));
                crashes += static_cast<int>(
                    std::ranges::count(plain.apply(mine).events, Kind::WentOut, &Event::kind));
                permuted.apply(theirs);
                QVERIFY(plain.items() == permuted.items());
                for (int seat = 0; seat < 4; ++seat) {
                    const Player& one = plain.players()[seat];
                    const Player& other = permuted.players()[order[seat]];
                    QVERIFY(one.isOut() == other.isOut() && one.body().squares() == other.body().squares() &&
                            one.score() == other.score());
                }
            }
        }
        QVERIFY(crashes > 300);
    }

    void sheIsOutForTwoSecondsLosesACardAndComesBackOnHerMark() {
        auto match = matchOn({"aaaaa1#..", ".........", "......bb2"},
                             [](auto& poses) { poses[0].cards = {"certificate", "language"}; });
        QCOMPARE(fates(match, "s,d"), "desk -");
        QCOMPARE(match.players()[0].traits().multiplier, 3_x);
        const Floor::Opening mark = match.seats()[0].mark.value();
        const Time fell = match.elapsed();
        for (int lap = 0; match.players()[0].isOut(); ++lap)
            QCOMPARE(fates(match, std::string("u,") + "lurd"[lap % 4]), "- -");
        QVERIFY(match.elapsed() - fell > Time(1'800'000) && match.elapsed() - fell < Time(2'200'000));
        QVERIFY(std::ranges::equal(match.players()[0].body().squares(), mark.body) && mark.body.size() == 3);
        QCOMPARE(match.players()[0].stamina(), 100);
    }

    void starvingPutsHerOutToo() {
        QCOMPARE(fates(matchOn({"aa1", "...", "bb2"}, [](auto& poses) { poses[1].stamina = 0; }), "s,s"),
                 "- stamina");
    }

    void eachRoundGivesMatchPointsForEveryRivalWhoEarnedLessInIt() {
        const std::vector levels{Driver::Easy, Driver::Hard, Driver::Medium};
        for (std::uint32_t seed = 1; seed <= 3; ++seed) {
            std::array<int, 3> points{};
            std::array<Score, 3> before;
            const auto match = playMatch(seed, levels, 1);
            for (int round = 1; round <= 5; ++round) {
                const auto playUntil = [&](bool playing) {
                    while ((match->status() == Status::Playing) != playing && !match->over())
                        match->apply(match->completed(hintFor(*match).value()));
                };
                playUntil(false);
                const auto earned = [&](int seat) { return match->players()[seat].score() - before[seat]; };
                for (int seat = 0; seat < 3; ++seat) {
                    for (int other = 0; other < 3; ++other)
                        points[seat] += earned(other) < earned(seat) ? round + 1 : 0;
                    QCOMPARE(match->seats()[seat].points, points[seat]);
                }
                std::ranges::transform(match->players(), before.begin(), &Player::score);
                QVERIFY(match->over() || points[match->chooser().value()] == std::ranges::min(points));
                playUntil(true);
            }
            QCOMPARE(points[match->leaders().at(0)], std::ranges::max(points));
        }
    }

    void theLowestScoreDraftsFirstAndEachCardGoesOnce() {
        auto match = matchOn({"aa1J", "....", "bb2."}, [](auto& poses) { poses[0].offers = 4; });
        step(match, "s,s");
        QCOMPARE(match.chooser(), 1);
        VERIFY_CONTAINS(step(match, "s,s").refusal->text(), "first choose");
        VERIFY_CONTAINS(step(match, "drop 1").refusal->text(), "only on the career ladder");
        step(match, "choose side-project");
        VERIFY_CONTAINS(step(match, "choose side-project").refusal->text(), "not on offer");
        step(match, "choose none");
        QCOMPARE(match.round(), 2);
        QCOMPARE(match.players()[1].traits().multiplier, 6_x);
        QCOMPARE(match.players()[0].body().length(), 3);
    }

    void noCardOrSnakeOfRivalsChangesSpeed() {
        const Catalogue catalogue = Catalogue::standard();
        const std::vector<std::string> cards = catalogue.decorations(RuleSet::Rivals);
        for (const std::string& id : cards)
            QCOMPARE(catalogue.sample(id)->speed(), 100);
        QVERIFY(std::ranges::count(cards, "referral") == 1 && std::ranges::count(cards, "headhunter") == 0);
        QCOMPARE(std::ranges::count(catalogue.species(RuleSet::Rivals), "cobra"), 0);
    }

    void floorsAreSymmetricAndSoAreTheStarts() {
        for (const std::string& name : floorNamesIn("rivals")) {
            const Floor floor = builtInFloor(name);
            const auto [width, height] = floor.size();
            for (const Position square : floor.size().squares())
                for (const Position twin :
                     {Position{width - 1 - square.x, square.y}, Position{square.x, height - 1 - square.y}})
                    QVERIFY(floor.blocks(square) == floor.blocks(twin) &&
                            floor.isLift(square) == floor.isLift(twin));
            Match::Setup setup = setupFor(4, floor);
            setup.species = "boa";
            const Match match(Catalogue::standard(), setup, std::vector<Rival>(3));
            const Position first = match.players()[0].body().tail();
            QCOMPARE(match.players()[1].body().tail(), (Position{width - 1 - first.x, height - 1 - first.y}));
            QCOMPARE(match.players()[3].body().tail(), (Position{first.x, height - 1 - first.y}));
        }
    }

    void aLongSnakeLiesFoldedOnASmallFloor() {
        std::vector<std::string> rows(9, ".........");
        rows[4][4] = 'S';
        const auto session =
            startSession(newRecordOnBoard({.rules = RuleSet::Rivals, .rivals = {{Driver::Easy, "boa"}}},
                                          joined(rows, "\n")),
                         Games::standard());
        QCOMPARE(gameOf<Match>(*session).players()[1].body().length(), 8);
        playWell(*session);
        QVERIFY(gameOf<Match>(*session).players()[1].score() > Score());
    }

    void aNewRoundForgetsHerTurns() {
        auto match = matchOn({"......", "aa1..J", "......", "......", "bb2..."},
                             [](auto& poses) { poses[0].offers = 4; });
        for (const char* command : {"s,u", "s,r", "s,d", "choose none", "choose none"})
            QVERIFY(!step(match, command).refusal);
        QCOMPARE(match.round(), 2);
        QCOMPARE(match.players()[1].facts().turns, 0);
    }

    // Their logarithms differ in the last bit, one way or the other by the processor.
    void theHardComputerSettlesEqualCardsByTheirIds() {
        for (const auto& cards : {std::vector<std::string>{},
                                  {"internship"},
                                  {"certificate", "side-project"},
                                  {"remote", "masters"}}) {
            Match::Setup setup = setupFor(2, Floor({24, 18}, {}, {}, {3, 14}));
            setup.decorations = {"referral", "power-lunch", "straight-talker",
                                 "early-bird"}; // each pays 4 of 12
            PosedMatch match(
                Catalogue::standard(), setup,
                {{.body = {{2, 0}, {1, 0}}, .offers = 4}, {.body = {{2, 2}, {1, 2}}, .cards = cards}},
                {{ItemKind::Offer, {3, 0}, Time(8'000'000), Time(8'000'000)}},
                std::vector{Rival{Driver::Human}});
            step(match, "s,s");
            QCOMPARE(rivalChoice(match, Driver::Hard).choice, std::ranges::max(match.choices()));
        }
    }

    void aStepTakesOneMoveForEachPerson() {
        const auto session = against({{Driver::Easy}, {Driver::Human}});
        for (const char* command : {"u", "u,u,u"})
            VERIFY_CONTAINS(session->play(Input::fromCommand(command).value())->text(),
                            "one move for each person");
        QVERIFY(!session->play(Input::fromCommand(" Down , s").value()));
        const std::string kept = session->record().inputs.text();
        QVERIFY2(kept.size() == 5 && kept.starts_with("(d") && kept.ends_with("s)"), kept.c_str());
        QVERIFY(!Input::fromCommand("u,") && !Input::fromCommand("u,hint") && !Input::fromCommand("(uu)"));
        VERIFY_CONTAINS(newSession({})->play(Input::fromCommand("u,l").value())->text(),
                        "this game has no \"u,l\"");
    }

    void aWholeMatchIsFinishedAndReplays() {
        const auto session = against({{Driver::Easy, "anaconda"}, {Driver::Medium}});
        playWell(*session);
        const auto& match = gameOf<Match>(*session);
        QCOMPARE(match.round(), 5);
        QCOMPARE(textIn(session->result(), "status"), "finished");
        QCOMPARE(numberIn(session->result(), "winner"), match.leaders().front() + 1);
        QCOMPARE(resumeSession(readRecord(textOfRecord(session->record())), Games::standard())->record(),
                 session->record());
    }

    void codesHoldTheSeatsAndTheirSnakes() {
        for (const char* list : {"human", "easy,hard", "hard:boa,human,medium:anaconda"}) {
            Options options{.seed = 9, .rules = RuleSet::Rivals, .snake = "python", .edition = kFirstEdition};
            QVERIFY(readSpelt(list, options.rivals));
            QCOMPARE(fromShareCode(shareCode(options), Games::standard()), options);
        }
    }

    void theHardComputerYieldsASquareAndTakesAnOfferThatItWins() {
        QVERIFY(rivalMove(matchOn({".......", "aa1J2bb"}), 0, Driver::Hard) != Direction::Right);
        const auto race = matchOn({"..........", "aa1...J2bb", "..........", "..........", "..........",
                                   "..........", "..J......."});
        QCOMPARE(rivalMove(race, 0, Driver::Hard), Direction::Down);
    }

    void theHardComputerCutsARivalOff() {
        // Up shuts the second snake in along the border.
        QCOMPARE(rivalMove(matchOn({"bbbb2....", "aaaaaaa1.", "........."}), 0, Driver::Hard), Direction::Up);
    }

    void eachLevelBeatsTheOneBelow() {
        for (const auto& [stronger, weaker] :
             {std::pair(Driver::Medium, Driver::Easy), std::pair(Driver::Hard, Driver::Medium)}) {
            int wins = 0;
            for (std::uint32_t seed = 1; seed <= 7; ++seed)
                wins += playMatch(seed, {weaker, stronger})->leaders().front();
            QVERIFY(wins >= 4);
        }
    }
};

QTEST_APPLESS_MAIN(MatchTest)
#include "match_test.moc"
