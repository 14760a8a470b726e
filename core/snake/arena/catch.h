#pragma once

#include "core/snake/arena/cv.h"

namespace jobhunt::snake {

/// An offer as she caught it: all that its points depend on. A forecast runs it through another chain.
struct Catch {
    Facts facts;
    int points;          ///< Before any multiplier.
    Multiplier factor{}; ///< What the rules multiply them by.
    Cv cv{};             ///< With the cards' counts at that moment.
    Dice dice{};
    Score paid{}; ///< What it did pay, in the chain that she wore.

    /// `bonus` is what the cards pay for it. Both the game and a forecast pay through this.
    [[nodiscard]] Score paidAt(const Multiplier& multiplier, const Multiplier& bonus) const {
        return (multiplier * bonus * factor).appliedTo(points);
    }
};

/// What an offer on the board would pay if she caught it now.
struct Quote {
    Score points{};
    Multiplier factor{}; ///< How many plain offers it is worth, by its kind and by what her cards pay for it.
};

} // namespace jobhunt::snake
