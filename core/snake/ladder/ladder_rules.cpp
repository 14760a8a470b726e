#include "core/snake/ladder/ladder_rules.h"

#include <tuple>

namespace jobhunt::snake {
namespace {

using Salaries = std::array<std::array<int, 4>, 3>; ///< For each level and workplace.

constexpr Salaries kFirstSalaries{{{15'000, 500'000, 5'000'000, 10'000'000},
                                   {25'000, 1'000'000, 25'000'000, 100'000'000},
                                   {30'000, 3'000'000, 80'000'000, 400'000'000}}};
constexpr Salaries kSecondSalaries{{{300'000, 7'000'000, 18'000'000, 30'000'000},
                                    {550'000, 16'000'000, 32'000'000, 45'000'000},
                                    {650'000, 18'000'000, 40'000'000, 65'000'000}}};

// In thousands. Tuned with the `ladder` benchmark.
constexpr Salaries kThirdSalaries{{{450, 17'000, 650'000, 25'000'000},
                                   {1'200, 72'000, 4'500'000, 290'000'000},
                                   {1'550, 100'000, 6'500'000, 310'000'000}}};

} // namespace

LadderRules LadderRules::of(Level level, Edition edition) {
    const bool first = edition == kFirstEdition;
    const bool second = edition == kSecondEdition;
    LadderRules rules{{.stepFloorUs = 95'000,
                       .stepScaleUs = 585'000,
                       .offersPerRound = 12,
                       .foodStamina = 30,
                       .shortestWaitUs = 800'000,
                       .longestWaitUs = 2'500'000}};
    rules.lastRound = 12;
    rules.cvSize = 6;
    rules.workplaceRounds = 3;
    rules.foodDelayUs = 3'000'000;
    rules.streakStep = 10;
    rules.longestStreak = 10;
    rules.dreamFromRound = 2;
    rules.dreamUs = 4'500'000;
    rules.dreamDelayUs = 14'000'000;
    rules.dreamPoints = 400;
    rules.scamFromRound = 4;
    rules.scamUs = 7'000'000;
    rules.scamDelayUs = 6'000'000;
    rules.scamStamina = 20;
    std::tie(rules.salary1, rules.salary2, rules.salary3, rules.salary4) =
        std::tuple_cat((first    ? kFirstSalaries
                        : second ? kSecondSalaries
                                 : kThirdSalaries)
                           .at(static_cast<std::size_t>(level)));
    if (first)
        return rules;
    rules.stepFloorUs += level == Level::Easy ? 15'000 : 0;
    rules.interviewPay = 3;
    rules.overtimeFrom = 65;
    rules.favourStep = 100;
    rules.mostFavours = 3;
    rules.oneOfEach = 1;
    rules.nonCompeteFrom = level == Level::Hard ? 2 : 0;
    rules.stayOnRaise = 50;
    if (second)
        return rules;

    rules.nonCompeteFrom = level == Level::Hard ? 3 : 0;
    rules.firstPlaces = 3;
    rules.topLevel = 3;
    rules.salaryUnit = 1000;
    rules.favourForPassing = 1;
    rules.favourStep = 700;
    rules.stayOnRaise = 900;
    rules.stepFloorUs += level == Level::Easy ? 25'000 : 20'000;
    rules.offersPerRound = 10;
    rules.offersOut = 3;
    rules.offerUs = 5'500'000;
    rules.farSteps = 11;
    rules.calledWorth = 3;
    rules.streakUs = 6'000'000;
    rules.shortestWaitUs = 200'000;
    rules.longestWaitUs = 600'000;
    rules.foodDelayUs = 4'200'000;
    rules.dreamDelayUs = 3'000'000;
    rules.dreamPoints = 1000;
    return rules;
}

const std::vector<NumberField<LadderRules>>& LadderRules::fields() {
    static const auto fields = withFieldsOf<Rules, LadderRules>({
        {"last_round", &LadderRules::lastRound, 0, 100, 0},
        {"cv_size", &LadderRules::cvSize, 0, 8, 0},
        {"workplace_rounds", &LadderRules::workplaceRounds, 0, 25, 0},
        {"salary_1", &LadderRules::salary1, 0, 2'000'000'000, 0},
        {"salary_2", &LadderRules::salary2, 0, 2'000'000'000, 0},
        {"salary_3", &LadderRules::salary3, 0, 2'000'000'000, 0},
        {"salary_4", &LadderRules::salary4, 0, 2'000'000'000, 0},
        {"food_delay_us", &LadderRules::foodDelayUs, 0, kMinuteUs, 0},
        {"streak_step", &LadderRules::streakStep, 0, 100, 0},
        {"longest_streak", &LadderRules::longestStreak, 0, 100, 0},
        {"dream_from_round", &LadderRules::dreamFromRound, 0, 100, 0},
        {"dream_us", &LadderRules::dreamUs, 0, kMinuteUs, 0},
        {"dream_delay_us", &LadderRules::dreamDelayUs, 0, kMinuteUs, 0},
        {"dream_points", &LadderRules::dreamPoints, 0, 1'000'000, 0},
        {"scam_from_round", &LadderRules::scamFromRound, 0, 100, 0},
        {"scam_us", &LadderRules::scamUs, 0, kMinuteUs, 0},
        {"scam_delay_us", &LadderRules::scamDelayUs, 0, kMinuteUs, 0},
        {"scam_stamina", &LadderRules::scamStamina, 0, 1000, 0},
        {"interview_pay", &LadderRules::interviewPay, 0, 10, 0},
        {"overtime_from", &LadderRules::overtimeFrom, 0, 100, 0},
        {"favour_step", &LadderRules::favourStep, 0, 1000, 0},
        {"most_favours", &LadderRules::mostFavours, 0, 9, 0},
        {"one_of_each", &LadderRules::oneOfEach, 0, 1, 0},
        {"non_compete_from", &LadderRules::nonCompeteFrom, 0, 100, 0},
        {"stay_on_raise", &LadderRules::stayOnRaise, 0, 1000, 0},
        {"first_places", &LadderRules::firstPlaces, 0, 8, 0},
        {"top_level", &LadderRules::topLevel, 0, 9, 0},
        {"salary_unit", &LadderRules::salaryUnit, 0, 1'000'000, 0},
        {"favour_for_passing", &LadderRules::favourForPassing, 0, 1, 0},
        {"offers_out", &LadderRules::offersOut, 0, 10, 0},
        {"far_steps", &LadderRules::farSteps, 0, 100, 0},
        {"called_worth", &LadderRules::calledWorth, 0, 100, 0},
        {"streak_us", &LadderRules::streakUs, 0, kMinuteUs, 0},
    });
    return fields;
}

} // namespace jobhunt::snake
