#include "core/snake/rules.h"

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
    constexpr int minute = 60'000'000;
    static const std::vector<NumberField<Rules>> fields{
        {"width", &Rules::width, 12, 64},
        {"height", &Rules::height, 10, 64},
        {"step_floor_us", &Rules::stepFloorUs, 10'000, 1'000'000},
        {"step_scale_us", &Rules::stepScaleUs, 0, minute},
        {"step_round_offset", &Rules::stepRoundOffset, 0, 1000},
        {"offer_us", &Rules::offerUs, 1'000'000, minute},
        {"offer_points", &Rules::offerPoints, 1, 1'000'000},
        {"offers_per_round", &Rules::offersPerRound, 3, 20},
        {"food_us", &Rules::foodUs, 1'000'000, minute},
        {"food_stamina", &Rules::foodStamina, 0, 1000},
        {"full_stamina", &Rules::fullStamina, 1, 1000},
        {"stamina_per_second", &Rules::staminaPerSecond, 0, 1000},
        {"items_of_a_kind", &Rules::itemsOfAKind, 1, 10},
        {"shortest_wait_us", &Rules::shortestWaitUs, 0, minute},
        {"longest_wait_us", &Rules::longestWaitUs, 0, minute},
        {"career_choices", &Rules::careerChoices, 1, 9},
        {"least_hunger", &Rules::leastHunger, 10, 100},
        {"most_hunger", &Rules::mostHunger, 100, 1000},
        {"least_speed", &Rules::leastSpeed, 10, 100},
        {"most_speed", &Rules::mostSpeed, 100, 1000},
        {"least_offer_time", &Rules::leastOfferTime, 10, 100},
        {"most_offer_time", &Rules::mostOfferTime, 100, 1000},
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
