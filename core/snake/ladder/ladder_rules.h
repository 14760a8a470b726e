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

    // The first two editions leave these at 0.
    int firstPlaces = 0; ///< Her CV begins with so many places, and each promotion adds one, up to cvSize.
    int topLevel = 0;    ///< Taking a card that she wears raises its level, up to this.
    int salaryUnit = 0;  ///< The salaries are counted in so many points.
    int favourForPassing = 0; ///< 1 if taking no card of a hand earns a favour.
    int offersOut = 0;        ///< How many plain offers are on the board at once, in place of itemsOfAKind.
    int farSteps = 0;         ///< An offer that appears so far from her is worth 2, and one twice as far 4.
    int calledWorth = 0;      ///< What an offer is worth if a card brings it.
    int streakUs = 0; ///< A streak ends after so long without a catch, and no longer with an offer's time.

    /// `workplace` counts from 1.
    [[nodiscard]] Score salary(int workplace) const {
        return Multiplier(std::max(1, salaryUnit))
            .appliedTo(std::array{salary1, salary2, salary3, salary4}.at(workplace - 1));
    }

    /// An edition that was never released has today's numbers.
    static LadderRules of(Level level, Edition edition = kThirdEdition);
    static const std::vector<NumberField<LadderRules>>& fields();
};

} // namespace jobhunt::snake
