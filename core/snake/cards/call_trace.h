#pragma once

#include "core/snake/arena/cv.h"

// A call's way into a chain of decorators and out again, for whoever wants to step through it. The steps are
// the calls that the cards really make.
namespace jobhunt::snake {

struct CallStep {
    int layer;  ///< The called object's index in Snake::layers().
    int caller; ///< The same for the calling object. The player comes after the last layer.
    std::string_view function;
    bool returns = false; ///< Otherwise the call is entering the object.

    // The rest is filled in on a return.
    std::string answer{};    ///< For onOffer(), the product of all that was paid so far.
    std::vector<Act> acts{}; ///< What this object asked for in this call.
    std::optional<int> addedToCount{};
    bool skippedInside = false; ///< This card did not call inward, so what it wraps was not asked.
};

/// Both throw Error if a card fails.
std::vector<CallStep> traceMultiplier(const Catalogue& catalogue, const Cv& cv);
std::vector<CallStep> traceMoment(const Catalogue& catalogue, const Cv& cv, Occasion occasion,
                                  const Facts& facts);

} // namespace jobhunt::snake
