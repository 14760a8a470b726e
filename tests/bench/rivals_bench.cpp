#include "core/snake/rivals/rival_bot.h"
#include "tests/support/fixtures.h"

#include <benchmark/benchmark.h>

namespace {

using namespace jobhunt;
using namespace jobhunt::test;

/// Each seed is played twice, with the seats swapped.
void rivalLevels(benchmark::State& state, Driver stronger, Driver weaker) {
    for (int match = 0; state.KeepRunning(); ++match) {
        const int seat = match % 2;
        const std::vector<int> leaders = playMatch(match / 2 + 1, seat == 0 ? std::vector{stronger, weaker}
                                                                            : std::vector{weaker, stronger})
                                             ->leaders();
        state.counters[leaders.size() > 1 ? "ties" : leaders.front() == seat ? "stronger" : "weaker"] += 1;
    }
}

void rivalSeats(benchmark::State& state, Driver level) {
    for (std::uint32_t seed = 1; state.KeepRunning(); ++seed)
        for (const int seat : playMatch(seed, std::vector(state.range(0), level))->leaders())
            state.counters["seat_" + std::to_string(seat + 1)] += 1;
}

/// How long a match of two equals takes, and how often the one who trails could still win it.
void rivalSuspense(benchmark::State& state) {
    const std::vector levels(2, Driver::Medium);
    for (std::uint32_t seed = 1; state.KeepRunning(); ++seed) {
        const auto beforeLast = playMatch(seed, levels, 5);
        const auto match = playMatch(seed, levels);
        const int gap = std::abs(beforeLast->seats()[0].points - beforeLast->seats()[1].points);
        state.counters["open_in_round_5"] += gap <= beforeLast->stake() ? 1 : 0;
        state.counters["turned_in_round_5"] += match->leaders() != beforeLast->leaders() ? 1 : 0;
        state.counters["seconds"] += std::chrono::duration<double>(match->elapsed()).count();
    }
    state.counters["seconds"].flags = benchmark::Counter::kAvgIterations;
}

/// The decisions of four hard computers for one step.
void rivalStep(benchmark::State& state) {
    const auto match = playMatch(1, std::vector(4, Driver::Hard), 3);
    while (state.KeepRunning())
        for (int seat = 0; seat < match->seatCount(); ++seat)
            benchmark::DoNotOptimize(rivalMove(*match, seat, Driver::Hard));
}

} // namespace

BENCHMARK_CAPTURE(rivalLevels, mediumEasy, Driver::Medium, Driver::Easy)->Iterations(200);
BENCHMARK_CAPTURE(rivalLevels, hardMedium, Driver::Hard, Driver::Medium)->Iterations(200);
BENCHMARK_CAPTURE(rivalSeats, easy, Driver::Easy)->Arg(2)->Iterations(200);
BENCHMARK_CAPTURE(rivalSeats, medium, Driver::Medium)->DenseRange(2, 4)->Iterations(200);
BENCHMARK_CAPTURE(rivalSeats, hard, Driver::Hard)->Arg(2)->Iterations(200);
BENCHMARK(rivalSuspense)->Iterations(200);
BENCHMARK(rivalStep)->Unit(benchmark::kMillisecond);
