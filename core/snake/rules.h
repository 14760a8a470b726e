#pragma once

#include "core/grid.h"
#include "core/numbers.h"
#include "core/options.h"
#include "core/snake/rules_version_1.h"
#include "core/snake/snake.h"

#include <chrono>

namespace jobhunt::snake {

/// Game time: the sum of the steps made.
using Time = std::chrono::microseconds;
/// Time on the player's clock, which the pace scales.
using RealTime = std::chrono::duration<double, std::micro>;

/// Every number of JobHunt. The defaults are today's; a record brings its own.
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
    int version = kRulesVersion;

    // The classic and career rules leave all these at 0, which turns each off.
    int lastRound = 0;       ///< She is hired at its end.
    int cvSize = 0;          ///< How many decorations she can wear, in an order of the player's choosing.
    int workplaceRounds = 0; ///< The last of them is the interview.
    // The points to earn in each workplace.
    int salary1 = 0;
    int salary2 = 0;
    int salary3 = 0;
    int salary4 = 0;
    int foodDelayUs = 0;    ///< Added to the wait for food.
    Percent streakStep = 0; ///< What each offer in a row adds to the points of the next.
    int longestStreak = 0;  ///< Beyond this, a streak adds no more.
    int dreamFromRound = 0;
    int dreamUs = 0;
    int dreamDelayUs = 0;
    int dreamPoints = 0;
    int scamFromRound = 0;
    int scamUs = 0;
    int scamDelayUs = 0;
    int scamStamina = 0;
    int outUs = 0; ///< How long a rival is off the board after a crash.

    // The first edition leaves these at 0 too.
    int interviewPay = 0;     ///< An interview's offers are worth so many times their points.
    Percent overtimeFrom = 0; ///< With less of the salary than this after the interview, she is turned down.
    Percent favourStep = 0;   ///< Each such share of the salary, earned beyond it, gives a favour.
    int mostFavours = 0;
    int oneOfEach = 0;        ///< 1 if a hand has no card that she wears.
    int nonCompeteFrom = 0;   ///< From this workplace on, each keeps her outermost card when she leaves.
    Percent stayOnRaise = 0;  ///< How much each salary after the last workplace's is above the one before.
    int firstRoundPoints = 0; ///< Match points for each rival outearned in round 1. Each round adds one.

    [[nodiscard]] Version1Faults faults() const { return Version1Faults::in(version); }
    /// At the usual speed.
    [[nodiscard]] Time stepTimeIn(int round) const {
        return Time(stepFloorUs + stepScaleUs / (round + stepRoundOffset));
    }
    /// `workplace` counts from 1.
    [[nodiscard]] int salary(int workplace) const {
        return std::array{salary1, salary2, salary3, salary4}.at(workplace - 1);
    }

    static Rules forSize(BoardSize size);
    /// Any edition but the first has today's numbers.
    static Rules forLadder(Level level, Edition edition = kSecondEdition);
    static Rules forRivals(int seats, Edition edition = kSecondEdition);
    static const std::vector<NumberField<Rules>>& fields();
};

/// A snake's traits as the game uses them: within the rules' limits, and read once a round, so that a step
/// costs the same under any number of decorations.
struct Traits {
    Multiplier multiplier;
    Percent hunger = 100;
    Percent speed = 100;
    Percent offerTime = 100;
    bool wraps = false;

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
