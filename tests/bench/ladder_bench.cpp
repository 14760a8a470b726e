// The table by which the ladder is tuned.
#include "core/games.h"
#include "tests/support/fixtures.h"
#include "tests/support/person_bot.h"

#include <benchmark/benchmark.h>

#include <set>

namespace {

using namespace jobhunt;
using namespace jobhunt::test;

constexpr int kSeeds = 300;

struct Tally {
    int runs = 0;
    int hired = 0;
    int starved = 0;
    double minutesHired = 0;
    std::map<std::string, int> hiredAs;
    std::map<std::string, int> hiredWith;

    void add(const snake::Game& game) {
        ++runs;
        starved += game.loss() == snake::Loss::Stamina ? 1 : 0;
        if (game.status() != snake::Status::Won)
            return;
        ++hired;
        minutesHired += std::chrono::duration<double, std::ratio<60>>(game.elapsed()).count();
        ++hiredAs[game.cv().species];
        std::set<std::string> worn;
        for (const snake::Cv::Card& card : game.cv().cards)
            if (worn.insert(card.id).second)
                ++hiredWith[card.id];
    }

    void report(benchmark::State& state) const {
        state.counters["hired_%"] = 100.0 * hired / runs;
        state.counters["starved_%"] = 100.0 * starved / runs;
        state.counters["minutes"] = minutesHired / std::max(1, hired);
        state.counters["cards_in_wins"] = static_cast<double>(hiredWith.size());
        for (const auto& [id, wins] : hiredAs)
            state.counters[id] = wins;
        if (const auto most =
                std::ranges::max_element(hiredWith, {}, [](const auto& card) { return card.second; });
            most != hiredWith.end())
            state.counters["commonest_" + most->first + "_%"] = 100.0 * most->second / hired;
    }
};

/// The seeds take the species in turn.
void climb(benchmark::State& state, Level level, const std::function<void(Session&)>& play) {
    const snake::Catalogue catalogue = snake::Catalogue::standard();
    const std::vector<std::string> species = catalogue.species(RuleSet::Ladder);
    Tally tally;
    for (std::uint32_t seed = 1; state.KeepRunning(); ++seed) {
        const auto session = newSession(
            {.seed = seed, .rules = RuleSet::Ladder, .snake = species[seed % species.size()], .level = level},
            catalogue);
        play(*session);
        tally.add(gameOf<snake::Game>(*session));
    }
    tally.report(state);
    static std::set<std::string> everHiredWith;
    for (const auto& [id, wins] : tally.hiredWith)
        everHiredWith.insert(id);
    state.counters["cards_in_wins_so_far"] = static_cast<double>(everHiredWith.size());
}

void ladder(benchmark::State& state, Level level, Chooser chooser) {
    climb(state, level, [chooser](Session& session) { playAsPerson(session, chooser); });
}

void ladderAutopilot(benchmark::State& state) {
    climb(state, Level::Medium, [](Session& session) { playWell(session); });
}

} // namespace

BENCHMARK_CAPTURE(ladder, easy, Level::Easy, Chooser::Thoughtful)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, medium, Level::Medium, Chooser::Thoughtful)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, hard, Level::Hard, Chooser::Thoughtful)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, neverReorders, Level::Medium, Chooser::NeverReorders)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, highestMultiplier, Level::Medium, Chooser::HighestMultiplier)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, safest, Level::Medium, Chooser::Safest)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, atRandom, Level::Medium, Chooser::AtRandom)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, safestOnEasy, Level::Easy, Chooser::Safest)->Iterations(kSeeds);
BENCHMARK(ladderAutopilot)->Iterations(kSeeds);
