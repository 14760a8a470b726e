#pragma once

#include "core/snake/arena/game.h"

#include <functional>

// The autopilot's half that chooses cards. It knows none by name: it tries each on, and sees what it does.
namespace jobhunt::snake {

/// What a CV is worth to someone; the higher the better. It may throw Error.
using Appraisal = std::function<double(const Snake& snake, const Cv& cv)>;

/// How much easier than usual her traits and her cards' acts make the ladder, on the scale of an Appraisal.
double safetyOf(const Snake& snake, const Cv& cv, const Rules& rules);

/// Points, on a scale of logarithms, less a price for each step toward a harder game, plus one for each way
/// in which her cards help.
Appraisal carefulAppraisal(const Game& game, double caution = 1);
/// The autopilot's, and so the hints': her turns are never late, so on the ladder she needs less safety.
Appraisal ownAppraisal(const Game& game);

/// The inputs that finish the choice best: any moves and a drop, and then the choice itself or a use of a
/// favour. After the first of them it gives the rest again, so it can be followed one hint at a time.
std::vector<Input> adviseChoice(const Game& game, const Appraisal& appraise, bool mayReorder = true);

} // namespace jobhunt::snake
