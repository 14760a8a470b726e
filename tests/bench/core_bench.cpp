#include "core/gems/computer.h"
#include "core/gems/dealer.h"
#include "core/gems/solver.h"
#include "core/quest/dealer.h"
#include "core/quest/solver.h"
#include "core/record_format.h"
#include "core/snake/bots/autopilot.h"
#include "tests/bench/latencies.h"
#include "tests/support/fixtures.h"
#include "tests/support/references.h"

#include <benchmark/benchmark.h>

namespace {

using namespace jobhunt;
using namespace jobhunt::test;

/// Laps of a circuit of the large board, with nothing that feeds, starves or lengthens her.
void snakeStep(benchmark::State& state) {
    const snake::Rules rules{.width = 32, .height = 24, .offerUs = 0, .staminaPerSecond = 0};
    const auto directionAt = [&](Position square) {
        if (square.x == 0)
            return square.y == 0 ? Direction::Right : Direction::Up;
        if (square.y % 2 == 0)
            return square.x == rules.width - 1 ? Direction::Down : Direction::Right;
        return square.x == 1 && square.y < rules.height - 1 ? Direction::Down : Direction::Left;
    };
    Pose pose{.body = {{0, 0}}};
    while (std::ssize(pose.body) < state.range(0)) {
        pose.heading = directionAt(pose.body.front());
        pose.body.insert(pose.body.begin(), pose.body.front().moved(pose.heading));
    }
    PosedGame game(classicCatalogue(), {.rules = rules, .species = "python"}, {pose});
    while (state.KeepRunning())
        benchmark::DoNotOptimize(game.apply(Input::move(directionAt(game.body().head()))));
    if (game.over() || game.body().length() != state.range(0))
        state.SkipWithError("the snake did not keep her length");
}
BENCHMARK(snakeStep)->Arg(3)->Arg(400);

/// Builds a chain in which every card reads the cards inside it, and asks it all that the game does.
void readingCards(benchmark::State& state) {
    const Games games = Games::standard();
    const std::array readers{"understudy", "all-rounder", "reference"};
    snake::Cv cv = snake::Cv::of("python", {"side-project"});
    for (int card = 0; card < state.range(0); ++card)
        cv.cards.push_back({readers[card % readers.size()]});
    while (state.KeepRunning()) {
        const snake::SnakePointer chain = cv.build(games.catalogue());
        benchmark::DoNotOptimize(snake::Traits::of(*chain));
        benchmark::DoNotOptimize(chain->layers());
    }
}
BENCHMARK(readingCards)->Arg(18)->Arg(99)->Unit(benchmark::kMicrosecond);

void autopilot(benchmark::State& state) {
    Latencies moves;
    for (std::uint32_t seed = 1; state.KeepRunning(); ++seed) {
        const auto session = newSession({.seed = seed, .rules = static_cast<RuleSet>(state.range(0))},
                                        snake::Catalogue::standard());
        while (const auto input = moves.of([&] { return hintFor(*session); }))
            session->play(*input);
        state.counters["full_boards"] += gameOf<snake::Game>(*session).status() == snake::Status::Won ? 1 : 0;
    }
    moves.report(state, "move");
}
BENCHMARK(autopilot)->ArgName("career")->Arg(0)->Arg(1)->Iterations(100)->Unit(benchmark::kMillisecond);

template <bool Reference>
void gemsSolver(benchmark::State& state) {
    Random random(1);
    while (state.KeepRunning()) {
        const gems::Game game(gems::scatter(random, static_cast<int>(state.range(0))));
        benchmark::DoNotOptimize(Reference ? referenceValue(game) : gems::Solver(game).value(game));
    }
}
BENCHMARK(gemsSolver<false>)
    ->Name("gemsSolver")
    ->Arg(6)
    ->Arg(12)
    ->Iterations(30)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(gemsSolver<true>)
    ->Name("gemsReference")
    ->Arg(6)
    ->Arg(12)
    ->Iterations(30)
    ->Unit(benchmark::kMillisecond);

/// A level against the one below, on both sides of each deal.
void gemsLevels(benchmark::State& state) {
    for (std::uint32_t seed = 0; state.KeepRunning(); ++seed) {
        for (const int side : {0, 1}) {
            gems::Game game(gems::deal(seed));
            while (!game.over())
                game.apply(Input::move(gems::computerMove(
                    game, static_cast<Opponent>(state.range(0) - (game.turn() == side ? 0 : 1)), seed)));
            state.counters["wins"] += game.winner() == side + 1 ? 1 : 0;
            state.counters["ties"] += game.winner() == 0 ? 1 : 0;
            state.counters["losses"] += game.winner() == 2 - side ? 1 : 0;
        }
    }
}
BENCHMARK(gemsLevels)->ArgName("level")->Arg(2)->Arg(3)->Iterations(200)->Unit(benchmark::kMillisecond);

void dealAndHint(benchmark::State& state, GameKind game) {
    Latencies deals;
    Latencies hints;
    for (std::uint32_t seed = 0; state.KeepRunning(); ++seed) {
        const auto session = deals.of([&] { return newSession({game, seed, BoardSize::Large}); });
        for (std::uint32_t hint = 0; hint < 4; ++hint) {
            hints.of([&] { return hintFor(*session); });
            playAtRandom(*session, seed + hint, game == GameKind::Quest ? 60 : 6);
        }
    }
    deals.report(state, "deal");
    hints.report(state, "hint");
}
BENCHMARK_CAPTURE(dealAndHint, questLarge, GameKind::Quest)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dealAndHint, gems, GameKind::Gems)->Iterations(200)->Unit(benchmark::kMillisecond);

void questTypedNoise(benchmark::State& state) {
    Latencies solves;
    Random random(1);
    while (state.KeepRunning()) {
        const int walls = random.between(35, 75);
        const quest::Game game(noiseBoard(
            random, {static_cast<int>(state.range(0)), static_cast<int>(state.range(0))}, walls, 30));
        state.counters["exact"] += solves.of([&] { return quest::solve(game); }).exact ? 1 : 0;
    }
    solves.report(state, "solve");
}
BENCHMARK(questTypedNoise)->Arg(16)->Arg(64)->Iterations(8)->Unit(benchmark::kMillisecond);

void loadRecord(benchmark::State& state) {
    const auto session = sessionOn(GameKind::Quest, "H..Q");
    while (session->inputCount() < state.range(0))
        play(*session, "rl");
    const std::string bytes = textOfRecord(session->record());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(resumeSession(readRecord(bytes), classicGames()));
}
BENCHMARK(loadRecord)->Arg(10'000)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

} // namespace
