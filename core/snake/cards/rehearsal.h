#pragma once

#include "core/snake/arena/cv.h"

// The computer players estimate what cards are worth by handing them made-up moments, so that they need know
// no card by name. No rule of the game depends on this.
namespace jobhunt::snake {

struct Rehearsal {
    static constexpr int kCatches = 12;
    Multiplier bonuses{0}; ///< What the catches of a usual round were multiplied by, added up.
    std::vector<Act> acts{};
    std::vector<std::pair<int, int>> counts{}; ///< What a usual round adds: see Moment::counts().
};

/// Made-up facts, under which most cards that can act do. For an offer, `number` picks one of a usual round's
/// catches, from 1 to Rehearsal::kCatches.
Facts usualFacts(Occasion occasion, int number = 1);

/// Hands the chain of `cv` a usual round's catches and meals, and one moment of each other kind.
Rehearsal rehearse(const Snake& snake, const Cv& cv);
/// The CV once its cards have used up their neighbours, as the rehearsal has seen them do.
Cv afterUsingUp(Cv cv, const Rehearsal& seen);

} // namespace jobhunt::snake
