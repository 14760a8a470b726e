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

    /// `bonus` is what the cards pay for it. Both the game and a forecast pay through this.
    [[nodiscard]] Score paidAt(const Multiplier& multiplier, const Multiplier& bonus) const {
        return (multiplier * bonus * factor).appliedTo(points);
    }
};

} // namespace jobhunt::snake
