#include "core/snake/arena/rules.h"

#include "core/snake/catalogue.h"

#include <algorithm>

namespace jobhunt::snake {

Rules Rules::forSize(BoardSize size) {
    if (size == BoardSize::Small)
        return {.width = 16, .height = 12};
    if (size == BoardSize::Large)
        return {.width = 32, .height = 24};
    return {};
}

const std::vector<NumberField<Rules>>& Rules::fields() {
    static const std::vector<NumberField<Rules>> fields{
        {"width", &Rules::width, 12, 64, 24},
        {"height", &Rules::height, 10, 64, 18},
        {"step_floor_us", &Rules::stepFloorUs, 10'000, 1'000'000, 50'000},
        {"step_scale_us", &Rules::stepScaleUs, 0, kMinuteUs, 990'000},
        {"step_round_offset", &Rules::stepRoundOffset, 0, 1000, 8},
        {"offer_us", &Rules::offerUs, 1'000'000, kMinuteUs, 8'000'000},
        {"offer_points", &Rules::offerPoints, 1, 1'000'000, 100},
        {"offers_per_round", &Rules::offersPerRound, 3, 20, 5},
        {"food_us", &Rules::foodUs, 1'000'000, kMinuteUs, 10'000'000},
        {"food_stamina", &Rules::foodStamina, 0, 1000, 35},
        {"full_stamina", &Rules::fullStamina, 1, 1000, 100},
        {"stamina_per_second", &Rules::staminaPerSecond, 0, 1000, 4},
        {"items_of_a_kind", &Rules::itemsOfAKind, 1, 10, 2},
        {"shortest_wait_us", &Rules::shortestWaitUs, 0, kMinuteUs, 500'000},
        {"longest_wait_us", &Rules::longestWaitUs, 0, kMinuteUs, 2'000'000},
        {"career_choices", &Rules::careerChoices, 1, 9, 3},
        {"least_hunger", &Rules::leastHunger, 10, 100, 40},
        {"most_hunger", &Rules::mostHunger, 100, 1000, 180},
        {"least_speed", &Rules::leastSpeed, 10, 100, 70},
        {"most_speed", &Rules::mostSpeed, 100, 1000, 175},
        {"least_offer_time", &Rules::leastOfferTime, 10, 100, 40},
        {"most_offer_time", &Rules::mostOfferTime, 100, 1000, 250},
    };
    return fields;
}

Traits Traits::of(const Snake& snake, const Rules& rules) {
    checkAnswers(snake);
    return {.multiplier = snake.multiplier(),
            .hunger = std::clamp(snake.hunger(), rules.leastHunger, rules.mostHunger),
            .speed = std::clamp(snake.speed(), rules.leastSpeed, rules.mostSpeed),
            .offerTime = std::clamp(snake.offerTime(), rules.leastOfferTime, rules.mostOfferTime),
            .wraps = snake.wraps()};
}

} // namespace jobhunt::snake
