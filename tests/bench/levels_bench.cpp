// The boards with a level: how long a deal takes, and what they ask of a player.
#include "core/gems/dealer.h"
#include "core/gems/game.h"
#include "core/quest/reasoning.h"
#include "tests/bench/latencies.h"
#include "tests/support/fixtures.h"
#include "tests/support/references.h"

namespace {

using namespace jobhunt;
using namespace jobhunt::test;

void questWithSigns(benchmark::State& state) {
    Latencies deals;
    for (std::uint32_t seed = 1; state.KeepRunning(); ++seed) {
        const Options options{.game = GameKind::Quest,
                              .seed = seed,
                              .size = static_cast<BoardSize>(state.range(0)),
                              .level = static_cast<Level>(state.range(1))};
        const auto session =
            startSession(deals.of([&] { return newRecord(options, classicGames()); }), classicGames());
        const auto& game = gameOf<quest::Game>(*session);
        const quest::Grade grade = quest::Grade::of(game.signage().signs, game.signage().doors.size());
        const std::vector<Input> line = blindLine(game);
        for (const Input& input : line)
            session->play(input);
        state.counters["at_par"] += game.over() && game.hero().points == game.signage().par ? 1 : 0;
        for (const auto& [name, value] : std::map<std::string, double>{
                 {"doors", game.signage().doors.size()},
                 {"signs", game.signage().signs.size()},
                 {"chain", grade.chain},
                 {"breaks", std::ranges::count(line, Input::Action::Break, &Input::action)}})
            state.counters[name] = {state.counters[name].value + value, benchmark::Counter::kAvgIterations};
    }
    deals.report(state, "deal");
}

/// Level 3 is the plain boards.
void gemsByHints(benchmark::State& state) {
    Latencies deals;
    Latencies hints;
    const auto level = state.range(0) < 3 ? std::optional(static_cast<Level>(state.range(0))) : std::nullopt;
    for (std::uint32_t seed = 1; state.KeepRunning(); ++seed) {
        const auto session = startSession(deals.of([&] {
            return newRecord(
                {.game = GameKind::Gems, .seed = seed, .opponent = Opponent::Medium, .level = level},
                classicGames());
        }),
                                          classicGames());
        while (!session->over()) {
            const std::optional<Input> reply = computerReply(*session);
            session->play(reply ? *reply : hints.of([&] { return hintFor(*session); }).value());
        }
        state.counters["beat_medium"] += gameOf<gems::Game>(*session).lead() > 0 ? 1 : 0;
    }
    deals.report(state, "deal");
    hints.report(state, "hint");
}

} // namespace

BENCHMARK(questWithSigns)->ArgsProduct({{0, 1, 2}, {0, 1, 2}})->Iterations(200);
BENCHMARK(gemsByHints)->DenseRange(0, 3)->Iterations(200);
