#pragma once

#include "core/snake/arena/rules.h"

namespace jobhunt::snake {

/// The classic numbers as the ladder sets them, and the ladder's own. A number that is 0 turns its rule off.
struct LadderRules : Rules {
    int lastRound = 0;       ///< She is hired at its end.
    int cvSize = 0;          ///< How many cards she can wear, in an order of the player's choosing.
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

    // The first edition leaves these at 0.
    int interviewPay = 0;     ///< An interview's offers are worth so many times their points.
    Percent overtimeFrom = 0; ///< With less of the salary than this after the interview, she is turned down.
    Percent favourStep = 0;   ///< Each such share of the salary, earned beyond it, gives a favour.
    int mostFavours = 0;
    int oneOfEach = 0;       ///< 1 if a hand has no card that she wears.
    int nonCompeteFrom = 0;  ///< From this workplace on, each keeps her outermost card when she leaves.
    Percent stayOnRaise = 0; ///< How much each salary after the last workplace's is above the one before.

    /// `workplace` counts from 1.
    [[nodiscard]] int salary(int workplace) const {
        return std::array{salary1, salary2, salary3, salary4}.at(workplace - 1);
    }

    /// Any edition but the first has today's numbers.
    static LadderRules of(Level level, Edition edition = kSecondEdition);
    static const std::vector<NumberField<LadderRules>>& fields();
};

} // namespace jobhunt::snake
