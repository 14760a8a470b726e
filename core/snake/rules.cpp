#include "core/snake/rules.h"

#include <algorithm>
#include <tuple>

namespace jobhunt::snake {

namespace {

Rules firstLadder(Level level) {
    constexpr std::array<std::array<int, 4>, 3> salaries{{{15'000, 500'000, 5'000'000, 10'000'000},
                                                          {25'000, 1'000'000, 25'000'000, 100'000'000},
                                                          {30'000, 3'000'000, 80'000'000, 400'000'000}}};
    const auto [first, second, third, fourth] = salaries.at(static_cast<std::size_t>(level));
    return {.stepFloorUs = 95'000,
            .stepScaleUs = 585'000,
            .offersPerRound = 12,
            .foodStamina = 30,
            .shortestWaitUs = 800'000,
            .longestWaitUs = 2'500'000,
            .lastRound = 12,
            .cvSize = 6,
            .workplaceRounds = 3,
            .salary1 = first,
            .salary2 = second,
            .salary3 = third,
            .salary4 = fourth,
            .foodDelayUs = 3'000'000,
            .streakStep = 10,
            .longestStreak = 10,
            .dreamFromRound = 2,
            .dreamUs = 4'500'000,
            .dreamDelayUs = 14'000'000,
            .dreamPoints = 400,
            .scamFromRound = 4,
            .scamUs = 7'000'000,
            .scamDelayUs = 6'000'000,
            .scamStamina = 20};
}

// Tuned with the `ladder` benchmark.
Rules secondLadder(Level level) {
    constexpr std::array<std::array<int, 4>, 3> salaries{{{300'000, 7'000'000, 18'000'000, 30'000'000},
                                                          {550'000, 16'000'000, 32'000'000, 45'000'000},
                                                          {650'000, 18'000'000, 40'000'000, 65'000'000}}};
    Rules rules = firstLadder(level);
    std::tie(rules.salary1, rules.salary2, rules.salary3, rules.salary4) =
        std::tuple_cat(salaries.at(static_cast<std::size_t>(level)));
    rules.stepFloorUs += level == Level::Easy ? 15'000 : 0;
    rules.interviewPay = 3;
    rules.overtimeFrom = 65;
    rules.favourStep = 100;
    rules.mostFavours = 3;
    rules.oneOfEach = 1;
    rules.nonCompeteFrom = level == Level::Hard ? 2 : 0;
    rules.stayOnRaise = 50;
    return rules;
}

} // namespace

Rules Rules::forSize(BoardSize size) {
    if (size == BoardSize::Small)
        return {.width = 16, .height = 12};
    if (size == BoardSize::Large)
        return {.width = 32, .height = 24};
    return {};
}

Rules Rules::forLadder(Level level, Edition edition) {
    return edition == kFirstEdition ? firstLadder(level) : secondLadder(level);
}

Rules Rules::forRivals(int seats, Edition edition) {
    const Rules alone;
    const bool first = edition == kFirstEdition;
    return {.offersPerRound = first ? 5 : 7,
            .itemsOfAKind = seats,
            .shortestWaitUs = alone.shortestWaitUs / seats,
            .longestWaitUs = 2 * alone.longestWaitUs / (seats + 1),
            .careerChoices = seats + 1,
            .lastRound = 5,
            .outUs = 2'000'000,
            .firstRoundPoints = first ? 0 : 2};
}

const std::vector<NumberField<Rules>>& Rules::fields() {
    constexpr int minute = 60'000'000;
    static const std::vector<NumberField<Rules>> fields{
        {"width", &Rules::width, 12, 64, 24},
        {"height", &Rules::height, 10, 64, 18},
        {"step_floor_us", &Rules::stepFloorUs, 10'000, 1'000'000, 50'000},
        {"step_scale_us", &Rules::stepScaleUs, 0, minute, 990'000},
        {"step_round_offset", &Rules::stepRoundOffset, 0, 1000, 8},
        {"offer_us", &Rules::offerUs, 1'000'000, minute, 8'000'000},
        {"offer_points", &Rules::offerPoints, 1, 1'000'000, 100},
        {"offers_per_round", &Rules::offersPerRound, 3, 20, 5},
        {"food_us", &Rules::foodUs, 1'000'000, minute, 10'000'000},
        {"food_stamina", &Rules::foodStamina, 0, 1000, 35},
        {"full_stamina", &Rules::fullStamina, 1, 1000, 100},
        {"stamina_per_second", &Rules::staminaPerSecond, 0, 1000, 4},
        {"items_of_a_kind", &Rules::itemsOfAKind, 1, 10, 2},
        {"shortest_wait_us", &Rules::shortestWaitUs, 0, minute, 500'000},
        {"longest_wait_us", &Rules::longestWaitUs, 0, minute, 2'000'000},
        {"career_choices", &Rules::careerChoices, 1, 9, 3},
        {"least_hunger", &Rules::leastHunger, 10, 100, 40},
        {"most_hunger", &Rules::mostHunger, 100, 1000, 180},
        {"least_speed", &Rules::leastSpeed, 10, 100, 70},
        {"most_speed", &Rules::mostSpeed, 100, 1000, 175},
        {"least_offer_time", &Rules::leastOfferTime, 10, 100, 40},
        {"most_offer_time", &Rules::mostOfferTime, 100, 1000, 250},
        {"last_round", &Rules::lastRound, 0, 100, 0},
        {"cv_size", &Rules::cvSize, 0, 8, 0},
        {"workplace_rounds", &Rules::workplaceRounds, 0, 25, 0},
        {"salary_1", &Rules::salary1, 0, 2'000'000'000, 0},
        {"salary_2", &Rules::salary2, 0, 2'000'000'000, 0},
        {"salary_3", &Rules::salary3, 0, 2'000'000'000, 0},
        {"salary_4", &Rules::salary4, 0, 2'000'000'000, 0},
        {"food_delay_us", &Rules::foodDelayUs, 0, minute, 0},
        {"streak_step", &Rules::streakStep, 0, 100, 0},
        {"longest_streak", &Rules::longestStreak, 0, 100, 0},
        {"dream_from_round", &Rules::dreamFromRound, 0, 100, 0},
        {"dream_us", &Rules::dreamUs, 0, minute, 0},
        {"dream_delay_us", &Rules::dreamDelayUs, 0, minute, 0},
        {"dream_points", &Rules::dreamPoints, 0, 1'000'000, 0},
        {"scam_from_round", &Rules::scamFromRound, 0, 100, 0},
        {"scam_us", &Rules::scamUs, 0, minute, 0},
        {"scam_delay_us", &Rules::scamDelayUs, 0, minute, 0},
        {"scam_stamina", &Rules::scamStamina, 0, 1000, 0},
        {"out_us", &Rules::outUs, 0, minute, 0},
        {"interview_pay", &Rules::interviewPay, 0, 10, 0},
        {"overtime_from", &Rules::overtimeFrom, 0, 100, 0},
        {"favour_step", &Rules::favourStep, 0, 1000, 0},
        {"most_favours", &Rules::mostFavours, 0, 9, 0},
        {"one_of_each", &Rules::oneOfEach, 0, 1, 0},
        {"non_compete_from", &Rules::nonCompeteFrom, 0, 100, 0},
        {"stay_on_raise", &Rules::stayOnRaise, 0, 1000, 0},
        {"first_round_points", &Rules::firstRoundPoints, 0, 100, 0},
    };
    return fields;
}

Traits Traits::of(const Snake& snake, const Rules& rules) {
    return {.multiplier = snake.multiplier(),
            .hunger = std::clamp(snake.hunger(), rules.leastHunger, rules.mostHunger),
            .speed = std::clamp(snake.speed(), rules.leastSpeed, rules.mostSpeed),
            .offerTime = std::clamp(snake.offerTime(), rules.leastOfferTime, rules.mostOfferTime),
            .wraps = snake.wraps()};
}

} // namespace jobhunt::snake
