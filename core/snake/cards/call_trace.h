#pragma once

#include "core/snake/arena/cv.h"

// A call's way into a chain of decorators and out again, for whoever wants to step through it.
namespace jobhunt::snake {

struct CallStep {
    int layer;               ///< The object's index in Snake::layers().
    bool returns = false;    ///< Otherwise the call is entering the object.
    Multiplier value{};      ///< On a return: the multiplier, or the product of all that was paid so far.
    std::vector<Act> acts{}; ///< On a return: what this object asked for in this call.
};

/// Both throw Error if a card fails.
std::vector<CallStep> traceMultiplier(const Snake& snake);
std::vector<CallStep> traceOffer(const Catalogue& catalogue, const Cv& cv, const Facts& facts);

} // namespace jobhunt::snake
