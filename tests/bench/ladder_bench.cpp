// The table by which the ladder is tuned. JOBHUNT_FIRST_SEED moves it to other seeds.
#include "core/games.h"
#include "core/snake/ladder/ladder.h"
#include "core/snake/ladder/outlook.h"
#include "tests/support/fixtures.h"
#include "tests/support/person_bot.h"

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <set>

namespace {

using namespace jobhunt;
using namespace jobhunt::test;

constexpr int kSeeds = 300;

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.empty() ? 0
                          : values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

struct Tally {
    int runs = 0;
    int hired = 0;
    int shortOfSalary = 0;
    int metEarly = 0;
    int favours = 0;
    double minutesHired = 0;
    double longestMinutes = 0;
    int steps = 0;
    int stepsWithAChoice = 0;
    int lateHands = 0;
    int deadHands = 0;
    std::vector<double> eleventhOverSeventh;
    std::array<std::vector<double>, 4> earnedIn; ///< In each workplace, as salaries.
    std::vector<double> timesTheSalary;          ///< For each interview that came to its last offer.
    std::vector<double> lostOvertimeSeconds;
    std::map<std::string, int> hiredAs;
    std::map<std::string, int> hiredWith;

    void noteStep(const snake::Ladder& game, std::map<int, double>& paidInRound) {
        ++steps;
        stepsWithAChoice +=
            std::ranges::count_if(game.items(), snake::isOffer, &snake::Item::kind) >= 2 ? 1 : 0;
        if (game.status() != snake::Status::Choosing)
            return;
        paidInRound[game.round()] = game.player().earnedInRound().roughly();
        if (game.round() == 11)
            eleventhOverSeventh.push_back(paidInRound[11] / paidInRound[7]);
        if (game.round() < 6)
            return;
        const auto gains = [&, now = forecast(game, game.player(), game.cv())](const std::string& id) {
            const auto best = bestPlacement(game, game.player(), game.cv(), id);
            return best && best->points > now;
        };
        ++lateHands;
        deadHands += std::ranges::none_of(game.choices(), gains) ? 1 : 0;
    }

    void add(const Record& record, const Games& games) {
        const auto session = startSession(record, games);
        const auto& game = gameOf<snake::Ladder>(*session);
        bool early = false;
        snake::Time overtimeFrom{};
        std::map<int, double> paidInRound;
        for (const Input& input : record.inputs) {
            session->play(input);
            favours += input.action == Input::Action::Buy || input.action == Input::Action::NewHand ? 1 : 0;
            if (input.isStep())
                noteStep(game, paidInRound);
            if (!game.inInterview())
                early = game.earned() >= game.salary();
            if (!game.overtime())
                overtimeFrom = game.elapsed();
            if (input.isStep() && game.status() != snake::Status::Playing && game.inInterview() &&
                game.offers() >= game.rules().offersPerRound) {
                timesTheSalary.push_back(game.earned().roughly() / game.salary().roughly());
                earnedIn.at(game.itinerary().site(game.round()) - 1).push_back(timesTheSalary.back());
                metEarly += early ? 1 : 0;
            }
        }
        ++runs;
        if (game.overtime() || game.loss() == snake::Loss::TurnedDown) {
            ++shortOfSalary;
            lostOvertimeSeconds.push_back(
                std::chrono::duration<double>(game.elapsed() - overtimeFrom).count());
        }
        if (!game.hired())
            return;
        ++hired;
        const double minutes = std::chrono::duration<double, std::ratio<60>>(game.elapsed()).count();
        minutesHired += minutes;
        longestMinutes = std::max(longestMinutes, minutes);
        ++hiredAs[game.cv().species];
        const std::vector<std::string> worn = game.cv().ids();
        for (const std::string& id : std::set(worn.begin(), worn.end()))
            ++hiredWith[id];
    }

    void report(benchmark::State& state) const {
        state.counters["hired_%"] = 100.0 * hired / runs;
        state.counters["short_%"] = 100.0 * shortOfSalary / runs;
        state.counters["lost_overtime_s_median"] = quantile(lostOvertimeSeconds, 0.5);
        state.counters["lost_overtime_s_p95"] = quantile(lostOvertimeSeconds, 0.95);
        state.counters["met_early_%"] = 100.0 * metEarly / std::max(1.0, 1.0 * timesTheSalary.size());
        state.counters["salaries_median"] = quantile(timesTheSalary, 0.5);
        state.counters["salaries_most"] = quantile(timesTheSalary, 1);
        state.counters["favours_a_run"] = 1.0 * favours / runs;
        state.counters["minutes"] = minutesHired / std::max(1, hired);
        state.counters["minutes_most"] = longestMinutes;
        state.counters["two_offers_%"] = 100.0 * stepsWithAChoice / steps;
        state.counters["dead_hands_%"] = 100.0 * deadHands / std::max(1, lateHands);
        state.counters["r11_over_r7"] = quantile(eleventhOverSeventh, 0.5);
        for (std::size_t site = 0; site < earnedIn.size(); ++site)
            state.counters["salaries_in_" + std::to_string(site + 1)] = quantile(earnedIn.at(site), 0.5);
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
    const Games games = Games::standard();
    const std::vector<std::string> species = games.catalogue().species(RuleSet::Ladder);
    const char* firstSeed = std::getenv("JOBHUNT_FIRST_SEED");
    Tally tally;
    for (auto seed = static_cast<std::uint32_t>(firstSeed ? std::stoul(firstSeed) : 1); state.KeepRunning();
         ++seed) {
        const auto session = newSession(
            {.seed = seed, .rules = RuleSet::Ladder, .snake = species[seed % species.size()], .level = level},
            games.catalogue());
        play(*session);
        tally.add(session->record(), games);
    }
    tally.report(state);
    static std::set<std::string> everHiredWith;
    for (const auto& [id, wins] : tally.hiredWith)
        everHiredWith.insert(id);
    state.counters["cards_in_wins_so_far"] = static_cast<double>(everHiredWith.size());
}

void ladder(benchmark::State& state, Level level, Chooser chooser, Steerer steerer = Steerer::Person) {
    climb(state, level, [=](Session& session) { playAsPerson(session, chooser, steerer); });
}

void ladderAutopilot(benchmark::State& state) {
    climb(state, Level::Medium, [](Session& session) { playWell(session); });
}

} // namespace

BENCHMARK_CAPTURE(ladder, easy, Level::Easy, Chooser::Thoughtful)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, medium, Level::Medium, Chooser::Thoughtful)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, hard, Level::Hard, Chooser::Thoughtful)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, nearest, Level::Medium, Chooser::Thoughtful, Steerer::PersonToTheNearest)
    ->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, forecast, Level::Medium, Chooser::HighestForecast)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, hintsAndForecast, Level::Medium, Chooser::HighestForecast, Steerer::Hints)
    ->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, hintsAndForecastOnHard, Level::Hard, Chooser::HighestForecast, Steerer::Hints)
    ->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, neverReorders, Level::Medium, Chooser::NeverReorders)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, highestMultiplier, Level::Medium, Chooser::HighestMultiplier)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, safest, Level::Medium, Chooser::Safest)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, atRandom, Level::Medium, Chooser::AtRandom)->Iterations(kSeeds);
BENCHMARK_CAPTURE(ladder, safestOnEasy, Level::Easy, Chooser::Safest)->Iterations(kSeeds);
BENCHMARK(ladderAutopilot)->Iterations(kSeeds);
