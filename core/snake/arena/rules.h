#pragma once

#include "core/grid.h"
#include "core/numbers.h"
#include "core/options.h"
#include "core/snake/snake.h"

#include <chrono>

namespace jobhunt::snake {

/// Game time: the sum of the steps made.
using Time = std::chrono::microseconds;
/// Time on the player's clock, which the pace scales.
using RealTime = std::chrono::duration<double, std::micro>;

inline constexpr int kMinuteUs = 60'000'000;

/// Every number of the classic game. The defaults are today's; a record brings its own.
struct Rules {
    int width = 24;
    int height = 18;
    /// A step takes stepFloorUs + stepScaleUs / (round + stepRoundOffset).
    int stepFloorUs = 50'000;
    int stepScaleUs = 990'000;
    int stepRoundOffset = 8;
    int offerUs = 8'000'000;
    int offerPoints = 100;
    int offersPerRound = 5;
    int foodUs = 10'000'000;
    int foodStamina = 35;
    int fullStamina = 100;
    int staminaPerSecond = 4;
    int itemsOfAKind = 2;
    int shortestWaitUs = 500'000;
    int longestWaitUs = 2'000'000;
    int careerChoices = 3;
    // However decorations are stacked, the traits stay within these.
    Percent leastHunger = 40;
    Percent mostHunger = 180;
    Percent leastSpeed = 70;
    Percent mostSpeed = 175;
    Percent leastOfferTime = 40;
    Percent mostOfferTime = 250;
    /// At the usual speed.
    [[nodiscard]] Time stepTimeIn(int round) const {
        return Time(stepFloorUs + stepScaleUs / (round + stepRoundOffset));
    }
    static Rules forSize(BoardSize size);
    static const std::vector<NumberField<Rules>>& fields();
};

/// A snake's traits as the game uses them: within the rules' limits, and read only when her chain changes. So
/// a step costs the same under any number of cards.
struct Traits {
    Multiplier multiplier;
    Percent hunger = 100;
    Percent speed = 100;
    Percent offerTime = 100;
    bool wraps = false;

    /// Throws Error if a card fails.
    static Traits of(const Snake& snake, const Rules& rules = {});
};

/// Game time for each unit of real time.
constexpr double rateOf(Pace pace) {
    switch (pace) {
    case Pace::Relaxed: return 0.75;
    case Pace::Brisk: return 1.3;
    case Pace::Normal: break;
    }
    return 1;
}

} // namespace jobhunt::snake
